import { count } from "./en";

export const enSharing = {
  what: "What to share",
  kinds: { result: "Result", challenge: "Challenge", game: "Whole game" },
  about: {
    result: "Your score and your last board, as text for any chat.",
    challenge: "Whoever opens this link plays with the same tiles.",
    game: "This link holds every move, and opens the review. So does the file, dropped on tilemax.",
  },
  noSeed: "Only a 4×4 game that began with a seed's two tiles can be sent as a challenge.",
  noMoves: "This game has no move yet.",
  tooLong: "This game is too long for a link. Send the file: dropped on tilemax, it opens the review.",
  copy: "Copy",
  send: "Send",
  file: "Save file",
  copied: "Copied.",
  byHand: "This browser does not let the page copy. The text is selected, for you to copy.",
  daily: (date: string) => `tilemax daily game, ${date}`,
  unfinished: "Still playing.",
  withHelp: "With help.",
  streak: (days: number) => `${count(days, "day")} in a row.`,
  dare: (score: number): string =>
    score > 0
      ? `I scored ${count(score, "point")} in this game of 2048. Can you beat that?`
      : "Play this game of 2048 with me.",
  opening: "Opening the game…",
  badLink: "This link is cut short or damaged. Ask for it again, or for the game as a file.",
};
