import { expect, type Page } from "@playwright/test";

/** A phone, a small one, each on its side, and a laptop. */
export const SIZES = [
  { width: 390, height: 720 },
  { width: 360, height: 600 },
  { width: 844, height: 390 },
  { width: 600, height: 360 },
  { width: 1366, height: 650 },
];

/** Runs in the page. What scrolls, is cut off, or is too small for a finger. */
export function misfits() {
  const TARGET = 44;
  const name = (element: Element) => element.outerHTML.slice(0, 100);
  const shown = (selector: string) =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter(
      (element) =>
        !element.closest(".unseen, .tucked") && element.checkVisibility({ visibilityProperty: true }),
    );
  const faults: string[] = [];

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight)
    faults.push(`the page is ${scrollWidth} by ${scrollHeight}`);
  for (const part of shown(".panel, .screen-head, .actions, .screen :is(button, h2, p, dt, dd)")) {
    const overflowsDown = part.matches(".panel") && part.scrollHeight > part.clientHeight + 1;
    if (overflowsDown || part.scrollWidth > part.clientWidth + 1) faults.push(`overflows: ${name(part)}`);
  }
  for (const control of shown("a, button, input, select, summary, textarea")) {
    // A link in a sentence is as tall as its line, and a label is part of its control's target.
    if (getComputedStyle(control).display === "inline") continue;
    const { width, height, left, top, right, bottom } = (
      control.closest("label") ?? control
    ).getBoundingClientRect();
    if (Math.min(width, height) < TARGET - 0.5) faults.push(`${width} by ${height}: ${name(control)}`);
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5)
      faults.push(`out of sight: ${name(control)}`);
  }
  return faults;
}

/** Checks the page as it is now, at every size: nothing scrolls, and every target is 44 px. */
export async function expectFits(page: Page, state = "", sizes = SIZES) {
  const before = page.viewportSize();
  for (const size of sizes) {
    await page.setViewportSize(size);
    // The page hears of its new size in the next frame, and has drawn itself again by the one after.
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    expect.soft(await page.evaluate(misfits), `${state} at ${size.width} by ${size.height}`).toEqual([]);
  }
  if (before) await page.setViewportSize(before);
}
