import { computed, signal } from "@preact/signals";
import { asCode, type Direction, EMPTY_BOARD, type Frame, slide } from "../../engine/rules";
import { isStandard, shapeOf, sizeOf } from "../../engine/sizes";
import { read } from "../../game/reading";
import type { Text } from "../../i18n";

interface Position {
  frame: Frame;
  /** After a move, until the player has entered the tile that their own game gave. */
  awaitsTile: boolean;
}

/** A board being entered, or followed along with a game elsewhere. Every change can be undone. */
export class Solver {
  private readonly history = signal<Position[]>([{ frame: { board: EMPTY_BOARD }, awaitsTile: false }]);
  readonly position = computed(() => this.history.value.at(-1) as Position);
  readonly board = computed(() => this.position.value.frame.board);
  readonly shape = computed(() => shapeOf(this.board.value));
  readonly isEmpty = computed(() => this.board.value === this.shape.value.empty);
  readonly canUndo = computed(() => this.history.value.length > 1);
  readonly problem = signal<Text | undefined>(undefined);
  /** Counts changes, so that a slow reading cannot replace what was entered after it. */
  private changes = 0;

  /** Takes a board's code, or else whatever else a link holds. Returns whether it was a code. */
  set(board: string, awaitsTile = false) {
    const code = asCode(board);
    if (code === undefined) void this.enter(board);
    else this.push({ frame: { board: code }, awaitsTile });
    return code !== undefined;
  }

  /** Takes anything that the engine's reader finds a board in. Returns whether it found one. */
  async enter(text: string) {
    const change = ++this.changes;
    const board = this.board.value;
    // A size that was chosen settles what three rows of four are, and lets a code go without its prefix.
    const ofChosenSize = isStandard(board) ? undefined : await read(text, sizeOf(board));
    const found = ofChosenSize && !("why" in ofChosenSize) ? ofChosenSize : await read(text);
    if (change !== this.changes) return false;
    if ("why" in found)
      this.problem.value = ofChosenSize && "why" in ofChosenSize ? ofChosenSize.why : found.why;
    return !("why" in found) && this.set(found.board);
  }

  /** Writes tiles into `board` from a cell on. Returns whether a game could hold the result. */
  setTiles(cell: number, values: number[], board = this.board.value) {
    const exponents = values.map((value) => (value && Math.log2(value)).toString(36));
    const first = board.indexOf(":") + 1;
    return this.set([...board].toSpliced(first + cell, values.length, ...exponents).join(""));
  }

  move(direction: Direction) {
    const from = this.board.value;
    const slid = !this.position.value.awaitsTile && slide(from, direction);
    if (slid) this.push({ frame: { board: slid.board, move: { from, direction } }, awaitsTile: true });
    return Boolean(slid);
  }

  undo() {
    this.keep(this.canUndo.value ? this.history.value.slice(0, -1) : this.history.value);
  }

  private push(position: Position) {
    const isNew =
      position.frame.board !== this.board.value || position.awaitsTile !== this.position.value.awaitsTile;
    this.keep(isNew ? [...this.history.value, position] : this.history.value);
  }

  private keep(history: Position[]) {
    this.changes++;
    this.problem.value = undefined;
    this.history.value = history;
  }
}
