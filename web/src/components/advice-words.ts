/** Puts a player's values into words. The engine says what they mean, and grades them. */
import type { Advice, Standing } from "../engine/generated/adviser";
import { DIRECTIONS, type Direction, showChance } from "../engine/rules";
import type { Messages } from "../i18n/en";

export interface WordedMove {
  direction: Direction;
  standing: Standing | "illegal";
  figure: string;
}

/** Below this, a risk is noise. */
const NEGLIGIBLE_RISK = 1e-6;

export function describeRisk(t: Messages, risk: number) {
  if (risk < NEGLIGIBLE_RISK) return t.advice.negligible;
  return risk < 0.01 ? t.advice.oneIn(1 / risk) : showChance(risk, t.language);
}

function figureOf(t: Messages, { kind }: Advice["meaning"], value: number) {
  if (kind === "survival") return describeRisk(t, 1 - value);
  return kind === "tile" ? showChance(value, t.language) : t.numbers.decimal(value);
}

export const wordMoves = (t: Messages, { meaning, values, standings }: Advice) =>
  DIRECTIONS.map((direction): WordedMove => {
    const value = values[direction];
    const figure = value === null ? "" : figureOf(t, meaning, value);
    return { direction, standing: standings[direction] ?? "illegal", figure };
  });

export function narrateAdvice(t: Messages, advice: Advice) {
  if (!advice.best) return t.advice.noMove;
  const moves = wordMoves(t, advice).map(({ direction, standing, figure }) =>
    [`${t.directions[direction]}: ${t.advice.standings[standing]}`, figure].filter(Boolean).join(", "),
  );
  return `${t.advice.bestIs(t.directions[advice.best])} ${t.advice.meaning(advice.meaning)} ${moves.join(". ")}.`;
}
