/** Everything that this browser keeps, as one file. Reviews are left out, as they can be made again. */
import { type Bests, isUntouched } from "../engine/rules";
import { STANDARD } from "../engine/sizes";
import { adoptEvaluation, type StoredEvaluation, storedEvaluation } from "./evaluation";
import { adoptLedgers, allLedgers, type LedgerEntry } from "./ledger";
import { type Library, paged, type Stored, turnsIn } from "./library";
import { adoptPreferences, allPreferences } from "./preferences";
import {
  type BestsBySize,
  type Defect,
  defectOf,
  NO_BESTS,
  randomId,
  type SavedGame,
  UnreadableSave,
} from "./saved-game";

const FORMAT = "tilemax-backup";
const VERSION = 1;

/** Games are as they are stored, so that damaged and newer ones are carried over too. */
type BackedUp = Stored & { id: string };

export interface Backup {
  format: typeof FORMAT;
  version: typeof VERSION;
  preferences: Record<string, unknown>;
  /** The explorer's code, if the user has written any. */
  evaluation?: StoredEvaluation;
  /** Daily games, ratings and the like. Backups made before there were any lack it. */
  ledgers?: LedgerEntry[];
  /** Those of 4×4. */
  bests: Bests;
  /** Those of the other sizes. Backups made before there were any lack it. */
  otherBests?: BestsBySize;
  /** The id of the game in play. */
  current: string;
  games: BackedUp[];
}

export interface InMemory {
  bests: BestsBySize;
  current: string;
  /** Games that the library does not have yet, or has in an older state. */
  games: SavedGame[];
}

/** Where the library cannot be used, the backup has what is in memory, and `isWhole` is false. */
export async function makeBackup(library: Library, { bests, current, games: unsaved }: InMemory) {
  const games = new Map<string, BackedUp>();
  const readLibrary = async () => {
    const listed = await library.list();
    for (const { id } of [...listed.games.filter((game) => !isUntouched(game)), ...listed.aside]) {
      const stored = await library.raw(id);
      if (stored) games.set(id, { id, ...stored });
    }
    return true;
  };
  const isWhole = await readLibrary().catch(() => false);
  for (const game of unsaved.filter(({ summary }) => !isUntouched(summary))) {
    const { id, entry, pages } = paged(game, randomId());
    games.set(id, { id, entry, pages });
  }
  const preferences = allPreferences();
  const ledgers = await allLedgers();
  const { [STANDARD]: standardBests = NO_BESTS, ...otherBests } = bests;
  const backup: Backup = {
    format: FORMAT,
    version: VERSION,
    preferences,
    evaluation: storedEvaluation(),
    ledgers: ledgers.entries,
    bests: standardBests,
    otherBests,
    current,
    games: [...games.values()],
  };
  return { backup, isWhole: isWhole && ledgers.isWhole };
}

const bestsIn = ({ bests, otherBests }: Backup): BestsBySize => ({ ...otherBests, [STANDARD]: bests });

/** Whether a file calls itself a backup, which it does at its start. */
export const isBackup = async (file: Blob) =>
  (
    await file
      .slice(0, 256)
      .text()
      .catch(() => "")
  ).includes(`"${FORMAT}"`);

/** Throws `UnreadableSave`. */
export function parseBackup(text: string): Backup {
  let defect: Defect = "damaged";
  try {
    const backup: Backup = JSON.parse(text);
    if (backup.version > VERSION) defect = "newer";
    const isSound =
      backup.format === FORMAT &&
      backup.version === VERSION &&
      Object.values(bestsIn(backup)).every(({ unaided, aided }) =>
        [unaided, aided].every(Number.isSafeInteger),
      ) &&
      backup.games.every(
        (game) => typeof game.id === "string" && "entry" in game && Array.isArray(game.pages),
      );
    if (isSound) return backup;
  } catch {
    // Whatever does not have the shape of a backup is damaged.
  }
  throw new UnreadableSave(defect);
}

/** Adds a backup to what is here, of which it loses nothing. Returns how many games were new or longer. */
export async function restoreBackup(library: Library, backup: Backup) {
  const aside = new Set((await library.list()).aside.map(({ id }) => id));
  let restored = 0;
  for (const game of backup.games) if (await restoreGame(library, game, aside)) restored++;
  await library.raiseBests(bestsIn(backup));
  await adoptLedgers(backup.ledgers);
  adoptPreferences(Object(backup.preferences));
  adoptEvaluation(backup.evaluation);
  return restored;
}

/** A game that is damaged here, or has gone another way, is added under an id that a second restore finds. */
async function restoreGame(library: Library, game: BackedUp, aside: Set<string>): Promise<boolean> {
  const { id, entry, pages } = game;
  const here = await library.raw(id);
  if (!here) return library.write({ id, entry, pages, mayReplace: (stamp) => stamp === null });
  if (JSON.stringify(here) === JSON.stringify({ entry, pages })) return false;

  const isSound = !defectOf(entry?.summary);
  if (isSound && !aside.has(id)) {
    const [ours, theirs] = [turnsIn(here), turnsIn(game)];
    if (ours.startsWith(theirs)) return false;
    if (theirs.startsWith(ours) && here.entry.summary.aids.every((aid) => entry.summary.aids.includes(aid))) {
      return library.write({ id, entry, pages, mayReplace: (stamp) => stamp === here.entry.stamp });
    }
  }
  const copy = `${id}+`;
  const renamed = isSound ? { ...entry, summary: { ...entry.summary, id: copy } } : entry;
  return restoreGame(library, { id: copy, entry: renamed, pages }, aside);
}
