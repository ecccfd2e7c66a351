/** The words of the review page, which are fetched with it. */
import { numbersIn } from "./numbers";

const { whole } = numbersIn("en");

export const enReview = {
  intro: "Find out where a game went wrong, how much was luck, and what to do next time.",
  current: "Review my game",
  past: "A past game",
  file: "Open a file",
  formats:
    "Or drop a file anywhere: a tilemax record, or a .vrs, replay_ or RPL1 replay from another site. It never leaves this device.",
  paste: "Paste a replay",
  read: "Review this",
  missing: "That game is not in this browser, or has no moves yet.",
  waiting: "Waiting for the net to load…",
  noNet: "A review needs the net, which could not be loaded. It starts as soon as the net arrives.",
  working: "Reviewing the game…",
  cancelled: "The review was cancelled.",

  accuracy: "Accuracy",
  grades: { blunder: "Blunders", mistake: "Mistakes", inaccuracy: "Inaccuracies" },
  details: "Summary",
  endgames: "Endgames",
  invitation: (moments: number) =>
    moments === 1
      ? "One moment mattered: see if you can do better."
      : `${moments} moments mattered: see if you can do better.`,
  learn: "See how",

  move: (move: number) => `Move ${whole(move)}`,
  moment: (rank: number, all: number) => `Key moment ${rank} of ${all}`,
  final: "The last board",
  end: (score: number) => `Score ${whole(score)}.`,
  played: "Played",
  better: "Better",
  sound: "No move was clearly better.",
  slightlyBetter: (direction: string) => `${direction} was a little better.`,
  chance: (tile: number, chance: string) => `Chance of ${tile} after it, with good play: ${chance}.`,

  find: "Find the better move.",
  showAnswer: "Show answer",
  isBest: "Yes!",
  isSound: (direction: string) => `Yes, ${direction.toLowerCase()} is about as good.`,
  wasPlayed: "That is the move you played. Try another.",
  isIllegal: "Nothing moves that way. Try another.",
  isWrong: "There is a better move. Try another.",

  back: "Back",
  next: "Next",
  play: "Play",
  pause: "Pause",
  tryAgain: "Retry",
  moments: "Moments",
  onwards: "Go on",
  speed: "Moves a second",

  chart: "Chance of the next tile",
  position: "Position",
  progress: (at: number, moves: number) => `Move ${whole(at)} of ${whole(moves)}`,

  keyMoments: "Key moments",
  otherMistakes: "The costliest of the other mistakes",
  costliest: "Costliest moves",
  check: "Check with the endgame solver",
  checking: "The endgame solver is checking its costliest moves…",
  checkFailed: "The endgame solver could not finish.",
};
