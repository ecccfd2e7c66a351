import type { Advice, Direction, PlayerSettings as EngineSettings } from "../engine/adviser.js";
import { boardCode, loadNet, wasm } from "./engine.js";
import type { Game } from "./game.js";
import { checked } from "./options.js";

export interface PlayerSettings extends EngineSettings {
  /** A file made by `tilemax train`, in place of the package's net. */
  net?: Uint8Array;
}

const SETTINGS = { player: true, level: true, depth: true, timeMs: true, goal: true, net: true } as const;

/** A built-in player. For the same board and settings, it answers as the native engine does. */
export class Player {
  readonly #player: wasm.Player;

  private constructor(player: wasm.Player) {
    if (!(player instanceof wasm.Player)) throw new TypeError("make a player with `await Player.create()`");
    this.#player = player;
  }

  /** Makes a player: by default the net at the level `strong`. Only that player loads the net. */
  static async create(given: PlayerSettings = {}): Promise<Player> {
    const { net, ...settings } = checked(given, SETTINGS);
    for (const [name, value] of Object.entries(settings)) {
      // The engine is sent JSON, in which any other value would be lost or changed.
      const isPlain = value == null || typeof value === "string" || Number.isFinite(value);
      if (!isPlain) throw new TypeError(`${name} cannot be ${String(value)}`);
    }
    if (wasm.Player.needsNet(settings)) return new Player((await loadNet(net)).player(settings));
    return new Player(new wasm.Player(settings));
  }

  /** The value of each move and what it means, on a board given as its code or as rows of values. */
  advise(board: string): Advice {
    return this.#player.advise(boardCode(board));
  }

  /** The best move, or `undefined` if none is legal. */
  choose(board: string): Direction | undefined {
    return this.#player.choose(boardCode(board));
  }

  /** Plays a game to its end, without yielding. */
  playOut(game: Game): void {
    for (let move = this.choose(game.board); move; move = this.choose(game.board)) game.play(move);
  }
}
