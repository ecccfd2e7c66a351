import { largestTile, rowsOf } from "../../engine/frame";
import { dayOf, type Overview } from "../../engine/rules";
import { dailyStreak, isCounted, today } from "../../game/daily";
import { t } from "../../i18n";
import { challengeLink, dealOf } from "./links";
import { sharingWords } from "./words";

/** By exponent, as near to the tiles' colours as emoji come. */
const SQUARES = [..."⬛⬜⬜🟩🟩🟦🟦🟪🟪🟥🟧🟨"];

const picture = (board: string) =>
  rowsOf(board).map((row) => row.map((tile) => SQUARES[tile && Math.log2(tile)] ?? "🟨").join(""));

/** The seed with which a friend would get the same game, if there is one. */
export const seedOf = ({ seed, start }: Overview) =>
  seed && dealOf(seed)?.board === start ? seed : undefined;

export function challengeText(game: Overview) {
  const seed = seedOf(game);
  return seed && `${sharingWords.value.dare(game.score)}\n${challengeLink(seed, game.score)}`;
}

export function resultText(game: Overview) {
  const [words, { play, language }] = [sharingWords.value, t.value];
  const { score, moves, board, aids, over } = game;
  const seed = seedOf(game);
  const day = seed && isCounted(game) && dayOf(seed);
  const date =
    day && new Date(day.year, day.month - 1, day.day).toLocaleDateString(language, { dateStyle: "medium" });
  const streak = day && seed === today.value ? dailyStreak.value.current : 0;
  const remarks = [
    !over && words.unfinished,
    aids.length > 0 && words.withHelp,
    streak > 1 && words.streak(streak),
  ];
  const lines = [
    date ? words.daily(date) : "tilemax 2048",
    play.result(score, moves, largestTile(board)),
    ...picture(board),
    remarks.filter(Boolean).join(" "),
    seed && challengeLink(seed, score),
  ];
  return lines.filter(Boolean).join("\n");
}
