/** What a legal move does, before the new tile. Cells count from 0, row by row. */
export interface Slide {
  board: string;
  points: number;
  movements: { from: number; to: number; merges: boolean }[];
}
