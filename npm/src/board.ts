import type { Direction, Spawn } from "../engine/adviser.js";
import { boardCode, wasm } from "./engine.js";

/** What a legal move does, before the new tile. */
export interface Slide {
  board: string;
  points: number;
}

/** Each cell's value, row by row; 0 where it is empty. */
export function tiles(board: string): number[] {
  return [...wasm.tiles(boardCode(board))];
}

/** A move without its new tile, or `undefined` if it is illegal. */
export function slide(board: string, direction: Direction): Slide | undefined {
  const slid = wasm.slide(boardCode(board), direction);
  return slid && { board: slid.board, points: slid.points };
}

/** Every new tile that can appear, with its probability: by cell, the 2 first. */
export function spawns(board: string): Spawn[] {
  return wasm.spawns(boardCode(board));
}
