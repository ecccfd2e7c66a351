/** The game in sentences, for screen readers. */
import { piecesOf, placeOf, rowsOf } from "../engine/frame";
import type { Frame } from "../engine/rules";
import type { Messages } from "../i18n/en";
import type { Stop } from "./autoplay";

export function narrateRow(t: Messages, board: string, row: number) {
  const cells = rowsOf(board)[row - 1];
  return cells ? t.speech.row(row, cells.map((tile) => tile || t.board.empty).join(", ")) : "";
}

export const narrateBoard = (t: Messages, board: string) =>
  rowsOf(board)
    .map((_, row) => narrateRow(t, board, row + 1))
    .join(" ");

export function narrateMove(t: Messages, frame: Frame) {
  const sentences = piecesOf(frame).flatMap(({ role, value, cell }) => {
    if (role === "merged") return t.speech.merged(value, ...placeOf(cell, frame.board));
    return role === "spawned" ? t.speech.spawned(value, ...placeOf(cell, frame.board)) : [];
  });
  return [frame.move && `${t.directions[frame.move.direction]}.`, ...sentences].join(" ");
}

export const narrateStop = ({ autoplay }: Messages, stop: Stop) =>
  stop.reason === "tile" ? autoplay.stoppedAt(stop.tile) : autoplay.stopped[stop.reason];
