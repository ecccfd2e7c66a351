import { signal } from "@preact/signals";
import type { Weights } from "../../engine/generated/adviser";

/** The explorer's settings. They outlive its page, as editing the board means a visit to the solver. */
export const depth = signal(2);
/** The weights that differ from the defaults. */
export const weights = signal<Partial<Weights>>({});
