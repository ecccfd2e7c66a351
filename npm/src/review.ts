import type { Verdict as EngineVerdict, Review, Trend } from "../engine/adviser.js";
import { loadNet, wasm } from "./engine.js";
import { Game } from "./game.js";
import { checked } from "./options.js";

/** What a review says of every move, and so of a `Mistake` too. */
export type Verdict = Omit<EngineVerdict, "spawn_risk">;

export interface ReviewOptions {
  /** A file made by `tilemax train`, in place of the package's net. */
  net?: Uint8Array;
  /** Tiles whose endgames the endgame solver checks again, which takes seconds for each costly move. */
  endgames?: number[];
  /** Called with the share of the work done, up to 1. */
  onProgress?: (share: number) => void;
  /** Stops the review, which then rejects. */
  signal?: AbortSignal;
}

/** A game's accuracy, its mistakes and a verdict on each move. It yields to the event loop as it works. */
export async function review(game: Game, options: ReviewOptions = {}): Promise<Review> {
  const names = { net: true, endgames: true, onProgress: true, signal: true } as const;
  const { net, endgames = [], onProgress, signal } = checked(options, names);
  if (!(game instanceof Game)) throw new TypeError("review takes a Game; Game.fromRecord reads a record");
  const judge = await loadNet(net, game.size);
  const reviewer = new wasm.Reviewer(game.record(), judge);
  try {
    for (const target of endgames) reviewer.checkEndgame(target, judge);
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

/** The course of the accuracy and the recurring habit, from reviews in the order of play. */
export function trend(reviews: Review[]): Trend {
  if (!Array.isArray(reviews)) throw new TypeError("trend takes an array of what review gives");
  return wasm.trend(reviews.map((one) => ({ ...one, verdicts: [] })));
}
