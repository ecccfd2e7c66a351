import { expect, test } from "vitest";
import type { Overview } from "../../src/engine/rules";
import { ticksAround, tileShares, trendLine } from "../../src/pages/progress/series";

test.each([
  [0, 34_328, 1, [0, 10_000, 20_000, 30_000, 40_000]],
  [7, 11, 1, [7, 8, 9, 10, 11]],
  [1012, 1012, 10, [1010, 1020]],
  [100, 100, 1, [99, 100]],
  [0, 0, 1, [0, 1]],
])("the scale from %d to %d has round lines", (low, high, finest, ticks) => {
  expect(ticksAround(low, high, finest)).toEqual(ticks);
});

test("the line is the mean of the last five", () => {
  expect(trendLine([10, 20, 0, 10, 10, 60])).toEqual([10, 15, 10, 10, 10, 20]);
});

test("a game counts for its largest tile and every smaller one", () => {
  const games = [..."9aab"].map((tile) => ({ board: tile.padEnd(16, "0") }) as Overview);
  expect(tileShares(games).map(({ tile, share }) => [tile, share])).toEqual([
    [256, 1],
    [512, 1],
    [1024, 0.75],
    [2048, 0.25],
    [4096, 0],
  ]);
});
