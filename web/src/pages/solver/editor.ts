import { signal } from "@preact/signals";
import { placeOf } from "../../engine/frame";
import { type Direction, type Size, tiles } from "../../engine/rules";
import { shapeOf } from "../../engine/sizes";
import { announce } from "../../feedback/announcer";
import { notify } from "../../feedback/notices";
import { t } from "../../i18n";
import { belongsToControl, commandOf } from "../../input/keys";
import type { Solver } from "./solver";
import { tilesTyped } from "./typing";
import { solverWords } from "./words";

export const MODES = ["edit", "follow"] as const;
const stepsOn = (columns: number) => ({ up: -columns, right: 1, down: columns, left: -1 });

/** What taps and keys do to the solver's board. */
export class Editor {
  /** Whether the arrows move the cursor, or the tiles. */
  readonly mode;
  /** Null after the last cell, where one tap too many must not overwrite a tile. */
  readonly cursor = signal<number | null>(0);
  /** What a tap puts into an empty cell after a move. */
  readonly newTile = signal<2 | 4>(2);
  /** The digits typed since the last other key. Each is read with those before it, as 2 may become 2048. */
  private run?: { board: string; cell: number; digits: string };

  constructor(private readonly solver: Solver) {
    this.mode = signal<(typeof MODES)[number]>(solver.isEmpty.peek() ? "edit" : "follow");
  }

  pick(cell: number) {
    this.run = undefined;
    if (this.awaitsTile) return this.spawn(cell, this.newTile.value);
    this.cursor.value = cell;
    this.mode.value = "edit";
  }

  /** Fills the cursor's cell, and goes on to the next. */
  place(value: number) {
    this.run = undefined;
    this.write(this.cursor.value, [value], this.solver.board.value);
  }

  move(direction: Direction) {
    if (!this.solver.move(direction)) return;
    this.run = undefined;
    this.mode.value = "follow";
    this.cursor.value = tiles(this.solver.board.value).indexOf(0);
    announce(solverWords.value.whichTile);
  }

  clear(size: Size = this.solver.shape.value.size) {
    this.solver.set(shapeOf(size).empty);
    this.pick(0);
  }

  undo() {
    this.run = undefined;
    this.solver.undo();
  }

  onKey(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey } = event;
    if (key === "Shift" || belongsToControl(event)) return;
    const isDigit = /^\d$/.test(key) && !ctrlKey && !metaKey && !altKey;
    const command = commandOf(event, false);
    const wasTyping = this.run !== undefined;
    if (!isDigit) this.endRun();

    if (isDigit) this.type(key);
    else if (command === "undo") this.undo();
    else if (command && command in this.steps) this.arrow(command as Direction);
    else if (key === "Delete" || key === "Backspace") this.erase(key === "Backspace");
    else if (!wasTyping || (key !== " " && key !== "Enter")) return;
    event.preventDefault();
  }

  private get awaitsTile() {
    return this.solver.position.value.awaitsTile;
  }

  private get steps() {
    return stepsOn(this.solver.shape.value.columns);
  }

  private get cells() {
    return tiles(this.solver.board.value).length;
  }

  private typed(digits: string) {
    return tilesTyped(digits, this.solver.shape.value.largestTile);
  }

  private arrow(direction: Direction) {
    if (this.mode.value === "follow" && !this.awaitsTile) this.move(direction);
    else
      this.cursor.value = ((this.cursor.value ?? -1) + this.steps[direction] + 2 * this.cells) % this.cells;
  }

  private erase(backwards: boolean) {
    if (this.awaitsTile || this.mode.value !== "edit") return;
    const at = this.cursor.value ?? this.cells;
    const cell = Math.max(0, Math.min(this.cells - 1, backwards ? at - 1 : at));
    this.solver.setTiles(cell, [0]);
    this.cursor.value = cell;
  }

  private type(digit: string) {
    const cell = this.cursor.value;
    if (this.awaitsTile) {
      if (cell !== null && (digit === "2" || digit === "4")) this.spawn(cell, Number(digit));
      return;
    }
    this.mode.value = "edit";
    this.run ??= { board: this.solver.board.value, cell: cell ?? this.cells, digits: "" };
    this.run.digits += digit;
    const { values, isSound } = this.typed(this.run.digits);
    if (isSound) this.write(this.run.cell, values, this.run.board);
    else this.endRun();
  }

  private endRun() {
    const { rest } = this.typed(this.run?.digits ?? "");
    if (rest) this.solver.problem.value = () => solverWords.value.notATile(rest);
    this.run = undefined;
  }

  private write(cell: number | null, values: number[], board: string) {
    const next = (cell ?? this.cells) + values.length;
    if (cell === null || next > this.cells)
      return notify({ id: "cell", text: () => solverWords.value.pickACell });
    if (!this.solver.setTiles(cell, values, board)) return;
    this.cursor.value = next < this.cells ? next : null;
    announce(next < this.cells ? t.value.board.place(...placeOf(next, board)) : solverWords.value.pickACell);
  }

  private spawn(cell: number, value: number) {
    if (tiles(this.solver.board.value)[cell] !== 0 || !this.solver.setTiles(cell, [value])) return;
    this.newTile.value = 2;
    this.mode.value = "follow";
  }
}
