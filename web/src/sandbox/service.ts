/** The engine beside a user's code, in the sandbox's worker. */
import { expose } from "comlink";
import { type Ending, Game, initSync, Player, summarise, Tree, tiles } from "../engine/generated/adviser";
import type { Fault } from "./fault";

/** The user's function, if their script has declared one. */
declare const evaluate: ((board: number[][]) => unknown) | undefined;

const PULSE_MS = 250;
/** As in the engine, which would refuse a larger value in English only. */
const LARGEST_VALUE = 1e300;
const LONGEST_QUOTE = 200;

// By way of the global object, as the user's script may have constants with these names.
const [send, now, script] = [globalThis.postMessage, globalThis.Date.now, globalThis.location.href];

let lastPulse = 0;
let explored: { key: string; tree: Tree } | undefined;

/** Tells the page that the work goes on, however slowly. */
function pulse() {
  if (now() - lastPulse < PULSE_MS) return;
  lastPulse = now();
  send({});
}

function fail(fault: Fault) {
  send({ fault });
  return Number.NaN;
}

const quote = (value: unknown) => String(value).slice(0, LONGEST_QUOTE);

function guarded(board: number[][]) {
  pulse();
  if (typeof evaluate !== "function") return fail({ kind: "noFunction" });
  try {
    const value = evaluate(board);
    if (typeof value === "number" && Math.abs(value) <= LARGEST_VALUE) return value;
    const shown = typeof value === "string" || Array.isArray(value) ? JSON.stringify(value) : value;
    return fail({ kind: "notANumber", value: quote(shown), board: JSON.stringify(board) });
  } catch (error) {
    const place = error instanceof Error ? error.stack?.split(`${script}:`)[1] : undefined;
    return fail({
      kind: "thrown",
      message: quote(error),
      line: place ? Number.parseInt(place, 10) : undefined,
    });
  }
}

function playOut(player: Player, seed: number): Ending {
  const game = new Game(String(seed));
  while (player.play(game, 8) !== "") pulse();
  const ending = { score: game.score, maxTile: Math.max(...tiles(game.board)) };
  game.free();
  player.free();
  return ending;
}

const service = {
  start(module: ArrayBuffer) {
    initSync({ module });
  },

  children(board: string, depth: number, path: number[]) {
    const key = `${board} ${depth}`;
    if (explored?.key !== key) {
      explored?.tree.free();
      explored = { key, tree: Tree.withEvaluation(board, depth, guarded) };
    }
    return explored.tree.children(path);
  },

  /** One game by the user's function, and one by the tuned weights. */
  playBoth: (seed: number, depth: number) => ({
    own: playOut(Player.withEvaluation({ depth }, guarded), seed),
    tuned: playOut(new Player({ player: "classic", depth }), seed),
  }),

  summarise,
};

export type Service = typeof service;

expose(service);
