import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { App, expect, nativeGame, test } from "./support/app.ts";
import { TILEMAX } from "./support/export-site.ts";
import { expectFits } from "./support/fit.ts";

test.use({ net: true });

/** Left loses whichever tile comes, and down lines up two pairs. */
const RUSHED = "8765465435434305";
const KEYS: Record<string, string> = {
  up: "ArrowUp",
  right: "ArrowRight",
  down: "ArrowDown",
  left: "ArrowLeft",
};

const fixture = (name: string) =>
  JSON.parse(readFileSync(`${import.meta.dirname}/../fixtures/${name}`, "utf8"));

/** The puzzle on screen, with its legal moves from the best to the worst by the native solver. */
async function puzzleOn(app: App) {
  await app.page.locator(".task").waitFor();
  const board = await app.code();
  const { moves } = JSON.parse(String(execFileSync(TILEMAX, ["solve", "--json", board])));
  const legal = Object.keys(KEYS).filter((direction) => moves[direction]);
  const ranked = legal.sort((a, b) => moves[b].value - moves[a].value);
  return { board, moves, best: String(ranked[0]), worst: String(ranked.at(-1)) };
}

const move = (app: App, direction: string) => app.press(String(KEYS[direction]));
const rating = async (app: App) =>
  Number(await app.page.locator("[data-rating]").getAttribute("data-rating"));
const verdictIs = (app: App, verdict: string) =>
  expect(app.page.locator("[data-verdict]")).toHaveAttribute("data-verdict", verdict);

async function restore(app: App, ledgers: unknown[]) {
  await app.open("practice");
  await app.drop({ "backup.json": JSON.stringify({ ...fixture("backup-v1.json"), ledgers }) });
  await expect(app.notices).toContainText("The backup is restored");
  await app.button("Dismiss").click();
}

/** Makes a lesson's tile by the habit that the path teaches. */
async function finishLesson(app: App) {
  const outcome = app.page.locator(".outcome");
  while ((await outcome.count()) === 0)
    await app.press("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowUp", "ArrowDown");
}

test("a puzzle is rated once, gives its reason, and is the same after a reload @phone", async ({
  app,
  page,
}) => {
  await app.open("puzzles?theme=corner");
  const first = await puzzleOn(app);
  await expect(app.speech).toContainText("Row 4:");
  await app.reload();
  expect((await puzzleOn(app)).board).toBe(first.board);

  await app.tapTwice(app.button(new RegExp(`^${first.best}`, "i")));
  await verdictIs(app, "right");
  await expect(page.locator("[data-verdict]")).toContainText(/^Correct! .+\.$/);
  const raised = await rating(app);
  expect(raised).toBeGreaterThan(1000);
  await move(app, first.worst);
  await app.shows(first.moves[first.worst].board);
  await app.reload();
  await verdictIs(app, "right");
  expect(await rating(app)).toBe(raised);

  await app.tapTwice(app.button("Next"));
  const second = await puzzleOn(app);
  expect(second.board).not.toBe(first.board);
  await move(app, second.worst);
  await verdictIs(app, "wrong");
  await expect(app.speech).toContainText(`the best move is ${second.best}`);
  await expect(page.locator("[data-arrow]")).toHaveAttribute("data-arrow", second.best);
  expect(await rating(app)).toBeLessThan(raised);
  await app.button("Strategy").click();
  await expect(page).toHaveURL(/strategy\?topic=wandering/);
});

test("the keyboard alone goes from puzzle to puzzle, and a held key answers only one", async ({
  app,
  page,
}) => {
  await app.open("puzzles");
  await app.button("Choose").click();
  await page.getByLabel("Final merges").check();
  await page.getByLabel("Hard").check();
  await app.press("Escape");
  await expect(page).toHaveURL(/theme=finish&difficulty=hard&board=/);
  const key = String(KEYS[(await puzzleOn(app)).best]);
  await page.locator("h2").click();
  await page.keyboard.down(key);
  await verdictIs(app, "right");
  await app.press("Enter");
  await puzzleOn(app);
  // The browser marks these as repeats, so none may answer.
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
  await app.press("Enter", "1");
  await expect(app.speech).toContainText("Row 1:");
  await expect(page.locator(".task")).toBeVisible();
});

test("two tabs share one rating, and one answer to a puzzle", async ({ app, page, anotherTab }) => {
  await app.open("puzzles");
  const { best } = await puzzleOn(app);
  const other = await anotherTab();
  await other.page.goto(page.url());
  await puzzleOn(other);
  await move(other, best);
  await verdictIs(app, "right");
  expect(await rating(app)).toBe(await rating(other));
});

test("a review files its mistakes and offers the next step", async ({ app, page }) => {
  await app.open("mistakes");
  await expect(page.locator(".lead")).toContainText("Review a game");
  await app.open("review");
  await app.chooseFile("lost.json", JSON.stringify(nativeGame("--player", "random")));
  await page.locator(".opening").waitFor();
  await app.button("Summary").click();
  await page.getByRole("link", { name: "Next lesson: Hold a corner" }).click();
  await expect(page.locator(".heading")).toContainText("Make 64");
  await app.open("mistakes");
  await move(app, (await puzzleOn(app)).best);
  await verdictIs(app, "right");
});

test("version 1 opens whole, a mistake comes back turned and on time, and all is in a backup", async ({
  app,
  page,
  browser,
}) => {
  const damaged = { ledger: "cards", key: "x", version: 1, changed: 1, value: { board: "?", answers: [] } };
  await page.clock.install();
  await restore(app, [...fixture("practice-v1.json"), damaged]);
  await expect(page.locator(".page-links")).toContainText(/rating is 1234.*1 mistake to try.*1 of 7/);
  await app.open("drills");
  await expect(page.locator(".grade-line")).toContainText("Down: ");

  await app.open("mistakes");
  const first = await puzzleOn(app);
  expect(first.board).not.toBe(RUSHED);
  expect([...first.board].sort()).toEqual([...RUSHED].sort());
  await move(app, first.worst);
  await verdictIs(app, "wrong");
  await app.press("Enter");
  await expect(page.locator(".lead")).toContainText("The next comes back in 5 minutes");
  await page.clock.fastForward("06:00");
  const second = await puzzleOn(app);
  expect(second.board).not.toBe(first.board);
  await move(app, second.best);
  await verdictIs(app, "right");

  await app.open("settings");
  const backup = await app.downloadWith(() => app.button("Back up everything").click());
  const fresh = new App(await browser.newPage(), app.url);
  await fresh.open("practice");
  await fresh.drop({ "backup.json": backup });
  await expect(fresh.page.locator(".page-links")).toContainText(/rating is 1234.*All done for now.*1 of 7/);
  await fresh.page.close();
});

test("a drill grades a move, takes it back, hints and sums up @phone", async ({ app, page }) => {
  await app.open(`drills?board=${RUSHED}`);
  await app.press("ArrowLeft");
  await expect(page.locator(".summary")).toContainText(
    /The board locked.*with your moves it is 0%.*1 blunder/,
  );
  await expect(app.speech).toContainText("1 blunder");
  await app.tapTwice(app.button("Take back"));
  await app.shows(RUSHED);
  await app.press("t");
  await page.locator("[data-arrow]").waitFor();
  await app.press("ArrowDown");
  await expect(page.locator(".grade-line")).toContainText("Down: ");
  await expect(page.locator(".scores dd")).toHaveText(["0%", "0"]);
  const board = await app.code();
  await app.reload();
  await app.shows(board);
});

test("a drill's last move outlives a reload that comes before it is stored", async ({ app, page }) => {
  await app.open(`drills?board=${RUSHED}`);
  await app.shows(RUSHED);
  // A transaction that never ends holds back every later write of this page.
  await page.evaluate(async () => {
    const opening = indexedDB.open("tilemax-ledgers");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const entries = opening.result.transaction("entries", "readwrite").objectStore("entries");
    const hold = () => entries.count().addEventListener("success", hold);
    hold();
  });
  await app.press("ArrowDown");
  const board = await app.code();
  expect(board).not.toBe(RUSHED);
  await app.reload();
  await app.shows(board);
});

test("moves wait for no grade, not even for the net", async ({ app, page, host }) => {
  const release = host.hold(/net\.json/);
  await app.open("drills?goal=32768&formation=block&corner=bottom-right&seed=1");
  await app.shows(/e$/);
  await app.play(5);
  await expect(page.locator(".panel")).toContainText("The neural net is loading");
  release();
  await expect(page.locator(".trail i")).toHaveCount(5);
  await expect(page.locator(".heading")).toContainText(/Engine’s chance: \S*\d%/);
});

test("a drill starts from a chosen goal or a pasted board, and says what is wrong with one", async ({
  app,
  page,
}) => {
  await app.open("drills?board=nonsense");
  await expect(app.notices).toContainText("needs a board with a move");
  await app.button("Choose").click();
  await page.getByLabel("8192").check();
  await page.getByLabel("Top right").check();
  await app.button("Start").click();
  await app.shows(/^9abc/);

  await app.button("Choose").click();
  await app.button("Any board").click();
  for (const [text, problem] of [
    ["2 4 8", /row|cells/],
    ["1212212112122121", /a move to make/],
  ] as const) {
    await page.getByRole("textbox").fill(text);
    await app.button("Start").click();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText(problem);
  }
  await page.getByRole("textbox").fill("256 128 64 32\n16 64 32 16\n8 32 16 8\n16 8 0 32");
  await app.button("Start").click();
  await app.shows(RUSHED);
});

test("a drill starts from the solver, and from the game in play only as a hint", async ({ app, page }) => {
  await app.open();
  const inPlay = await app.play(3);
  await app.open(`solver?board=${RUSHED}`);
  await app.button("More").click();
  await app.button("Drill from here").click();
  await expect(page.locator(".heading")).toContainText("Make 1024");
  await app.shows(RUSHED);

  await app.button("Choose").click();
  await app.button("Any board").click();
  await app.button("Use my game").click();
  await expect(app.button("Hint")).toBeDisabled();
  await app.press("ArrowLeft", "ArrowUp", "ArrowRight");
  await app.shows(inPlay);
  await page.locator(".panel").getByRole("button").click();
  await app.play(1);
  expect((await app.record()).aids).toContain("hint");
});

test("the path leads from step to step, and a lesson keeps the corner @phone", async ({ app, page }) => {
  await app.open("path");
  await page.locator("[aria-current=step]").click();
  await expect(page.locator(".heading")).toContainText("Make 16");
  await finishLesson(app);
  await app.button("Next").click();
  await expect(page.locator(".heading")).toContainText("Hold a corner");
  const start = await app.code();
  await app.press("ArrowRight");
  await expect(page.locator(".refusal")).toContainText("out of its corner");
  await app.shows(start);
  await app.button("Steps").click();
  await app.reload();
  await expect(page.locator(".steps li").first()).toContainText("passed");
  await expect(page.locator("[aria-current=step]")).toContainText("Hold a corner");
});

for (const language of ["English", "Tiếng Việt"] as const) {
  test(`every screen fits, and no control moves, in ${language} @firefox`, async ({ app, page }) => {
    const places = () =>
      page
        .locator(".screen button")
        .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
    await restore(app, fixture("practice-v1.json"));
    await app.speak(language);
    await page.setViewportSize({ width: 360, height: 600 });
    for (const route of ["puzzles?theme=chase", "puzzles?theme=crowded", "mistakes"]) {
      await app.open(route);
      const [{ worst }, before] = [await puzzleOn(app), await places()];
      await expectFits(page, route);
      await move(app, worst);
      await verdictIs(app, "wrong");
      await expectFits(page, `${route}, answered`);
      expect(await places()).toEqual(before);
    }
    for (const route of ["puzzles", "drills"]) {
      await app.open(route);
      await page.locator(".actions button", { hasText: /Choose|Chọn/ }).click();
      await expectFits(page, `${route}, choosing`);
      await app.press("Escape");
    }
    await app.open(`drills?board=${RUSHED}`);
    const before = await places();
    await app.press("ArrowLeft", "u", "ArrowLeft");
    await expect(page.locator(".summary")).toContainText("%");
    await expectFits(page, "a summary");
    expect(await places()).toEqual(before);
    await app.open("path?lesson=corner");
    await app.press("ArrowUp");
    await expectFits(page, "a lesson");
  });
}
