/** The text of the user's own evaluation. */
import { signal } from "@preact/signals";
import { browserWide } from "./local";

const KEY = "tilemax.evaluation.v1";
/** The space is shared with the rescue copies of games. */
export const LONGEST_KEPT = 100_000;

export interface StoredEvaluation {
  version: 1;
  text: string;
}

function textIn(stored: unknown): string | undefined {
  const { version, text } = Object(stored);
  return version === 1 && typeof text === "string" ? text : undefined;
}

/** The text of this visit, for as long as the browser refuses to keep it. */
export const unkept = signal<string | undefined>(undefined);
/** Counts changes, for those who show the text. */
export const evaluationChanges = signal(0);

export const readEvaluation = () => unkept.value ?? textIn(browserWide.read(KEY));

export function keepEvaluation(text: string) {
  if (text.length <= LONGEST_KEPT) browserWide.write(KEY, { version: 1, text });
  unkept.value = textIn(browserWide.read(KEY)) === text ? undefined : text;
  evaluationChanges.value++;
}

export function storedEvaluation(): StoredEvaluation | undefined {
  const text = readEvaluation();
  return text === undefined ? undefined : { version: 1, text };
}

/** Takes a backup's text. If there is another here, that stays, and the backup's follows it as comments. */
export function adoptEvaluation(stored: unknown) {
  const [ours, theirs] = [readEvaluation(), textIn(stored)];
  if (!theirs || ours?.includes(theirs)) return;
  const commented = theirs.replace(/^/gm, "// ");
  if (!ours || theirs.includes(ours)) keepEvaluation(theirs);
  else if (!ours.includes(commented)) keepEvaluation(`${ours}\n\n${commented}`);
}
