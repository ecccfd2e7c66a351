import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { linkTo } from "../../browser/router";
import { Chip, tileLook } from "../../components/Board";
import { Segments } from "../../components/fields";
import { Icon } from "../../components/Icon";
import { Stats } from "../../components/Stats";
import { useLatest } from "../../components/use-latest";
import { largestTile } from "../../engine/frame";
import type { Trend } from "../../engine/generated/adviser";
import { bestKind, type Overview, type Size } from "../../engine/rules";
import { allSizes, sizeName, sizeOf } from "../../engine/sizes";
import { archiveChanges, listGames } from "../../game/archive";
import type { CurrentGame } from "../../game/current-game";
import { dailyStreak } from "../../game/daily";
import { language, t } from "../../i18n";
import { ratings } from "../../storage/ratings";
import type { PageProps } from "../page";
import { Chart, type Series } from "./Chart";
import { useReviewed } from "./reviewed";
import { type Point, SMOOTHING, tileShares } from "./series";
import { progressWords } from "./words";
import "../../styles/progress.css";

const CHARTS = ["score", "tile", "accuracy", "rating"] as const;
const SCOPES = ["unaided", "all"] as const;

const ratingPoints = () =>
  [...ratings.entries.value.values()]
    .map(({ at, rating }) => ({ at, value: rating }))
    .sort((a, b) => a.at - b.at);

function Charts({ games, accuracy, isBusy }: { games: Overview[]; accuracy: Point[]; isBusy: boolean }) {
  const shown = useSignal<(typeof CHARTS)[number]>("score");
  const [words, { numbers }] = [progressWords.value, t.value];
  const of = (value: (game: Overview) => number) =>
    games.map((game) => ({ at: game.updated, value: value(game) }));
  const all: Record<typeof shown.value, Omit<Series, "name">> = {
    score: { points: of(({ score }) => score), show: numbers.whole, finest: 1, floor: 0 },
    tile: {
      points: of(({ board }) => Math.log2(largestTile(board))),
      show: (exponent) => String(2 ** exponent),
      finest: 1,
    },
    accuracy: { points: accuracy, show: (percent) => numbers.percent(percent / 100), finest: 1 },
    rating: { points: ratingPoints(), show: numbers.whole, finest: 10, isSmooth: true },
  };
  const series = all[shown.value];
  const lack =
    shown.value === "rating"
      ? words.noRating
      : shown.value === "accuracy" && isBusy
        ? words.reviewing
        : words.noGames;
  return (
    <section class="card charts">
      <Segments label={words.chart} value={shown} options={CHARTS} name={(name) => words.charts[name]} />
      <div class="plot">
        {series.points.length > 0 ? (
          <Chart name={words.charts[shown.value]} {...series} />
        ) : (
          <p class="quiet">{lack}</p>
        )}
      </div>
      <p class="quiet">{series.isSmooth ? words.ratingLegend : words.legend(SMOOTHING)}</p>
    </section>
  );
}

function Habit({ trend, isBusy }: { trend?: Trend; isBusy: boolean }) {
  const words = progressWords.value;
  const said = trend?.words[language.value];
  return (
    <section class="card habit">
      <h2>{words.habit}</h2>
      <p aria-live="polite">
        {trend?.habit ? (
          <>
            <b>{said?.habit}</b>{" "}
            <span class="quiet">
              {words.habitGames(trend.habit_games, trend.games)} {said?.cure}
            </span>
          </>
        ) : (
          <span class="quiet">{trend ? words.noHabit : isBusy ? words.reviewing : words.noReviews}</span>
        )}
      </p>
      <div class="row fill">
        <a class="button primary" href={linkTo("puzzles", trend?.habit ? { theme: trend.habit } : undefined)}>
          <Icon name="target" />
          {trend?.habit ? words.drill : t.value.pages.puzzles}
        </a>
        {trend?.topic && (
          <a class="button" href={linkTo("strategy", { topic: trend.topic })}>
            <Icon name="book" />
            {words.lesson}
          </a>
        )}
      </div>
    </section>
  );
}

function TilesMade({ games }: { games: Overview[] }) {
  return (
    <section class="card">
      <h2>{progressWords.value.made}</h2>
      <ul class="shares">
        {tileShares(games).map(({ tile, share }) => (
          <li key={tile}>
            <Chip value={tile} />{" "}
            <span class="track">
              <span {...tileLook(tile)} style={{ width: `${100 * share}%` }} />
            </span>
            {t.value.numbers.percent(share)}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Games of two sizes cannot be compared, so it shows one size at a time. */
function Progress({ current, all }: { current: CurrentGame; all: Overview[] }) {
  const sizes = allSizes().filter((size) => all.some(({ board }) => sizeOf(board) === size));
  const size = useSignal<Size>(sizeOf(all.at(-1)?.board ?? current.view.value.board));
  const played = useMemo(() => all.filter(({ board }) => sizeOf(board) === size.value), [all, size.value]);
  const unaided = useMemo(() => played.filter((game) => bestKind(game) === "unaided"), [played]);
  const scope = useSignal<(typeof SCOPES)[number]>(
    unaided.length > 0 || played.length === 0 ? "unaided" : "all",
  );
  const games = scope.value === "all" ? played : unaided;
  const { accuracy, trend, isBusy } = useReviewed(current, games, size.value);
  const [words, { pages, play, games: gameWords, numbers }] = [progressWords.value, t.value];
  const rating = ratingPoints().at(-1);
  return (
    <div class="progress">
      <header>
        <h1>{pages.progress}</h1>
        <Segments label={words.scope} value={scope} options={SCOPES} name={(name) => words.scopes[name]} />
      </header>
      <div class="narrow">
        {sizes.length > 1 && <Segments label={play.size} value={size} options={sizes} name={sizeName} />}
        <Stats
          items={[
            [gameWords.played, numbers.whole(games.length)],
            [play.best, numbers.whole(games.reduce((best, { score }) => Math.max(best, score), 0))],
            [words.charts.rating, rating ? numbers.whole(rating.value) : "–"],
            [words.streak, numbers.whole(dailyStreak.value.current)],
          ]}
        />
        <Charts games={games} accuracy={accuracy} isBusy={isBusy} />
      </div>
      <div class="narrow">
        <Habit trend={trend} isBusy={isBusy} />
        {games.length > 0 && <TilesMade games={games} />}
      </div>
    </div>
  );
}

/** Of the player's own games from two tiles, but for one that is still in play. */
export function ProgressPage({ controls: { current } }: PageProps) {
  const { answer: played } = useLatest(String(archiveChanges.value), async () => {
    const { games } = await listGames();
    return games
      .filter(({ id, origin, over }) => origin === "new" && (over || id !== current.view.value.id))
      .reverse();
  });
  return played ? <Progress current={current} all={played} /> : null;
}
