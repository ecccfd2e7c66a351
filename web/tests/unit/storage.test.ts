import { afterEach, expect, test, vi } from "vitest";
import { Library } from "../../src/storage/library";
import { randomId } from "../../src/storage/saved-game";
import { recoverUnsaved, Saver } from "../../src/storage/saver";
import RESCUE_V1 from "../fixtures/rescue-v1.json";
import { cutAndAdd, events, fillStorage, gameOf } from "./games";

afterEach(() => vi.restoreAllMocks());

test("a best score is stored even if a later change shares its write", async () => {
  const [game, library] = [gameOf(0), new Library(randomId())];
  const saver = new Saver(library, game, null, events());
  void saver.save();
  void saver.update({ ...game }, 0, { unaided: 40, aided: 0 });
  await saver.update({ ...game }, 0, { unaided: 0, aided: 32 });
  expect(await library.bests()).toEqual({ "4x4": { unaided: 40, aided: 32 } });
});

test("a move at turn 45,000 writes no more than an early one", async () => {
  const bytesOfAMove = async (turn: number) => {
    const game = gameOf(turn);
    const saver = new Saver(new Library(randomId()), game, null, events());
    await saver.save();
    const put = vi.spyOn(IDBObjectStore.prototype, "put");
    cutAndAdd(game, turn);
    await saver.save(turn);
    const bytes = JSON.stringify(put.mock.calls).length;
    put.mockRestore();
    return bytes;
  };
  expect(await bytesOfAMove(45_000)).toBeLessThanOrEqual(await bytesOfAMove(255));
});

test.each([0, 255, 256, 257, 511, 700])("a long game cut back to turn %i reads back whole", async (turn) => {
  const [library, game] = [new Library(randomId()), gameOf(700)];
  const saver = new Saver(library, game, null, events());
  await saver.save();
  cutAndAdd(game, turn);
  await saver.save(turn);
  expect((await library.read(game.summary.id))?.game).toEqual(game);
});

test("two savers racing on one game end as two whole games", async () => {
  const [library, first] = [new Library(randomId()), gameOf(300)];
  await new Saver(library, first, null, events()).save();
  const stored = await library.read(first.summary.id);
  const tabs = [first, structuredClone(first)].map((game) => ({ game, heard: events() }));
  await Promise.all(
    tabs.map(({ game, heard }, index) => {
      cutAndAdd(game, 290 + index);
      return new Saver(library, game, stored?.stamp ?? null, heard).save(290 + index);
    }),
  );
  expect(tabs.map(({ heard }) => heard.forked.mock.calls.length)).toEqual([0, 1]);
  for (const { game } of tabs) expect((await library.read(game.summary.id))?.game).toEqual(game);
});

test("a write that fails half-way leaves the stored game as it was", async () => {
  const [library, game, heard] = [new Library(randomId()), gameOf(600), events()];
  const saver = new Saver(library, game, null, heard);
  await saver.save();
  const before = structuredClone(game);
  const full = fillStorage();
  cutAndAdd(game, 10);
  await saver.save(10);
  full.mockRestore();
  expect(heard.failed).toHaveBeenCalledOnce();
  expect((await library.read(game.summary.id))?.game).toEqual(before);
  await saver.save();
  expect((await library.read(game.summary.id))?.game).toEqual(game);
});

test("a connection that the browser has closed is opened again", async () => {
  const [library, game, heard] = [new Library(randomId()), gameOf(5), events()];
  const saver = new Saver(library, game, null, heard);
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
  await saver.save();
  (transaction.mock.contexts.at(-1) as IDBDatabase).close();
  cutAndAdd(game, 5);
  await saver.save(5);
  expect(heard.failed).not.toHaveBeenCalled();
  expect((await library.read(game.summary.id))?.game).toEqual(game);
});

async function playWhileFull() {
  const [library, game, heard] = [new Library(randomId()), gameOf(5), events()];
  const saver = new Saver(library, game, null, heard);
  await saver.save();
  const full = fillStorage();
  for (const turn of [5, 6]) {
    cutAndAdd(game, turn);
    await saver.save(turn);
  }
  full.mockRestore();
  return { library, game, heard, saver };
}

test("moves that storage refused outlive a tab that is killed with no warning", async () => {
  const { library, game } = await playWhileFull();
  await recoverUnsaved(library);
  expect((await library.read(game.summary.id))?.game).toEqual(game);
  expect(Object.keys(localStorage)).toEqual([]);
});

test("so do the moves behind a write that never ends", async () => {
  const [library, game] = [new Library(randomId()), gameOf(5)];
  vi.spyOn(library, "write").mockReturnValueOnce(new Promise(() => {}));
  const saver = new Saver(library, game, null, events());
  void saver.save();
  await expect.poll(() => Object.keys(localStorage), { timeout: 60_000 }).toHaveLength(1);
  cutAndAdd(game, 5);
  void saver.save(5);
  await recoverUnsaved(library);
  expect((await library.read(game.summary.id))?.game).toEqual(game);
});

test("a tab whose rescue another has recovered goes on in the same game", async () => {
  const { library, game, heard, saver } = await playWhileFull();
  await recoverUnsaved(library);
  cutAndAdd(game, 7);
  await saver.save(7);
  expect(heard.forked).not.toHaveBeenCalled();
  expect((await library.list()).games).toEqual([game.summary]);
});

test("a rescue of version 1 is recovered", async () => {
  const library = new Library(randomId());
  localStorage.setItem("tilemax.unsaved.v1.42", JSON.stringify(RESCUE_V1));
  await recoverUnsaved(library);
  expect((await library.read("fixture"))?.game).toEqual(RESCUE_V1.game);
  expect(await library.bests()).toEqual({ "4x4": RESCUE_V1.bests });
});
