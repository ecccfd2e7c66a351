/** The user's code: its text, running it, and what went wrong. */
import { signal } from "@preact/signals";
import { type Fault, PATIENCE_SECONDS } from "../../../sandbox/fault";
import { Sandbox } from "../../../sandbox/sandbox";
import { evaluationChanges, readEvaluation } from "../../../storage/evaluation";
import { running } from "../dials";
import { example } from "./example";
import { ownWords } from "./words";

/** A fault, and the code that had it. */
export interface Failure {
  fault: Fault;
  code: string;
}

export const failure = signal<Failure | undefined>(undefined);

// Another tab's typing shows here, so that the next key here does not overwrite it.
window.addEventListener("storage", () => evaluationChanges.value++);

export const exampleText = () => example(ownWords.value.comments);

export function currentText() {
  void evaluationChanges.value;
  return readEvaluation() ?? exampleText();
}

export function stop() {
  running.value?.stop();
  running.value = undefined;
}

export function run() {
  const code = currentText();
  running.value?.stop();
  failure.value = undefined;
  running.value = new Sandbox(code, (fault) => {
    stop();
    failure.value = { fault, code };
  });
}

/** The line at fault. For a bracket that is never closed, a browser may name one past the end. */
export function lineOf({ fault, code }: Failure) {
  if (fault.kind !== "thrown" || !fault.line) return undefined;
  return Math.min(fault.line, code.trimEnd().split("\n").length);
}

export function describe(failed: Failure) {
  const [words, { fault }, line] = [ownWords.value, failed, lineOf(failed)];
  switch (fault.kind) {
    case "thrown":
      return line ? words.atLine(line, fault.message) : words.threw(fault.message);
    case "notANumber":
      return words.notANumber(fault.value, fault.board);
    case "noFunction":
      return words.noFunction;
    case "endless":
      return words.endless(PATIENCE_SECONDS);
    default:
      return words.noEngine;
  }
}
