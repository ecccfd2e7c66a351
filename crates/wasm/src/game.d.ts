/** A whole game. A turn is two characters: the move, in upper case before a 4, and the new tile's cell. */
export interface GameRecord {
  format: "tilemax-game";
  version: 1;
  start: string;
  turns: string;
  seed?: string;
  start_score?: number;
  times_ms?: (number | null)[];
  player?: string;
  date_ms?: number;
  aids?: string[];
}

/** A move, and the board that it was made on. */
export interface Move {
  from: string;
  direction: Direction;
}
