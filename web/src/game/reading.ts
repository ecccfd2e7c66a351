/** The engine's one reader of boards and games, for files, pasted text and links alike. */
import type { Imported } from "../engine/generated/adviser";
import type { GameRecord, Size } from "../engine/rules";
import { adviser } from "../engine/thread";
import type { Text } from "../i18n";

/** The engine's own limit, checked here so that a film is not read into memory first. */
const MAX_MEGABYTES = 16;

export interface Refusal {
  why: Text;
  /** The game up to the damage. */
  before?: GameRecord | null;
}

/** A bare board has `size`, if that is given, or else the size of its shape. */
export async function read(source: Blob | string, size?: Size): Promise<Imported | Refusal> {
  const file = new Blob([source]);
  if (file.size > MAX_MEGABYTES * 2 ** 20) return { why: (t) => t.games.tooLarge(MAX_MEGABYTES) };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { why: (t) => t.games.unopened };
  const answer = await adviser
    .ask(async (service) => service.readGame(new Uint8Array(buffer), size))
    .catch(() => undefined);
  if (!answer) return { why: (t) => t.advice.failed };
  if (!("problem" in answer)) return answer;
  const { words, before } = answer.problem;
  return { why: (t) => words[t.language], before };
}
