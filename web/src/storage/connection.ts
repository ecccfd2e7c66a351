import { type IDBPDatabase, openDB, type StoreNames } from "idb";

/** What a browser throws on a connection that it has dropped, as iOS does to a page in the background. */
const LOST = ["InvalidStateError", "UnknownError"];

/** A database that connects on demand, and again whenever the connection turns out to be lost. */
export class Connection<Schema> {
  private opened?: Promise<IDBPDatabase<Schema>>;

  constructor(
    private readonly name: string,
    private readonly stores: StoreNames<Schema>[],
  ) {}

  /** `work` may be run twice, so it must be all or nothing. */
  async use<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
    const attempt = async () => {
      const opened = this.open();
      try {
        return await work(await opened);
      } catch (error) {
        if (isLost(error)) this.drop(opened);
        throw error;
      }
    };
    return attempt().catch((error) => (isLost(error) ? attempt() : Promise.reject(error)));
  }

  private open() {
    if (this.opened) return this.opened;
    const opened: Promise<IDBPDatabase<Schema>> = openDB<Schema>(this.name, 1, {
      upgrade: (database) => {
        for (const store of this.stores) database.createObjectStore(store);
      },
      blocking: () => this.drop(opened),
    });
    opened.catch(() => this.drop(opened));
    this.opened = opened;
    return opened;
  }

  private drop(opened: Promise<IDBPDatabase<Schema>>) {
    if (this.opened === opened) this.opened = undefined;
    opened.then((database) => database.close()).catch(() => {});
  }
}

const isLost = (error: unknown) => error instanceof DOMException && LOST.includes(error.name);
