import { ABOUT_TO_WIN, expect, OPEN, test, WIN_AND_END } from "./support/app.ts";

const movesOf = (turns: string) => turns.replace(/(.)./g, "$1").toLowerCase();

test("arrows, WASD and HJKL move, on any layout and under an input method", async ({ app, page }) => {
  await app.startFrom(OPEN);
  await app.press("ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp", "a", "s", "d", "w", "h", "j", "l", "k");
  const keyboard = await page.context().newCDPSession(page);
  const presses = [
    { code: "KeyA", key: "q" },
    { code: "KeyS", key: "Process", windowsVirtualKeyCode: 229 },
    { code: "", key: "đ" },
    { code: "KeyW", key: "z" },
  ];
  for (const press of presses)
    await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", ...press });
  expect(movesOf((await app.record()).turns)).toBe("ldru".repeat(4));
});

test("forty keys 30 ms apart are all played, in order", async ({ app, page }) => {
  await app.startFrom(OPEN);
  await page.evaluate(async () => {
    for (let count = 0; count < 40; count++) {
      const key = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"][count % 4];
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      await new Promise((wake) => setTimeout(wake, 30));
    }
  });
  expect(movesOf((await app.record()).turns)).toBe("ldru".repeat(10));
});

test("a mouse drag is one move, and a click is none @firefox", async ({ app, page }) => {
  await app.startFrom(OPEN);
  await app.board.click();
  await app.shows(OPEN);
  await page.mouse.down();
  await page.mouse.move(0, 380, { steps: 20 });
  await page.mouse.up();
  expect(movesOf((await app.record()).turns)).toBe("l");
});

test("swipes move and never scroll the page @touch", async ({ app, page }) => {
  await app.startFrom(OPEN);
  // As with enlarged text, which is when the page can scroll.
  await page.addStyleTag({ content: "main { margin-bottom: 100vh }" });
  const screen = await page.context().newCDPSession(page);
  const swipe = async (x: number, y: number, dx: number, dy: number) => {
    for (const [step, type] of (["touchStart", "touchMove", "touchMove", "touchMove"] as const).entries()) {
      await screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + step * dx, y: y + step * dy }],
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  for (const [dx, dy] of [
    [-30, 0],
    [0, 30],
    [30, 0],
    [0, -30],
  ] as const)
    await swipe(180, 300, dx, dy);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  // The same swipe off the board does scroll, so the check above means something.
  await swipe(180, 560, 0, -30);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  expect(movesOf((await app.record()).turns)).toBe("ldru");
});

test("tiles slide, merge and appear, unless animation is off or motion reduced", async ({ app, page }) => {
  const animationsOfAMove = async () => {
    await app.open();
    const animations = await page.evaluate(async () => {
      window.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      await Promise.resolve();
      const running = document.querySelector(".pieces")?.getAnimations({ subtree: true }) as CSSAnimation[];
      return Object.fromEntries(
        running.map((one) => [one.animationName, Math.round(Number(one.effect?.getTiming().duration))]),
      );
    });
    await app.shows(/^2/);
    await app.press("u");
    return animations;
  };
  const choose = (speed: string) => app.set("Animation", speed);
  await app.startFrom("0110000300000000");
  expect(await animationsOfAMove()).toEqual({ slide: 100, pop: 160, appear: 160 });
  await choose("Fast");
  expect(await animationsOfAMove()).toEqual({ slide: 50, pop: 80, appear: 80 });
  await choose("Off");
  expect(await animationsOfAMove()).toEqual({});
  await choose("Normal");
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animationsOfAMove()).toEqual({});
});

test("a merge scores, an illegal move does nothing, and undo and redo keep the tile @phone @firefox", async ({
  app,
}) => {
  await app.startFrom("2222000000000000");
  await app.press("ArrowUp");
  await app.shows("2222000000000000");
  await expect(app.button("Undo")).toBeDisabled();
  await app.press("ArrowLeft");
  await app.shows(/^33/);
  expect(await app.score()).toBe(16);
  const after = await app.code();

  await app.button("Undo").click();
  await app.shows("2222000000000000");
  expect(await app.score()).toBe(0);
  await app.reload();
  await app.button("Redo").click();
  await app.shows(after);
  await app.press("Control+z", "ArrowLeft");
  await app.shows(after);
});

test("2048 shows the banner once, and holds play until Keep going @phone", async ({ app, page }) => {
  await app.startFrom(ABOUT_TO_WIN);
  await app.press("ArrowLeft");
  const banner = page.getByRole("dialog", { name: "You made 2048!" });
  await expect(banner.getByRole("button")).toHaveText(["Keep going", "New game"]);
  await expect(app.speech).toContainText("You made 2048!");
  const won = await app.code();
  await app.press("ArrowRight");
  await app.shows(won);
  await app.press("Enter");
  await expect(banner).toBeHidden();
  await app.press("u", "ArrowLeft");
  await app.shows(won);
  await expect(banner).toBeHidden();
});

test("the banner does not return after a reload", async ({ app, page }) => {
  await app.startFrom(ABOUT_TO_WIN);
  await app.press("ArrowLeft");
  await expect(page.getByRole("dialog")).toBeVisible();
  await app.reload();
  await app.shows(/^b/);
  await app.play(1);
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a move that wins and ends shows both, and then the final board @phone", async ({ app, page }) => {
  await app.startFrom(WIN_AND_END);
  await app.press("ArrowLeft");
  await expect(page.getByRole("heading", { name: "You made 2048!" })).toBeInViewport();
  await expect(page.getByRole("heading", { name: "Game over" })).toBeInViewport();
  await expect(app.speech).toContainText("You made 2048! Game over.");
  await app.button("Keep going").click();
  await app.shows(/^b34[12]567867895678$/);
  await expect(page.getByText("2,048 points in 1 move. Largest tile: 2048.")).toBeVisible();
});

test("a board that starts past 2048 has no banner, and makes 65536", async ({ app, page }) => {
  await app.startFrom(WIN_AND_END.replace("aa", "ff"));
  await app.press("ArrowRight");
  await expect(page.getByRole("cell", { name: "65536" })).toBeAttached();
  await expect(page.getByRole("heading", { name: "Game over" })).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("aided games are marked and have their own best score", async ({ app, page }) => {
  await app.open();
  await expect(page.getByText("make a game aided")).toBeVisible();
  await app.play(12);
  const unaided = await app.score();
  await expect(page.locator(".scores")).toContainText(`Best${unaided}`);
  await app.press("u");
  await app.play(12);
  const aided = await app.score();
  expect(aided).toBeGreaterThan(unaided);
  await app.press("t");
  await app.setAutoplay({ Player: "Greedy" }, { flatOut: false });
  await app.press("p");
  await app.autoplayIs("running");
  await expect.poll(() => app.score()).toBeGreaterThan(aided);
  await app.press("p");
  const best = await app.score();
  await app.reload();
  await app.open("games");
  await expect(page.locator(".scores")).toContainText(`Best${unaided}Aided best${best}`);
  await expect(page.locator(".tags span")).toHaveText(["current", "undo", "hints", "auto-play"]);
});

test("a control that was clicked leaves the keys to the game @firefox", async ({ app, page }) => {
  await page.setViewportSize({ width: 1366, height: 650 });
  await app.open();
  await app.button("New game").click();
  const board = await app.play(3);
  await app.press("Space");
  await app.shows(board);
  await app.button("New game").click();
  const dealt = await app.code();
  await app.press("Space", "Enter");
  await app.shows(dealt);
  await app.press("u");
  await app.shows(board);

  const delay = page.getByLabel("Delay");
  await delay.click();
  const chosen = await delay.inputValue();
  await app.play(2);
  await expect(delay).toHaveValue(chosen);
  await page.getByLabel("Level", { exact: true }).click();
  await app.press("Escape", "p");
  await app.autoplayIs("running");
  await app.press("p");

  // One that the keyboard has reached keeps its own.
  await page.getByLabel("Stop at").focus();
  await app.press("Tab", "ArrowLeft");
  await expect(delay).not.toHaveValue(chosen);
});

test("a dark page is dark before the app has loaded", async ({ app, page, host }) => {
  await app.set("Theme", "Dark");
  host.meddle = (file, bytes) => (file.endsWith(".js") ? 500 : bytes);
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(17, 20, 29)");
});

test("the moves and the time are shown, and an imported game is set beside no best score", async ({
  app,
  page,
}) => {
  await app.startFrom("0000100001000000", { turns: "l5df", times_ms: [40_000, 25_000], seed: undefined });
  await expect(page.locator(".scores > div")).toHaveText([/^Score/, "Imported–", "2 moves1:05"]);
});

test("the quiet screen has only the board and the score, until it is woken or the game ends @phone", async ({
  app,
  page,
}) => {
  await app.playFrom(WIN_AND_END.replace("aa", "ff"));
  await app.inMore((sheet) => sheet.getByLabel("Quiet screen").check());
  await app.reload();
  await expect(page.getByRole("link")).toHaveCount(0);
  await expect(page.locator(".scores dt")).toHaveText(["Score"]);
  await expect(app.button("Hint")).toBeHidden();
  await app.button("Show the controls").click();
  await expect(app.button("Hint")).toBeVisible();
  await app.button("Show the controls").click();
  await app.press("ArrowLeft");
  await expect(app.button("Play again")).toBeVisible();
});

test("the original's colours hold from the first paint", async ({ app, page, host }) => {
  await app.set("Colours", "Original 2048");
  await expect(page.locator('[data-tile="8"]')).toHaveCSS("background-color", "rgb(242, 177, 121)");
  host.meddle = (file, bytes) => (file.endsWith(".js") ? 500 : bytes);
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(250, 248, 239)");
});
