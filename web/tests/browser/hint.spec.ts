import { type App, expect, test } from "./support/app.ts";
import { expectFits } from "./support/fit.ts";

/** Left and right lose at once, and up is illegal. */
const ONLY_DOWN_LIVES = "8765465435434305";
const HARD_ENDGAME = "1edb29ca23660212";
/** Only right keeps the 32 in its corner. */
const OPEN_CORNER = "0000100021005432";

/** Enough moves of one's own to show a level. */
async function playAGame(app: App) {
  await app.open("challenge?seed=7");
  await app.button("Take the challenge").click();
  await app.button("Hint").waitFor();
  await app.play(125);
}

test.describe("with the net", () => {
  test.use({ net: true });

  test("a move out of the corner is named as one, and a tap shows each reason @phone", async ({
    app,
    page,
  }) => {
    await app.open(`solver?board=${OPEN_CORNER}`);
    await app.netIsReady();
    await expect(app.button(/^Up off corner/)).toBeVisible();
    const reason = page.locator(".reason");
    await expect(reason).toContainText("Up takes the 32 out of its corner; right keeps it there.");
    await reason.click();
    await expect(reason).toContainText("Up takes the 32 out of its corner, but");
    await expect(page.locator(".own-level")).toContainText("Play on");
    await app.speak("Tiếng Việt");
    await expect(reason).toContainText("Đi lên kéo quân 32 khỏi góc");
  });

  test("an unsure hint says so, and is refined while the player watches", async ({ app, page }) => {
    await app.open(`solver?board=${HARD_ENDGAME}`);
    const [caption, best] = [page.locator(".caption"), page.locator(".move-values .best .figure")];
    await app.button("Stop solving").click();
    await expect(caption).toHaveText("Chance of 32768. Unsure: this is a hard endgame.");
    await expect(best).toHaveText(/^\d+%$/);
    await app.button("Go on solving").click();
    await expect(caption).toContainText(/solving it: [1-9]\d?% done/);
    await expect(caption).toHaveText("Chance of 32768 with the engine's play", { timeout: 120_000 });
    await expect(app.button("Stop solving")).toBeHidden();
  });

  test("a player's own games bring simulated chances, which fit the screen", async ({ app, page }) => {
    await playAGame(app);
    await app.netIsReady();
    await app.playFrom(ONLY_DOWN_LIVES);
    await app.press("t");
    await expect(page.locator(".own-level")).toContainText(
      /At your level, by simulation, the chance of 1024 is about \d+% after down, <5% after right or left/,
    );
    await expectFits(page, "in English");
    await app.speak("Tiếng Việt");
    await expect(page.locator(".own-level")).toContainText("Mô phỏng ở trình độ của bạn");
    await expectFits(page, "in Vietnamese");
  });
});

test("the guard is off at first, and then asks once before a fatal move @phone", async ({ app, page }) => {
  const [question, over] = [page.locator(".guard"), page.getByRole("heading", { name: "Game over" })];
  await app.playFrom(ONLY_DOWN_LIVES);
  await app.press("ArrowLeft");
  await expect(over).toBeVisible();

  await app.playFrom(ONLY_DOWN_LIVES);
  await app.inMore((sheet) => sheet.getByLabel("Ask before a move").check());
  await app.reload();
  // A key that is down already repeats, as a held one does.
  for (let times = 0; times < 4; times++) await page.keyboard.down("ArrowLeft");
  await page.keyboard.up("ArrowLeft");
  await expect(question).toContainText("Left ends the game. Another move is safe.");
  await expectFits(page, "the question");
  await app.button("Think again").click();
  await expect(question).toBeHidden();
  await app.shows(ONLY_DOWN_LIVES);

  // The question wakes the quiet screen.
  await app.inMore((sheet) => sheet.getByLabel("Quiet screen").check());
  await app.press("ArrowRight");
  await app.button("Play it anyway").click();
  await expect(over).toBeVisible();
  await app.press("u", "ArrowLeft", "ArrowDown");
  await expect(question).toBeHidden();
  await expect(app.board).not.toHaveAttribute("data-board", ONLY_DOWN_LIVES);
});
