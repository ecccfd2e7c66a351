import { batch, computed, signal } from "@preact/signals";
import { type Aid, type Direction, type Frame, type Overview, Session, type Size } from "../engine/rules";
import { STANDARD, sizeOf } from "../engine/sizes";
import { dismiss } from "../feedback/notices";
import { library } from "../storage/library";
import { browserWide, thisTab } from "../storage/local";
import {
  type BestsBySize,
  higherOfEach,
  NO_BESTS,
  randomId,
  savedOf,
  sessionOf,
} from "../storage/saved-game";
import { recoverUnsaved } from "../storage/saver";
import { exists, keep, listGames, load, type OpenGame, onFork, reportStorageFailure } from "./archive";

const CURRENT = "tilemax.current.v1";

/** A copy of what the page shows, as the session itself cannot say when it has changed. */
function viewOf({ overview, celebrating, canUndo, canRedo, bringsBack, helpCosts }: Session) {
  return { ...overview, celebrating, canUndo, canRedo, bringsBack, helpCosts };
}

/** Two moves may come within a millisecond, so the date alone cannot tell. */
const isSame = (one: Overview, other: Overview) =>
  one.updated === other.updated && one.board === other.board && one.aids.length === other.aids.length;

/** The game that this tab is playing. The engine's `Session` has its rules; this shows and stores it. */
export class CurrentGame {
  readonly view;
  readonly frame;
  readonly size = computed((): Size => sizeOf(this.view.value.board));
  readonly allBests = signal<BestsBySize>({});
  /** Those of this game's size. */
  readonly bests = computed(() => this.allBests.value[this.size.value] ?? NO_BESTS);
  /** The id of the game that Undo would bring back, if it has been deleted. */
  private readonly deleted = signal<string | undefined>(undefined);
  readonly canUndo = computed(() => {
    const { canUndo, bringsBack } = this.view.value;
    return canUndo || (bringsBack !== undefined && bringsBack !== this.deleted.value);
  });
  private shownAt?: number;
  private rememberedId?: string;
  /** The size that was last asked for, as an earlier request may be answered later. */
  private wantedSize?: Size;

  private constructor(private game: OpenGame) {
    this.view = signal(viewOf(game.session));
    this.frame = signal<Frame>({ board: this.view.value.board });
    this.publish();
    onFork((saver) => saver === this.game.saver && this.seat({ session: sessionOf(saver.game), saver }));
  }

  /** Resumes this tab's game, else the browser's latest, else starts one. */
  static async open() {
    await recoverUnsaved(library).catch(reportStorageFailure);
    const id = thisTab.read(CURRENT) ?? browserWide.read(CURRENT);
    const resumed = typeof id === "string" ? await load(id) : undefined;
    const current = new CurrentGame(resumed ?? keep(new Session(randomId())));
    await current.catchUp();
    return current;
  }

  /** The game up to the position on show. */
  get record() {
    const { session } = this.game;
    const record = session.record();
    return { ...record, turns: record.turns.slice(0, 2 * session.overview.moves), times_ms: undefined };
  }

  /** The board is out of sight, so the wait for the next move is not play. */
  stopClock() {
    this.shownAt = undefined;
  }

  /** Returns whether the move was made. */
  move(direction: Direction) {
    const thoughtMs = this.shownAt && performance.now() - this.shownAt;
    return this.change((session) => session.play(direction, thoughtMs), { animate: true });
  }

  /** Auto-play's move. It passes the winning tile without the banner unless `celebrate`. */
  autoMove(direction: Direction, celebrate: boolean) {
    this.change((session) => session.autoPlay(direction), { animate: true, celebrate });
  }

  /** Auto-play's run of turns, too many to animate. */
  autoTurns(turns: string, celebrate: boolean) {
    const play = (session: Session) => {
      session.autoTurns(turns);
      return true;
    };
    this.change(play, { celebrate });
  }

  /** Takes back a move, or else the start of a game that has had none. */
  async undo() {
    const { bringsBack } = this.game.session;
    return bringsBack === undefined ? this.change((session) => session.undo()) : this.resume(bringsBack);
  }

  redo() {
    return this.change((session) => session.redo(), { animate: true });
  }

  mark(aid: Aid) {
    const { session } = this.game;
    if (!session.mark(aid)) return;
    this.save(session.stored.length);
    this.publish();
  }

  keepGoing() {
    this.game.session.keepGoing();
    this.publish();
  }

  /** A game of the same size. A seed that is given is that of a 4×4 game. */
  newGame(seed?: string) {
    this.deal(seed ?? randomId(), seed ? STANDARD : this.size.value);
  }

  /** Goes on with the latest game of a size if that is unfinished, or else starts one. */
  async changeSize(size: Size) {
    this.wantedSize = size;
    const { games } = await listGames();
    const latest = games.find(({ board, origin }) => sizeOf(board) === size && origin !== "import");
    const game = latest && !latest.over ? await load(latest.id) : undefined;
    if (this.wantedSize !== size || this.size.value === size) return;
    if (game) this.seat(game);
    else this.deal(randomId(), size);
  }

  playFrom(board: string) {
    this.seat(keep(Session.fromBoard(board, randomId(), this.game.session.idToReturnTo)));
  }

  /** Starts a game that shares its first moves with `other`. */
  branchFrom(other: Session, moves: number) {
    const branch = other.branch(moves, this.game.session.idToReturnTo);
    if (branch) this.seat(keep(branch));
  }

  /** Returns whether the game could be opened. */
  async resume(id: string) {
    if (id === this.view.value.id && !this.game.session.looksBack) return true;
    const left = this.view.value;
    const game = await load(id);
    // Whatever happened meanwhile stands, or two copies of one game would be saved against each other.
    if (!game || this.view.value !== left) return false;
    this.seat(game);
    return true;
  }

  /** Any game by id: the one in play as it stands, another as it is stored. */
  async find(id: string) {
    return id === this.view.value.id ? this.game.session : (await load(id))?.session;
  }

  /** Takes up what has changed in the library: by another tab, a restore or a deletion. */
  async catchUp() {
    const before = this.view.value;
    this.raiseBests(await library.bests().catch(() => ({})));
    const { id, bringsBack } = before;
    this.deleted.value = bringsBack === undefined || (await exists(bringsBack)) ? undefined : bringsBack;
    const game = (await this.game.saver.isBehind().catch(() => false)) && (await load(id));
    if (game && this.view.value === before) this.seat(game);
  }

  private deal(seed: string, size: Size) {
    this.seat(keep(new Session(seed, this.game.session.idToReturnTo, size)));
  }

  private raiseBests(bests: BestsBySize) {
    this.allBests.value = higherOfEach(this.allBests.value, bests);
  }

  private seat(game: OpenGame) {
    this.game = game;
    this.show({ board: game.session.overview.board });
    this.stopClock();
  }

  private change(step: (session: Session) => boolean, { animate = false, celebrate = true } = {}) {
    const { session } = this.game;
    const from = session.overview.moves;
    if (!step(session)) return false;
    if (!celebrate) session.keepGoing();
    this.save(from);
    this.show({ board: session.overview.board, move: animate ? session.lastMove : undefined });
    return true;
  }

  /** A look back through a finished game changes nothing, and a move that leaves it makes a new game. */
  private save(from: number) {
    const { session, saver } = this.game;
    const [before, now] = [saver.game.summary, session.stored];
    if (now.id !== before.id) this.game = keep(session);
    else if (!isSame(now, before)) void saver.update(savedOf(session, from), from, session.bests);
  }

  private show(frame: Frame) {
    this.shownAt = performance.now();
    batch(() => {
      dismiss("newGame");
      this.frame.value = frame;
      this.publish();
    });
  }

  private publish() {
    const { session } = this.game;
    this.view.value = viewOf(session);
    this.raiseBests({ [this.size.value]: session.bests });
    const { id } = this.view.value;
    if (id === this.rememberedId) return;
    this.rememberedId = id;
    thisTab.write(CURRENT, id);
    browserWide.write(CURRENT, id);
  }
}
