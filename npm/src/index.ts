export type {
  Advice,
  Direction,
  EndgameReview,
  Evaluate,
  GameRecord,
  Hint,
  Meaning,
  Mistake,
  Review,
  Size,
  Spawn,
  Standing,
  Trend,
  Weights,
} from "../engine/adviser.js";
export { type BenchOptions, bench, type Policy, type Summary } from "./bench.js";
export { type Slide, slide, spawns, tiles } from "./board.js";
export { type EndgameOptions, type EndgameStep, solveEndgame } from "./endgame.js";
export { Game, type Seed } from "./game.js";
export { type HintOptions, skillOf } from "./hint.js";
export { Player, type PlayerSettings } from "./player.js";
export { type ReviewOptions, review, trend, type Verdict } from "./review.js";
