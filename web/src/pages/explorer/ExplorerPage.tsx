import { useEffect } from "preact/hooks";
import { goTo } from "../../browser/router";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { EngineFailure } from "../../components/EngineFailure";
import { Slider } from "../../components/fields";
import { HintWarning, useHintWarning } from "../../components/HintWarning";
import { Problem } from "../../components/Problem";
import { useLatest } from "../../components/use-latest";
import type { Feature, Weights } from "../../engine/generated/adviser";
import { asCode } from "../../engine/rules";
import { read } from "../../game/reading";
import { t } from "../../i18n";
import type { PageProps } from "../page";
import { depth, weights } from "./dials";
import { Branches, chosenOf, explorer, useChildren } from "./SearchTree";

const MAX_DEPTH = 6;
/** A weight's slider has this many steps between 0 and the default, and reaches past both. */
const STEPS = 10;

function WeightSliders({ defaults }: { defaults: Weights }) {
  const { explorer: words, numbers } = t.value;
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
  const words = t.value.explorer;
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
  const frame = linked && "board" in linked ? { board: linked.board } : current.frame.value;
  const isGame = frame === current.frame.value;
  const warns = useHintWarning(current, reading ? null : frame.board);
  const defaults = useLatest("", () => explorer.ask((service) => service.defaultWeights()));
  const search = { board: frame.board, depth: depth.value, weights: weights.value };
  const moves = useChildren(warns || reading ? undefined : search, []);
  const choice = chosenOf(moves.answer)?.move;
  const { explorer: words, pages, play, directions, advice } = t.value;

  useEffect(() => () => explorer.stop(), []);
  useEffect(() => {
    if (defaults.failed && moves.answer) defaults.retry();
  }, [moves.answer]);

  const playChoice = () => {
    if (choice) controls.run(choice);
    if (current.view.value.celebrating) goTo("play");
  };

  return (
    <div class="explorer">
      <header>
        <h1>{pages.explorer}</h1>
        <p class="quiet">{words.intro}</p>
        <Glossary />
        <Problem>{linked && "why" in linked && linked.why(t.value)}</Problem>
      </header>
      <div class="side">
        <Board frame={frame} label={play.board} arrow={choice} />
        {warns && <HintWarning current={current} />}
        {moves.failed && <EngineFailure onRetry={moves.retry} />}
        <p aria-live="polite">
          <b>
            {choice
              ? words.choice(directions[choice])
              : moves.answer
                ? advice.noMove
                : moves.pending && advice.thinking}
          </b>
        </p>
        <div class="row">
          {isGame && !warns && (
            <Button primary disabled={!choice || moves.pending} onClick={playChoice}>
              {words.playIt}
            </Button>
          )}
          <Button onClick={() => goTo("solver", { board: frame.board })}>{words.edit}</Button>
        </div>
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
        {defaults.answer && <WeightSliders defaults={defaults.answer} />}
        <Button
          disabled={Object.keys(weights.value).length === 0}
          onClick={() => {
            weights.value = {};
          }}
        >
          {words.reset}
        </Button>
      </section>
      {moves.answer && (
        <section class="card search">
          <h2>{words.tree}</h2>
          <Branches search={search} path={[]} nodes={moves} />
        </section>
      )}
    </div>
  );
}
