import { execFileSync } from "node:child_process";
import { type App, expect, nativeGame, test } from "./support/app.ts";
import { TILEMAX } from "./support/export-site.ts";
import { expectFits, SIZES } from "./support/fit.ts";

test.use({ net: true });

const tilemax = (input: string, ...command: string[]) =>
  execFileSync(TILEMAX, command, { input, stdio: "pipe" });

async function choose(app: App, size: string) {
  await app.inMore((sheet) => sheet.getByLabel(size.replace("x", "×")).check());
  await expect(app.board).toHaveAttribute("data-size", size);
}

test("each size keeps its own game and best score, and its net comes only when it is chosen @phone @firefox", async ({
  app,
  page,
  host,
}) => {
  const nets = () => new Set(host.requested.filter((file) => file.startsWith("assets/net-"))).size;
  await app.open();
  await app.netIsReady();
  const standard = await app.play(3);
  expect(nets()).toBe(1);

  await choose(app, "3x3");
  await app.shows(/^3x3:\w{9}$/);
  await expect.poll(nets).toBe(2);
  const small = await app.play(9);
  const best = await app.score();
  expect(best).toBeGreaterThan(0);
  await app.reload();
  await app.shows(small);

  await choose(app, "5x5");
  await expect(page.locator(".scores")).toContainText("Best0");
  await choose(app, "4x4");
  await app.shows(standard);
  await choose(app, "3x3");
  await app.shows(small);
  await app.press("n");
  await app.shows(/^3x3:/);
  await expect(page.locator(".scores")).toContainText(`Best${best}`);
  expect(nets()).toBe(2);
});

for (const start of ["2x4:12345600", "3x3:121763a00", "3x4:cba956781200", "5x5:qkjihdefg9876500123000001"]) {
  test(`a hint and auto-play work on ${start}, and fit one screen`, async ({ app, page }) => {
    await app.startFrom(start, { version: 2 });
    await app.press("t");
    await expect(page.locator(".caption")).toHaveText(start.startsWith("5x5") ? /rating/i : /^Chance/);
    const { best } = JSON.parse(String(tilemax("", "solve", "--json", start)));
    await expect(page.locator("[data-arrow]")).toHaveAttribute("data-arrow", best);
    await expectFits(page, "a hint");
    const spilt = (tiles: Element[]) => tiles.filter((tile) => tile.scrollWidth > tile.clientWidth).length;
    expect(await app.board.locator(".tile").evaluateAll(spilt)).toBe(0);
    await app.press("p");
    await expect(app.board).not.toHaveAttribute("data-board", start);
  });
}

test("the banner names the size's winning tile, as the rules do", async ({ app, page }) => {
  await app.startFrom("3x3:770000001", { version: 2 });
  await app.press("ArrowLeft");
  await expect(page.getByRole("dialog", { name: "You made 256!" })).toBeVisible();
  await app.open("rules");
  await expect(page.getByRole("row", { name: /3×3/ })).toContainText("256");
});

test("the solver tells a size by its shape, and asks about three rows of four @phone", async ({
  app,
  page,
}) => {
  await app.open("solver");
  const enter = async (text: string) => {
    await app.button("Paste").click();
    await page.getByLabel("Paste a board").fill(text);
    await app.button("Use this board").click();
  };
  const threeRows = "2 4 8 16\n0 0 0 2\n0 0 0 0";
  await enter(threeRows);
  await expect(page.getByRole("alert")).toContainText("3x4");
  await app.button("Close").click();

  await enter("2 4 8\n0 0 0\n32 0 0");
  await app.shows("3x3:123000500");
  await page.locator("[data-arrow]").waitFor();
  await expectFits(page, "the moves");

  await choose(app, "3x4");
  await enter(threeRows);
  await app.shows("3x4:123400010000");

  await choose(app, "5x5");
  // On the smallest phone on its side, five cells of 44 px do not fit beside the keypad.
  const roomy = SIZES.filter(({ height }) => height > 360);
  await expectFits(page, "the keypad", roomy);
  await app.button("2").click();
  await app.reload();
  await app.shows(`5x5:1${"0".repeat(24)}`);
});

test("a small board's replay is reviewed as the command reviews it", async ({ app, page }) => {
  const record = JSON.stringify(nativeGame("--player", "greedy", "--size", "3x3"));
  await app.open();
  await app.drop({ "game.vrs": tilemax(record, "convert", "-", "--to", "vrs") });
  const { accuracy } = JSON.parse(String(tilemax(record, "review", "-", "--json")));
  await expect(page.locator(".accuracy")).toContainText(`${accuracy.toFixed(1)}%`);
  await app.shows(/^3x3:/);
  for (const notice of await app.notices.getByRole("button").all()) await notice.click();
  await expectFits(page, "the opening");
});

test("puzzles have the size of the game in play, and the explorer and drills say that they do not", async ({
  app,
  page,
}) => {
  await app.open();
  await choose(app, "3x3");
  await app.open("puzzles");
  await page.locator(".task").waitFor();
  await app.shows(/^3x3:/);
  const board = await app.code();
  await app.reload();
  await app.shows(board);
  await page.locator(".task").waitFor();
  const { best } = JSON.parse(String(tilemax("", "solve", "--json", board)));
  await app.button(new RegExp(`^${best}`, "i")).click();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "right");
  await expectFits(page, "the answer");

  for (const route of ["explorer", `drills?board=${board}`]) {
    await app.open(route);
    await expect(page.getByText("This works on 4×4 boards only.").first()).toBeVisible();
  }
});
