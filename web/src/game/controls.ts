import { computed, signal } from "@preact/signals";
import type { Direction, Size } from "../engine/rules";
import { shapeOf, sizeName } from "../engine/sizes";
import { announce } from "../feedback/announcer";
import { notify } from "../feedback/notices";
import { t } from "../i18n";
import type { Command } from "../input/keys";
import { preferences } from "../storage/preferences";
import { Autoplay, type Stop } from "./autoplay";
import type { CurrentGame } from "./current-game";
import { Guard } from "./guard";
import { narrateBoard, narrateMove, narrateRow, narrateStop } from "./narration";

/** What keys, swipes and buttons do to the game, and what is said about it. */
export class Controls {
  readonly autoplay;
  readonly guard;
  /** The frame that a hint was asked for: the hint goes with the next move. */
  private readonly hinted = signal<unknown>(undefined);

  /** The game that Undo was last pressed in. */
  private undoneIn?: string;

  readonly wantsHint = computed(() => {
    if (this.current.view.value.over || this.autoplay.running.value) return false;
    return preferences.alwaysHint.value || this.hinted.value === this.current.frame.value;
  });

  constructor(readonly current: CurrentGame) {
    this.autoplay = new Autoplay(current);
    this.guard = new Guard(current);
    this.autoplay.stop.subscribe((stop) => stop && queueMicrotask(() => this.reportStop(stop)));
  }

  run(command: Command) {
    const { board } = this.current.view.value;
    switch (command) {
      case "undo":
        return void this.undo();
      case "redo":
        return this.redo();
      case "newGame":
        return this.newGame();
      case "hint":
        return this.hint();
      case "autoplay":
        return this.toggleAutoplay();
      case "readBoard":
        return announce(`${narrateBoard(t.value, board)} ${this.standing()}`);
      case "readRow1":
      case "readRow2":
      case "readRow3":
      case "readRow4":
      case "readRow5":
        return announce(narrateRow(t.value, board, Number(command.at(-1))));
      default:
        return this.move(command);
    }
  }

  /** For a key that is held down. It toggles nothing, and undoes only in the game where it began. */
  repeat(command: Command) {
    if (command === "newGame" || command === "hint" || command === "autoplay") return;
    if (command === this.guard.question.value?.direction) return;
    const { id, moves } = this.current.view.value;
    if (command !== "undo" || (id === this.undoneIn && moves > 0)) this.run(command);
  }

  async step() {
    if (await this.autoplay.step()) this.reportMove();
  }

  async chooseSize(size: Size) {
    this.autoplay.giveWay();
    await this.current.changeSize(size);
    announce(`${sizeName(size)}. ${narrateBoard(t.value, this.current.view.value.board)}`);
  }

  private move(direction: Direction) {
    this.autoplay.giveWay();
    if (this.guard.holds(direction)) return;
    if (this.current.move(direction)) this.reportMove();
    else if (this.current.view.value.celebrating || this.current.view.value.over) announce(this.standing());
    else announce(t.value.speech.blocked(t.value.directions[direction]));
  }

  private async undo() {
    this.autoplay.pause();
    this.undoneIn = this.current.view.value.id;
    const { speech } = t.value;
    announce((await this.current.undo()) ? `${speech.undone} ${this.standing()}` : speech.nothingToUndo);
  }

  private redo() {
    this.autoplay.pause();
    if (this.current.redo()) this.reportMove();
    else announce(t.value.speech.nothingToRedo);
  }

  private newGame() {
    this.autoplay.giveWay();
    const { moves, over } = this.current.view.value;
    this.current.newGame();
    announce(`${t.value.play.newGame}. ${narrateBoard(t.value, this.current.view.value.board)}`);
    if (moves === 0 || over) return;
    notify({
      id: "newGame",
      text: (t) => t.play.keptLastGame,
      action: { label: (t) => t.play.bringBack, run: () => void this.undo() },
    });
  }

  private hint() {
    this.guard.dismiss();
    this.autoplay.pause();
    this.hinted.value = this.hinted.value === this.current.frame.value ? undefined : this.current.frame.value;
  }

  private toggleAutoplay() {
    if (this.autoplay.running.value) return this.autoplay.pause();
    this.autoplay.start();
    const { playing, waiting } = t.value.autoplay;
    if (!this.autoplay.running.value) announce(this.standing());
    else announce(this.autoplay.playerIsMissing ? waiting : playing);
  }

  private reportMove() {
    announce(`${narrateMove(t.value, this.current.frame.value)} ${this.standing()}`);
  }

  private reportStop(stop: Stop) {
    if (stop.reason === "failed") notify({ id: "engine", warning: true, text: (t) => t.advice.failed });
    else announce(`${narrateStop(t.value, stop)} ${this.standing()}`);
  }

  private standing() {
    const { board, score, over, celebrating } = this.current.view.value;
    const { play, speech } = t.value;
    const endings = [celebrating && play.won(shapeOf(board).winningTile), over && `${play.over}.`];
    return [...endings.filter(Boolean), speech.score(score)].join(" ");
  }
}
