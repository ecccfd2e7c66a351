import { proxy } from "comlink";
import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../engine/generated/adviser";
import { loadNet, netBytes, netState } from "../../engine/net";
import type { GameRecord } from "../../engine/rules";
import { adviser, EngineThread } from "../../engine/thread";
import { library } from "../../storage/library";

/** As stored. It can always be made again, so one that does not fit is simply replaced. */
interface Kept {
  version: 1;
  /** The turns that it is of: the game may have gone on since. */
  turns: string;
  review: Review;
}

export type Reviewing =
  | { state: "opening" }
  | { state: "waiting" | "cancelled" | "failed" }
  | { state: "working"; share: number }
  | { state: "done"; review: Review };

async function keptReview(id: string, { turns }: GameRecord) {
  const kept = (await library.readReview(id).catch(() => undefined)) as Partial<Kept> | undefined;
  const { review } = kept ?? {};
  if (kept?.version !== 1 || kept.turns !== turns || review?.verdicts?.length !== turns.length / 2) return;
  // Without the net, an older judge's review is better than none.
  if (netState.value !== "ready") return review;
  const judge = await adviser.ask((service) => service.judge());
  return judge.net === review.net && judge.version === review.version ? review : undefined;
}

/** A game's review: the one kept with it, or else a new one, made on a thread that can be stopped. */
export function useReview(id: string, record: GameRecord) {
  const [reviewing, setReviewing] = useState<Reviewing>({ state: "opening" });
  /** Counts the tries; null once cancelled. */
  const [attempt, setAttempt] = useState<number | null>(0);
  const hasNet = netState.value === "ready";

  useEffect(() => {
    if (attempt === null) return setReviewing({ state: "cancelled" });
    const thread = new EngineThread(netBytes());
    let live = true;
    const report = (state: Reviewing) => live && setReviewing(state);

    const work = async () => {
      const kept = await keptReview(id, record);
      if (kept) return report({ state: "done", review: kept });
      if (!hasNet || !live) return report({ state: "waiting" });
      report({ state: "working", share: 0 });
      let done = false;
      const onProgress = proxy((share: number) => void (done || report({ state: "working", share })));
      const review = await thread.ask((service) => service.review(record, onProgress));
      done = true;
      await library
        .writeReview(id, { version: 1, turns: record.turns, review } satisfies Kept)
        .catch(() => {});
      report({ state: "done", review });
    };
    work()
      .catch(() => report({ state: "failed" }))
      .finally(() => thread.stop());
    return () => {
      live = false;
      thread.stop();
    };
  }, [id, record, attempt, hasNet]);

  const retry = () => {
    if (!hasNet) void loadNet();
    setAttempt((attempt ?? 0) + 1);
  };
  return { reviewing, retry, cancel: () => setAttempt(null) };
}
