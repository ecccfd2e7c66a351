import { useEffect } from "preact/hooks";
import { goTo } from "../../browser/router";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { EngineFailure } from "../../components/EngineFailure";
import { Select, Slider } from "../../components/fields";
import { HintWarning, useHintWarning } from "../../components/HintWarning";
import { Problem } from "../../components/Problem";
import { useLatest } from "../../components/use-latest";
import type { Feature, Weights } from "../../engine/generated/adviser";
import { asCode } from "../../engine/rules";
import { isStandard } from "../../engine/sizes";
import { read } from "../../game/reading";
import { t } from "../../i18n";
import type { PageProps } from "../page";
import { depth, EVALUATIONS, evaluation, weights } from "./dials";
import { Branches, chosenOf, explorer, useChildren } from "./SearchTree";
import { useWatchedGame } from "./watching";
import { explorerWords } from "./words";
import "../../styles/explorer.css";
import "../../styles/code.css";

const MAX_DEPTH = 6;
/** A weight's slider has this many steps between 0 and the default, and reaches past both. */
const STEPS = 10;
/** Stands in for a board of another size. */
const SAMPLE = { board: "7653234212010001" };

function WeightSliders({ defaults }: { defaults: Weights }) {
  const words = explorerWords.value;
  const { numbers } = t.value;
  const slider = (feature: Feature) => {
    const step = Math.abs(defaults[feature] || 1) / STEPS;
    const weight = weights.value[feature] ?? defaults[feature];
    return (
      <Slider
        key={feature}
        label={words.features[feature]}
        min={-4 * STEPS}
        max={4 * STEPS}
        value={Math.round(weight / step)}
        text={numbers.exact(weight)}
        onInput={(steps) => {
          weights.value = { ...weights.value, [feature]: steps * step };
        }}
      />
    );
  };
  return <>{(Object.keys(words.features) as Feature[]).map(slider)}</>;
}

function Glossary() {
  const words = explorerWords.value;
  const features = (Object.keys(words.features) as Feature[]).map((name) => [
    words.features[name],
    words.meanings[name],
  ]);
  return (
    <details class="glossary">
      <summary>{words.glossary}</summary>
      <dl>
        {[[words.depth, words.depthMeaning], ...features].map(([term, meaning]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd class="quiet">{meaning}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** The board in the address: a code at once, and anything else when the reader has answered. */
function useLinkedBoard(query: URLSearchParams) {
  const text = query.get("board");
  const code = text && asCode(text);
  const { answer, pending } = useLatest(code ? null : text, () => read(text ?? ""));
  return { linked: code ? { board: code } : answer, reading: pending };
}

export function ExplorerPage({ controls, query }: PageProps) {
  const { current } = controls;
  const { linked, reading } = useLinkedBoard(query);
  const watched = useWatchedGame();
  const wanted = linked && "board" in linked ? { board: linked.board } : current.frame.value;
  const frame = watched.shown?.frame ?? (isStandard(wanted.board) ? wanted : SAMPLE);
  const isOwn = evaluation.value === "own";
  const own = useLatest(isOwn ? "" : null, () => import("./own"));
  const isGame = frame === current.frame.value;
  const warns = useHintWarning(current, reading ? null : frame.board);
  const defaults = useLatest("", () => explorer.ask((service) => service.defaultWeights()));
  const search = { board: frame.board, depth: depth.value, weights: weights.value };
  const moves = useChildren(warns || reading ? undefined : search, []);
  const choice = chosenOf(moves.answer)?.move;
  const words = explorerWords.value;
  const { pages, play, directions, advice } = t.value;

  useEffect(() => () => explorer.stop(), []);
  useEffect(() => {
    if (defaults.failed && moves.answer) defaults.retry();
  }, [moves.answer]);
  useEffect(() => {
    if (!watched.playing || moves.pending) return;
    return choice ? watched.playSoon(frame.board, choice) : watched.setPlaying(false);
  }, [watched.playing, moves.pending, choice, frame.board]);

  const playChoice = () => {
    if (choice) controls.run(choice);
    if (current.view.value.celebrating) goTo("play");
  };

  return (
    <div class={isOwn ? "explorer with-code" : "explorer"}>
      <header>
        <h1>{pages.explorer}</h1>
        <p class="quiet">{words.intro}</p>
        <Glossary />
        <Problem>{linked && "why" in linked && linked.why(t.value)}</Problem>
        {!isStandard(wanted.board) && <p>{play.standardOnly}</p>}
      </header>
      <div class="side">
        <Board frame={frame} label={play.board} arrow={choice} />
        {warns && <HintWarning current={current} />}
        {moves.failed && <EngineFailure onRetry={moves.retry} />}
        <p aria-live={watched.playing ? "off" : "polite"}>
          <b>
            {choice
              ? words.choice(directions[choice])
              : moves.answer
                ? advice.noMove
                : moves.pending && advice.thinking}
          </b>
        </p>
        <div class="row">
          {!warns && (
            <Button
              disabled={!choice && !watched.playing}
              onClick={() => watched.setPlaying(!watched.playing)}
            >
              {watched.playing ? play.pause : words.watch}
            </Button>
          )}
          {isGame && !warns && (
            <Button primary disabled={!choice || moves.pending} onClick={playChoice}>
              {words.playIt}
            </Button>
          )}
          {watched.shown && <Button onClick={watched.leave}>{words.leave}</Button>}
          <Button onClick={() => goTo("solver", { board: frame.board })}>{words.edit}</Button>
        </div>
        {watched.shown && <p class="quiet">{words.watched(watched.shown.score, watched.shown.moves)}</p>}
      </div>
      <section class="card dials">
        <Slider
          label={words.depth}
          value={depth.value}
          max={MAX_DEPTH}
          text={String(depth.value)}
          onInput={(layers) => {
            depth.value = layers;
          }}
        />
        <Select
          label={words.evaluation}
          value={evaluation}
          options={EVALUATIONS}
          name={(kind) => words.evaluations[kind]}
        />
        {!isOwn && defaults.answer && <WeightSliders defaults={defaults.answer} />}
        {!isOwn && (
          <Button
            disabled={Object.keys(weights.value).length === 0}
            onClick={() => {
              weights.value = {};
            }}
          >
            {words.reset}
          </Button>
        )}
        {/* A browser remembers an import that failed until the page is loaded again. */}
        {own.failed && <EngineFailure onRetry={() => location.reload()} />}
      </section>
      {own.answer && <own.answer.EditorCard />}
      {moves.answer && (
        <section class="card search">
          <h2>{words.tree}</h2>
          <Branches search={search} path={[]} nodes={moves} />
        </section>
      )}
      {own.answer && <own.answer.BenchCard />}
    </div>
  );
}
