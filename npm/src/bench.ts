import type { Direction, Size, Statistics } from "../engine/adviser.js";
import { boardCode, sizeOf, wasm } from "./engine.js";
import { Game, type Seed } from "./game.js";
import { checked } from "./options.js";
import { Player } from "./player.js";

/** Chooses one of the legal moves on a board, which is given as its code. */
export type Policy = (board: string, legalMoves: Direction[]) => Direction | Promise<Direction>;

export interface BenchOptions {
  /** By default 100. */
  games?: number;
  /** The first game's seed, by default 1. Each further game has the next. */
  seed?: Seed;
  /** By default the player's own, or 4x4. */
  size?: Size;
  /** Every game starts from this board. */
  board?: string;
  /** Called after each game with the share of the games done, up to 1. */
  onProgress?: (share: number) => void;
  /** Stops the bench between games, which then rejects. */
  signal?: AbortSignal;
}

export interface Summary extends Statistics {
  /** Each game's score, in the order of the seeds. */
  scores: number[];
  maxTiles: number[];
}

const OPTIONS = { games: true, seed: true, size: true, board: true, onProgress: true, signal: true } as const;
const MAX_GAMES = 1_000_000;

/** Plays the games of `tilemax bench`, and gives its statistics. It yields to the event loop between games. */
export async function bench(player: Player | Policy, options: BenchOptions = {}): Promise<Summary> {
  const { games = 100, seed = 1, board, onProgress, signal } = checked(options, OPTIONS);
  if (!(player instanceof Player) && typeof player !== "function") {
    throw new TypeError("bench takes a Player, or a function from a board to a direction");
  }
  if (!Number.isInteger(games) || games < 1 || games > MAX_GAMES) {
    throw new RangeError(`games must be a whole number from 1 to ${MAX_GAMES}, not ${games}`);
  }
  const size = options.size ?? (player instanceof Player ? player.size : undefined);
  const start = board === undefined ? undefined : boardCode(board, size);
  const first = BigInt(String(new Game(seed).record().seed));
  const endings = [];
  for (let index = 0; index < games; index++) {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    const itsSeed = BigInt.asUintN(64, first + BigInt(index));
    const game = start === undefined ? Game.ofSize(size ?? "4x4", itsSeed) : new Game(itsSeed, start);
    if (player instanceof Player) player.playOut(game);
    else await playOut(game, player, itsSeed);
    endings.push({ score: game.score, maxTile: Math.max(...game.tiles) });
    onProgress?.(endings.length / games);
  }
  const [scores, maxTiles] = [endings.map(({ score }) => score), endings.map(({ maxTile }) => maxTile)];
  return { ...wasm.summarise(endings, start === undefined ? size : sizeOf(start)), scores, maxTiles };
}

async function playOut(game: Game, policy: Policy, seed: bigint): Promise<void> {
  for (let legal = game.legalMoves; legal.length > 0; legal = game.legalMoves) {
    const move = await policy(game.board, [...legal]);
    if (!legal.includes(move)) {
      const place = `seed ${seed}, move ${game.moves + 1}`;
      throw new Error(
        `${place}: the policy chose ${String(move)}, which is not a legal move on ${game.board}`,
      );
    }
    game.play(move);
  }
}
