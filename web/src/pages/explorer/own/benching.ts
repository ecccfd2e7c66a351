/** The user's function beside the tuned weights, on the same seeds. */
import { signal } from "@preact/signals";
import type { Ending, Statistics } from "../../../engine/generated/adviser";
import { Sandbox } from "../../../sandbox/sandbox";
import type { Failure } from "./code";

/** The weights were tuned on other seeds, so these favour neither side. */
export const FIRST_SEED = 10_001;

interface Bench {
  code: string;
  depth: number;
  games: number;
  /** The user's figures and then the tuned bot's, of the games so far. */
  figures?: [Statistics, Statistics];
  failure?: Failure;
}

export const bench = signal<Bench | undefined>(undefined);
/** A bench has a sandbox of its own, so that the tree stays quick. */
export const benching = signal<Sandbox | undefined>(undefined);

export function stopBench() {
  benching.value?.stop();
  benching.value = undefined;
}

export async function startBench(code: string, depth: number, games: number) {
  stopBench();
  const sandbox = new Sandbox(code, (fault) => {
    bench.value = { code, depth, games, ...bench.value, failure: { fault, code } };
  });
  benching.value = sandbox;
  bench.value = { code, depth, games };
  const [own, tuned]: [Ending[], Ending[]] = [[], []];
  try {
    while (own.length < games) {
      const figures = await sandbox.ask(async (service) => {
        const both = await service.playBoth(FIRST_SEED + own.length, depth);
        own.push(both.own);
        tuned.push(both.tuned);
        return Promise.all([service.summarise(own), service.summarise(tuned)]);
      });
      bench.value = { code, depth, games, figures };
    }
  } catch {
    // It was stopped, or its fault has been noted. The games that were finished stand.
  }
  if (benching.value === sandbox) stopBench();
}
