export type { Advice, Direction, GameRecord, Meaning, Mistake, Review, Standing } from "../engine/adviser.js";
export { type EndgameOptions, type EndgameStep, solveEndgame } from "./endgame.js";
export { Game, type Seed } from "./game.js";
export { Player, type PlayerSettings } from "./player.js";
export { type ReviewOptions, review, type Verdict } from "./review.js";
