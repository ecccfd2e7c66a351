import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { goTo } from "../../browser/router";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { EngineFailure } from "../../components/EngineFailure";
import { Icon } from "../../components/Icon";
import { Heading, Screen } from "../../components/Screen";
import { useLatest } from "../../components/use-latest";
import { type Puzzle, type PuzzleView, viewPuzzle } from "../../engine/generated/adviser";
import { netFor } from "../../engine/net";
import { type Direction, type Frame, type Size, slide } from "../../engine/rules";
import { STANDARD, shapeOf } from "../../engine/sizes";
import { announce } from "../../feedback/announcer";
import { narrateBoard } from "../../game/narration";
import { language, t } from "../../i18n";
import { nameIn, terms } from "./engine";
import { usePracticeKeys } from "./keys";
import { words } from "./words";

const ORDER: Direction[] = ["left", "up", "down", "right"];

/** The puzzle that `key` stands for, once the net is there. Never an earlier one. */
export function usePuzzle(key: string, ask: () => Promise<Puzzle | undefined>, size: Size = STANDARD) {
  const net = netFor(size).state.value;
  const { answer, pending, failed, retry } = useLatest(net === "ready" ? key : null, ask);
  return { puzzle: pending ? undefined : answer, size, net, failed, retry };
}

interface Props {
  asked: ReturnType<typeof usePuzzle>;
  /** The heading until the answer, which then gives way to the puzzle's theme. */
  title: string;
  detail?: string;
  stats: ComponentChildren;
  /** Whether each of the last answers was right. */
  history?: boolean[];
  answer?: Direction;
  onAnswer(direction: Direction, right: boolean): void;
  onNext(): void;
  /** An action before the others. */
  children?: ComponentChildren;
}

interface MovesProps {
  view?: PuzzleView;
  answer?: Direction;
  shown?: Direction;
  onMove(direction: Direction): void;
}

/** Each is an answer at first, and then shows its grade and its result. */
const Moves = ({ view, answer, shown, onMove }: MovesProps) => (
  <div class="puzzle-moves">
    {ORDER.map((direction) => {
      const move = view?.moves[direction];
      const graded = answer && move;
      return (
        <button
          key={direction}
          type="button"
          data-standing={graded ? graded.standing : undefined}
          aria-disabled={!move}
          aria-pressed={graded ? direction === shown : undefined}
          onClick={() => onMove(direction)}
        >
          <Icon name={direction} />
          <span class={graded ? "unseen" : undefined}>{t.value.directions[direction]}</span>{" "}
          {graded && <span>{graded.standingName}</span>}
        </button>
      );
    })}
  </div>
);

const Mark = ({ right, class: name }: { right: boolean; class?: string }) => (
  <span class={name} data-standing={right ? "best" : "blunder"}>
    <Icon name={right ? "check" : "close"} />
  </span>
);

function Message({ asked, view, answer, shown }: Pick<Props, "asked"> & Omit<MovesProps, "onMove">) {
  if (asked.failed) return <EngineFailure onRetry={asked.retry} />;
  if (!view) return <p class="waiting">{words.value.waiting[asked.net]}</p>;
  const given = answer && view.moves[answer];
  if (!answer || !given) {
    return (
      <p class="task">
        <b>{view.task}</b> <span class="quiet">{words.value.howToAnswer}</span>
      </p>
    );
  }
  return (
    <>
      <Mark right={given.right} class="verdict-mark" />
      <p data-verdict={given.right ? "right" : "wrong"}>
        <b>{given.verdict}</b> {view.moves[shown ?? answer]?.reason}
      </p>
    </>
  );
}

function frameOf(board: string, shown?: Direction): Frame {
  const after = shown && slide(board, shown);
  return after ? { board: after.board, move: { from: board, direction: shown } } : { board };
}

/** One board to find the move on, and then the reason. */
export function PuzzleScreen(props: Props) {
  const { asked, title, detail, stats, history = [], answer, onAnswer, onNext, children } = props;
  const { puzzle } = asked;
  const view = useMemo(() => puzzle && viewPuzzle(puzzle, language.value), [puzzle, language.value]);
  const board = puzzle?.assessment.board ?? shapeOf(asked.size).empty;
  const [preview, setPreview] = useState<{ of?: Puzzle; direction?: Direction }>({});
  const shown = preview.of === puzzle ? preview.direction : undefined;
  const given = answer && view?.moves[answer];
  const frame = frameOf(board, shown);

  const move = (direction: Direction, held = false) => {
    if (held || !view) return;
    const chosen = view.moves[direction];
    if (!chosen) return announce(t.value.speech.blocked(t.value.directions[direction]));
    const shows = answer ? direction !== shown : chosen.right;
    setPreview({ of: puzzle, direction: shows ? direction : undefined });
    announce(`${answer ? `${chosen.standingName}.` : chosen.verdict} ${chosen.reason}`);
    if (!answer) onAnswer(direction, chosen.right);
  };
  const next = () => given && onNext();
  usePracticeKeys({ board: frame.board, move, next });
  useEffect(() => view && announce(`${view.task} ${narrateBoard(t.value, board)}`), [puzzle]);

  const { actions } = words.value;
  const theme = given && nameIn(terms.value.themes, puzzle?.theme);
  return (
    <Screen
      title={title}
      class={`puzzle ${given ? (given.right ? "solved" : "missed") : ""}`}
      head={
        <>
          <Heading title={theme || title} detail={given ? view?.footnote : detail} />
          {stats}
        </>
      }
      board={
        <Board
          frame={frame}
          label={t.value.play.board}
          arrow={given && !shown ? view?.best : undefined}
          blunder={given && !given.right && !shown ? answer : undefined}
          onSwipe={move}
        />
      }
      actions={
        <>
          {children}
          <Button
            icon="book"
            disabled={!given || !view?.topic}
            onClick={() => goTo("strategy", { topic: view?.topic ?? "" })}
          >
            {t.value.pages.strategy}
          </Button>
          <Button icon="search" disabled={!given} onClick={() => goTo("solver", { board })}>
            {t.value.pages.solver}
          </Button>
          <Button icon="next" primary={Boolean(given)} disabled={!given} onClick={next}>
            {actions.next}
          </Button>
        </>
      }
    >
      <div class="history" aria-hidden="true">
        {history.map((right, index) => (
          <Mark key={index} right={right} />
        ))}
      </div>
      <div class="message">
        <Message asked={asked} view={view} answer={answer} shown={shown} />
      </div>
      <Moves view={view} answer={answer} shown={shown} onMove={move} />
    </Screen>
  );
}
