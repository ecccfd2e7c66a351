import { vi } from "vitest";
import { Session } from "../../src/engine/rules";
import { randomId, type SavedGame } from "../../src/storage/saved-game";

export const events = () => ({ changed: vi.fn(), saved: vi.fn(), forked: vi.fn(), failed: vi.fn() });

/** Storage does not replay turns, so any will do. */
export const gameOf = (length: number): SavedGame => ({
  summary: { ...new Session(randomId()).stored, length, moves: length },
  turns: Array(length).fill("l5"),
  times: Array(length).fill(250),
});

export function cutAndAdd(game: SavedGame, keep: number) {
  game.turns.splice(keep, Infinity, "r0");
  game.times.splice(keep, Infinity, null);
  game.summary = { ...game.summary, length: keep + 1, moves: keep + 1 };
}

export const fillStorage = () =>
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
