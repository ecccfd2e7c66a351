import { ABOUT_TO_WIN, expect, nativeGame, OPEN, test } from "./support/app.ts";

/** Left and right lose at once, and up is illegal. */
const ONLY_DOWN_LIVES = "8765465435434305";

test.describe("with the net", () => {
  test.use({ net: true });

  test("a hint shows the best move and all four in words, until the next move @phone", async ({
    app,
    page,
  }) => {
    await app.startFrom(ONLY_DOWN_LIVES);
    await app.netIsReady();
    await app.button("Hint").click();
    await expect(page.locator("[data-arrow]")).toHaveAttribute("data-arrow", "down");
    await expect(page.locator(".move-values li")).toHaveText([
      "Left blunder 0%",
      "Up not possible",
      /^Down best >?\d+%$/,
      "Right blunder 0%",
    ]);
    await expect(app.speech).toContainText(
      /Best move: Down\. .* any new tile ends the game.* the chance of making 2048/,
    );
    await app.button(/^Down best/).click();
    await expect(page.locator("[data-arrow]")).toBeHidden();
    await app.inMore((sheet) => sheet.getByLabel("Hint after every move").check());
    await app.play(1);
    await expect(page.locator("[data-arrow]")).toBeVisible();
  });

  for (const [player, label, level, tag] of [
    ["net", "Neural net", "Instant", ""],
    ["classic", "Classic bot", "Instant", ""],
    ["net", "Neural net", "Fast", ""],
    ["net", "Neural net", "Strong", "@full"],
  ] as const) {
    test(`${player} at ${level} plays the same game as the native binary ${tag}`, async ({ app }) => {
      const native = nativeGame("--player", player, "--level", level.toLowerCase());
      await app.startFrom(native.start, { seed: native.seed });
      await app.netIsReady();
      await app.setAutoplay({ Player: label, Level: level, "Stop at": "No move left" });
      await app.button("Auto-play").click();
      await app.page.locator(".game-over").waitFor();
      await expect(app.page.getByRole("dialog")).toBeHidden();
      await app.reload();
      expect((await app.record()).turns).toBe(native.turns);
    });
  }
});

test("the classic bot stands in until the net arrives", async ({ app, page, host }) => {
  const release = host.hold(/net-/);
  await app.open();
  await app.button("Hint").click();
  await expect(page.getByText(/Classic ratings, while the net loads/)).toBeVisible();
  release();
  await expect(page.locator(".hint").getByText("Chance of 2048")).toBeVisible();
});

test("auto-play waits for the net, and no other player stands in", async ({ app, page, host }) => {
  const release = host.hold(/net-/);
  await app.startFrom(OPEN);
  await app.setAutoplay({ Level: "Instant", "Stop at": "256" });
  await app.button("Auto-play").click();
  await expect(page.locator("[data-autoplay]")).toHaveText("Waiting for the net…");
  // Time in which a stand-in would have moved.
  await app.inMore((sheet) => sheet.waitFor());
  await app.shows(OPEN);
  release();
  await app.autoplayIs("tile");
});

test("advice on the last board is gone at once when a move is made", async ({ app, page }) => {
  await app.startFrom(OPEN);
  await app.inMore((sheet) => sheet.getByLabel("Hint after every move").check());
  await page.locator("[data-arrow]").waitFor();
  const justAfter = await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
    await Promise.resolve();
    const rows = [...document.querySelectorAll(".move-values button")];
    return rows.map((row) => `${row.textContent?.trim()} ${row.ariaDisabled}`);
  });
  expect(justAfter).toEqual(["Left true", "Up true", "Down true", "Right true"]);
  await expect(page.locator("[data-arrow]")).toBeVisible();
});

test("a net that fails to load, or is damaged, is reported and tried again", async ({ app, page, host }) => {
  host.meddle = (file, bytes) => (file.includes("net-") ? 500 : bytes);
  await app.open();
  await expect(app.notices).toContainText("could not be loaded");
  await app.button("Hint").click();
  await expect(page.getByText(/Classic ratings.*could not be loaded/)).toBeVisible();

  let damaged = 0;
  host.meddle = (file, bytes) => (file.includes("net-") && damaged++ === 0 ? bytes.subarray(0, 1000) : bytes);
  await app.button("Try again").click();
  await expect(page.locator(".hint").getByText("Chance of 2048")).toBeVisible();
  expect(damaged).toBe(2);
  await expect(app.notices).toBeEmpty();
});

test("an engine that fails to load is reported, and works when asked again", async ({ app, page, host }) => {
  host.meddle = (file, bytes) => (/adviser|net\.json/.test(file) ? 500 : bytes);
  await app.open();
  await app.button("Hint").click();
  await expect(page.getByRole("alert")).toContainText("could not answer");
  host.hold(/net\.json/);
  // On a phone, the notice about the net lies over this button until it is dismissed.
  await app.button("Try again").first().press("Enter");
  await expect(page.locator("[data-arrow]")).toBeVisible();
});

test("auto-play steps, runs, shows its rate and gives way to a key @phone", async ({ app, page }) => {
  await app.startFrom(OPEN);
  await app.setAutoplay({ Player: "Greedy" }, { flatOut: false });
  await app.button("Auto-play").click();
  await expect(page.getByText(/Playing\. [\d.]+ moves a second/)).toBeVisible();
  await app.button("Pause").click();
  await app.autoplayIs("paused");
  const paused = await app.code();
  await app.button("One move").click();
  await expect(app.board).not.toHaveAttribute("data-board", paused);
  await app.button("Undo").click();
  await app.shows(paused);
  await app.press("p");
  await app.autoplayIs("running");
  await app.press("ArrowLeft");
  await expect(app.button("Auto-play")).toBeVisible();
});

test("auto-play stops at 2048 by default, and can be resumed to the end", async ({ app, page }) => {
  await app.startFrom(ABOUT_TO_WIN);
  await app.setAutoplay({ Player: "Greedy" });
  await app.button("Auto-play").click();
  await app.autoplayIs("tile");
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(await app.score()).toBe(2048);
  await app.button("Auto-play").click();
  await expect(page.getByRole("heading", { name: "Game over" })).toBeVisible();
});
