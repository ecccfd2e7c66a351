import { count, en } from "./en";

const {
  numbers,
  board: { place },
} = en;

export const enExplorer = {
  intro:
    "How the classic expectimax bot thinks. At a move it takes the best value, at a new tile the average, and where the depth runs out it measures some features of the board, multiplies each by its weight, and adds them up.",
  choice: (direction: string) => `The bot chooses: ${direction}`,
  playIt: "Play it",
  edit: "Edit board",
  watch: "Watch it play",
  leave: "Start over",
  watched: (score: number, moves: number) => `${count(score, "point")} in ${count(moves, "move")}`,
  evaluation: "Evaluation",
  evaluations: { weights: "Weights", own: "Your own code" },
  ownLeaf: "your function's value",
  depth: "Depth",
  reset: "Reset weights",
  tree: "The search tree",
  chosen: "chosen",
  newTile: (tile: number, row: number, column: number) => `${tile} at ${place(row, column)}`,
  chance: (tileChance: number, cells: number) => `(chance ${numbers.decimal(tileChance)} × 1/${cells})`,
  kinds: { player: "best of its moves", chance: "average of its new tiles", leaf: "sum of its features" },
  features: {
    empty: "Empty cells",
    monotonicity: "Monotonicity",
    smoothness: "Smoothness",
    corner: "Corner",
    merges: "Merges",
    lost: "Lost",
  },
  glossary: "What the depth and the features mean",
  depthMeaning: "How far the bot looks ahead. A move and a new tile count as one each.",
  meanings: {
    empty: "The number of empty cells.",
    monotonicity:
      "0 if every row and column only rises or only falls, and 1 less for each doubling the other way.",
    smoothness: "How many doublings apart neighbouring tiles are, added up. Fewer is better.",
    corner: "1 if the largest tile is in a corner, and otherwise 0.",
    merges: "The number of pairs of equal neighbours.",
    lost: "−1 if no move is left, and otherwise 0.",
  },
  columns: ["Feature", "Value", "Weight", "Product"],
  total: "Sum",
};
