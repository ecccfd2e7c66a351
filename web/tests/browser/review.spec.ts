import { execFileSync } from "node:child_process";
import { type App, expect, nativeGame, test } from "./support/app.ts";
import { TILEMAX } from "./support/export-site.ts";
import { expectFits } from "./support/fit.ts";

test.use({ net: true });

/** Left loses at once, where down would have gone on. */
const ONE_BLUNDER = "8765465435434305";

const tilemax = (input: string, ...command: string[]) =>
  execFileSync(TILEMAX, command, { input, stdio: "pipe" });

/** An expert's last move: up loses at once, where down would have gone on. */
const EXPERT = JSON.stringify({ format: "tilemax-game", version: 1, start: "326e453714561345", turns: "uc" });

/** A random player's game, open in its review, and what the command says of it. */
async function reviewRandomGame(app: App) {
  const record = JSON.stringify(nativeGame("--player", "random"));
  await app.open();
  await app.drop({ "game.vrs": tilemax(record, "convert", "-", "--to", "vrs") });
  await app.page.locator(".opening").waitFor();
  for (const notice of await app.notices.getByRole("button").all()) await notice.click();
  return JSON.parse(String(tilemax(record, "review", "-", "--json")));
}

const marks = (app: App) =>
  app.page.locator("[data-mark]").evaluateAll((all) => all.map((mark) => mark.getAttribute("data-mark")));

test("a lost game asks for the better move before it shows it, and is tried again @phone", async ({
  app,
  page,
}) => {
  await app.startFrom(ONE_BLUNDER);
  await app.press("ArrowLeft");
  await page.getByRole("main").getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".opening")).toContainText("lost by a choice at move 1: moving left");
  await app.shows(ONE_BLUNDER);
  await app.tapTwice(app.button("Moments"));
  await expect(page.locator(".question")).toContainText("Find the better move");
  await app.button("Left").click();
  await expect(page.locator(".question")).toContainText("the move you played");
  expect(await marks(app)).toEqual(["played left"]);
  await app.press("ArrowDown");
  await expect(page.locator(".comment")).toContainText(/Move 1.*Yes.*Moving left .*down/);
  expect(await marks(app)).toEqual(["played left", "better down"]);

  await app.button("Next").click();
  await expect(app.button("Retry")).toBeDisabled();
  await app.button("Back").click();
  await expect(page).toHaveURL(/move=1$/);
  await app.speak("Tiếng Việt");
  await expect(page.locator(".comment")).toContainText(/Nước 1.*Đi trái/);
  await app.button("Chơi lại").click();
  await app.button("Gợi ý").waitFor();
  await app.shows(ONE_BLUNDER);
});

test("a dropped replay gets the native review, to step through, and keeps it", async ({
  app,
  page,
  host,
}) => {
  const native = await reviewRandomGame(app);
  const boardOf = (move: number) => native.mistakes.find((it: { move: number }) => it.move === move).board;
  const moments: number[] = native.key_moments.toSorted((a: number, b: number) => a - b);
  await expect(page.locator(".accuracy")).toContainText(`${native.accuracy.toFixed(1)}%`);
  await expect(page.locator(".opening")).toContainText(native.summary[1]);
  await expect(page.locator(".chance-chart circle")).toHaveCount(moments.length);
  await app.shows(boardOf(native.turning_point));
  for (const move of moments) {
    await app.button(/Moments|Go on/).click();
    await app.shows(boardOf(move));
    await app.button("Show answer").click();
  }
  await app.button("Go on").click();
  await expect(page.locator(".review-summary")).toContainText(native.summary.at(-1));
  await page.locator(".moment").first().click();
  await expect(page.locator(".comment h2")).toContainText(`Move ${moments[0]}`);

  await page.getByLabel("Position").fill(String(native.moves + 1));
  await app.shows(native.board);
  await page.getByLabel("Position").blur();
  await app.press("ArrowUp");
  await app.shows(native.mistakes.at(-1).board);
  await page.locator(".chance-chart circle").first().click({ force: true });
  await app.shows(boardOf(native.key_moments[0]));
  await page.getByLabel("Position").fill("1");
  await app.button("Next").click();
  await app.press("ArrowRight", "ArrowRight", "ArrowLeft");
  await expect(page).toHaveURL(/move=3$/);

  await app.button("Summary").click();
  await page.locator(".review-summary").getByRole("link", { name: "See how" }).click();
  await expect(page.locator(".lesson.linked")).toBeInViewport();
  await page.goBack();
  await expect(page.locator(".comment h2")).toContainText("Move 3");

  host.hold(/net\.json|adviser/);
  await app.reload();
  await expect(page.locator(".chance-chart circle")).toHaveCount(moments.length);
});

test("every step fits one screen in both languages, and no control moves @firefox", async ({ app, page }) => {
  const native = await reviewRandomGame(app);
  const places = () =>
    page
      .locator(".actions .button, .scorecard button, .chance-chart, .board")
      .evaluateAll((all) => all.map((it) => JSON.stringify(it.getBoundingClientRect())));
  const onwards = page.locator(".actions .primary");
  for (const language of ["English", "Tiếng Việt"] as const) {
    await app.speak(language);
    await expectFits(page, "the opening");
    const before = await places();
    for (const _ of native.key_moments) {
      await onwards.click();
      await expectFits(page, "a question");
      expect(await places()).toEqual(before);
      await page.locator(".answers .button").last().click();
      await expectFits(page, "its answer");
      expect(await places()).toEqual(before);
    }
    await onwards.click();
    await app.press("Escape");
    await expect(page).not.toHaveURL(/move=/);
  }
});

test("a game plays back at the chosen speed, and a scroll that starts on the chart does not scrub", async ({
  app,
  page,
}) => {
  const native = await reviewRandomGame(app);
  const position = page.getByLabel("Position");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.button("Play").click();
  await page.getByRole("radio", { name: "10", exact: true }).check();
  await page.clock.runFor(100);
  const from = Number(await position.inputValue());
  await page.clock.runFor(2000);
  expect(Number(await position.inputValue()) - from).toBeGreaterThanOrEqual(19);
  expect(Number(await position.inputValue()) - from).toBeLessThanOrEqual(21);
  await page.clock.resume();
  await page.getByRole("radio", { name: "300" }).click();
  await app.shows(native.board);
  await expect(app.button("Play")).toBeVisible();

  const chart = page.getByRole("img", { name: "Chance of the next tile" });
  const { x = 0, y = 0, width = 0 } = (await chart.boundingBox()) ?? {};
  await page.mouse.move(x + width / 2, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 2, y + 40);
  await expect(position).toHaveValue(String(native.moves + 1));
  await page.mouse.move(x - 10, y + 10);
  await expect(position).toHaveValue("1");
});

test("a slip that good play would shrug off is simulated at the player's level", async ({ app, page }) => {
  const record = JSON.stringify(nativeGame("--player", "greedy"));
  const sentence = /Simulated at your level[^.]*\./;
  const moments = String(tilemax(record, "review", "-")).split(/^Move /m);
  const moment = String(moments.find((text) => sentence.test(text)));
  await app.open();
  await app.drop({ "game.json": record });
  await page.getByLabel("Position").fill(String(Number.parseInt(moment, 10)));
  await expect(page.locator(".comment")).toContainText(String(moment.match(sentence)), { timeout: 60_000 });
});

test("an expert's review lists its endgames with no lesson, and keeps the solver's check", async ({
  app,
  page,
}) => {
  await app.open();
  await app.drop({ "game.json": EXPERT });
  await app.button("Summary").click();
  const endgame = page.locator("[data-endgame='32768']");
  await expect(endgame).toContainText("Not made, moves 1 to 1");
  await expect(page.locator(".review-summary")).not.toContainText("habit");
  await app.button("Check with the endgame solver").click();
  await expect(endgame).toContainText("checked 1 move, and", { timeout: 60_000 });
  await app.reload();
  await app.button("Summary").click();
  await expect(endgame).toContainText("checked 1 move");
});

test("a stored review is made again when the net or the method has changed", async ({ app, page }) => {
  await app.open();
  await app.drop({ "game.json": EXPERT });
  await expect(page.locator(".accuracy")).toContainText("0.0%");
  for (const [change, shown] of [
    [{}, "12.5%"],
    [{ net: "another" }, "0.0%"],
    [{ version: 1 }, "0.0%"],
  ] as const) {
    await page.evaluate(async (change) => {
      const settled = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const database = await settled(indexedDB.open("tilemax"));
      const cursor = await settled(
        database.transaction("reviews", "readwrite").objectStore("reviews").openCursor(),
      );
      if (cursor)
        await settled(
          cursor.update({ ...cursor.value, review: { ...cursor.value.review, accuracy: 12.5, ...change } }),
        );
      database.close();
    }, change);
    await app.reload();
    await app.netIsReady();
    await expect(page.locator(".accuracy b")).toHaveText(shown);
  }
});

test("a review shows progress, and can be cancelled and started again", async ({ app, page, host }) => {
  await app.startFrom(ONE_BLUNDER);
  await app.netIsReady();
  await app.press("ArrowLeft");
  await app.open("games");
  const release = host.hold(/adviser/);
  await page.getByRole("main").getByRole("link", { name: "Review" }).click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await expect(page.getByText("The review was cancelled.")).toBeVisible();
  release();
  await app.button("Try again").click();
  await expect(page.locator(".accuracy")).toContainText("Accuracy");
});

test("pasted text: a position opens in the solver, and a damaged replay offers its start", async ({
  app,
  page,
}) => {
  const paste = async (text: string) => {
    await app.open("review");
    await page.getByLabel("Paste a replay").fill(text);
    await app.button("Review this").click();
  };
  await paste("8 0 0 0\n4 2 0 0\n0 0 0 0\n0 0 0 0");
  await expect(page).toHaveURL(/solver\?board=3000210000000000/);
  await paste("6x6-1_000");
  await expect(app.notices).toContainText("6x6 board");
  await paste("4x4-1_¾üg¾û0¾ûiÄ3N!!!");
  await expect(app.notices).toContainText(/damaged at move 3, byte \d+/);
  await app.button("Use the 2 moves before it").click();
  await app.button("Summary").click();
  await expect(page.getByRole("dialog")).toContainText("Review: 4 points");
});

test("a game exports in every format, saying what is left out", async ({ app, page }) => {
  await app.open();
  const board = await app.play(6);
  await app.open("games");
  for (const label of [".vrs replay", "replay_ text", "RPL1 replay", "Original game's save"]) {
    await page.getByLabel("Export as").selectOption({ label });
    await app.chooseFile(label, await app.downloadWith(() => app.button("Export").last().click()));
    await expect(app.notices).toContainText(label.includes("save") ? "is imported" : "is here already");
    await expect(app.notices).toContainText(/Left out: .*the seed/);
    while (await app.button("Dismiss").count()) await app.button("Dismiss").first().dispatchEvent("click");
  }
  await expect(page.locator(`.games [data-board="${board}"]`)).toHaveCount(2);
});

test("a review whose engine could not be fetched can be tried again", async ({ app, page, host }) => {
  await app.startFrom(ONE_BLUNDER);
  await app.netIsReady();
  await app.press("ArrowLeft");
  host.meddle = (file, bytes) => (file.includes("worker-") ? 500 : bytes);
  await page.getByRole("main").getByRole("link", { name: "Review" }).click();
  await expect(page.getByText("could not answer")).toBeVisible();
  host.meddle = (_file, bytes) => bytes;
  await app.button("Try again").click();
  await expect(page.locator(".accuracy")).toContainText("Accuracy");
});

test("every dropped file is opened, and a game is added once", async ({ app, page }) => {
  const game = (turns: string) =>
    JSON.stringify({ format: "tilemax-game", version: 1, start: "0000100001000000", turns });
  await app.open();
  await app.drop({ "a.json": game("l5"), "b.json": game("l5df"), "c.json": game("l5") });
  await expect(app.notices.locator("p")).toHaveText([
    /a.json is imported/,
    /b.json is imported/,
    /c.json is here already/,
  ]);
  await expect(page.locator(".games > li")).toHaveCount(2);
  await expect(page.locator(".scores")).toContainText("Played0");
});

test("a refusal follows the language, fits the screen, and leaves with its page @phone", async ({ app }) => {
  await app.open("review");
  await app.chooseFile(`${"long_name_".repeat(24)}.vrs`, "6x6-1_000");
  await expect(app.notices).toContainText("6x6 board");
  await expect(app.button("Dismiss")).toBeInViewport({ ratio: 1 });
  // The language button is in the header only on a desktop, and going to Settings would end the notice.
  await app.page.locator(".header .language").dispatchEvent("click");
  await expect(app.notices).toContainText(/Không đọc được .*\.vrs: .*6x6/);
  await expect(app.notices).not.toContainText("board");
  await app.open("games");
  await expect(app.notices).toBeEmpty();
});
