import { signal } from "@preact/signals";
import type { Weights } from "../../engine/generated/adviser";
import type { Sandbox } from "../../sandbox/sandbox";

/** The explorer's settings. They outlive its page, as editing the board means a visit to the solver. */
export const depth = signal(2);
/** The weights that differ from the defaults. */
export const weights = signal<Partial<Weights>>({});

export const EVALUATIONS = ["weights", "own"] as const;
export const evaluation = signal<(typeof EVALUATIONS)[number]>("weights");
/** The user's code, once they have pressed Run. Nothing else sets it, so no link or file runs code. */
export const running = signal<Sandbox | undefined>(undefined);
