import { expect, test } from "vitest";
import { DIRECTIONS, slide } from "../../src/engine/rules";
import { enGuide } from "../../src/i18n/en-guide";
import { viGuide } from "../../src/i18n/vi-guide";
import { HABITS, MISTAKES, type Topic } from "../../src/pages/guide/examples";

test.each(Object.entries({ ...HABITS, ...MISTAKES }))(
  "%s: every line is legal and has a note",
  (topic, example) => {
    for (const line of example.lines) {
      expect(
        line.reduce((board, move) => slide(board, move)?.board ?? "illegal", example.board),
      ).toHaveLength(16);
    }
    for (const { strategy } of [enGuide, viGuide])
      expect(strategy.topics[topic as Topic].notes).toHaveLength(example.lines.length);
  },
);

test("the rushed move does lose whichever tile comes", () => {
  const after = String(slide(MISTAKES.rushing.board, "left")?.board);
  for (const tile of "12")
    expect(DIRECTIONS.filter((move) => slide(after.replace("0", tile), move))).toEqual([]);
});

test("the chased merge does part the 8 from its twin", () => {
  const { board } = MISTAKES.chasing;
  expect([board, slide(board, "left")?.board]).toEqual(["6543011300000000", "6543230000000000"]);
});
