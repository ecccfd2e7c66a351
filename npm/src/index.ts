export type {
  Advice,
  Direction,
  Evaluate,
  GameRecord,
  Meaning,
  Mistake,
  Review,
  Spawn,
  Standing,
  Weights,
} from "../engine/adviser.js";
export { type BenchOptions, bench, type Policy, type Summary } from "./bench.js";
export { type Slide, slide, spawns, tiles } from "./board.js";
export { type EndgameOptions, type EndgameStep, solveEndgame } from "./endgame.js";
export { Game, type Seed } from "./game.js";
export { Player, type PlayerSettings } from "./player.js";
export { type ReviewOptions, review, type Verdict } from "./review.js";
