import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DIRECTIONS, Session, totals } from "../../src/engine/rules";
import { notices } from "../../src/feedback/notices";
import { addGame, discard, listGames, load, unsavedGames } from "../../src/game/archive";
import { CurrentGame } from "../../src/game/current-game";
import { savedOf } from "../../src/storage/saved-game";
import { fillStorage } from "./games";

/** Left loses at once, where down goes on. */
const BRINK = "8765465435434305";

const allSaved = () => Promise.all(unsavedGames().map((saver) => saver.save()));
const games = async () => (await listGames()).games;

let current: CurrentGame;

function play(moves: number) {
  for (let made = 0, tried = 0; made < moves; tried++)
    if (current.move(DIRECTIONS[tried % 4] ?? "up")) made++;
}

beforeEach(async () => {
  for (const { id } of await games()) await discard(id);
  notices.value = [];
  current = await CurrentGame.open();
});

afterEach(async () => {
  vi.restoreAllMocks();
  await allSaved();
});

test("play, undo and redo in any order, saved as they go, open as the same game", async () => {
  current.branchFrom(new Session("3"), 0);
  for (let step = 1; step <= 200; step++) {
    const roll = (step * step * 7 + step) % 11;
    if (roll < 2) await current.undo();
    else if (roll < 3) current.redo();
    else current.move(DIRECTIONS[step % 4] ?? "up");
    if (roll === 8) await allSaved();
  }
  await allSaved();
  const { id, length } = current.view.value;
  const [played, opened] = [await current.find(id), (await load(id))?.session] as [Session, Session];
  expect(length).toBeGreaterThan(50);
  expect(savedOf(opened)).toEqual(savedOf(played));
});

test("undo stops at the start of a game that has had a move", async () => {
  play(2);
  current.newGame();
  const { id } = current.view.value;
  play(3);
  for (let presses = 0; presses < 9; presses++) await current.undo();
  expect(current.view.value).toMatchObject({ id, moves: 0 });
  expect(current.canUndo.value).toBe(false);
});

test.each(["works", "is full"])(
  "going on from before an ending leaves it whole, when storage %s",
  async (storage) => {
    if (storage === "is full") fillStorage();
    current.playFrom(BRINK);
    current.move("left");
    const { id, board } = current.view.value;
    await current.undo();
    current.move("down");
    expect(current.view.value.id).not.toBe(id);
    expect((await load(id))?.session.stored).toMatchObject({ board, over: true, aids: [] });
    expect(await games()).toHaveLength(2);
  },
);

test("many undos at once bring the last game back once, and make no second copy", async () => {
  play(4);
  current.newGame();
  const undos = [1, 2, 3].map(async () => (await current.undo()) && play(1));
  await Promise.all(undos);
  await allSaved();
  expect(notices.value).toEqual([]);
  expect(await games()).toMatchObject([{ moves: 5 }]);
});

test("a deleted game is not offered back, now or after a reload", async () => {
  play(2);
  const { id } = current.view.value;
  current.newGame();
  expect(current.canUndo.value).toBe(true);
  await allSaved();
  await discard(id);
  await current.catchUp();
  expect([current.canUndo.value, (await CurrentGame.open()).canUndo.value]).toEqual([false, false]);
});

test("a game that is here is not added again, and an import is in no total", async () => {
  play(6);
  const { id } = current.view.value;
  expect(await addGame(current.record)).toEqual({ id, isNew: false });
  const other = { ...current.record, start: "b100000000000000", turns: "d0", seed: undefined };
  const added = await addGame(other);
  expect(await addGame(other)).toEqual({ id: added.id, isNew: false });
  expect(await games()).toHaveLength(2);
  expect(totals(await games())).toEqual({ played: 1, won: 0 });
});

test("time away from the board is not play", () => {
  const clock = vi.spyOn(performance, "now");
  const moveAt = (time: number) => {
    clock.mockReturnValue(time);
    play(1);
  };
  moveAt(1000);
  moveAt(3000);
  current.stopClock();
  moveAt(60_000);
  moveAt(60_500);
  expect(current.view.value.playedMs).toBe(2500);
});
