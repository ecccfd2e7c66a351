import { Ledger } from "./ledger";

/** The player's puzzle rating after one answer. */
export interface Rated {
  /** Milliseconds since 1970. */
  at: number;
  rating: number;
}

const isRated = (value: unknown): value is Rated =>
  [Object(value).at, Object(value).rating].every(Number.isFinite);

export const ratings = new Ledger("ratings", 1, isRated);
