/** The sizes of board. The engine says what each is like. */
import { type Shape, type Size, shapes } from "./generated/rules";

export const STANDARD = "4x4";

let known: Shape[] | undefined;

export function allShapes() {
  known ??= shapes();
  return known;
}

export const allSizes = () => allShapes().map(({ size }) => size);

/** The shape of a size, or of a board, whose code begins with its size unless that is 4×4. */
export function shapeOf(sizeOrBoard: string) {
  const find = (start: string) => allShapes().find(({ size }) => start.startsWith(size));
  return (find(sizeOrBoard) ?? find(STANDARD)) as Shape;
}

export const sizeOf = (board: string) => shapeOf(board).size;

export const isStandard = (board: string) => sizeOf(board) === STANDARD;

export const sizeName = (size: Size) => size.replace("x", "×");
