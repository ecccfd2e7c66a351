import { type Bests, isUntouched, type Overview, Session, type Size } from "../engine/rules";
import { allSizes } from "../engine/sizes";

const SAVE_VERSION = 1;

export interface SavedGame {
  summary: Overview;
  /** Two characters each, as in a game record. */
  turns: string[];
  /** The player's time for each turn, where known. */
  times: (number | null)[];
}

export type Defect = "damaged" | "newer";

export class UnreadableSave extends Error {
  constructor(readonly defect: Defect) {
    super(`The saved game is ${defect}`);
  }
}

export const splitTurns = (turns: string): string[] => turns.match(/../g) ?? [];

/** What is to be stored of a session, with its turns from `from` on. */
export const savedOf = (session: Session, from = 0): SavedGame => ({
  summary: session.stored,
  turns: splitTurns(session.turns(from)),
  times: session.times(from),
});

/** Replays a stored game, the undone turns too, so that damage shows now and not in play. */
export function sessionOf({ summary, turns, times }: SavedGame) {
  try {
    return Session.restore(summary, turns.join(""), times);
  } catch {
    throw new UnreadableSave("damaged");
  }
}

/** Why `stored` is not an overview that this version can read, if it is not. */
export function defectOf(stored: unknown): Defect | undefined {
  const overview: Overview = Object(stored);
  if (overview.version > SAVE_VERSION) return "newer";
  try {
    // The engine checks every field of what it is asked about.
    isUntouched(overview);
    return Number.isNaN(new Date(overview.updated).getTime()) ? "damaged" : undefined;
  } catch {
    return "damaged";
  }
}

export const NO_BESTS: Bests = { unaided: 0, aided: 0 };

export const higherBests = (one: Bests, other: Bests): Bests => ({
  unaided: Math.max(one.unaided, other.unaided),
  aided: Math.max(one.aided, other.aided),
});

export type BestsBySize = Partial<Record<Size, Bests>>;

export const higherOfEach = (one: BestsBySize, other: BestsBySize): BestsBySize =>
  Object.fromEntries(
    allSizes()
      .filter((size) => one[size] ?? other[size])
      .map((size) => [size, higherBests(one[size] ?? NO_BESTS, other[size] ?? NO_BESTS)]),
  );

/** `crypto.randomUUID` is missing on plain HTTP, as when a phone visits `tilemax serve`. */
export const randomId = () => String(crypto.getRandomValues(new BigUint64Array(1))[0]);
