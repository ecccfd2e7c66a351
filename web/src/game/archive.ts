/** The games of this browser: those in the library, and those on their way there. */
import { signal } from "@preact/signals";
import { type GameRecord, isUntouched, type Overview, Session } from "../engine/rules";
import { dismiss, notify } from "../feedback/notices";
import { askForLasting } from "../storage/lasting";
import { ledgerFailure } from "../storage/ledger";
import { library, type Stamp } from "../storage/library";
import { type SavedGame, savedOf, sessionOf, UnreadableSave } from "../storage/saved-game";
import { Saver } from "../storage/saver";

export interface OpenGame {
  session: Session;
  saver: Saver;
}

/** Games that storage has not taken yet. They are opened from here, so that each has one saver. */
const unsaved = new Set<Saver>();
/** Those of them that storage has refused. They are tried again. */
const refused = new Set<Saver>();
const forkListeners = new Set<(saver: Saver) => void>();
let askedForLasting = false;

/** Counts the games added, deleted or found unusable, so that a list of them can follow. */
export const archiveChanges = signal(0);

export const unsavedGames = () => [...unsaved];
export const onFork = (listener: (saver: Saver) => void) => forkListeners.add(listener);

const unsavedGame = (id: string) => unsavedGames().find(({ game }) => game.summary.id === id);

export function reportStorageFailure(error: unknown) {
  const full = error instanceof DOMException && error.name === "QuotaExceededError";
  notify({
    id: "storage",
    warning: true,
    everyPage: true,
    text: (t) => (full ? t.saves.full : t.saves.blocked),
  });
}

ledgerFailure.subscribe((error) => error && reportStorageFailure(error));

function release(saver: Saver) {
  unsaved.delete(saver);
  refused.delete(saver);
}

function retryRefused() {
  const [waiting] = refused;
  if (waiting) void waiting.save();
  else dismiss("storage");
}

function saverOf(game: SavedGame, stamp: Stamp | null) {
  const saver: Saver = new Saver(library, game, stamp, {
    changed: () => unsaved.add(saver),
    saved() {
      release(saver);
      retryRefused();
      // Not before there is something to lose, as a browser may put the question to the user.
      if (askedForLasting || isUntouched(game.summary)) return;
      askedForLasting = true;
      void askForLasting();
    },
    forked() {
      notify({ id: "forked", text: (t) => t.saves.forked });
      for (const listener of forkListeners) listener(saver);
    },
    failed(error) {
      if (refused.size === 0) reportStorageFailure(error);
      refused.add(saver);
    },
  });
  return saver;
}

/** Starts to store a game that is new here. */
export function keep(session: Session): OpenGame {
  const saver = saverOf({ summary: session.stored, turns: [], times: [] }, null);
  void saver.update(savedOf(session), 0, session.bests);
  return { session, saver };
}

/** A stored game. One that cannot be read is reported and left as it is. */
export async function load(id: string): Promise<OpenGame | undefined> {
  try {
    const waiting = unsavedGame(id);
    if (waiting) return { session: sessionOf(waiting.game), saver: waiting };
    const stored = await library.read(id);
    if (!stored) archiveChanges.value++;
    return stored && { session: sessionOf(stored.game), saver: saverOf(stored.game, stored.stamp) };
  } catch (error) {
    if (!(error instanceof UnreadableSave)) reportStorageFailure(error);
    else {
      notify({ id: "unreadable", warning: true, text: (t) => t.saves[error.defect] });
      if (error.defect === "damaged") await library.setAside(id).catch(reportStorageFailure);
      archiveChanges.value++;
    }
    return undefined;
  }
}

export const exists = async (id: string) =>
  unsavedGame(id) !== undefined || (await library.stampOf(id).catch(() => undefined)) !== undefined;

/** Every game worth listing, latest first. */
export async function listGames() {
  const waiting = unsavedGames();
  const { games, aside } = await library.list().catch(() => ({ games: [] as Overview[], aside: [] }));
  const all = [...games, ...waiting.map(({ game }) => game.summary)];
  const latest = [...new Map(all.map((game) => [game.id, game])).values()];
  return { games: latest.filter((game) => !isUntouched(game)).sort((a, b) => b.updated - a.updated), aside };
}

/** Adds a game from a file, unless it is here already. */
export async function addGame(record: GameRecord) {
  const session = Session.import(record);
  const { id, board, moves } = session.stored;
  const { games } = await listGames();
  for (const game of games.filter((game) => game.board === board && game.moves === moves)) {
    if ((await load(game.id))?.session.fingerprint === session.fingerprint)
      return { id: game.id, isNew: false };
  }
  // A damaged copy keeps its id and its data.
  if (await exists(id)) session.renew();
  await keep(session).saver.save();
  archiveChanges.value++;
  return { id: session.stored.id, isNew: true };
}

export async function discard(id: string) {
  const waiting = unsavedGame(id);
  if (waiting) release(waiting);
  waiting?.dropRescue();
  await library.remove(id).catch(reportStorageFailure);
  archiveChanges.value++;
  // That may have made room.
  if (refused.size > 0) retryRefused();
}
