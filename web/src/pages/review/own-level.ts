import { useEffect, useState } from "preact/hooks";
import type { Language, Review } from "../../engine/generated/adviser";
import { netState, standardNet } from "../../engine/net";
import type { GameRecord } from "../../engine/rules";
import { isStandard } from "../../engine/sizes";

/** By a move's number, what it cost a player of this level, in every language. */
export type Costs = Partial<Record<number, Record<Language, string>>>;

/** Simulates a beginner's key moments in the order of play, on a thread of its own, once they are `wanted`. */
export function useCostsAtLevel(review: Review, record: GameRecord, wanted: boolean) {
  const [costs, setCosts] = useState<Costs>({});
  const [isStarted, start] = useState(false);
  if (wanted && !isStarted && isStandard(record.start) && netState.value === "ready") start(true);

  useEffect(() => {
    if (!isStarted) return;
    const thread = standardNet.thread();
    const moments = review.mistakes.filter(
      ({ move, expert }) => !expert && review.key_moments.includes(move),
    );
    const work = async () => {
      for (const mistake of moments) {
        const cost = await thread.ask((service) => service.costAtLevel(mistake, record));
        setCosts((costs) => ({ ...costs, [mistake.move]: cost }));
      }
    };
    setCosts({});
    // Without them, each moment keeps the words that the review gave it.
    work()
      .catch(() => {})
      .finally(() => thread.stop());
    return () => thread.stop();
  }, [review, isStarted]);
  return costs;
}
