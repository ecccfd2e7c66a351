import { useEffect, useState } from "preact/hooks";
import { netState, standardNet } from "../../engine/net";

export interface Result {
  score: number;
  board: string;
}

/** By seed, for this visit. A game takes the engine about a second, so none is stored. */
const results = new Map<string, Result>();

/** How the engine does on a seed. It is undefined while the engine plays, or waits for the net. */
export function useEngineResult(seed: string): Result | "failed" | undefined {
  const [settled, setSettled] = useState<string | undefined>(undefined);
  const net = netState.value;
  useEffect(() => {
    if (net !== "ready" || results.has(seed)) return;
    const thread = standardNet.thread();
    thread
      .ask((service) => service.playSeed(seed))
      .then(
        (result) => results.set(seed, result),
        () => {},
      )
      .finally(() => {
        setSettled(seed);
        thread.stop();
      });
    return () => thread.stop();
  }, [seed, net]);
  return results.get(seed) ?? (net === "failed" || settled === seed ? "failed" : undefined);
}
