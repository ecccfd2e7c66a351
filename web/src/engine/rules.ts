/** The engine's rules, on the page's own thread. A board is always its code. */
import init, { type Direction, type GameRecord, tiles } from "./generated/rules";

export type { Aid, Bests, Direction, GameRecord, Overview, Shape, Size } from "./generated/rules";
export {
  bestKind,
  dailySeed,
  dayOf,
  Game,
  isUntouched,
  needlessRisk,
  roughChance,
  Session,
  showChance,
  slide,
  streak,
  tiles,
  totals,
} from "./generated/rules";

export const loadRules = init;

export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];
export const EMPTY_BOARD = "0".repeat(16);

/** The record of a game that starts on `board` and has no move yet. */
export const recordFrom = (board: string): GameRecord => ({
  format: "tilemax-game",
  version: 1,
  start: board,
  turns: "",
});

/** A board to draw, and the move that led to it if that should be animated. */
export interface Frame {
  board: string;
  move?: { from: string; direction: Direction };
}

/** `text` as a board, if it is a code. Anything else is for the reader, which only a worker has. */
export function asCode(text: string) {
  try {
    tiles(text);
    return text.toLowerCase();
  } catch {
    return undefined;
  }
}
