import type { Bests } from "../engine/rules";
import { type Library, paged, type Stamp } from "./library";
import { browserWide } from "./local";
import { defectOf, higherBests, NO_BESTS, randomId, type SavedGame } from "./saved-game";

const RESCUE = "tilemax.unsaved.v1.";
/** A write that takes longer may never end, so the game is rescued meanwhile. */
const PATIENCE_MS = 500;

export interface SaveEvents {
  /** There is something to store. */
  changed(): void;
  saved(): void;
  /** Another tab had changed the game, so it goes on under a new id. */
  forked(): void;
  failed(error: unknown): void;
}

/** Kept under its writer's name. */
interface Rescue {
  game: SavedGame;
  bests: Bests;
  /** What the library's stamp may be, besides one of the writer's own. */
  stamps: (Stamp | null)[];
}

/** A stamp names its writer, which so knows its own work even if another tab has recovered it. */
const stampBy = (writer: string) => `${writer}.${randomId()}`;
const isBy = (writer: string, stamp: Stamp | null) => stamp?.startsWith(`${writer}.`) ?? false;

/** Keeps one game's stored copy up to date, without ever writing over another tab's work. */
export class Saver {
  private readonly name = randomId();
  /** The first turn not yet stored; undefined when all is stored. */
  private unsavedFrom?: number;
  private bests = NO_BESTS;
  private writing?: Promise<void>;
  private isRescued = false;

  constructor(
    private readonly library: Library,
    readonly game: SavedGame,
    private stamp: Stamp | null,
    private readonly events: SaveEvents,
  ) {}

  get isSaved() {
    return this.unsavedFrom === undefined && !this.writing;
  }

  /** Stores a change, whose turns replace those from `from` on. */
  update({ summary, turns, times }: SavedGame, from: number, bests = NO_BESTS) {
    const { game } = this;
    game.summary = summary;
    game.turns.length = game.times.length = from;
    for (const turn of turns) game.turns.push(turn);
    for (const time of times) game.times.push(time);
    this.bests = higherBests(this.bests, bests);
    return this.save(from);
  }

  /** Stores the summary, and the turns from `from` on. Changes made meanwhile share a write. */
  save(from = this.game.turns.length): Promise<void> {
    this.markUnsaved(this.stamp === null ? 0 : from);
    if (this.isRescued) this.rescue();
    this.events.changed();
    this.writing ??= this.drain();
    return this.writing;
  }

  /** Whether another tab has moved this game on, while this one has nothing of its own to keep. */
  async isBehind() {
    const stored = await this.library.stampOf(this.game.summary.id);
    return this.isSaved && stored !== undefined && stored !== this.stamp;
  }

  /** Leaves a copy for `recoverUnsaved`, at once, and keeps it up to date until the library has it all. */
  rescue() {
    if (this.isSaved) return;
    this.isRescued = true;
    const rescue: Rescue = { game: this.game, bests: this.bests, stamps: [this.stamp] };
    browserWide.write(RESCUE + this.name, rescue);
  }

  /** For a game that is being deleted. */
  dropRescue() {
    if (this.isRescued) browserWide.remove(RESCUE + this.name);
    this.isRescued = false;
  }

  private markUnsaved(from: number) {
    this.unsavedFrom = Math.min(from, this.unsavedFrom ?? from);
  }

  private async drain() {
    for (let from = this.unsavedFrom; from !== undefined; from = this.unsavedFrom) {
      this.unsavedFrom = undefined;
      const slow = setTimeout(() => this.rescue(), PATIENCE_MS);
      try {
        await this.write(from);
      } catch (error) {
        this.markUnsaved(from);
        this.writing = undefined;
        this.rescue();
        return this.events.failed(error);
      } finally {
        clearTimeout(slow);
      }
    }
    this.writing = undefined;
    this.dropRescue();
    this.events.saved();
  }

  private async write(from: number) {
    const stamp = stampBy(this.name);
    const mayReplace = (stored: Stamp | null) => stored === this.stamp || isBy(this.name, stored);
    if (await this.library.write({ ...paged(this.game, stamp, from), bests: this.bests, mayReplace })) {
      this.stamp = stamp;
      return;
    }
    this.game.summary = { ...this.game.summary, id: randomId() };
    this.stamp = null;
    this.markUnsaved(0);
    this.events.forked();
  }
}

/** Moves what closed or killed pages left behind into the library. What cannot be stored stays. */
export async function recoverUnsaved(library: Library) {
  for (const key of browserWide.keys().filter((key) => key.startsWith(RESCUE))) {
    const { game, bests, stamps } = Object(browserWide.read(key)) as Partial<Rescue>;
    if (!game || defectOf(game.summary)) continue;
    if (![stamps, game.turns, game.times].every(Array.isArray)) continue;
    const writer = key.slice(RESCUE.length);
    const write = (id: string, mayReplace: (stored: Stamp | null) => boolean) =>
      library.write({
        ...paged({ ...game, summary: { ...game.summary, id } }, stampBy(writer)),
        bests,
        mayReplace,
      });
    const isOwn = (stored: Stamp | null) => stamps?.includes(stored) || isBy(writer, stored);
    if (!(await write(game.summary.id, isOwn))) await write(randomId(), () => true);
    browserWide.remove(key);
  }
}
