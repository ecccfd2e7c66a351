/** What practice keeps, beside the ratings. The engine checks each value again when it reads it. */
import type { Card, StoredDrill } from "../engine/generated/adviser";
import { Ledger } from "./ledger";

const isCard = (value: unknown): value is Card => Array.isArray(Object(value).answers);
const isDrill = (value: unknown): value is StoredDrill => typeof Object(value).steps === "string";
const isPass = (value: unknown): value is { at: number } => Number.isFinite(Object(value).at);

/** The player's own mistakes, each under the key that the engine gives it. */
export const cards = new Ledger("cards", 1, isCard);

/** When each step of the path was passed, under its name. */
export const lessons = new Ledger("lessons", 1, isPass);

/** The drill in progress under "drill", and the lesson under "lesson". */
export const drills = new Ledger("drills", 1, isDrill);
