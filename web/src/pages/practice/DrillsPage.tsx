import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { linkTo } from "../../browser/router";
import { Button } from "../../components/Button";
import { HintWarning, useHintWarning } from "../../components/HintWarning";
import { PasteBox } from "../../components/PasteBox";
import { Problem } from "../../components/Problem";
import { Sheet } from "../../components/Sheet";
import { type Corner, Drill, type Formation } from "../../engine/generated/adviser";
import { Game } from "../../engine/rules";
import { isStandard } from "../../engine/sizes";
import { notify } from "../../feedback/notices";
import { read } from "../../game/reading";
import { type Text, t } from "../../i18n";
import type { PageProps } from "../page";
import { Choices } from "./Choices";
import { DrillScreen } from "./DrillScreen";
import { DrillRun, keptDrill } from "./drill-run";
import { choiceIn, choicesIn, nameIn, seedIn, terms } from "./engine";
import { words } from "./words";

/** The last choices, for as long as the tab is open. */
const goal = signal(0);
const formation = signal<Formation>("snake");
const corner = signal<Corner>("top-left");

function chosenDrill(seed: number) {
  const drill = Drill.forGoal(goal.peek(), formation.peek(), corner.peek(), seed);
  if (!drill) throw new Error("Only a drill's goals are offered");
  return drill;
}

function whyNoDrill(board: string): Text {
  return ({ play }) => (isStandard(board) ? words.value.choosing.noMove : play.standardOnly);
}

/** The drill that a link asks for, or else the one that was left, or else a new one. */
function firstDrill(query: URLSearchParams) {
  const { goals, usualGoal, formations, corners } = terms.peek();
  const [seed, board] = [seedIn(query), query.get("board")];
  goal.value = goals.find((tile) => String(tile) === query.get("goal")) ?? (goal.peek() || usualGoal);
  formation.value = choiceIn(formations, query.get("formation")) ?? formation.peek();
  corner.value = choiceIn(corners, query.get("corner")) ?? corner.peek();
  const own = board === null ? undefined : Drill.fromBoard(board, seed);
  if (board !== null && !own) notify({ id: "drill", warning: true, text: whyNoDrill(board) });
  const isChosen = query.has("goal") || query.has("formation");
  return own ?? (isChosen ? undefined : keptDrill("drill")) ?? chosenDrill(seed);
}

interface Starting {
  /** The board of the game in play. */
  inPlay: string;
  onStart(drill: Drill): void;
}

function OwnBoard({ inPlay, onStart }: Starting) {
  const [problem, setProblem] = useState<{ why: Text }>();
  const start = (board: string) => {
    const drill = Drill.fromBoard(board, seedIn());
    if (drill) onStart(drill);
    else setProblem({ why: whyNoDrill(board) });
  };
  const take = async (text: string) => {
    const found = await read(text);
    if ("why" in found) setProblem(found);
    else start(Game.fromRecord(found.record).board);
  };
  const { choosing } = words.value;
  return (
    <>
      <Button icon="tiles" onClick={() => start(inPlay)}>
        {choosing.useGame}
      </Button>
      <PasteBox label={choosing.paste} action={choosing.start} placeholder="edcb368a21540012" onText={take} />
      <Problem>{problem?.why(t.value)}</Problem>
    </>
  );
}

function DrillSheet({ inPlay, onStart, onClose }: Starting & { onClose(): void }) {
  const [isOwn, showOwn] = useState(false);
  const [{ goals, formations, corners }, { choosing }] = [terms.value, words.value];
  return (
    <Sheet title={choosing.drill} onClose={onClose}>
      {isOwn ? (
        <OwnBoard inPlay={inPlay} onStart={onStart} />
      ) : (
        <div class="drill-choices">
          <Choices label={choosing.goal} value={goal} options={goals} name={String} />
          <Choices
            label={choosing.formation}
            value={formation}
            options={choicesIn(formations)}
            name={(choice) => nameIn(formations, choice) ?? ""}
          />
          <Choices
            label={choosing.corner}
            value={corner}
            options={choicesIn(corners)}
            name={(choice) => nameIn(corners, choice) ?? ""}
          />
          <div class="row">
            <Button icon="paste" onClick={() => showOwn(true)}>
              {choosing.anyBoard}
            </Button>
            <Button primary onClick={() => onStart(chosenDrill(seedIn()))}>
              {choosing.start}
            </Button>
          </div>
        </div>
      )}
    </Sheet>
  );
}

export function DrillsPage({ controls: { current }, query }: PageProps) {
  const [run] = useState(() => new DrillRun("drill", firstDrill(query)));
  const [isChoosing, choose] = useState(false);
  const warns = useHintWarning(current, run.view.value.board);
  // A reload must go on with the drill, and not start the link's again.
  useLayoutEffect(() => history.replaceState(null, "", linkTo("drills")), []);
  const start = (drill: Drill) => {
    run.replace(drill);
    choose(false);
  };
  return (
    <DrillScreen run={run} title={t.value.pages.drills} warning={warns && <HintWarning current={current} />}>
      <Button icon="sliders" onClick={() => choose(true)}>
        {words.value.actions.choose}
      </Button>
      {isChoosing && (
        <DrillSheet inPlay={current.view.value.board} onStart={start} onClose={() => choose(false)} />
      )}
    </DrillScreen>
  );
}
