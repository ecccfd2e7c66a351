import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { App, expect, nativeGame, test } from "./support/app.ts";
import { expectFits } from "./support/fit.ts";

const NEW_YEARS_EVE = "20261231";

/** The clock goes on from a time that is local to the browser. */
const setClock = (page: Page, time: string) => page.clock.setSystemTime(new Date(time));
const side = (page: Page, name: string) => page.locator(".versus > div", { hasText: name });
const shared = (page: Page) => page.locator(".sharing textarea");

async function startDaily(app: App, button = "Play today's game") {
  await app.open("daily");
  await app.button(button).click();
  await app.button("Hint").waitFor();
}

async function shareAs(app: App, kind: string) {
  await app.page.getByRole("radio", { name: kind }).check();
  await expect(shared(app.page)).toHaveValue(/http/);
  return shared(app.page).inputValue();
}

const linkIn = (text: string) => String(/http\S+/.exec(text));

test("the first try counts, and a second, a reload or deleting it changes nothing @phone", async ({
  app,
  page,
}) => {
  await setClock(page, "2026-12-31T12:00");
  await startDaily(app);
  await expect(page.locator(".scores dt").first()).toHaveText("Daily game");
  const board = await app.play(5);
  await app.press("n");
  await startDaily(app, "Continue");
  await app.shows(board);
  await app.lose();
  const score = (await app.score()).toLocaleString("en");
  await page.getByRole("link", { name: "Today's result" }).click();
  await expect(side(page, "You").locator(".points")).toHaveText(score);

  await app.button("Play again").click();
  await app.play(9);
  await expect(page.locator(".scores dt").first()).toHaveText("Score");
  expect((await app.record()).seed).toBe(NEW_YEARS_EVE);
  page.once("dialog", (dialog) => dialog.accept());
  await page.locator(".games > li", { hasText: "daily" }).getByRole("button", { name: "Delete" }).click();
  await expect(page.locator(".games > li")).toHaveCount(1);
  await app.open("daily");
  await app.reload();
  await expect(side(page, "You").locator(".points")).toHaveText(score);
  await expect(app.button("Play today's game")).toBeHidden();
});

test("a streak runs over the new year, is in the backup, and ends with a missed day", async ({
  app,
  page,
  browser,
}) => {
  for (const day of ["2026-12-31T23:00", "2027-01-01T00:30"]) {
    await setClock(page, day);
    await page.goto("about:blank");
    await startDaily(app);
    await app.play(2);
    await app.open("daily");
    await app.button("Continue").waitFor();
  }
  await expect(page.locator(".scores dd")).toHaveText(["2", "2", "2"]);
  await app.open("settings");
  const backup = await app.downloadWith(() => app.button("Back up everything").click());

  const fresh = new App(await browser.newPage(), app.url);
  await setClock(fresh.page, "2027-01-02T09:00");
  await fresh.open("daily");
  await fresh.drop({ "backup.json": backup });
  await expect(fresh.page.locator(".scores dd")).toHaveText(["2", "2", "2"]);
  // A page that was left open follows the date.
  await setClock(fresh.page, "2027-01-03T09:00");
  await fresh.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(fresh.page.locator(".scores dd")).toHaveText(["0", "2", "2"]);
  await fresh.page.close();
});

test("of two tabs that were dealt today's game, the first to move has the try @firefox", async ({
  app,
  page,
  anotherTab,
}) => {
  await startDaily(app);
  const other = await anotherTab();
  await startDaily(other);
  await other.play(1);
  await other.press("u");
  await expect(page.locator(".scores dt").first()).toHaveText("Score");
  await app.play(8);
  await app.open("daily");
  await expect(side(page, "You")).toHaveText(/^You0\d with help$/);
});

test("a result is shared as text, whose link deals a friend the same tiles @phone", async ({
  app,
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await setClock(page, "2026-12-31T12:00");
  await startDaily(app);
  await app.lose();
  const [board, score] = [await app.code(), await app.score()];
  await app.button("Share").click();
  await app.button("Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toMatch(
    /^tilemax daily game, Dec 31, 2026\n[\d,]+ points in \d+ moves.*\n(\p{Emoji}{4}\n){4}http/u,
  );
  expect(linkIn(text)).toBe(`${app.url}#/challenge?seed=${NEW_YEARS_EVE}&score=${score}`);

  const friend = new App(await browser.newPage(), app.url);
  await setClock(friend.page, "2027-01-05T12:00");
  await friend.page.goto(linkIn(text));
  await friend.button("Take the challenge").click();
  await expect(friend.page.locator(".scores")).toContainText(`To beat${score.toLocaleString("en")}`);
  await friend.lose();
  await friend.shows(board);
  // An earlier day's game is no try.
  await friend.open("daily");
  await expect(friend.page.locator(".scores dd")).toHaveText(["0", "0", "0"]);
  await friend.page.close();
});

test("a link that is damaged says so, and starts nothing", async ({ app, page }) => {
  const packed = deflateSync('{"format":"tilemax-game","version":1,"start":"0000100001000000","turns":"l5"}');
  for (const [link, problem] of [
    ["challenge", "no seed"],
    ["challenge?seed=18446744073709551616", "no seed"],
    [`shared?game=${packed.subarray(0, -5).toString("base64url")}`, "cut short"],
    [`shared?game=${randomBytes(20_000).toString("base64url")}`, "cut short"],
  ] as const) {
    await app.open(link);
    await expect(page.getByRole("alert")).toContainText(problem);
  }
  await app.open("games");
  await expect(page.getByText("Your games will be listed here")).toBeVisible();
});

test("a game from a typed board has no challenge, and a very long one goes as a file", async ({
  app,
  page,
}) => {
  await app.playFrom("1100000000000003");
  await app.play(1);
  await app.button("More").click();
  await app.button("Share").click();
  await page.getByRole("radio", { name: "Challenge" }).check();
  await expect(page.getByText("can be sent as a challenge")).toBeVisible();
  await expect(app.button("Copy")).toBeDisabled();

  const long = nativeGame("--level", "instant");
  await app.startFrom(long.start, long);
  await app.button("Share").click();
  await page.getByRole("radio", { name: "Whole game" }).check();
  await expect(page.getByText("too long for a link")).toBeVisible();
  const file = await app.downloadWith(() => app.button("Save file").click());
  expect(JSON.parse(String(file)).turns).toBe(long.turns);
});

test.describe("with the net", () => {
  test.use({ net: true });

  test("the engine's score on a seed is that of the native binary @firefox", async ({ app, page }) => {
    const native = nativeGame("--level", "fast");
    await app.startFrom(native.start, native);
    const score = await app.score();
    await app.open(`challenge?seed=${native.seed}&score=1200`);
    await expect(side(page, "engine").locator(".points")).toHaveText(score.toLocaleString("en"));
  });

  test("a finished game's link opens its review, and adds the game once @firefox", async ({
    app,
    page,
    browser,
  }) => {
    await app.open();
    await app.lose();
    const board = await app.code();
    await expectFits(page, "a lost game");
    await app.button("Share").click();
    await shared(page).waitFor();
    await page.setViewportSize({ width: 360, height: 600 });
    const link = await shareAs(app, "Whole game");

    const friend = new App(await browser.newPage(), app.url);
    for (const sent of [link, `${link}.`]) {
      await friend.page.goto(sent);
      await expect(friend.page).toHaveURL(/#\/review\?game=import-/);
      await friend.board.waitFor();
    }
    await friend.open("games");
    await expect(friend.page.locator(".games > li")).toHaveCount(1);
    await friend.shows(board);
    await friend.page.close();
  });
});
