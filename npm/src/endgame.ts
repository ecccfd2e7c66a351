import type { Advice } from "../engine/adviser.js";
import { boardCode, loadNet, wasm } from "./engine.js";
import { checked } from "./options.js";

export interface EndgameOptions {
  /** A file made by `tilemax train`, in place of the package's net. */
  net?: Uint8Array;
}

export interface EndgameStep {
  /** The share of the work that is done. It is 1 in the last step. */
  progress: number;
  /** Each move's chance of making the next large tile, as far as it is known. */
  advice: Advice;
}

/** Solves a board as the level `endgame` does, in steps of a few milliseconds. Leaving the loop stops it. */
export async function* solveEndgame(
  board: string,
  options: EndgameOptions = {},
): AsyncGenerator<EndgameStep> {
  const code = boardCode(board);
  const endgame = new wasm.Endgame(await loadNet(checked(options, { net: true }).net), code);
  try {
    while (endgame.work()) yield { progress: endgame.progress, advice: endgame.advice() };
    yield { progress: endgame.progress, advice: endgame.advice() };
  } finally {
    endgame.free();
  }
}
