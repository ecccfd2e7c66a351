import type { Evaluate } from "../engine/adviser.js";

/** A user's evaluation. The engine sees only that it failed, so what it threw is kept here. */
export class Evaluation {
  #failure?: { thrown: unknown };
  readonly #evaluate: Evaluate;

  constructor(evaluate: Evaluate) {
    if (typeof evaluate !== "function") throw new TypeError("evaluate must be a function");
    this.#evaluate = evaluate;
  }

  /** The function to give to the engine. */
  readonly evaluate: Evaluate = (board) => {
    try {
      const value: unknown = this.#evaluate.call(undefined, board);
      if (typeof value === "number") return value;
      throw new TypeError(
        `evaluate must return a number, not ${value instanceof Promise ? "a promise" : typeof value}`,
      );
    } catch (thrown) {
      this.#failure = { thrown };
      return Number.NaN;
    }
  };

  /** Runs a search, and throws what the evaluation threw in it. */
  during<T>(search: () => T): T {
    try {
      return search();
    } catch (error) {
      throw this.#failure ? this.#failure.thrown : error;
    } finally {
      this.#failure = undefined;
    }
  }
}
