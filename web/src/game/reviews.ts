/** The reviews that are kept with the games. One can always be made again, so one that does not fit is replaced. */
import { proxy } from "comlink";
import type { Review, StoredReview } from "../engine/generated/adviser";
import { netFor } from "../engine/net";
import type { GameRecord } from "../engine/rules";
import { sizeOf } from "../engine/sizes";
import { adviser, type EngineThread } from "../engine/thread";
import type { Check } from "../engine/worker";
import { library } from "../storage/library";

interface Kept {
  version: 1;
  /** The turns that it is of: the game may have gone on since. */
  turns: string;
  review: Review | StoredReview;
}

type OnProgress = (share: number) => void;

/** A game's stored review, which may be by an older net or method. */
export async function keptReview(id: string, { turns }: GameRecord) {
  const kept = (await library.readReview(id).catch(() => undefined)) as Partial<Kept> | undefined;
  const { review } = kept ?? {};
  if (kept?.version !== 1 || kept.turns !== turns || review?.verdicts?.length !== turns.length / 2) return;
  return "chart" in review ? review : adviser.ask((service) => service.retell(review)).catch(() => undefined);
}

/** The same, unless a review made now would differ. Without the net, an older one is better than none. */
export async function currentReview(id: string, record: GameRecord) {
  const review = await keptReview(id, record);
  if (!review || netFor(record.start).state.value !== "ready") return review;
  const judge = await adviser.ask((service) => service.judge(sizeOf(record.start)));
  return judge.net === review.net && judge.version === review.version ? review : undefined;
}

/** Makes a game's review on a thread that has the net, and keeps it. */
export async function makeReview(
  id: string,
  record: GameRecord,
  thread: EngineThread,
  onProgress?: OnProgress,
  check?: Check,
) {
  // Progress comes by a channel of its own, and may arrive after the answer.
  let done = false;
  const report = proxy((share: number) => void (done || onProgress?.(share)));
  const review = await thread
    .ask((service) => service.review(record, report, check))
    .finally(() => {
      done = true;
    });
  await library.writeReview(id, { version: 1, turns: record.turns, review } satisfies Kept).catch(() => {});
  return review;
}

export const reviewOf = async (
  id: string,
  record: GameRecord,
  thread: EngineThread,
  onProgress?: OnProgress,
) => (await currentReview(id, record)) ?? makeReview(id, record, thread, onProgress);

/** What reviews in the order of play have in common: the course of the accuracy, and the recurring habit. */
export function trendOf(reviews: Review[]) {
  const brief = reviews.map(({ words: _words, chart: _chart, ...facts }) => ({ ...facts, verdicts: [] }));
  return adviser.ask((service) => service.trend(brief));
}
