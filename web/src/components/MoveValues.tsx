import { useState } from "preact/hooks";
import { available, type Hint, hintOn, type PlayerName } from "../engine/advice";
import { netFor } from "../engine/net";
import type { Direction } from "../engine/rules";
import { t } from "../i18n";
import { EngineFailure } from "./EngineFailure";
import { HintPanel } from "./HintPanel";
import { useLatest } from "./use-latest";

/** Advice on `board`, if there is one. Never advice on an earlier board. */
export function useAdvice(board: string | null, wanted: PlayerName) {
  const player = board ? available(wanted, board) : wanted;
  const latest = useLatest(board && board + player, () => hintOn(board ?? "", player));
  const [fuller, improve] = useState<{ quick: Hint; hint: Hint }>();
  const quick = latest.answer?.board === board ? latest.answer : undefined;
  const answer = quick && fuller?.quick === quick ? fuller.hint : quick;
  /** How the net stands, while another player stands in for it. */
  const standsIn = board && player !== wanted && netFor(board).state.value;
  return { ...latest, quick, answer, improve, best: answer?.best, standsIn, last: latest.answer };
}

export interface Props {
  advice: ReturnType<typeof useAdvice>;
  onChoose(direction: Direction): void;
}

/** The four moves with their chances, and why. */
export function MoveValues({ advice, onChoose }: Props) {
  if (advice.failed) return <EngineFailure onRetry={advice.retry} />;
  if (advice.answer && !advice.best) return <p>{t.value.advice.noMove}</p>;
  return <HintPanel advice={advice} onChoose={onChoose} />;
}
