import { useEffect } from "preact/hooks";
import { adviseOn, available, type PlayerName } from "../engine/advice";
import { netState } from "../engine/net";
import { DIRECTIONS, type Direction } from "../engine/rules";
import { announce } from "../feedback/announcer";
import { t } from "../i18n";
import { narrateAdvice, wordMoves } from "./advice-words";
import { EngineFailure } from "./EngineFailure";
import { Icon } from "./Icon";
import { useLatest } from "./use-latest";

/** Advice on `board`, if there is one, which is also read out. Never advice on an earlier board. */
export function useAdvice(board: string | null, wanted: PlayerName) {
  const player = available(wanted);
  const latest = useLatest(board && board + player, () => adviseOn(board ?? "", player));
  const answer = latest.answer?.board === board ? latest.answer : undefined;
  useEffect(() => answer && announce(narrateAdvice(t.value, answer)), [answer]);
  return { ...latest, answer, best: answer?.best, standsIn: player !== wanted, last: latest.answer };
}

interface Props {
  advice: ReturnType<typeof useAdvice>;
  onChoose(direction: Direction): void;
}

/** The four moves and their values. The rows hold their place, empty, while there are no values. */
export function MoveValues({ advice: { answer, last, pending, failed, retry, standsIn }, onChoose }: Props) {
  const { advice: words, directions } = t.value;
  if (failed) return <EngineFailure onRetry={retry} />;
  if (answer && !answer.best) return <p>{words.noMove}</p>;
  const moves = answer && wordMoves(t.value, answer);
  return (
    <>
      <ul class="move-values" aria-busy={pending}>
        {DIRECTIONS.map((direction, index) => {
          const { standing, figure } = moves?.[index] ?? {};
          const playable = standing !== undefined && standing !== "illegal";
          return (
            <li key={direction}>
              <button
                type="button"
                class={standing}
                aria-disabled={!playable}
                onClick={() => playable && onChoose(direction)}
              >
                <Icon name={direction} />
                <b>{directions[direction]}</b>{" "}
                <span class="standing">{standing && words.standings[standing]}</span>{" "}
                <span class="figure">{figure}</span>
              </button>
            </li>
          );
        })}
      </ul>
      <p class="quiet">
        {last ? `${words.meaning(last.meaning)} ` : pending && `${words.thinking} `}
        {standsIn && words.standIn[netState.value]}
      </p>
    </>
  );
}
