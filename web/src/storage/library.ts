import type { DBSchema, IDBPObjectStore, StoreNames } from "idb";
import type { Bests, Overview, Size } from "../engine/rules";
import { allSizes, STANDARD, sizeOf } from "../engine/sizes";
import { Connection } from "./connection";
import {
  type BestsBySize,
  type Defect,
  defectOf,
  type SavedGame,
  splitTurns,
  UnreadableSave,
} from "./saved-game";

/** Turns are stored in pages, so that a move rewrites one page however long the game is. */
const PAGE = 256;
const BEST_KINDS = ["unaided", "aided"] as const;

/** Changes with every write of a game, so that a tab can tell when another has written. */
export type Stamp = string;

interface Schema extends DBSchema {
  games: { key: string; value: { summary: Overview; stamp: Stamp } };
  pages: { key: [id: string, page: number]; value: { turns: string; times: SavedGame["times"] } };
  bests: { key: string; value: number };
  /** Games whose summary is sound but whose turns are not. */
  aside: { key: string; value: true };
  reviews: { key: string; value: unknown };
}

/** A game as the database holds it. It may be damaged, or of a newer version, whatever its type says. */
export interface Stored {
  entry: Schema["games"]["value"];
  pages: Schema["pages"]["value"][];
}

export interface Write extends Stored {
  id: string;
  /** The number of the first of `pages`. Those before it stay as they are. */
  firstPage?: number;
  /** The best scores that the game has had, which an undo may have taken it below. */
  bests?: Bests;
  /** Whether the stored game may be written over; its stamp is null if there is none. */
  mayReplace(stamp: Stamp | null): boolean;
}

/** A game in the form to store, from the page that holds turn `from`. Later play does not change it. */
export function paged({ summary, turns, times }: SavedGame, stamp: Stamp, from = 0) {
  const firstPage = Math.floor(from / PAGE);
  const pages = [];
  for (let at = firstPage * PAGE; at < turns.length; at += PAGE) {
    pages.push({ turns: turns.slice(at, at + PAGE).join(""), times: times.slice(at, at + PAGE) });
  }
  return { id: summary.id, entry: { summary, stamp }, pages, firstPage };
}

export const turnsIn = ({ pages }: Stored) => pages.map((page) => page?.turns).join("");

const bestKey = (size: Size, kind: keyof Bests) => (size === STANDARD ? kind : `${size} ${kind}`);

const pagesOf = (id: string, first = 0) => IDBKeyRange.bound([id, first], [id, Infinity]);

/** Every game of this browser, in IndexedDB. */
export class Library {
  private readonly connection;

  constructor(name = "tilemax") {
    this.connection = new Connection<Schema>(name, ["games", "pages", "bests", "aside", "reviews"]);
  }

  /** Stores a game, all or nothing. Returns false, storing nothing, if it may not replace what is there. */
  write({ id, entry, pages, firstPage = 0, bests, mayReplace }: Write): Promise<boolean> {
    return this.connection.use(async (database) => {
      const transaction = database.transaction(["games", "pages", "bests"], "readwrite");
      const store = async () => {
        const stored = await transaction.objectStore("games").get(id);
        if (!mayReplace(stored === undefined ? null : String(stored?.stamp))) return false;
        try {
          await transaction.objectStore("pages").delete(pagesOf(id, firstPage + pages.length));
          for (const [index, page] of pages.entries()) {
            await transaction.objectStore("pages").put(page, [id, firstPage + index]);
          }
          await transaction.objectStore("games").put(entry, id);
          if (bests) await raise(transaction.objectStore("bests"), { [sizeOf(entry.summary.board)]: bests });
        } catch (error) {
          // A request that failed has aborted it already; one that could not be made has not.
          if (!transaction.error) transaction.abort();
          throw error;
        }
        return true;
      };
      const [stored] = await Promise.all([store(), transaction.done]);
      return stored;
    });
  }

  /** Throws `UnreadableSave` for a game that is there but cannot be used. */
  async read(id: string): Promise<{ game: SavedGame; stamp: Stamp } | undefined> {
    const stored = await this.raw(id);
    if (!stored) return undefined;
    const defect = defectOf(stored.entry?.summary);
    if (defect || stored.entry.summary.id !== id) throw new UnreadableSave(defect ?? "damaged");
    const { summary, stamp } = stored.entry;
    const times = stored.pages.flatMap((page) => page?.times);
    return { game: { summary, turns: splitTurns(turnsIn(stored)), times }, stamp };
  }

  /** A game exactly as stored, readable or not. */
  raw(id: string): Promise<Stored | undefined> {
    return this.connection.use(async (database) => {
      const transaction = database.transaction(["games", "pages"]);
      const [entry, pages] = await Promise.all([
        transaction.objectStore("games").get(id),
        transaction.objectStore("pages").getAll(pagesOf(id)),
      ]);
      return entry === undefined ? undefined : { entry, pages };
    });
  }

  stampOf(id: string) {
    return this.connection.use(async (database) => (await database.get("games", id))?.stamp);
  }

  /** The readable games, and those set aside. */
  async list() {
    const [ids, entries, marked] = await this.connection.use((database) => {
      const transaction = database.transaction(["games", "aside"]);
      return Promise.all([
        transaction.objectStore("games").getAllKeys(),
        transaction.objectStore("games").getAll(),
        transaction.objectStore("aside").getAllKeys(),
      ]);
    });
    const games: Overview[] = [];
    const aside: { id: string; defect: Defect }[] = [];
    ids.forEach((id, index) => {
      const summary = entries[index]?.summary;
      const defect = defectOf(summary) ?? (marked.includes(id) ? "damaged" : undefined);
      if (defect) aside.push({ id, defect });
      else if (summary) games.push(summary);
    });
    return { games, aside };
  }

  /** Marks a game as damaged and leaves its data as it is. */
  async setAside(id: string) {
    await this.connection.use((database) => database.put("aside", true, id));
  }

  async remove(id: string) {
    const stores = ["games", "aside", "reviews"] as const;
    await this.connection.use((database) => {
      const transaction = database.transaction([...stores, "pages"] as const, "readwrite");
      return Promise.all([
        ...stores.map((store) => transaction.objectStore(store).delete(id)),
        transaction.objectStore("pages").delete(pagesOf(id)),
        transaction.done,
      ]);
    });
  }

  /** Of each size that has a score. */
  bests(): Promise<BestsBySize> {
    return this.connection.use(async (database) => {
      const { store } = database.transaction("bests");
      const best = async (size: Size, kind: keyof Bests) => Number(await store.get(bestKey(size, kind))) || 0;
      const bests: BestsBySize = {};
      for (const size of allSizes()) {
        const [unaided, aided] = await Promise.all([best(size, "unaided"), best(size, "aided")]);
        if (unaided + aided > 0) bests[size] = { unaided, aided };
      }
      return bests;
    });
  }

  async raiseBests(bests: BestsBySize) {
    await this.connection.use((database) => {
      const transaction = database.transaction(["bests"], "readwrite");
      return Promise.all([raise(transaction.objectStore("bests"), bests), transaction.done]);
    });
  }

  readReview(id: string) {
    return this.connection.use((database) => database.get("reviews", id));
  }

  async writeReview(id: string, review: unknown) {
    await this.connection.use((database) => database.put("reviews", review, id));
  }
}

async function raise<Stores extends StoreNames<Schema>[]>(
  scores: IDBPObjectStore<Schema, Stores, "bests", "readwrite">,
  bests: BestsBySize,
) {
  for (const size of allSizes()) {
    for (const kind of BEST_KINDS) {
      const [score, key] = [bests[size]?.[kind], bestKey(size, kind)];
      if (score && score > (Number(await scores.get(key)) || 0)) await scores.put(score, key);
    }
  }
}

export const library = new Library();
