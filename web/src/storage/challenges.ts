import { Ledger } from "./ledger";

const isScore = (value: unknown): value is number => Number.isSafeInteger(value);

/** The score to beat, by the seed of each challenge that was taken up. */
export const challenges = new Ledger("challenges", 1, isScore);
