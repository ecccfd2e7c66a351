export interface Imported {
  record: GameRecord;
  /** `null` for a board written as a code or a grid. */
  format: Format | null;
  /** What the file holds and a record cannot, in words. */
  losses: string[];
}

/** The `cause` of the error for a file that cannot be read. */
export interface FileProblem {
  /** The game up to the damage, if it has a move. */
  before: GameRecord | null;
}
