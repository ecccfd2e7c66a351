import { execFileSync } from "node:child_process";
import { expect, nativeGame, test } from "./support/app.ts";
import { TILEMAX } from "./support/export-site.ts";

test.use({ net: true });

/** Left loses at once, where down would have gone on. */
const ONE_BLUNDER = "8765465435434305";

const tilemax = (input: string, ...command: string[]) =>
  execFileSync(TILEMAX, command, { input, stdio: "pipe" });

test("a lost game is reviewed from its last screen, and tried again @phone", async ({ app, page }) => {
  await app.startFrom(ONE_BLUNDER);
  await app.press("ArrowLeft");
  await page.getByRole("main").getByRole("link", { name: "Review" }).click();
  await expect(page.locator(".comment")).toContainText(/Move 1.*Moving left .*down/);
  await app.shows(ONE_BLUNDER);
  await expect(page.locator("[data-arrow]")).toHaveAttribute("data-arrow", "down");
  await app.button("Next move").click();
  await expect(app.button("Try again from here")).toBeDisabled();
  await app.button("Previous move").click();
  await app.button("Tiếng Việt").click();
  await expect(page.locator(".comment")).toContainText(/Nước 1.*Đi trái/);
  await app.button("Chơi lại từ đây").click();
  await app.button("Gợi ý").waitFor();
  await app.shows(ONE_BLUNDER);
});

test("a dropped replay gets the native review, to step through, and keeps it", async ({
  app,
  page,
  host,
}) => {
  const record = JSON.stringify(nativeGame("--player", "random"));
  const native = JSON.parse(String(tilemax(record, "review", "-", "--json")));
  await app.open();
  await app.drop({ "game.vrs": tilemax(record, "convert", "-", "--to", "vrs") });
  await expect(page.locator(".summary")).toContainText(`Accuracy ${native.accuracy.toFixed(1)}%`);
  await expect(page.locator(".chart circle")).toHaveCount(native.mistakes.length);
  await expect(page.locator(".moment")).toContainText(
    native.key_moments.map((move: number) => `Move ${move} `),
  );

  await page.getByLabel("Position").fill(String(native.moves));
  await app.shows(native.board);
  await app.button("Previous mistake").click();
  await app.shows(native.mistakes.at(-1).board);
  await page.locator(".chart circle").first().click({ force: true });
  await app.shows(native.mistakes[0].board);
  await page.getByLabel("Position").fill("0");
  await app.button("Next move").click();
  await app.press("ArrowRight", "ArrowRight", "ArrowLeft");
  await expect(page).toHaveURL(/move=3$/);

  await page.locator(".summary").getByRole("link").click();
  await expect(page.locator(".lesson.linked")).toBeInViewport();
  await page.goBack();
  await expect(page.locator(".comment h2")).toHaveText("Move 3");

  host.hold(/net\.json|adviser/);
  await app.reload();
  await expect(page.locator(".chart circle")).toHaveCount(native.mistakes.length);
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
  await expect(page.locator(".summary")).toContainText("Accuracy");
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
  await paste("3x3-1_000");
  await expect(app.notices).toContainText("3x3 board");
  await paste("4x4-1_¾üg¾û0¾ûiÄ3N!!!");
  await expect(app.notices).toContainText(/damaged at move 3, byte \d+/);
  await app.button("Use the 2 moves before it").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Review: 4 points");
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
  await expect(page.locator(".summary")).toContainText("Accuracy");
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
  await app.chooseFile(`${"long_name_".repeat(24)}.vrs`, "3x3-1_000");
  await expect(app.notices).toContainText("3x3 board");
  await expect(app.button("Dismiss")).toBeInViewport({ ratio: 1 });
  await app.button("Tiếng Việt").click();
  await expect(app.notices).toContainText(/Không đọc được .*\.vrs: .*3x3/);
  await expect(app.notices).not.toContainText("board");
  await app.open("games");
  await expect(app.notices).toBeEmpty();
});
