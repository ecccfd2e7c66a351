import type { Page } from "@playwright/test";
import axe from "axe-core";
import { type App, expect, test, WIN_AND_END } from "./support/app.ts";

test.use({ net: true });

const EVERY_TILE = ["123456789abcdefg", "h000000000000001"];

/** Takes the app through its pages and states, calling `inspect` on each. */
async function tour(app: App, prepare: () => Promise<void>, inspect: (name: string) => Promise<void>) {
  const { page } = app;
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.startFrom(WIN_AND_END);
  await prepare();
  await app.press("t");
  await page.locator("[data-arrow]").waitFor();
  await inspect("hint");
  await app.press("ArrowLeft");
  await inspect("win and game over");
  await page.locator(".game-over button").last().click();
  await page.locator(".sharing").waitFor();
  await inspect("sharing");
  await app.press("Escape");
  await page.locator(".game-over a").click();
  await page.locator(".chance-chart").waitFor();
  await inspect("review");
  await app.open("solver?board=2000000000002000&moved");
  await inspect("new tile");
  for (const board of EVERY_TILE) {
    await app.open(`solver?board=${board}`);
    await app.shows(board);
    await expect(page.locator(".panel")).not.toContainText("…");
    await inspect(board);
  }
  await app.open("explorer?board=7654332211412000");
  for (let layer = 0; layer < 3; layer++)
    await page.locator(".tree").nth(layer).getByRole("button").first().click();
  await page.locator(".tree table.figures").waitFor();
  await inspect("explorer");
  await page.locator(".dials select").selectOption({ index: 1 });
  await page.locator(".dials input").fill("0");
  await page.locator(".own .primary").click();
  await page.locator(".tree").getByRole("button").first().click();
  await page.locator(".bench .primary").click();
  await page.locator(".bench table").waitFor();
  await inspect("own evaluation");
  await page.locator(".dials select").selectOption({ index: 0 });
  await page.locator(".dials input").first().fill("2");
  await app.open("puzzles?theme=crowded");
  await page.locator(".task").waitFor();
  await page.locator(".puzzle-moves [aria-disabled=false]").first().click();
  await inspect("puzzle");
  await app.open("drills?board=8765465435434305");
  await app.press("ArrowLeft");
  await expect(page.locator(".summary")).toContainText("%");
  await inspect("end of a drill");
  await page.locator(".actions > button").nth(2).click();
  await inspect("choosing a drill");
  await app.press("Escape");
  for (const name of [
    "mistakes",
    "path",
    "path?lesson=corner",
    "daily",
    "challenge?seed=7&score=900",
    "analyse",
    "progress",
    "games",
    "review",
    "rules",
    "strategy",
    "settings",
  ]) {
    await app.open(name);
    await page.locator("h1").waitFor({ state: "attached" });
    if (name === "games") await page.locator(".games > li").first().waitFor();
    await inspect(name);
  }
}

async function violations(page: Page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const results = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** Whatever sticks out of the window, or holds text that does not fit. */
const clipped = (page: Page) =>
  page.evaluate(() =>
    [...document.querySelectorAll<HTMLElement>("body *")]
      .filter((element) => !element.closest(".unseen, .tucked, .scrolls > *, svg, option"))
      .filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        const holdsText = element.matches("button, .tile, dt, dd, h1, h2, h3, p, label");
        return left < 0 || right > innerWidth || (holdsText && element.scrollWidth > element.clientWidth + 1);
      })
      .map((element) => element.outerHTML.slice(0, 120)),
  );

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    await tour(
      app,
      () => page.emulateMedia({ colorScheme }),
      async (name) => expect.soft(await violations(page), name).toEqual([]),
    );
  });
}

for (const [language, textSize] of [
  ["en", "100%"],
  ["en", "200%"],
  ["vi", "200%"],
] as const) {
  test(`nothing is clipped at 320 px, in ${language}, with text at ${textSize}`, async ({ app, page }) => {
    const prepare = async () => {
      if (language === "vi") await app.speak("Tiếng Việt");
      await page.setViewportSize({ width: 320, height: 568 });
      await page.addStyleTag({ content: `html { font-size: ${textSize} }` });
    };
    await tour(app, prepare, async (name) => expect.soft(await clipped(page), name).toEqual([]));
  });
}

test("every tile's number has a contrast of 4.5 in both themes", async ({ app, page }) => {
  await app.open("solver");
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const ratios = await page.evaluate<
      number[]
    >(`[...document.querySelectorAll(".keypad button")].map((tile) => {
      const { Color, getContrast } = axe.commons.color;
      const { color, backgroundColor } = getComputedStyle(tile);
      return getContrast(new Color().parseString(backgroundColor), new Color().parseString(color));
    })`);
    expect(ratios).toHaveLength(18);
    expect(Math.min(...ratios)).toBeGreaterThan(4.5);
  }
});

test("a screen reader can read the cells without moving, and hears each move @firefox", async ({
  app,
  page,
}) => {
  await app.startFrom("1100000000000003");
  await expect(page.getByRole("table", { name: "Board" }).getByRole("row").first()).toHaveAccessibleName(
    "2 2 empty empty",
  );
  await app.press("4");
  await expect(app.speech).toHaveText("Row 4: empty, empty, empty, 8.");
  await app.press("b");
  await expect(app.speech).toContainText("Row 1: 2, 2, empty, empty. Row 2:");
  await app.shows("1100000000000003");
  await app.button("Move left").press("Enter");
  await expect(app.speech).toContainText(/^Left\..* Made 4 at row 1, column 1\./);
  await expect(app.speech).toContainText(/New [24] at row \d, column \d\..* Score 4\./);
});

test("the solver works by keyboard alone", async ({ app, page }) => {
  await app.open("solver");
  await app.button("row 1, column 1: empty").focus();
  await app.press("ArrowRight", "ArrowDown", "Tab", "Tab", "Enter", "Enter");
  await app.shows("0000011000000000");
  await page.getByLabel("Moves", { exact: true }).press("Space");
  await app.button(/^Left./).press("Enter");
  await app.press("Enter");
  await app.shows("1000200000000000");
});

test("a sheet takes the keys from the game, and gives the focus back @firefox", async ({ app, page }) => {
  await app.startFrom("0000011000000000");
  await app.button("More").press("Enter");
  await app.press("ArrowLeft", "n", "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await app.shows("0000011000000000");
  await expect(app.button("More")).toBeFocused();
});

test("letter keys can be turned off, and arrow buttons on", async ({ app, page }) => {
  await app.startFrom("0000011000000000");
  await app.open("settings");
  await page.getByLabel("Use letter and number keys").uncheck();
  await page.getByLabel("Show arrow buttons").check();
  await app.open();
  await app.press("a");
  await app.shows("0000011000000000");
  await app.button("Move right").click();
  await app.shows(/^.{7}2/);
});
