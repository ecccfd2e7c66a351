import { type Frame, slide, tiles } from "./rules";
import { shapeOf } from "./sizes";

export interface Piece {
  value: number;
  cell: number;
  /** Where it slid from. */
  from?: number;
  /** `absorbed` pieces slide and vanish under a `merged` one; a `spawned` piece is the new tile. */
  role: "still" | "slid" | "absorbed" | "merged" | "spawned";
}

/** The tiles of a frame with their part in its move, from the movements that the engine reports. */
export function piecesOf({ board, move }: Frame): Piece[] {
  const movements = (move && slide(move.from, move.direction)?.movements) ?? [];
  const before = move ? tiles(move.from) : [];
  const absorbed = movements
    .filter(({ merges }) => merges)
    .map(({ from, to }): Piece => ({ value: before[from] ?? 0, cell: to, from, role: "absorbed" }));
  const standing = Array.from(tiles(board), (value, cell): Piece => {
    const arrival = movements.find(({ to }) => to === cell);
    if (!arrival) return { value, cell, role: move ? "spawned" : "still" };
    if (arrival.merges) return { value, cell, role: "merged" };
    return { value, cell, from: arrival.from, role: arrival.from === cell ? "still" : "slid" };
  });
  return [...absorbed, ...standing.filter(({ value }) => value > 0)];
}

export const largestTile = (board: string) => Math.max(...tiles(board));

/** A board's tiles, in rows. */
export function rowsOf(board: string) {
  const [{ rows, columns }, cells] = [shapeOf(board), Array.from(tiles(board))];
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}

/** Row and column, from 1. */
export function placeOf(cell: number, board: string) {
  const { columns } = shapeOf(board);
  return [Math.floor(cell / columns) + 1, (cell % columns) + 1] as const;
}
