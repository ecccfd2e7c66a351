import { useEffect, useState } from "preact/hooks";
import type { Review, Trend } from "../../engine/generated/adviser";
import { netFor } from "../../engine/net";
import type { Overview, Size } from "../../engine/rules";
import type { CurrentGame } from "../../game/current-game";
import { keptReview, reviewOf, trendOf } from "../../game/reviews";
import type { Point } from "./series";

/** Older games are left out of the accuracy chart, as a new net has every review made again. */
const MOST_REVIEWED = 50;
/** The habit that costs most now is that of so many games. */
const RECENT = 10;

interface Reviewed {
  /** Oldest first. */
  accuracy: Point[];
  trend?: Trend;
  isBusy: boolean;
}

/** What the reviews of `games`, oldest first, say. Those not yet made are made now, the latest first. */
export function useReviewed(current: CurrentGame, games: Overview[], size: Size) {
  const [reviewed, setReviewed] = useState<Reviewed>({ accuracy: [], isBusy: true });
  const net = netFor(size).state.value;

  useEffect(() => {
    const thread = netFor(size).thread();
    const own = games.filter(({ aids, moves }) => moves > 0 && !aids.includes("autoplay"));
    const queue = own.slice(-MOST_REVIEWED).toReversed();
    let live = true;
    const report = (news: Partial<Reviewed>) => live && setReviewed((known) => ({ ...known, ...news }));

    const work = async () => {
      const [accuracy, recent]: [Point[], Review[]] = [[], []];
      for (const [index, { id, updated }] of queue.entries()) {
        const record = (await current.find(id))?.record();
        if (!live) return;
        const review =
          record && (await (net === "ready" ? reviewOf(id, record, thread) : keptReview(id, record)));
        if (review && index < RECENT) recent.unshift(review);
        if (typeof review?.accuracy === "number") accuracy.unshift({ at: updated, value: review.accuracy });
        report({ accuracy: [...accuracy] });
        if (recent.length > 0 && index + 1 === Math.min(RECENT, queue.length))
          report({ trend: await trendOf(recent) });
      }
    };
    report({ accuracy: [], trend: undefined, isBusy: true });
    work()
      .catch(() => {})
      .finally(() => {
        report({ isBusy: net === "loading" && queue.length > 0 });
        thread.stop();
      });
    return () => {
      live = false;
      thread.stop();
    };
  }, [current, games, net]);

  return reviewed;
}
