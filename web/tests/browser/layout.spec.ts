import type { Page } from "@playwright/test";
import { expect, OPEN, test, WIN_AND_END } from "./support/app.ts";
import { expectFits, misfits, SIZES } from "./support/fit.ts";

/** A hard endgame, where a hint has the most to say. */
const CROWDED = "1edb29ca23660212";

/** Where the board and each control outside the panel are. */
const places = (page: Page) =>
  page
    .locator(".screen-board, .screen-head > *, .screen > .actions > .button, .panel, nav a")
    .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));

test.describe("with the net", () => {
  test.use({ net: true });

  for (const language of ["English", "Tiếng Việt"] as const) {
    test(`playing, a hint, auto-play and the ending each fit one screen, in ${language} @firefox`, async ({
      app,
      page,
    }) => {
      await app.open();
      await app.speak(language);
      await app.netIsReady();
      await expectFits(page, "a new game");
      await app.startFrom(CROWDED, { start_score: 1_234_567 });
      await app.press("t");
      await page.locator("[data-arrow]").waitFor();
      await expectFits(page, "a hint");
      await app.press("p");
      await app.autoplayIs("running");
      await app.press("p");
      await expectFits(page, "auto-play");
      await app.startFrom(WIN_AND_END);
      await app.press("ArrowLeft");
      await expectFits(page, "the banner and the ending");
    });

    test(`each step of following a game in the solver fits one screen, in ${language} @firefox`, async ({
      app,
      page,
    }) => {
      await app.open("solver");
      await app.speak(language);
      await app.netIsReady();
      await expectFits(page, "the keypad");
      await app.open(`solver?board=${CROWDED}`);
      await page.locator("[data-arrow]").waitFor();
      await expectFits(page, "the moves");
      await app.press("ArrowLeft");
      await page.locator(".spawn").first().waitFor();
      await expectFits(page, "the new tile");
    });
  }
});

test("the check of a screen finds one that scrolls, and a small target", async ({ app, page }) => {
  await app.open();
  await page.addStyleTag({
    content: ".screen { padding-top: 50vh } button { min-height: 0 !important; height: 40px !important }",
  });
  expect(await page.evaluate(misfits)).toEqual(
    expect.arrayContaining([expect.stringMatching(/^the page is/), expect.stringMatching(/ by 40: <button/)]),
  );
});

test("no control moves as a game goes from state to state @firefox", async ({ app, page }) => {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    await app.playFrom(WIN_AND_END);
    const before = await places(page);
    for (const [key, shown] of [
      ["t", "[data-arrow]"],
      ["ArrowLeft", ".game-over"],
      ["n", ".welcome"],
      ["p", "[data-autoplay=running]"],
    ] as const) {
      await app.press(key);
      await page.locator(shown).waitFor();
      expect(await places(page), `${shown} at ${size.width}`).toEqual(before);
    }
  }
});

test("the arrow buttons fit too", async ({ app, page }) => {
  await app.open("settings");
  await page.getByLabel("Show arrow buttons").check();
  await app.open();
  await expectFits(page);
});

test("the quiet screen has its board in the middle, and its one button stays put @firefox", async ({
  app,
  page,
}) => {
  await app.open("settings");
  await page.getByLabel("Quiet screen").check();
  await app.open();
  await expectFits(page);
  const wake = app.button("Show the controls");
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const [board, button] = [await app.board.boundingBox(), await wake.boundingBox()];
    expect(board && board.x + board.width / 2).toBeCloseTo(size.width / 2, 0);
    await wake.click();
    await app.button("Hint").waitFor();
    expect(await wake.boundingBox()).toEqual(button);
    await wake.click();
  }
});

test("the daily game and a challenge fit one screen, and the settings fit a laptop's @firefox", async ({
  app,
  page,
}) => {
  await app.open("daily");
  await app.button("Play today's game").waitFor();
  await expectFits(page, "the daily game");
  await app.open("challenge?seed=7&score=900");
  await expectFits(page, "a challenge");
  await app.open("settings");
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.getByText(/agreed to keep/).waitFor();
  expect(await page.evaluate(misfits)).toEqual([]);
});

test("a second tap lands on nothing that the first brought up @touch", async ({ app, page }) => {
  await app.playFrom(OPEN);
  await app.tapTwice(app.button("More"));
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator(".sheet label:has(input:checked)")).toHaveText(["4×4"]);
  await expect(page.locator(".sheet select:focus")).toHaveCount(0);
  await app.tapTwice(app.button("Close"));
  await expect(page.getByRole("dialog")).toBeHidden();
  await app.shows(OPEN);
});

test("the menu leads to every page in two taps @touch", async ({ app, page }) => {
  await app.open();
  const tab = (name: string) => page.getByRole("navigation").getByRole("link", { name });
  for (const [section, pages] of Object.entries({
    Analyse: ["Review", "Progress", "Games", "Solver", "Explorer"],
    Learn: ["Rules", "Strategy"],
    Play: ["Daily game"],
  })) {
    for (const name of pages) {
      await tab(section).click();
      await page
        .locator("main")
        .getByRole("link", { name: new RegExp(`^${name}`) })
        .click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
      await expect(tab(section)).toHaveAttribute("aria-current", "true");
    }
  }
});

test("the first release's links lead where they did @firefox", async ({ app, page }) => {
  for (const name of ["Solver", "Explorer", "Games", "Review", "Rules", "Strategy", "Settings"]) {
    await app.open(name.toLowerCase());
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
  await app.open("solver?board=2000000000002000&moved");
  await expect(page.locator(".spawn")).toHaveCount(14);
  await app.open("strategy?topic=chasing");
  await expect(page.locator(".lesson.linked")).toBeInViewport();
});

test("a page that cannot be fetched says so, and comes when tried again", async ({ app, page, host }) => {
  await app.open();
  host.meddle = (file, bytes) => (/Solver|net\.json/.test(file) ? 404 : bytes);
  await page.goto(`${app.url}#/solver?board=${OPEN}`);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  host.hold(/net\.json/);
  await page.locator("main").getByRole("button", { name: "Try again" }).click();
  await app.shows(OPEN);
});
