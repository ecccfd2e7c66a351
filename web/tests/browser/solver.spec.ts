import { expect, test, WIN_AND_END } from "./support/app.ts";

test("a board is tapped in, and gets four values @phone", async ({ app, page }) => {
  await app.open("solver");
  for (const tile of ["131072", "Empty", "8"]) await app.button(tile).click();
  await app.button("row 2, column 2: empty").click();
  await app.button("2").click();
  await app.shows("h030010000000000");
  await app.button("131072").click();
  await expect(page.getByRole("alert")).toContainText("no game can pass");
  await page.getByLabel("Moves", { exact: true }).check();
  await expect(page.locator(".move-values li")).toHaveCount(4);
  await app.button("Undo").click();
  await app.shows("h030000000000000");
});

test("a board is pasted, and a bad one is told where it is wrong", async ({ app, page }) => {
  await app.open("solver");
  const enter = async (text: string) => {
    await app.button("Paste").click();
    await page.getByLabel("Paste a board").fill(text);
    await app.button("Use this board").click();
  };
  await enter("1024 1024 8 16/32 64 128 256/64 128 256 512/32 64 128 256");
  await app.shows(WIN_AND_END);
  await expect(page.locator(".move-values li", { hasText: "not possible" })).toHaveText([/Up/, /Down/]);
  await enter("2 0 0 0\n0 0 3 0\n0 0 0 0\n0 0 0 0");
  await expect(page.getByRole("alert")).toContainText('Row 2, column 3: "3" is not a tile');
  await app.shows(WIN_AND_END);
  await app.button("Close").click();
  // The language button is in the header only on a desktop, and going to Settings would end the alert.
  await page.locator(".header .language").dispatchEvent("click");
  await expect(page.getByRole("alert")).toContainText("Hàng 2, cột 3");
});

test("following along takes a move and one tap for the new tile @phone", async ({ app, page }) => {
  await app.open("solver?board=1100000000000002");
  await app.tapTwice(app.button(/^Left ./));
  await app.shows("2000000000002000");
  await expect(page).toHaveURL(/moved/);
  await app.reload();
  await page.getByLabel("4", { exact: true }).check();
  await app.button("New 4 at row 2, column 3.").click();
  await app.shows("2000002000002000");
  await expect(app.speech).toContainText("Best move");
});

test("a board is shared as a link, and can be played from", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("solver?board=BA00000000000001");
  await app.button("Copy link").click();
  await expect(app.notices).toContainText("copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${app.url}#/solver?board=ba00000000000001`,
  );
  await app.button("Play on").click();
  await app.button("Hint").waitFor();
  await app.shows("ba00000000000001");
  await app.open("solver?board=0123456789");
  await expect(page.getByRole("alert")).toContainText(/A code has 16 characters.* has 10/);
});

test("a tile too many overwrites none, and the board outlives the page @phone", async ({ app }) => {
  await app.open("solver");
  for (let cell = 0; cell < 16; cell++) await app.button(cell % 3 ? "2" : "Empty").click();
  await app.button("8").click();
  await expect(app.notices).toContainText("That was the last cell");
  await app.open("rules");
  await app.reload();
  await app.open("solver");
  await app.shows("0110110110110110");
});

test("each paste replaces the last, and may be whatever the command reads", async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open("solver");
  for (const [text, board] of [
    ["array([[2, 4, 8, 16], [0, 0, 4, 2], [0, 0, 0, 2], [4, 0, 0, 0]])", "1234002100012000"],
    [`${app.url}#/solver?board=ba00000000000001`, "ba00000000000001"],
    ['{"format":"tilemax-game","version":1,"start":"0000100001000000","turns":"l5"}', "0000110010000000"],
  ] as const) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await app.press("Control+v");
    await app.shows(board);
  }
  for (const name of ["solver", "explorer"]) {
    await app.open(`${name}?board=${encodeURIComponent("1k 2 0 0/0 0 0 0/0 0 0 0/0 0 0 4")}`);
    await app.shows("a100000000000002");
  }
});

test("moves of equal value are graded alike", async ({ app, page }) => {
  // A fresh deal might be this very board, whose advice would then wait behind a warning.
  await app.startFrom(WIN_AND_END);
  await app.open("solver?board=1000000000000001");
  await expect(page.locator(".move-values .standing")).toHaveText(["best", "best", "best", "best"]);
});

test("a board is typed, corrected and followed by keys alone @firefox", async ({ app, page }) => {
  await app.open("solver");
  await page.keyboard.type("2048 128 0 2 2000416");
  await app.shows("b701100024000000");
  await app.press("Backspace", "ArrowUp", "ArrowUp", "Delete");
  await app.shows("b001100020000000");
  await page.keyboard.type("12 ");
  await expect(page.getByRole("alert")).toHaveText("No tile begins with 12.");
  await app.shows("b001100020000000");

  await page.getByLabel("Moves", { exact: true }).check();
  await app.press("ArrowLeft", "ArrowDown", "4");
  await app.shows("b100102020000000");
  await app.press("ArrowRight", "Enter");
  await app.shows("10b1001200020000");
  await app.press("Control+z", "Control+z");
  await app.shows("b100102020000000");
});
