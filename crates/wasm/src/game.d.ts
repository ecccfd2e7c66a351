/** A move, and the board that it was made on. */
export interface Move {
  from: string;
  direction: Direction;
}
