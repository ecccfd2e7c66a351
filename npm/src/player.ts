import type {
  Advice,
  Direction,
  PlayerSettings as EngineSettings,
  Evaluate,
  Hint,
  Size,
  Weights,
} from "../engine/adviser.js";
import { boardCode, loadNet, sizeOf, wasm } from "./engine.js";
import { Evaluation } from "./evaluation.js";
import type { Game } from "./game.js";
import { type HintOptions, stepsOf } from "./hint.js";
import { checked } from "./options.js";

export interface PlayerSettings extends Omit<EngineSettings, "weights"> {
  /** A file made by `tilemax train`, in place of the package's net. */
  net?: Uint8Array;
  /** The classic player's weights: the text of a weights file, or those that differ from the tuned ones. */
  weights?: Partial<Weights> | string;
  /** The classic player's evaluation, in place of its weighted features. */
  evaluate?: Evaluate;
}

const SETTINGS = {
  player: true,
  level: true,
  depth: true,
  timeMs: true,
  goal: true,
  size: true,
  net: true,
  weights: true,
  evaluate: true,
} as const;

/** A built-in player. For the same board and settings, it answers as the native engine does. */
export class Player {
  readonly #player: wasm.Player;
  readonly #size?: Size;
  readonly #evaluation?: Evaluation;

  private constructor(player: wasm.Player, size?: Size, evaluation?: Evaluation) {
    if (!(player instanceof wasm.Player)) throw new TypeError("make a player with `await Player.create()`");
    this.#player = player;
    this.#size = size;
    this.#evaluation = evaluation;
  }

  /** Makes a player: by default the net at the level `strong`. Only that player loads the net. */
  static async create(given: PlayerSettings = {}): Promise<Player> {
    const { net, weights, evaluate, ...others } = checked(given, SETTINGS);
    const { size } = others;
    const settings = { ...plain(others), weights: weights == null ? undefined : readWeights(weights) };
    if ((weights ?? evaluate) != null && settings.player !== "classic") {
      throw new TypeError('weights and evaluate need player: "classic"');
    }
    if (evaluate != null) {
      if (weights != null) throw new TypeError("give only one of weights and evaluate");
      const evaluation = new Evaluation(evaluate);
      return new Player(wasm.Player.withEvaluation(settings, evaluation.evaluate), size, evaluation);
    }
    if (wasm.Player.needsNet(settings)) return new Player((await loadNet(net, size)).player(settings), size);
    return new Player(new wasm.Player(settings), size);
  }

  /** The size of board that it plays on. */
  get size(): Size {
    return this.#size ?? "4x4";
  }

  /** The value of each move and what it means, on a board given as its code or as rows of values. */
  advise(board: string): Advice {
    return this.#search(() => this.#player.advise(this.#code(board)));
  }

  /** The same with its words in every language, which include a reason for each move. */
  hint(board: string): Hint {
    const [quick] = this.hints(board);
    return quick as Hint;
  }

  /**
   * That hint, and then ever fuller ones, each after a few milliseconds of work. The last has the chances at
   * the given skill, and the endgame solver's if the first was unsure. Leaving the loop stops the work.
   */
  hints(board: string, options: HintOptions = {}): Generator<Hint> {
    return stepsOf(() => this.#search(() => this.#player.hinting(this.#code(board))), options);
  }

  /** The best move, or `undefined` if none is legal. */
  choose(board: string): Direction | undefined {
    return this.#search(() => this.#player.choose(this.#code(board)));
  }

  /** Plays a game to its end, without yielding. */
  playOut(game: Game): void {
    for (let move = this.choose(game.board); move; move = this.choose(game.board)) game.play(move);
  }

  /** A player keeps to its own size, so that what it can answer does not depend on which nets others have loaded. */
  #code(board: string): string {
    const [code, own] = [boardCode(board, this.#size), this.size];
    if (sizeOf(code) === own) return code;
    throw new Error(`this player is for ${own} boards; make one with size: "${sizeOf(code)}"`);
  }

  #search<T>(search: () => T): T {
    return this.#evaluation ? this.#evaluation.during(search) : search();
  }
}

function readWeights(weights: Partial<Weights> | string): Partial<Weights> {
  if (typeof weights === "string") return wasm.readWeights(weights);
  const features = Object.fromEntries(Object.keys(wasm.Tree.defaultWeights()).map((name) => [name, true]));
  return plain(checked(weights, features as Record<keyof Weights, true>));
}

/** The engine is sent JSON, in which any value but these would be lost or changed. */
function plain<Settings extends object>(settings: Settings): Settings {
  for (const [name, value] of Object.entries(settings)) {
    const isPlain = value == null || typeof value === "string" || Number.isFinite(value);
    if (!isPlain) throw new TypeError(`${name} cannot be ${String(value)}`);
  }
  return settings;
}
