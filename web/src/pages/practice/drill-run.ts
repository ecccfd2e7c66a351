import { computed, effect, signal } from "@preact/signals";
import { Drill } from "../../engine/generated/adviser";
import { netState } from "../../engine/net";
import type { Direction, Frame } from "../../engine/rules";
import { adviser } from "../../engine/thread";
import { announce } from "../../feedback/announcer";
import { narrateBoard, narrateMove } from "../../game/narration";
import { language, t } from "../../i18n";
import { drills, lessons } from "../../storage/practice";
import { seedIn } from "./engine";
import { words } from "./words";

type Slot = "drill" | "lesson";

/** The drill that was left in a slot, if there is one. */
export function keptDrill(slot: Slot) {
  const stored = drills.entries.peek().get(slot);
  return stored && Drill.resume(stored);
}

/** A drill on screen. Moves show at once, and their grades when the coach has them. */
export class DrillRun {
  readonly frame;
  readonly failed = signal(false);
  private readonly changes = signal(0);
  readonly view = computed(() => {
    void this.changes.value;
    return this.drill.view(language.value);
  });

  private isThinking = false;
  private isShown = false;
  /** What a screen reader has last been told, apart from the moves. */
  private told = "";

  constructor(
    private readonly slot: Slot,
    private drill: Drill,
  ) {
    this.frame = signal<Frame>({ board: this.view.peek().board });
  }

  /** Grades for as long as it is shown. Returns a function that stops that. */
  show() {
    this.isShown = true;
    this.keep();
    const stop = effect(() => void (netState.value === "ready" && queueMicrotask(() => this.think())));
    return () => {
      this.isShown = false;
      stop();
    };
  }

  move(direction: Direction) {
    const from = this.view.value.board;
    const hasMoved = this.drill.play(direction);
    this.changes.value++;
    const { board, refusal, ending, summary } = this.view.value;
    if (hasMoved) this.stepTo({ board, move: { from, direction } }, (frame) => narrateMove(t.value, frame));
    else
      announce(
        refusal ?? (ending ? summary.join(" ") : t.value.speech.blocked(t.value.directions[direction])),
      );
  }

  takeBack() {
    if (!this.drill.takeBack()) return announce(t.value.speech.nothingToUndo);
    this.changes.value++;
    this.stepTo({ board: this.view.value.board }, () => t.value.speech.undone);
  }

  askForHint() {
    this.drill.askForHint();
    this.changes.value++;
    this.told = "";
    this.stepTo(this.frame.value, () => "");
  }

  again() {
    this.replace(this.drill.again(seedIn()));
  }

  replace(drill: Drill) {
    this.drill = drill;
    this.changes.value++;
    const { board, task } = this.view.value;
    this.stepTo({ board }, () => `${task}. ${narrateBoard(t.value, board)}`);
  }

  async think() {
    if (this.isThinking || netState.peek() !== "ready") return;
    this.isThinking = true;
    this.failed.value = false;
    try {
      while (this.isShown && (await this.learn())) this.tell("");
    } catch {
      this.failed.value = true;
    } finally {
      this.isThinking = false;
    }
  }

  /** Gives whether there was anything to learn. */
  private async learn() {
    const { drill } = this;
    const question = drill.question();
    const assessment = question && (await adviser.ask((service) => service.assess(question)));
    if (!assessment) return false;
    drill.learn(assessment);
    this.changes.value++;
    return true;
  }

  private stepTo(frame: Frame, narrate: (frame: Frame) => string) {
    this.frame.value = frame;
    this.keep();
    this.tell(narrate(frame));
    void this.think();
  }

  private keep() {
    const { lesson, ending } = this.view.peek();
    void drills.put(this.slot, this.drill.stored());
    if (lesson && ending === "made" && !lessons.entries.peek().has(lesson))
      void lessons.put(lesson, { at: Date.now() });
  }

  /** Says `first`, and then the ending, hint or fault if that is new. */
  private tell(first: string) {
    const { summary, hint, notable } = this.view.value;
    const fault = notable?.fault && `${notable.heading}. ${notable.fault}`;
    const news =
      summary.join(" ") || (hint && words.value.drill.hint(t.value.directions[hint])) || fault || "";
    const text = news === this.told ? first : `${first} ${news}`.trim();
    this.told = news;
    if (text) announce(text);
  }
}
