import { computed, signal } from "@preact/signals";
import { type Direction, needlessRisk } from "../engine/rules";
import { announce } from "../feedback/announcer";
import { t } from "../i18n";
import { preferences } from "../storage/preferences";
import type { CurrentGame } from "./current-game";

/** A second press sooner than this was on its way before the question could be read. */
const READING_MS = 500;

/** Asks once before a move that could end the game when another could not. */
export class Guard {
  private readonly asked = signal<{ frame: unknown; direction: Direction; risk: number } | undefined>(
    undefined,
  );
  private pressedAt = 0;

  readonly question = computed(() => {
    const asked = this.asked.value;
    return preferences.guard.value && asked?.frame === this.current.frame.value ? asked : undefined;
  });

  constructor(private readonly current: CurrentGame) {}

  /** Whether a move must wait for an answer. The same move again is the answer yes. */
  holds(direction: Direction) {
    const { board, celebrating } = this.current.view.value;
    const risk = preferences.guard.value && !celebrating && needlessRisk(board, direction);
    if (!risk) return false;
    const since = performance.now() - this.pressedAt;
    this.pressedAt = performance.now();
    if (this.question.value?.direction === direction) return since < READING_MS;
    this.current.mark("hint");
    this.asked.value = { frame: this.current.frame.value, direction, risk };
    const { guard, directions } = t.value;
    announce(`${guard.warning(directions[direction], risk)} ${guard.howToAnswer}`);
    return true;
  }

  /** Lets the move that was asked about through at once. */
  accept() {
    this.pressedAt = Number.NEGATIVE_INFINITY;
  }

  dismiss() {
    this.asked.value = undefined;
  }
}
