import { expect, test } from "./support/app.ts";

test("the boards of the rules page can be played @phone", async ({ app, page }) => {
  await app.open("rules");
  await app.button("Left").click();
  await app.shows("3300320022002000");
  await expect(page.getByText("4 4 4 4 gives 8 8")).toBeVisible();
  const winning = page.locator(".lesson", { hasText: "Winning" });
  await winning.getByRole("button", { name: "Move left" }).click();
  await expect(winning).toContainText("You made 2048!");
  await expect(page.getByRole("row", { name: /^131072/ })).toContainText("2,097,15216");
});

test("a small board takes drags and keys, and an undone move brings the same tile", async ({ app, page }) => {
  await app.open("rules");
  await app.board.hover();
  const { y, height } = (await app.board.boundingBox()) as { y: number; height: number };
  await page.mouse.down();
  await page.mouse.move(0, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await expect(page.getByText("4 4 4 4 gives 8 8")).toBeVisible();
  await app.press("ArrowRight");
  await app.shows("0004003200030002");

  const board = page.locator(".lesson", { hasText: "New tiles" }).locator("[data-board]");
  await board.click();
  const start = String(await board.getAttribute("data-board"));
  await app.press("a", "s", "d");
  await expect(board).not.toHaveAttribute("data-board", start);
  const played = String(await board.getAttribute("data-board"));
  await app.press("u", "u", "u");
  await expect(board).toHaveAttribute("data-board", start);
  await app.press("a", "s", "d");
  await expect(board).toHaveAttribute("data-board", played);
});

test("a link leads to its lesson, whose line plays out", async ({ app, page }) => {
  await app.open("strategy?topic=order");
  const lesson = page.locator(".lesson", { hasText: "Keep rows in order" });
  await expect(lesson).toBeFocused();
  await expect(lesson).toBeInViewport();
  await lesson.getByRole("button", { name: "Up, Left, Left, Left" }).click();
  await expect(lesson.locator("[data-board]")).toHaveAttribute("data-board", "7000000000000000");
  await expect(page.locator(".lesson")).toHaveCount(8);
});

test.describe("in a Vietnamese browser", () => {
  test.use({ locale: "vi-VN" });

  test("the app speaks Vietnamese, and remembers a switch to English @phone", async ({ app, page }) => {
    await app.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "vi");
    await app.play(1);
    await expect(app.speech).toContainText(/Quân [24] mới ở hàng/);
    await app.speak("English");
    await app.reload();
    await expect(app.button("New game")).toBeVisible();
  });
});
