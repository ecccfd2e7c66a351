import type { Locator } from "@playwright/test";
import { expect, test } from "./support/app.ts";

/** Left keeps the corner and right gives it up; both make the same merge. */
const BOARD = "7640321020001001";

const valuesOf = (list: Locator) =>
  list
    .locator("> li > .node data")
    .evaluateAll((all) => all.map((one) => Number((one as HTMLDataElement).value)));

test("the tree opens node by node, and its numbers add up @phone", async ({ app, page }) => {
  await app.open(`explorer?board=${BOARD}`);
  const [moves, tiles, replies] = [0, 1, 2].map((layer) => page.locator(".tree").nth(layer)) as [
    Locator,
    Locator,
    Locator,
  ];
  await moves.getByRole("button", { name: /^Left/ }).click();
  await expect(tiles.getByRole("button").first()).toContainText("2 at row 1, column 4 (chance 0.9 × 1/8)");
  const tileValues = await valuesOf(tiles);
  expect(tileValues).toHaveLength(16);
  const average = tileValues.reduce((sum, value, index) => sum + (value * (index % 2 ? 0.1 : 0.9)) / 8, 0);
  expect((await valuesOf(moves)).at(-1)).toBeCloseTo(average, 1);

  await tiles.getByRole("button").first().click();
  await replies.getByRole("button", { name: /chosen/ }).click();
  expect(Math.max(...(await valuesOf(replies)))).toBeCloseTo(tileValues[0] ?? NaN, 1);
  await expect(replies.getByRole("rowheader")).toContainText([
    "Empty cells",
    "Monotonicity",
    "Smoothness",
    "Corner",
    "Merges",
    "Sum",
  ]);
});

test("the sliders change the choice and the depth", async ({ app, page }) => {
  await app.open(`explorer?board=${BOARD}`);
  await page.getByLabel("Depth").fill("0");
  await expect(page.getByText("sum of its features")).toHaveCount(4);
  for (const slider of await page.locator(".dials input[min='-40']").all()) await slider.fill("0");
  await expect(page.getByText("The bot chooses: Up")).toBeVisible();
  await page.getByLabel("Corner").fill("-10");
  await expect(page.getByText("The bot chooses: Right")).toBeVisible();
  await app.button("Reset weights").click();
  await expect(page.locator("[data-arrow]")).toHaveAttribute("data-arrow", /up|left/);
});

test("the game in play is explored only after a warning that this is a hint @phone", async ({
  app,
  page,
}) => {
  await app.open();
  const board = await app.play(1);
  await app.open("explorer");
  await app.shows(board);
  await expect(page.getByText("Advice on it is a hint")).toBeVisible();
  await app.open("solver");
  await app.button("More").click();
  await app.button("Use my game").click();
  await expect(page.getByText("Advice on it is a hint")).toBeVisible();
  await app.open("games");
  await expect(page.locator(".tags span")).toHaveText(["current"]);

  await app.open("explorer");
  await app.button("Show it anyway").click();
  await page.getByText("The bot chooses").waitFor();
  await app.button("Play it").press("Enter");
  await app.open("games");
  await expect(page.locator(".games > li")).toContainText([/2 moves.*hints/]);
});

test("weights outlive a change of board, and read the same in slider and table", async ({ app, page }) => {
  await app.open(`explorer?board=${BOARD}`);
  await page.getByLabel("Depth").fill("0");
  await page.getByLabel("Smoothness").fill("-7");
  await app.button("Edit board").click();
  await app.button("More").click();
  await app.button("Open in the explorer").click();
  await expect(page.getByLabel("Smoothness")).toHaveValue("-7");
  await page.getByText("What the depth and the features mean").click();
  await expect(page.getByText("doublings apart neighbouring tiles")).toBeVisible();
  await page.locator(".tree").getByRole("button").first().click();
  const weight = page
    .getByRole("row", { name: /^Smoothness/ })
    .getByRole("cell")
    .nth(1);
  await expect(weight).toHaveText(String(await page.getByLabel("Smoothness").getAttribute("aria-valuetext")));
});

test("an engine that could not be fetched can be tried again", async ({ app, page, host }) => {
  host.meddle = (file, bytes) => (/worker-|net\.json/.test(file) ? 500 : bytes);
  await app.open(`explorer?board=${BOARD}`);
  await expect(page.getByRole("alert")).toContainText("could not answer");
  host.hold(/net\.json/);
  await page.getByRole("main").getByRole("button", { name: "Try again" }).click();
  await expect(page.getByText("The bot chooses")).toBeVisible();
  await expect(page.getByLabel("Corner")).toBeVisible();
});
