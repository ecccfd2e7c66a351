import type { Direction, GameRecord, Size } from "../engine/adviser.js";
import { boardCode, sizeOf, wasm } from "./engine.js";

/** A whole number from 0 to 2^64 - 1. Past 2^53 it must be a bigint or a string. */
export type Seed = number | bigint | string;

const DIRECTIONS: Direction[] = ["up", "right", "down", "left"];

/** A game. A seed gives the same tiles for the same moves, in every form and release of tilemax. */
export class Game {
  #game: wasm.Game;

  /** Starts with two tiles, or goes on from `board`. Without a seed, it takes a random one. */
  constructor(seed: Seed = Math.floor(Math.random() * 2 ** 53), board?: string) {
    if (typeof seed === "number" && !Number.isSafeInteger(seed)) {
      throw new RangeError(`${seed} is not a seed: give a whole number, as a bigint if it is past 2^53`);
    }
    this.#game = new wasm.Game(String(seed));
    if (board !== undefined) this.#replay({ ...this.record(), start: boardCode(board) });
  }

  /** Starts with two tiles on a board of any size. */
  static ofSize(size: Size, seed?: Seed): Game {
    const game = new Game(seed);
    game.#game = new wasm.Game(String(game.record().seed), size);
    return game;
  }

  /** Replays a record. Further tiles come from its seed, or from seed 0 if it has none. */
  static fromRecord(record: GameRecord): Game {
    const game = new Game(0);
    game.#replay(record);
    return game;
  }

  /** Replays the contents of a file in any format that tilemax reads, or starts from a bare board. */
  static read(file: Uint8Array | ArrayBuffer | string): Game {
    if (typeof file === "string") return Game.read(new TextEncoder().encode(file));
    if (file instanceof ArrayBuffer) return Game.read(new Uint8Array(file));
    if (!(file instanceof Uint8Array)) throw new TypeError("give the contents of a file, as bytes or text");
    return Game.fromRecord(wasm.importGame(file).record);
  }

  /** The game so far. As JSON, it is a file that the command and the web app open. */
  record(): GameRecord {
    return this.#game.record();
  }

  /** Moves and adds the new tile. Returns whether the move was legal; if not, nothing changes. */
  play(direction: Direction): boolean {
    return this.#game.play(direction) !== undefined;
  }

  /** Takes back the last move, if there is one. Repeating it gives the same new tile. */
  undo(): boolean {
    return this.#game.undo();
  }

  /** The board's rows and columns. */
  get size(): Size {
    return sizeOf(this.board);
  }

  /** The board's code. */
  get board(): string {
    return this.#game.board;
  }

  /** Each cell's value, row by row; 0 where it is empty. */
  get tiles(): number[] {
    return [...wasm.tiles(this.board)];
  }

  /** The moves that would change the board. */
  get legalMoves(): Direction[] {
    return DIRECTIONS.filter((direction) => wasm.slide(this.board, direction) !== undefined);
  }

  /** The sum of the tiles that merges have made. */
  get score(): number {
    return this.#game.score;
  }

  /** The number of moves made. */
  get moves(): number {
    return this.#game.moves;
  }

  /** Whether the board holds its winning tile, which on 4x4 is 2048, or more. The game may go on. */
  get won(): boolean {
    return this.#game.won;
  }

  /** Whether no move is legal. */
  get over(): boolean {
    return this.#game.over;
  }

  #replay(record: GameRecord): void {
    this.#game = wasm.Game.fromRecord(record);
  }
}
