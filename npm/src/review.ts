import type { Verdict as EngineVerdict, Review } from "../engine/adviser.js";
import { loadNet, wasm } from "./engine.js";
import { Game } from "./game.js";
import { checked } from "./options.js";

/** What a review says of every move, and so of a `Mistake` too. */
export type Verdict = Omit<EngineVerdict, "spawn_risk">;

export interface ReviewOptions {
  /** A file made by `tilemax train`, in place of the package's net. */
  net?: Uint8Array;
  /** Called with the share of the game done, up to 1. */
  onProgress?: (share: number) => void;
  /** Stops the review, which then rejects. */
  signal?: AbortSignal;
}

/** A game's accuracy, its mistakes and a verdict on each move. It yields to the event loop as it works. */
export async function review(game: Game, options: ReviewOptions = {}): Promise<Review> {
  const { net, onProgress, signal } = checked(options, { net: true, onProgress: true, signal: true });
  if (!(game instanceof Game)) throw new TypeError("review takes a Game; Game.fromRecord reads a record");
  const reviewer = new wasm.Reviewer(game.record(), await loadNet(net));
  try {
    for (let share = 0; share < 1; ) {
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      share = reviewer.step();
      onProgress?.(share);
    }
  } catch (error) {
    reviewer.free();
    throw error;
  }
  return reviewer.finish();
}
