import { afterEach, expect, test, vi } from "vitest";
import { isBackup, makeBackup, parseBackup, restoreBackup } from "../../src/storage/backup";
import { Library, paged } from "../../src/storage/library";
import { preferences } from "../../src/storage/preferences";
import { randomId, type SavedGame, sessionOf } from "../../src/storage/saved-game";
import BACKUP_V1 from "../fixtures/backup-v1.json";
import { cutAndAdd, gameOf } from "./games";

afterEach(() => vi.restoreAllMocks());

const TEXT_V1 = JSON.stringify(BACKUP_V1);

async function libraryOf(...games: SavedGame[]) {
  const library = new Library(randomId());
  for (const game of games) await library.write({ ...paged(game, randomId()), mayReplace: () => true });
  return library;
}

async function backupOf(library: Library, games: SavedGame[] = []) {
  const { backup } = await makeBackup(library, { bests: {}, current: "", games });
  return parseBackup(JSON.stringify(backup));
}

const lengthsIn = async (library: Library) =>
  (await library.list()).games.map(({ length }) => length).sort((a, b) => a - b);

test("a backup of version 1 restores games, unreadable saves, best scores and settings", async () => {
  const library = await libraryOf();
  expect(await restoreBackup(library, parseBackup(TEXT_V1))).toBe(2);
  const session = sessionOf((await library.read("fixture"))?.game as SavedGame);
  expect([session.stored, session.turns(), session.times()]).toEqual([
    BACKUP_V1.games[0]?.entry.summary,
    "l5df",
    [null, 132],
  ]);
  expect((await library.list()).aside).toEqual([{ id: "later", defect: "newer" }]);
  expect(await library.bests()).toEqual({ "4x4": BACKUP_V1.bests });
  expect([preferences.theme.value, preferences.delayMs.value]).toEqual(["dark", 500]);
  expect((await backupOf(library)).games).toEqual(BACKUP_V1.games);
  expect(await restoreBackup(library, parseBackup(TEXT_V1))).toBe(0);
});

test("a backup has the games that are only in memory, even if the library cannot be read", async () => {
  const [library, game] = [await libraryOf(gameOf(3)), gameOf(600)];
  expect((await backupOf(library, [game])).games).toHaveLength(2);
  vi.spyOn(library, "list").mockRejectedValue(new Error("Blocked"));
  const { backup, isWhole } = await makeBackup(library, { bests: {}, current: "", games: [game] });
  const elsewhere = await libraryOf();
  await restoreBackup(elsewhere, backup);
  expect([isWhole, (await elsewhere.read(game.summary.id))?.game]).toEqual([false, game]);
});

test.each([
  ["has gone on here", 300, "here", [301]],
  ["has gone on in the backup", 300, "backup", [301]],
  ["has gone two ways", 9, "here", [10, 300]],
])("restoring a game that %s loses no move, and doubles none", async (_, turn, where, lengths) => {
  const first = gameOf(300);
  const second = structuredClone(first);
  cutAndAdd(second, turn);
  const library = await libraryOf(where === "here" ? second : first);
  const backup = await backupOf(await libraryOf(where === "here" ? first : second));
  await restoreBackup(library, backup);
  expect(await restoreBackup(library, backup)).toBe(0);
  expect(await lengthsIn(library)).toEqual(lengths);
});

test("a game that is damaged here comes back from a backup, and the damaged save is left as it is", async () => {
  const game = gameOf(300);
  const library = await libraryOf({ ...game, turns: game.turns.slice(0, 256) });
  await library.setAside(game.summary.id);
  await restoreBackup(library, await backupOf(await libraryOf(game)));
  expect(await lengthsIn(library)).toEqual([300]);
  expect((await library.raw(game.summary.id))?.pages).toHaveLength(1);
});

test("restoring never lowers a best score", async () => {
  const library = await libraryOf();
  await library.raiseBests({ "4x4": { unaided: 9000, aided: 4 } });
  await restoreBackup(library, parseBackup(TEXT_V1));
  expect(await library.bests()).toEqual({ "4x4": { unaided: 9000, aided: 36_000 } });
});

test("a backup keeps each size's best scores apart", async () => {
  const bests = { "4x4": { unaided: 9000, aided: 4 }, "3x3": { unaided: 500, aided: 0 } };
  const { backup } = await makeBackup(await libraryOf(), { bests, current: "", games: [] });
  const elsewhere = await libraryOf();
  await restoreBackup(elsewhere, parseBackup(JSON.stringify(backup)));
  expect(await elsewhere.bests()).toEqual(bests);
});

test("a backup is known by its start, and one that is cut short or newer is refused", async () => {
  expect(await isBackup(new Blob([`\ufeff${JSON.stringify(BACKUP_V1, null, 4)}`]))).toBe(true);
  expect(await isBackup(new Blob(['{"format":"tilemax-game"}']))).toBe(false);
  expect(() => parseBackup(TEXT_V1.slice(0, -9))).toThrow("damaged");
  expect(() => parseBackup(JSON.stringify({ ...BACKUP_V1, games: [null] }))).toThrow("damaged");
  expect(() => parseBackup(JSON.stringify({ ...BACKUP_V1, version: 2 }))).toThrow("newer");
});
