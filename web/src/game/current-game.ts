import { batch, computed, signal } from "@preact/signals";
import { type Aid, type Direction, type Frame, type Overview, Session } from "../engine/rules";
import { dismiss } from "../feedback/notices";
import { library } from "../storage/library";
import { browserWide, thisTab } from "../storage/local";
import { higherBests, NO_BESTS, randomId, savedOf, sessionOf } from "../storage/saved-game";
import { recoverUnsaved } from "../storage/saver";
import { exists, keep, load, type OpenGame, onFork, reportStorageFailure } from "./archive";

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
  readonly bests = signal(NO_BESTS);
  /** The id of the game that Undo would bring back, if it has been deleted. */
  private readonly deleted = signal<string | undefined>(undefined);
  readonly canUndo = computed(() => {
    const { canUndo, bringsBack } = this.view.value;
    return canUndo || (bringsBack !== undefined && bringsBack !== this.deleted.value);
  });
  private shownAt?: number;
  private rememberedId?: string;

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

  /** Auto-play's move. It passes 2048 without the banner unless `celebrate`. */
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

  newGame(seed = randomId()) {
    this.seat(keep(new Session(seed, this.game.session.idToReturnTo)));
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
    const stored = await library.bests().catch(() => NO_BESTS);
    this.bests.value = higherBests(this.bests.value, stored);
    const { id, bringsBack } = before;
    this.deleted.value = bringsBack === undefined || (await exists(bringsBack)) ? undefined : bringsBack;
    const game = (await this.game.saver.isBehind().catch(() => false)) && (await load(id));
    if (game && this.view.value === before) this.seat(game);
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
    this.bests.value = higherBests(this.bests.value, session.bests);
    const { id } = this.view.value;
    if (id === this.rememberedId) return;
    this.rememberedId = id;
    thisTab.write(CURRENT, id);
    browserWide.write(CURRENT, id);
  }
}
