import { afterEach, expect, test, vi } from "vitest";
import { countedTries } from "../../src/game/daily";
import { challenges } from "../../src/storage/challenges";
import { adoptLedgers, allLedgers, Ledger, ledgerFailure, rescueLedgers } from "../../src/storage/ledger";
import { ratings } from "../../src/storage/ratings";
import { randomId } from "../../src/storage/saved-game";
import LEDGERS_V1 from "../fixtures/ledgers-v1.json";

afterEach(() => vi.restoreAllMocks());

const isNumber = (value: unknown) => typeof value === "number";

/** A ledger as a tab that has just been opened has it. */
async function opened(name: string) {
  const ledger = new Ledger(name, 1, isNumber);
  await ledger.ready;
  return ledger;
}

const contents = (ledger: Ledger<number>) => Object.fromEntries(ledger.entries.value);
const storedIn = async (name: string) => (await allLedgers()).entries.filter(({ ledger }) => ledger === name);

const refuseOneWrite = () =>
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });

test("entries of version 1 are read, and of two tries at one day the earlier counts", async () => {
  await adoptLedgers(LEDGERS_V1);
  await expect.poll(() => countedTries.value.get("20261231")?.score).toBe(2048);
  await expect.poll(() => challenges.entries.value.get("7")).toBe(1200);
  await expect.poll(() => ratings.entries.value.get("43")?.rating).toBe(1012);
});

test("two tabs that write at once end with the same entries", async () => {
  const name = randomId();
  const [one, other] = [await opened(name), await opened(name)];
  await Promise.all([one.put("a", 1), other.put("b", 2)]);
  await expect.poll(() => contents(other)).toEqual({ a: 1, b: 2 });
  vi.spyOn(Date, "now").mockReturnValue(0);
  await other.put("a", 3);
  vi.restoreAllMocks();
  await expect.poll(() => contents(one)).toEqual({ a: 3, b: 2 });
  expect(contents(await opened(name))).toEqual({ a: 3, b: 2 });
});

test("an old backup undoes no later change, and its junk is passed over", async () => {
  const name = randomId();
  const ledger = await opened(name);
  await ledger.put("a", 1);
  const backup = await storedIn(name);
  await ledger.put("a", 2);
  await adoptLedgers([null, { ledger: name }, ...backup]);
  expect(contents(await opened(name))).toEqual({ a: 2 });
});

test("a newer release's entry and a damaged one are not shown, and stay as they are", async () => {
  const name = randomId();
  const entries = [
    { ledger: name, key: "damaged", version: 1, changed: 1, value: "?" },
    { ledger: name, key: "newer", version: 2, changed: 1, value: 5 },
  ];
  await adoptLedgers(entries);
  const ledger = await opened(name);
  expect(contents(ledger)).toEqual({});
  await ledger.put("newer", 6);
  expect(await storedIn(name)).toEqual(entries);
});

test("a rescue of version 1 is read before a ledger is ready, and stays until it is stored", async () => {
  const name = randomId();
  const key = "tilemax.unsaved-ledgers.v1.42";
  localStorage.setItem(key, JSON.stringify([{ ledger: name, key: "a", version: 1, changed: 1, value: 5 }]));
  refuseOneWrite();
  expect([contents(await opened(name)), Object.keys(localStorage)]).toEqual([{}, [key]]);
  expect([contents(await opened(name)), Object.keys(localStorage)]).toEqual([{ a: 5 }, []]);
});

test("a page that is left rescues its entries only while they are unsaved", async () => {
  const ledger = await opened(randomId());
  await ledger.put("a", 1);
  rescueLedgers();
  expect(Object.keys(localStorage)).toEqual([]);
  const writing = ledger.put("b", 2);
  rescueLedgers();
  expect(Object.values(localStorage).map((text) => JSON.parse(text))).toMatchObject([
    [{ key: "b", value: 2 }],
  ]);
  await writing;
});

test("an entry that storage refuses is reported, backed up, and stored with the next", async () => {
  const name = randomId();
  const ledger = await opened(name);
  refuseOneWrite();
  await ledger.put("a", 1);
  expect(ledgerFailure.value).toHaveProperty("name", "QuotaExceededError");
  expect(await storedIn(name)).toMatchObject([{ key: "a", value: 1 }]);
  await ledger.put("b", 2);
  expect([ledgerFailure.value, contents(await opened(name))]).toEqual([undefined, { a: 1, b: 2 }]);
});
