import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../engine/generated/adviser";
import { netFor } from "../../engine/net";
import type { GameRecord } from "../../engine/rules";
import type { Check } from "../../engine/worker";
import { currentReview, makeReview } from "../../game/reviews";

export type Reviewing =
  | { state: "opening" }
  | { state: "waiting" | "cancelled" | "failed" }
  | { state: "working"; share: number }
  | { state: "done"; review: Review };

/** The endgame solver, which checks one endgame at a time. */
export interface Checker {
  isReady: boolean;
  /** The endgame that is being checked, or whose check failed. */
  target?: number;
  /** The share done; null after a failure. */
  share: number | null;
  start(check: Check): void;
  cancel(): void;
}

function useChecker(id: string, record: GameRecord, onChecked: (review: Review) => void): Checker {
  const [check, setCheck] = useState<Check>();
  const [share, setShare] = useState<number | null>(0);

  useEffect(() => {
    if (!check) return;
    const thread = netFor(record.start).thread();
    let live = true;
    setShare(0);
    makeReview(id, record, thread, setShare, check)
      .then((review) => {
        onChecked(review);
        setCheck(undefined);
      })
      .catch(() => live && setShare(null))
      .finally(() => thread.stop());
    return () => {
      live = false;
      thread.stop();
    };
  }, [check]);

  const isReady = netFor(record.start).state.value === "ready";
  return { isReady, target: check?.target, share, start: setCheck, cancel: () => setCheck(undefined) };
}

/** A game's review: the one kept with it, or else a new one, made on a thread that can be stopped. */
export function useReview(id: string, record: GameRecord) {
  const [reviewing, setReviewing] = useState<Reviewing>({ state: "opening" });
  /** Counts the tries; null once cancelled. */
  const [attempt, setAttempt] = useState<number | null>(0);
  const hasNet = netFor(record.start).state.value === "ready";

  useEffect(() => {
    if (attempt === null) return setReviewing({ state: "cancelled" });
    const thread = netFor(record.start).thread();
    let live = true;
    const report = (state: Reviewing) => live && setReviewing(state);

    const work = async () => {
      const kept = await currentReview(id, record);
      if (kept) return report({ state: "done", review: kept });
      if (!hasNet || !live) return report({ state: "waiting" });
      report({ state: "working", share: 0 });
      const review = await makeReview(id, record, thread, (share) => report({ state: "working", share }));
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
    if (!hasNet) void netFor(record.start).load();
    setAttempt((attempt ?? 0) + 1);
  };
  const checker = useChecker(id, record, (review) => setReviewing({ state: "done", review }));
  return { reviewing, retry, cancel: () => setAttempt(null), checker };
}
