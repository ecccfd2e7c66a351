/** What each section of the menu, and each of its pages, is for. */
export const enSections = {
  practice: "Get better, a few moves at a time.",
  puzzles: "One board, one clearly best move, and the reason.",
  mistakes: "The mistakes of your reviewed games, until you have learnt them.",
  drills: "Play the last stretch before a tile, with each move graded.",
  path: "New to the game? Seven short steps from the first merge.",
  analyse: "See what happened, and what to do next.",
  review: "Find where a game went wrong.",
  progress: "Your scores over time, and the habit that costs most.",
  games: "Continue, share, import or export a game.",
  solver: "The best move on any board, or follow a game elsewhere.",
  explorer: "Look inside a bot's search, or write your own.",
  learn: "From the first merge to 2048.",
  rules: "How tiles move and merge, and the keys.",
  strategy: "The habits that win, and four common mistakes.",
};
