/** Small facts that are kept beside the games, such as daily results and ratings. */
import { signal } from "@preact/signals";
import type { DBSchema } from "idb";
import { Connection } from "./connection";
import { browserWide } from "./local";
import { randomId } from "./saved-game";

/** One fact as it is stored and backed up. Of two with one ledger and key, the later change stands. */
export interface LedgerEntry {
  ledger: string;
  key: string;
  version: number;
  changed: number;
  value: unknown;
}

interface Schema extends DBSchema {
  entries: { key: [ledger: string, key: string]; value: LedgerEntry };
}

/** A database of its own, as a new store beside the games would lock out tabs of an earlier release. */
const NAME = "tilemax-ledgers";
const connection = new Connection<Schema>(NAME, ["entries"]);
/** Carries the entries that were stored to every ledger, in this tab too: a channel never hears itself. */
const sender = new BroadcastChannel(NAME);

/** Entries that storage has not taken yet. Each later write tries them again. */
const unsaved = new Map<string, LedgerEntry>();
let writing: Promise<void> | undefined;

const RESCUE = "tilemax.unsaved-ledgers.v1.";
const ownRescue = RESCUE + randomId();

/** Why the last write failed, if it did. */
export const ledgerFailure = signal<unknown>(undefined);

/** A newer release's entry is never replaced by one of this release, which cannot read it. */
const replaces = (entry: LedgerEntry, old?: LedgerEntry) =>
  !old || (entry.version === old.version ? entry.changed > old.changed : entry.version > old.version);

function isEntry(entry: unknown): entry is LedgerEntry {
  const { ledger, key, version, changed } = Object(entry);
  return typeof ledger === "string" && typeof key === "string" && [version, changed].every(Number.isFinite);
}

async function store(entries: LedgerEntry[]) {
  await connection.use((database) => {
    const { store, done } = database.transaction("entries", "readwrite");
    const write = async () => {
      for (const entry of entries) {
        const key: [string, string] = [entry.ledger, entry.key];
        if (replaces(entry, await store.get(key))) await store.put(entry, key);
      }
    };
    return Promise.all([write(), done]);
  });
  sender.postMessage(entries);
}

/** Changes made during a write share the next, so that quick play cannot outrun storage. */
async function drain() {
  try {
    while (unsaved.size > 0) {
      const waiting = [...unsaved];
      await store(waiting.map(([, entry]) => entry));
      for (const [place, entry] of waiting) if (unsaved.get(place) === entry) unsaved.delete(place);
    }
    ledgerFailure.value = undefined;
  } catch (error) {
    if (ledgerFailure.peek() === undefined) ledgerFailure.value = error;
  }
  writing = undefined;
}

/** Leaves a copy of the unsaved entries for the next page, at once: this one may end before its write. */
export function rescueLedgers() {
  if (unsaved.size > 0) browserWide.write(ownRescue, [...unsaved.values()]);
}

/** Stores what pages have left behind. What cannot be stored stays. */
async function recoverLedgers() {
  for (const key of browserWide.keys().filter((key) => key.startsWith(RESCUE))) {
    await adoptLedgers(browserWide.read(key));
    browserWide.remove(key);
  }
}

/** Facts of one kind, by key. Tabs and backups merge key by key, so each fact should have its own. */
export class Ledger<Value> {
  /** The sound entries of this version. The others stay in storage and in backups. */
  readonly entries = signal<ReadonlyMap<string, Value>>(new Map());
  /** Settles once `entries` holds what was stored. */
  readonly ready;
  private readonly known = new Map<string, LedgerEntry>();

  constructor(
    private readonly name: string,
    private readonly version: number,
    private readonly isSound: (value: unknown) => value is Value,
  ) {
    new BroadcastChannel(NAME).onmessage = ({ data }) => this.take(data);
    this.ready = recoverLedgers()
      .catch(() => {})
      .then(() =>
        connection.use((database) => database.getAll("entries", IDBKeyRange.bound([name], [name, []]))),
      )
      .then(
        (stored) => this.take(stored),
        () => {},
      );
  }

  /** Shows at once, and is stored when it can be. It never rejects: see `ledgerFailure`. */
  put(key: string, value: Value) {
    // A clock that was put back must not make a change look older than the one that it follows.
    const changed = Math.max(Date.now(), (this.known.get(key)?.changed ?? 0) + 1);
    const entry = { ledger: this.name, key, version: this.version, changed, value };
    this.take([entry]);
    unsaved.set(`${this.name} ${key}`, entry);
    writing ??= drain();
    return writing;
  }

  private take(entries: LedgerEntry[]) {
    const shown = new Map(this.entries.peek());
    let hasNews = false;
    for (const entry of entries) {
      if (entry.ledger !== this.name || entry.version !== this.version) continue;
      if (!this.isSound(entry.value) || !replaces(entry, this.known.get(entry.key))) continue;
      this.known.set(entry.key, entry);
      shown.set(entry.key, entry.value);
      hasNews = true;
    }
    if (hasNews) this.entries.value = shown;
  }
}

/** Every entry of every ledger. Where storage cannot be read, those of this visit, and `isWhole` is false. */
export async function allLedgers() {
  const stored = await connection.use((database) => database.getAll("entries")).catch(() => undefined);
  return { entries: [...(stored ?? []), ...unsaved.values()], isWhole: stored !== undefined };
}

/** Merges the entries of a backup or a rescue into those here. */
export async function adoptLedgers(entries: unknown) {
  if (Array.isArray(entries)) await store(entries.filter(isEntry));
}
