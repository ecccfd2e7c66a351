import { useSignal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { rewriteAddress } from "../../browser/router";
import { Button } from "../../components/Button";
import { Sheet } from "../../components/Sheet";
import { Stats } from "../../components/Stats";
import { type Difficulty, nextDifficulty, type Puzzle, type Theme } from "../../engine/generated/adviser";
import type { Size } from "../../engine/rules";
import { allSizes, sizeName, sizeOf } from "../../engine/sizes";
import { adviser } from "../../engine/thread";
import { t } from "../../i18n";
import { ratings } from "../../storage/ratings";
import type { PageProps } from "../page";
import { Choices } from "./Choices";
import { choiceIn, choicesIn, nameIn, seedIn, terms } from "./engine";
import { PuzzleScreen, usePuzzle } from "./PuzzleScreen";
import { puzzleStanding, rate } from "./standing";
import { words } from "./words";

let prepared: { wish: string; puzzle: Promise<Puzzle> } | undefined;

/** The last one is kept, so that the next puzzle can be made while the reason for this one is read. */
function newPuzzle(size: Size, theme: Theme | undefined, band: Difficulty | undefined, seed: number) {
  const difficulty = nextDifficulty(puzzleStanding.value.rating, band);
  const wish = [size, theme, difficulty, seed].join();
  if (prepared?.wish !== wish) {
    prepared = { wish, puzzle: adviser.ask((service) => service.puzzle(size, theme, difficulty, seed)) };
    prepared.puzzle.catch(() => {
      prepared = undefined;
    });
  }
  return prepared.puzzle;
}

function RatingStats({ gain }: { gain?: number }) {
  const { rating, streak } = puzzleStanding.value;
  const figure = (
    <span data-rating={rating.rating}>
      {rating.rating}
      {gain !== undefined && (
        <small class={gain < 0 ? "points-lost" : "points-won"}>{gain < 0 ? `−${-gain}` : `+${gain}`}</small>
      )}
    </span>
  );
  return (
    <Stats
      items={[
        [words.value.rating, figure],
        [words.value.streak, streak],
      ]}
    />
  );
}

export function PuzzlesPage({ controls, query }: PageProps) {
  const { themes, difficulties } = terms.value;
  const size = useSignal(sizeOf(query.get("board") ?? controls.current.size.value));
  const theme = useSignal(choiceIn(themes, query.get("theme")));
  const band = useSignal(choiceIn(difficulties, query.get("difficulty")));
  const [seed, setSeed] = useState(() => seedIn(query));
  const [isChoosing, choose] = useState(false);
  const key = [size.value, theme.value, band.value, seed].join();
  const [firstKey] = useState(key);

  const asked = usePuzzle(
    key,
    async () => {
      const linked = key === firstKey && query.get("board");
      const found = linked && (await adviser.ask((service) => service.puzzleOn(size.value, linked)));
      return found || newPuzzle(size.value, theme.value, band.value, seed);
    },
    size.value,
  );
  const { puzzle } = asked;
  const board = puzzle?.assessment.board;
  const rated = board ? ratings.entries.value.get(board) : undefined;

  // So a reload shows the same puzzle, and the address can be sent to a friend.
  useLayoutEffect(() => {
    const parts = Object.entries({ theme: theme.value, difficulty: band.value, board });
    if (board)
      rewriteAddress(
        "puzzles",
        Object.fromEntries(parts.flatMap(([name, part]) => (part ? [[name, part]] : []))),
      );
  }, [board]);

  const { actions, choosing } = words.value;
  const bandName = (band?: Difficulty) => nameIn(difficulties, band) ?? choosing.ownLevel;
  return (
    <PuzzleScreen
      asked={asked}
      title={nameIn(themes, theme.value) ?? t.value.pages.puzzles}
      detail={bandName(band.value)}
      stats={<RatingStats gain={rated?.gain} />}
      history={puzzleStanding.value.latest}
      answer={rated?.answer}
      onAnswer={(direction, right) => {
        if (puzzle) rate(puzzle, direction, right);
        void newPuzzle(size.value, theme.value, band.value, seed + 1);
      }}
      onNext={() => setSeed(seed + 1)}
    >
      <Button icon="sliders" onClick={() => choose(true)}>
        {actions.choose}
      </Button>
      {isChoosing && (
        <Sheet title={choosing.puzzles} onClose={() => choose(false)}>
          <Choices label={t.value.play.size} value={size} options={allSizes()} name={sizeName} />
          <Choices
            label={choosing.theme}
            value={theme}
            options={[undefined, ...choicesIn(themes)]}
            name={(theme) => nameIn(themes, theme) ?? choosing.anyTheme}
          />
          <Choices
            label={choosing.difficulty}
            value={band}
            options={[undefined, ...choicesIn(difficulties)]}
            name={bandName}
          />
        </Sheet>
      )}
    </PuzzleScreen>
  );
}
