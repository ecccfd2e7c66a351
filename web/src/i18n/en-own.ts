/** The words of the explorer's editor, which are fetched with it. */
import { numbersIn } from "./numbers";

const { whole } = numbersIn("en");

export const enOwn = {
  title: "Your evaluation",
  help: "Write a JavaScript function, evaluate, from a board to a number. The bot takes the move with the highest value. Your code runs only when you say so, and cannot reach the network or your games.",
  code: "Code",
  run: "Run",
  stop: "Stop",
  restart: "Back to the example",
  replaced: "The example has replaced your text.",
  bringBack: "Bring it back",
  idle: "Press Run to see your function's tree.",
  running: "The tree and the choice come from this code.",
  changed: "The code has changed. Press Run to use it.",
  notKept: "This browser cannot keep the text. Copy it, or make a backup, before you leave.",
  tooLong: (most: number) =>
    `A text of over ${whole(most)} characters is not kept. Copy it before you leave.`,
  atLine: (line: number, message: string) => `Line ${line}: ${message}`,
  threw: (message: string) => `Your code threw: ${message}`,
  notANumber: (value: string, board: string) =>
    `Your function returned ${value} for the board ${board}. It must return a number from −1e300 to 1e300.`,
  noFunction: "The code has no function named evaluate.",
  endless: (seconds: number) =>
    `Your code gave no answer for ${seconds} seconds and was stopped. Look for a loop that never ends.`,
  noEngine: "The engine could not answer. Check the connection, and run the code again.",
  bench: {
    title: "Against the tuned bot",
    help: "Both play the same games from the start, at the depth chosen above. The intervals are 95%: where they overlap a lot, play more games.",
    games: "Games",
    start: "Bench",
    stop: "Stop the bench",
    played: (done: number, games: number, depth: number, seed: number) =>
      `${whole(done)} of ${whole(games)} games at depth ${depth}, from seed ${seed}.`,
    stale: "These figures are from before the code changed.",
    columns: ["Figure", "Yours", "Tuned"],
    mean: "Mean score",
    median: "Median score",
    made: (tile: number) => `Made ${tile}`,
  },
  comments: {
    board: "board[row][column] is an exponent:\n// 0 is empty, 1 is a 2, and 11 is 2048.",
    empty: "The number of empty cells.",
    monotonicity: "0 if every line only rises or only falls.",
    smoothness: "How far apart touching tiles are.",
    corner: "1 if the largest tile is in a corner.",
    merges: "The pairs of equal tiles that touch.",
    lines: "The four rows and the four columns.",
    pairs: "Each two tiles that touch.",
  },
};
