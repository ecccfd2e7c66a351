import { effect, signal } from "@preact/signals";
import { available } from "../engine/advice";
import { largestTile } from "../engine/frame";
import { shapeOf, sizeOf } from "../engine/sizes";
import { adviser } from "../engine/thread";
import { preferences } from "../storage/preferences";
import type { CurrentGame } from "./current-game";

export type Stop = { reason: "paused" | "over" | "failed" } | { reason: "tile"; tile: number };

const RATE_WINDOW_MS = 500;

const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

const settings = (board: string) => ({
  player: preferences.player.value,
  level: preferences.level.value,
  size: sizeOf(board),
});

/** Lets a player of the engine play the current game. Settings may change while it runs. */
export class Autoplay {
  readonly running = signal(false);
  readonly movesPerSecond = signal<number | undefined>(undefined);
  /** Why it last stopped. */
  readonly stop = signal<Stop | undefined>(undefined);
  /** Whether it has been asked to play since the player last did, so that its controls should stay in sight. */
  readonly isInUse = signal(false);
  /** Counts starts and stops, so that an answer to an earlier run is dropped. */
  private run = 0;

  constructor(private readonly current: CurrentGame) {}

  /** Whether the chosen player is still loading. No other may stand in: it would lose the game. */
  get playerIsMissing() {
    return available(preferences.player.value, this.current.size.value) !== preferences.player.value;
  }

  start() {
    if (this.running.value || this.current.view.value.over) return;
    this.current.keepGoing();
    this.running.value = this.isInUse.value = true;
    this.stop.value = this.movesPerSecond.value = undefined;
    const run = ++this.run;
    this.play(run).catch(() => run === this.run && this.finish({ reason: "failed" }));
  }

  pause() {
    if (this.running.value) this.finish({ reason: "paused" });
    else this.stop.value = undefined;
  }

  /** The player takes over. */
  giveWay() {
    this.pause();
    this.isInUse.value = false;
  }

  /** Plays one move. Returns whether it did. */
  async step() {
    this.pause();
    this.isInUse.value = true;
    if (this.playerIsMissing) return false;
    this.current.keepGoing();
    return this.playOne(this.run, true).catch(() => {
      this.finish({ reason: "failed" });
      return false;
    });
  }

  private async play(run: number) {
    const { view } = this.current;
    let since = { time: performance.now(), moves: view.value.moves };
    let workerIsInStep = false;
    while (run === this.run) {
      if (this.playerIsMissing) {
        await this.playerArrives();
        since = { time: performance.now(), moves: view.value.moves };
        continue;
      }
      const began = performance.now();
      const delay = preferences.delayMs.value;
      const target = this.target;
      if (delay > 0) await this.playOne(run, this.wins(target));
      else await this.playBurst(run, target, workerIsInStep);
      workerIsInStep = delay === 0;
      if (run !== this.run) return;

      const now = { time: performance.now(), moves: view.value.moves };
      const stop = this.reasonToStop(target);
      if (stop || now.time - since.time >= RATE_WINDOW_MS) {
        if (!stop || this.movesPerSecond.value === undefined) {
          this.movesPerSecond.value = (1000 * (now.moves - since.moves)) / (now.time - since.time);
        }
        since = now;
      }
      if (stop) return this.finish(stop);
      if (delay > 0) await sleep(delay - (now.time - began));
    }
  }

  private async playerArrives() {
    let stopWatching = () => {};
    await new Promise<void>((arrived) => {
      stopWatching = effect(() => void (this.playerIsMissing || arrived()));
    });
    stopWatching();
  }

  private wins(tile?: number) {
    return tile === shapeOf(this.current.size.value).winningTile;
  }

  /** The tile to stop at. One that is on the board already is no stop, so a run can be resumed. */
  private get target() {
    const tile = preferences.stopTile.value;
    return tile > largestTile(this.current.view.value.board) ? tile : undefined;
  }

  private reasonToStop(target?: number): Stop | undefined {
    const { board, over } = this.current.view.value;
    if (over) return { reason: "over" };
    return target && largestTile(board) >= target ? { reason: "tile", tile: target } : undefined;
  }

  private async playOne(run: number, celebrate: boolean) {
    const { board } = this.current.view.value;
    const direction = await adviser.ask((service) => service.choose(board, settings(board)));
    if (!direction || run !== this.run || board !== this.current.view.value.board) return false;
    this.current.autoMove(direction, celebrate);
    return true;
  }

  /** Flat out, the worker plays its own copy of the game, a frame's worth at a time. */
  private async playBurst(run: number, target: number | undefined, workerIsInStep: boolean) {
    const { board } = this.current.view.value;
    const record = workerIsInStep ? undefined : this.current.record;
    const turns = await adviser.ask((service) => service.playOn(record, settings(board), target));
    if (run !== this.run) return;
    if (board === this.current.view.value.board) this.current.autoTurns(turns, this.wins(target));
    else this.pause();
  }

  private finish(stop: Stop) {
    this.run++;
    this.running.value = false;
    this.stop.value = stop;
  }
}
