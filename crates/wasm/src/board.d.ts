/** What a legal move does, before the new tile. Cells count from 0, row by row. */
export interface Slide {
  board: string;
  points: number;
  movements: { from: number; to: number; merges: boolean }[];
}

/** The `cause` of the error for a text that is not a board. Rows and columns count from 1. */
export type BoardProblem =
  | { kind: "empty" | "tooLong" | "other" }
  | { kind: "codeLength" | "rowCount" | "cellCount" | "impossibleSum"; found: number }
  | { kind: "rowLength"; row: number; found: number }
  | { kind: "notATile"; row: number; column: number; text: string };
