import type { Direction } from "../../engine/rules";

export interface Example {
  board: string;
  /** Lines to try from the board. The messages have a note on each, in this order. */
  lines: Direction[][];
}

export const MERGE_ORDER: Example = { board: "2222222011200110", lines: [["left"], ["right"]] };

export const HABITS = {
  corner: { board: "7640321020001001", lines: [["left"], ["right"]] },
  directions: { board: "6542302201000010", lines: [["left"], ["up"]] },
  order: { board: "6543000300000000", lines: [["up", "left", "left", "left"]] },
  space: { board: "7654332211412000", lines: [["left"], ["down"]] },
} satisfies Record<string, Example>;

export const MISTAKES = {
  wandering: { board: "8764530020010000", lines: [["down"], ["left"]] },
  chasing: { board: "6543011300000000", lines: [["left"], ["up", "left"]] },
  trapping: { board: "8065413220000000", lines: [["up"], ["left"]] },
  rushing: { board: "8765465435434305", lines: [["left"], ["down"]] },
} satisfies Record<string, Example>;

export type Topic = keyof typeof HABITS | keyof typeof MISTAKES;

/** Boards to play on, with new tiles. */
export const SANDBOXES = {
  spawn: "0000010000100000",
  score: "3300220011000000",
  win: "aa64532021001000",
  lose: "8765465435434305",
};
