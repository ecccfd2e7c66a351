import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { App, expect, OPEN, test } from "./support/app.ts";

const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
const SAVE_V1 = fixture("save-v1");
/** All that release 0.1.0 stored in a visit of five games, with what it showed and exported of them. */
const BROWSER_V1 = fixture("browser-v1");

const listed = (page: Page) => page.locator(".games [data-board]");
const boardsOf = (page: Page) => listed(page).evaluateAll((all) => all.map((one) => one.dataset.board));

/** Puts a save into storage, as the game to resume. */
const plant = (app: App, { entry, pages }: typeof SAVE_V1) =>
  app.plant({
    stores: {
      games: [["fixture", entry]],
      pages: pages.map((page: unknown, index: number) => [["fixture", index], page]),
    },
    local: { "tilemax.current.v1": '"fixture"' },
  });

/** Resolves once every write that the tab has begun is done. */
async function settled(app: App) {
  const board = await app.code();
  await expect
    .poll(() =>
      app.page.evaluate(async () => {
        const opening = indexedDB.open("tilemax");
        await new Promise((resolve) => opening.addEventListener("success", resolve));
        const games = opening.result.transaction("games").objectStore("games").getAll();
        await new Promise((resolve) => games.addEventListener("success", resolve));
        return games.result.map(({ summary }) => summary.board);
      }),
    )
    .toContain(board);
}

async function playFrom(app: App, board: string) {
  await app.playFrom(board);
  await settled(app);
}

test("a move made as the page closes is still there @firefox", async ({ app, page }) => {
  await app.startFrom(OPEN);
  await Promise.all([
    page.waitForEvent("load"),
    page.evaluate(() => {
      addEventListener("beforeunload", () =>
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" })),
      );
      location.reload();
    }),
  ]);
  await app.button("Hint").waitFor();
  expect((await app.record()).turns).toMatch(/^l.$/i);
  // The imported start, and the one game played from it.
  await expect(listed(page)).toHaveCount(2);
});

test("New game can be undone, even pressed twice and after a reload @phone", async ({ app }) => {
  await app.open();
  const board = await app.play(5);
  await app.button("New game").click();
  await app.tapTwice(app.button("Bring it back"));
  await app.shows(board);
  await app.button("New game").click();
  await app.button("New game").click();
  await app.reload();
  await app.button("Undo").click();
  await app.shows(board);
  await expect(app.page.getByText("Aided best")).toBeHidden();
});

test("past games are listed, and can be continued and deleted @phone", async ({ app, page }) => {
  await app.open();
  const first = await app.play(6);
  await app.press("n");
  const second = await app.play(3);
  await app.open("games");
  await expect(page.locator(".games > li")).toContainText([/3 moves.*current/, /6 moves.*unfinished/]);
  await app.button("Continue").last().click();
  await app.button("Hint").waitFor();
  await app.shows(first);

  await app.open("games");
  page.once("dialog", (dialog) => dialog.dismiss());
  await app.button("Delete").first().click();
  await expect.poll(() => boardsOf(page)).toEqual([second, first]);
  page.once("dialog", (dialog) => dialog.accept());
  await app.button("Delete").first().click();
  await expect.poll(() => boardsOf(page)).toEqual([first]);
});

test("two tabs that play the same game both keep theirs @firefox", async ({ app, anotherTab }) => {
  await playFrom(app, OPEN);
  const other = await anotherTab();
  await other.shows(OPEN);
  await app.press("ArrowLeft");
  await settled(app);
  await other.press("ArrowRight");
  await expect(other.notices).toContainText("Both versions are kept");
  const boards = [await app.play(3), await other.play(4)];
  for (const [index, tab] of [app, other].entries()) {
    await tab.reload();
    await tab.shows(boards[index] ?? "");
  }
  await app.open("games");
  await expect.poll(async () => (await boardsOf(app.page)).sort()).toEqual(boards.sort());
});

test("a tab that is returned to takes up the other's moves", async ({ app, anotherTab }) => {
  await playFrom(app, OPEN);
  const other = await anotherTab();
  const board = await other.play(4);
  await settled(other);
  await app.page.evaluate(() => dispatchEvent(new Event("focus")));
  await app.shows(board);
});

test("a save of version 1 opens, with its undone turn", async ({ app }) => {
  await plant(app, SAVE_V1);
  await app.open();
  await app.shows("0000110010000000");
  await app.button("Redo").click();
  await app.shows("0000000000002101");
});

test("all that the first release stored opens whole: games, scores, settings and a review @firefox", async ({
  app,
  page,
}) => {
  const { games, totals, redone, summary } = BROWSER_V1.shown;
  await app.plant(BROWSER_V1);
  await app.open("games");
  const cards = page.locator(".games > li");
  await expect(cards).toHaveCount(games.length);
  for (const [index, { board, tags, record }] of games.entries()) {
    const card = cards.nth(index);
    await expect(card.locator("[data-board]")).toHaveAttribute("data-board", board);
    await expect(card.locator(".tags span")).toHaveText(tags);
    const exported = await app.downloadWith(() => card.getByRole("button", { name: "Export" }).click());
    expect(JSON.parse(String(exported))).toMatchObject(record);
  }
  // That release counted the import as played, and the 2048 from a typed board as made.
  await expect(page.locator(".scores dd")).toHaveText(["4", "0", ...totals.slice(2)]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  // The net is held back, so this can only be the stored review.
  await cards.last().getByRole("link", { name: "Review" }).click();
  await app.button("Summary").click();
  await expect(page.locator(".review-summary")).toContainText(summary);
  await page.locator(".moment").first().click();
  await expect(page.locator(".comment .grade")).toBeVisible();

  await app.open();
  await app.inAutoplay((options) =>
    expect(options.getByLabel("Stop at").locator(":checked")).toHaveText("512"),
  );
  await expect(page.locator(".arrow-pad.tucked")).toHaveCount(0);
  await app.press("r", "r");
  await app.shows(redone);
  await expect(app.notices).toBeEmpty();
});

const UNREADABLE = {
  "damaged turns": [/is damaged/, { ...SAVE_V1, pages: [{ turns: "u0u0", times: [1, 2] }] }],
  "a damaged summary": [/is damaged/, { ...SAVE_V1, entry: "{garbage" }],
  "a newer version": [/newer version/, { ...SAVE_V1, entry: { summary: { version: 2 } } }],
} as const;

for (const [name, [report, save]] of Object.entries(UNREADABLE)) {
  test(`a save with ${name} is reported and set aside untouched`, async ({ app, page }) => {
    await plant(app, save);
    await app.open();
    await expect(app.notices).toContainText(report);
    await app.play(2);
    await app.reload();
    await expect(app.notices).toBeEmpty();
    await app.open("games");
    await expect(listed(page)).toHaveCount(1);
    expect(JSON.parse(String(await app.downloadWith(() => app.button("Download").click())))).toEqual(save);
  });
}

test("blocked storage gets a warning, and play, undo and export go on", async ({ app, page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage", "caches"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await app.open();
  await expect(app.notices).toContainText("storage cannot be used");
  const board = await app.play(4);
  await app.press("n", "u");
  await app.shows(board);
  expect((await app.record()).turns).toHaveLength(8);
});

test("full storage gets a warning, and the moves are saved once there is room", async ({ app, page }) => {
  await app.open();
  await app.play(2);
  await settled(app);
  const room = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    return () => {
      IDBObjectStore.prototype.put = put;
    };
  });
  await app.play(3);
  await expect(app.notices).toContainText("Storage is full");
  await room.evaluate((makeRoom) => makeRoom());
  const board = await app.play(1);
  await expect(app.notices).toBeEmpty();
  await app.reload();
  await app.shows(board);
});

test("a game survives export and import, and a bad file is named @phone", async ({ app, page }) => {
  await app.open();
  const board = await app.play(8);
  const record = await app.record();
  expect(record).toMatchObject({ format: "tilemax-game", version: 1, times_ms: { length: 8 } });
  await app.chooseFile("mine.json", JSON.stringify(record));
  await expect(app.notices).toContainText("mine.json is here already");
  page.once("dialog", (dialog) => dialog.accept());
  await app.open();
  await app.press("n");
  await app.open("games");
  await app.button("Delete").click();
  await expect(listed(page)).toHaveCount(0);
  await app.chooseFile(
    "mine.json",
    JSON.stringify({ ...record, aids: ["undo"], date_ms: Date.UTC(2020, 5, 15, 12) }),
  );
  await expect.poll(() => boardsOf(page)).toEqual([board]);
  await expect(page.locator(".games > li")).toContainText([/Jun 1\d, 2020.*imported undo/]);
  await app.chooseFile("<b>notes.txt", "shopping list");
  await expect(app.notices).toContainText("<b>notes.txt could not be read");
  const film = test.info().outputPath("film.mp4");
  writeFileSync(film, Buffer.alloc(20 * 2 ** 20));
  await page.locator("input[type=file]").setInputFiles(film);
  await expect(app.notices).toContainText(/film.mp4 could not be read: it is larger than \d+ MB/);
});

test("a backup carries everything to a browser that has nothing @phone", async ({ app, page, browser }) => {
  await app.open();
  const first = await app.play(12);
  await app.press("n");
  const second = await app.play(3);
  await app.open("games");
  const totals = String(await page.locator(".scores").textContent());
  await page.getByRole("link", { name: "Back up" }).click();
  await page.getByLabel("Dark").check();
  const backup = await app.downloadWith(() => app.button("Back up everything").click());

  const fresh = new App(await browser.newPage(), app.url);
  await fresh.open("settings");
  await fresh.chooseFile("backup.json", backup.subarray(0, 300));
  await expect(fresh.notices).toContainText("damaged or cut short");
  await fresh.chooseFile("backup.json", backup);
  await expect(fresh.notices).toHaveText(/^The backup is restored. It holds 2 games/);
  await expect(fresh.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await fresh.open();
  await fresh.shows(second);
  await fresh.open("games");
  await expect.poll(() => boardsOf(fresh.page)).toEqual([second, first]);
  await expect(fresh.page.locator(".scores")).toHaveText(totals);
  await fresh.page.close();
});

test("lasting storage is asked for at the first move, and the answer is shown", async ({ app, page }) => {
  await page.addInitScript(() => {
    let granted = false;
    navigator.storage.persisted = async () => granted;
    navigator.storage.persist = async () => {
      granted = true;
      return granted;
    };
  });
  await app.open("settings");
  await expect(page.getByText("has not agreed to keep")).toBeVisible();
  await app.open();
  await app.play(1);
  await app.open("settings");
  await expect(page.getByText("has agreed to keep")).toBeVisible();
});

test("holding Undo after New game brings the last game back, and does not rewind it", async ({
  app,
  page,
}) => {
  await app.open();
  const board = await app.play(5);
  await app.press("n");
  for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down("u");
  await page.keyboard.up("u");
  await app.shows(board);
  await expect(app.notices).toBeEmpty();
  await expect(page.getByText("Aided best")).toBeHidden();
});
