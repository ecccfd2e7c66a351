import type { Hint } from "../engine/adviser.js";
import { loadNet, wasm } from "./engine.js";
import { Game } from "./game.js";
import { checked } from "./options.js";

export interface HintOptions {
  /** The person's skill, from `skillOf`. With it, their own chances are simulated. */
  skill?: number;
}

/** The skill from 0 to 1 that a person's 4x4 games show, given the latest first; `undefined` if they are too short. */
export async function skillOf(
  games: Game[],
  options: { net?: Uint8Array } = {},
): Promise<number | undefined> {
  const { net } = checked(options, { net: true });
  if (!Array.isArray(games) || !games.every((game) => game instanceof Game)) {
    throw new TypeError("skillOf takes an array of Games; Game.fromRecord reads a record");
  }
  const records = games.map((game) => game.record());
  return wasm.skillOf(records, await loadNet(net));
}

/** The quick hint, and then the hint as it stands after each step of the work that follows it. */
export function* stepsOf(start: () => wasm.Hinting, options: HintOptions): Generator<Hint> {
  const { skill } = checked(options, { skill: true });
  if (skill !== undefined && typeof skill !== "number") throw new TypeError("a skill is a number");
  const hinting = start();
  try {
    do yield hinting.hint();
    while (hinting.work(skill));
    yield hinting.hint();
  } finally {
    hinting.free();
  }
}
