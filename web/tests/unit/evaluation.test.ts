import { expect, test } from "vitest";
import {
  adoptEvaluation,
  keepEvaluation,
  LONGEST_KEPT,
  readEvaluation,
  storedEvaluation,
  unkept,
} from "../../src/storage/evaluation";
import EVALUATION_V1 from "../fixtures/evaluation-v1.json";

test("a text of version 1 is read, and written back as it was", () => {
  localStorage.setItem("tilemax.evaluation.v1", JSON.stringify(EVALUATION_V1));
  expect([readEvaluation(), storedEvaluation()]).toEqual([EVALUATION_V1.text, EVALUATION_V1]);
});

test("restoring loses neither text, and a second time changes nothing", () => {
  keepEvaluation("ours");
  for (const stored of [
    undefined,
    { version: 1, text: 4 },
    { version: 1, text: "a\nb" },
    { version: 1, text: "a\nb" },
  ]) {
    adoptEvaluation(stored);
  }
  expect(readEvaluation()).toBe("ours\n\n// a\n// b");
});

test("a text that cannot be kept lasts for the visit, and is known not to be kept", () => {
  const long = "x".repeat(LONGEST_KEPT + 1);
  keepEvaluation(long);
  expect([unkept.value, storedEvaluation()?.text]).toEqual([long, long]);
  keepEvaluation("short");
  expect([unkept.value, readEvaluation()]).toEqual([undefined, "short"]);
});
