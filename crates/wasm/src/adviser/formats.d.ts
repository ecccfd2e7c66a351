export type Words = Record<Language, string>;

export interface Imported {
  record: GameRecord;
  /** `null` for a board written as a code or a grid. */
  format: Format | null;
  /** The code of the last board. */
  board: string;
  /** What the file holds and a record cannot. */
  losses: Words[];
}

/** The `cause` of the error for a file that cannot be read. */
export interface FileProblem {
  words: Words;
  /** The game up to the damage, if it has a move. */
  before: GameRecord | null;
}
