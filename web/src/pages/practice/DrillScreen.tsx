import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect } from "preact/hooks";
import { ArrowPad } from "../../components/ArrowPad";
import { Board, Chip } from "../../components/Board";
import { Button } from "../../components/Button";
import { EngineFailure } from "../../components/EngineFailure";
import { Heading, Screen } from "../../components/Screen";
import { Stats } from "../../components/Stats";
import type { DrillView } from "../../engine/generated/adviser";
import { netState } from "../../engine/net";
import type { Direction } from "../../engine/rules";
import { t } from "../../i18n";
import { preferences } from "../../storage/preferences";
import type { DrillRun } from "./drill-run";
import { usePracticeKeys } from "./keys";
import { words } from "./words";

interface Props {
  run: DrillRun;
  title: string;
  /** Under the goal, in place of the engine's chance. */
  detail?: string;
  /** What follows a drill that was made, in place of the same one again. */
  onMade?(): void;
  /** Stands in for the grades, and holds the moves, while it is there. */
  warning?: ComponentChildren;
  /** Actions after Hint. */
  children: ComponentChildren;
}

function Chance({ name, chance }: { name: string; chance: DrillView["chance"] }) {
  return (
    <div class="chance-bar" style={`--share:${chance?.share ?? 0}`}>
      <span>{name}</span> <b>{chance?.words ?? "…"}</b>
    </div>
  );
}

/** Over the board. The panel says the same in sentences. */
function Outcome({ view }: { view: DrillView }) {
  const { drill } = words.value;
  return (
    <div class={`outcome ${view.ending}`} aria-hidden="true">
      <div>
        <Chip value={view.tile} />
        <strong>{view.ending === "made" ? drill.made : drill.lost}</strong>
        <Chance name={drill.enginesChance} chance={view.chance} />
        <Chance name={drill.ownChance} chance={view.ownChance} />
      </div>
    </div>
  );
}

function Summary({ view: { summary, ownChance } }: { view: DrillView }) {
  const [ending, ...rest] = summary;
  return (
    <p class="summary">
      <b>{ending}</b> {ownChance ? rest.join(" ") : words.value.drill.grading}
    </p>
  );
}

function Commentary({ view }: { view: DrillView }) {
  const { notable, hint, hintReason, wantsHint, refusal, advice, lesson, trail, moves, faults } = view;
  const { drill, waiting } = words.value;
  const hinted = wantsHint && (hint ? drill.hint(t.value.directions[hint]) : drill.thinking);
  const state = netState.value;
  const remark = wantsHint ? hintReason : notable?.fault;
  const usual = lesson || state === "ready" ? advice : waiting[state];
  // The advice of a lesson stays, and a drill's gives way to the last fault.
  const recalls = !refusal && !remark && !lesson && faults.length > 0;
  return (
    <>
      <div class="drill-progress" style={`--share:${view.progress}`} />
      <div class="grade-line">
        <b data-standing={hinted ? "best" : notable?.standing}>
          {hinted || (moves === 0 ? drill.howToMove : notable?.heading)}
        </b>
        <span class="trail" aria-hidden="true">
          {trail.map((standing, index) => (
            <i key={index} data-standing={standing} />
          ))}
        </span>
      </div>
      {refusal ? (
        <p class="refusal">{refusal}</p>
      ) : recalls ? (
        <Faults faults={faults.slice(0, 1)} class="last-fault" />
      ) : (
        <p>{remark ?? usual}</p>
      )}
    </>
  );
}

const Faults = ({ faults, class: name }: Pick<DrillView, "faults"> & { class: string }) =>
  faults.length > 0 ? (
    <ul class={`faults ${name}`}>
      {faults.map(({ number, standing, heading, fault }) => (
        <li key={number}>
          <b data-standing={standing}>
            {number}. {heading}.
          </b>{" "}
          {fault}
        </li>
      ))}
    </ul>
  ) : null;

/** A stretch of a game, with each move graded. */
export function DrillScreen({ run, title, detail, onMade, warning, children }: Props) {
  const view = run.view.value;
  const { ending, tally } = view;
  const isHeld = Boolean(warning);
  const move = useCallback((direction: Direction) => isHeld || run.move(direction), [run, isHeld]);
  const hint = () => isHeld || run.askForHint();
  const onwards = ending === "made" ? onMade : undefined;
  const next = () => ending && (onwards ? onwards() : run.again());
  usePracticeKeys({ board: view.board, move, next, undo: () => run.takeBack(), hint });
  useLayoutEffect(() => run.show(), [run]);

  const { actions, drill, streak } = words.value;
  const hasPad = preferences.arrowPad.value;
  const accuracy = typeof tally.accuracy === "number" ? `${Math.floor(tally.accuracy)}%` : "–";
  const news = ending ? <Summary view={view} /> : <Commentary view={view} />;
  return (
    <Screen
      title={title}
      class={`drill ${hasPad ? "with-pad" : ""}`}
      head={
        <>
          <Heading title={view.task} detail={detail ?? drill.engine(view.chance?.words ?? "…")} />
          <Stats
            items={[
              [drill.accuracy, accuracy],
              [streak, tally.streak],
            ]}
          />
        </>
      }
      board={
        <>
          <Board frame={run.frame.value} label={t.value.play.board} arrow={view.hint} onSwipe={move}>
            {ending && <Outcome view={view} />}
          </Board>
          <ArrowPad onMove={move} tucked={!hasPad} />
        </>
      }
      actions={
        <>
          <Button icon="undo" disabled={view.moves === 0} onClick={() => run.takeBack()}>
            {actions.takeBack}
          </Button>
          <Button icon="hint" disabled={Boolean(ending) || isHeld} pressed={view.wantsHint} onClick={hint}>
            {t.value.play.hint}
          </Button>
          {children}
          <Button
            icon={onMade && ending !== "lost" ? "next" : "redo"}
            primary={Boolean(ending)}
            disabled={!ending}
            onClick={next}
          >
            {onMade && ending !== "lost" ? actions.next : actions.again}
          </Button>
        </>
      }
    >
      {run.failed.value ? <EngineFailure onRetry={() => run.think()} /> : warning || news}
      <Faults faults={view.faults} class="recent-faults" />
    </Screen>
  );
}
