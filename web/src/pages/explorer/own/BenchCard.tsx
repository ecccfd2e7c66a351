import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../../components/Button";
import { Figures } from "../../../components/Figures";
import { Select } from "../../../components/fields";
import { Problem } from "../../../components/Problem";
import type { Statistics } from "../../../engine/generated/adviser";
import { showChance } from "../../../engine/rules";
import { t } from "../../../i18n";
import { depth } from "../dials";
import { bench, benching, FIRST_SEED, startBench, stopBench } from "./benching";
import { currentText, describe } from "./code";
import { ownWords } from "./words";

const GAMES = [20, 100, 1000] as const;
const TILES = [1024, 2048, 4096];

const games = signal<number>(GAMES[0]);

const Measured = ({ value, interval }: { value: string; interval?: string }) => (
  <>
    {value} <small class="quiet">{interval}</small>
  </>
);

function Table({ figures }: { figures: Statistics[] }) {
  const [words, { numbers, language }] = [ownWords.value.bench, t.value];
  const chance = (share: number) => showChance(share, language);
  const mean = ({ meanScore, ci95 }: Statistics) => (
    <Measured
      value={numbers.whole(meanScore)}
      interval={ci95 === null ? undefined : `± ${numbers.whole(ci95)}`}
    />
  );
  const made = (tile: number) => (side: Statistics) => {
    const share = side.reached[tile];
    return (
      share && (
        <Measured value={chance(share.estimate)} interval={`${chance(share.low)}–${chance(share.high)}`} />
      )
    );
  };
  const rows = [
    [words.mean, ...figures.map(mean)],
    [words.median, ...figures.map(({ medianScore }) => numbers.whole(medianScore))],
    ...TILES.map((tile) => [words.made(tile), ...figures.map(made(tile))]),
  ];
  return <Figures label={words.title} columns={words.columns} rows={rows} />;
}

export function BenchCard() {
  const [words, last] = [ownWords.value.bench, bench.value];
  useEffect(() => stopBench, []);
  return (
    <section class="card bench">
      <h2>{words.title}</h2>
      <p class="quiet">{words.help}</p>
      <Select label={words.games} value={games} options={GAMES} name={t.value.numbers.whole} />
      <div class="row">
        <Button
          primary
          disabled={!!benching.value}
          onClick={() => startBench(currentText(), depth.value, games.value)}
        >
          {words.start}
        </Button>
        <Button disabled={!benching.value} onClick={stopBench}>
          {words.stop}
        </Button>
      </div>
      <Problem>{last?.failure && describe(last.failure)}</Problem>
      <p aria-live="polite" aria-busy={!!benching.value}>
        {last && words.played(last.figures?.[0].games ?? 0, last.games, last.depth, FIRST_SEED)}{" "}
        {last?.figures && last.code !== currentText() && words.stale}
      </p>
      {last?.figures && <Table figures={last.figures} />}
    </section>
  );
}
