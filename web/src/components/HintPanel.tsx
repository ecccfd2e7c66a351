import { useEffect, useState } from "preact/hooks";
import type { Hint } from "../engine/advice";
import { DIRECTIONS, type Direction } from "../engine/rules";
import { announce } from "../feedback/announcer";
import { language, t } from "../i18n";
import { Button } from "./Button";
import { Icon } from "./Icon";
import type { Props } from "./MoveValues";
import { type Look, useSecondLook } from "./use-second-look";

const ORDER: Direction[] = ["left", "up", "down", "right"];

const wordsOf = (hint: Hint) => hint.words[language.value];

function narrate(hint: Hint) {
  const { advice, directions } = t.value;
  const { legend, moves, reasons } = wordsOf(hint);
  const each = DIRECTIONS.map((direction) => {
    const move = moves[direction];
    return `${directions[direction]}: ${move ? `${move.label}, ${move.figure}` : advice.illegal}.`;
  });
  const opening = [hint.best && advice.bestIs(directions[hint.best]), reasons[0]?.sentence, legend];
  return [...opening, ...each].filter(Boolean).join(" ");
}

function caption({ answer, last, standsIn }: Props["advice"], { solved }: Look, isStopped: boolean) {
  const { advice } = t.value;
  const hint = answer ?? last;
  if (standsIn) return advice.standIn[standsIn];
  if (!hint) return advice.thinking;
  if (!hint.target) return advice.ratings;
  if (solved === undefined) return wordsOf(hint).heading;
  return isStopped ? advice.unsure(hint.target) : advice.refining(hint.target, Math.floor(100 * solved));
}

/** One reason at a time. A tap shows the next, and pointing at a move shows its own. */
function Reasons({ hint, pointed }: { hint: Hint; pointed?: Direction }) {
  const [taps, setTaps] = useState(0);
  const { moves, reasons } = wordsOf(hint);
  const place = taps % reasons.length;
  const ofPointed = pointed && moves[pointed]?.reason;
  const sentence = ofPointed || (reasons[place]?.sentence ?? t.value.advice.noReason);
  if (reasons.length < 2) return <p class="reason">{sentence}</p>;
  const showNext = () => {
    setTaps(taps + 1);
    announce(reasons[(taps + 1) % reasons.length]?.sentence ?? "");
  };
  return (
    <button type="button" class="reason" title={t.value.advice.nextReason} onClick={showNext}>
      <span>{sentence}</span> <small>{ofPointed ? "" : `${place + 1}/${reasons.length}`}</small>
    </button>
  );
}

/** The simulated chances, as a sentence where there is room and as figures where there is not. */
function OwnLevel({ hint, look }: { hint: Hint; look: Look }) {
  const { advice } = t.value;
  const { simulated, moves } = wordsOf(hint);
  if (!hint.simulated) {
    const awaitsGames = look.lacksGames && hint.target === 2048;
    return <>{look.simulating ? advice.simulating : awaitsGames && advice.lacksGames}</>;
  }
  return (
    <>
      <span class="sentence">{simulated}</span>
      <span class="brief" aria-hidden="true">
        {advice.simulated(hint.simulated.tile)}
        {ORDER.filter((direction) => moves[direction]).map((direction) => (
          <span key={direction}>
            <Icon name={direction} />
            {moves[direction]?.simulated}
          </span>
        ))}
      </span>
    </>
  );
}

/** Every part holds its place, empty, until there is something to put in it. */
export function HintPanel({ advice, onChoose }: Props) {
  const { quick, answer, pending, improve } = advice;
  const { isStopped, toggle, ...look } = useSecondLook(quick, improve);
  const [pointed, point] = useState<Direction>();
  const { advice: words, directions } = t.value;
  const isRefined = quick?.unsure && look.solved === undefined;

  useEffect(() => {
    // A finger or a key that has played the move is not asking about the next board.
    point(undefined);
    if (answer) announce(narrate(answer));
  }, [quick, isRefined]);
  useEffect(() => {
    if (answer?.simulated) announce(wordsOf(answer).simulated ?? "");
  }, [answer?.simulated?.games]);

  return (
    <div class="hint">
      <p class={look.solved === undefined ? "caption" : "caption unsure"}>
        {caption(advice, look, isStopped)}
      </p>
      <ul class="move-values" aria-busy={pending}>
        {ORDER.map((direction) => {
          const move = answer && wordsOf(answer).moves[direction];
          return (
            <li key={direction}>
              <button
                type="button"
                class={answer && (answer.standings[direction] ?? "illegal")}
                aria-disabled={!move}
                onClick={() => move && onChoose(direction)}
                onPointerMove={({ pointerType }) => pointerType === "mouse" && point(direction)}
                onPointerLeave={() => point(undefined)}
              >
                <Icon name={direction} />
                <span class="unseen">{directions[direction]}</span>{" "}
                <span class="standing">{answer && (move?.label ?? words.illegal)}</span>{" "}
                <b class="figure">{move?.figure}</b>
              </button>
            </li>
          );
        })}
      </ul>
      <div class="why">
        {answer && <Reasons key={answer.board} hint={answer} pointed={pointed} />}
        {look.solved !== undefined && (
          <Button
            icon={isStopped ? "play" : "pause"}
            label={isStopped ? words.resume : words.stop}
            onClick={toggle}
          />
        )}
      </div>
      <p class="own-level">{answer && <OwnLevel hint={answer} look={look} />}</p>
    </div>
  );
}
