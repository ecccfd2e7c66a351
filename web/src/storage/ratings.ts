import type { Direction } from "../engine/rules";
import { Ledger } from "./ledger";

/** The player's puzzle rating after one answer. */
export interface Rated {
  /** Milliseconds since 1970. */
  at: number;
  rating: number;
  /** How far the rating may be out. */
  deviation?: number;
  /** What the answer added to it. */
  gain?: number;
  answer?: Direction;
  right?: boolean;
}

const isRated = (value: unknown): value is Rated =>
  [Object(value).at, Object(value).rating].every(Number.isFinite);

/** Each is under the code of its puzzle's board. */
export const ratings = new Ledger("ratings", 1, isRated);
