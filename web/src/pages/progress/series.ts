/** The arithmetic of the charts. */
import { largestTile } from "../../engine/frame";
import type { Overview } from "../../engine/rules";
import { shapeOf } from "../../engine/sizes";

export interface Point {
  /** Milliseconds since 1970. */
  at: number;
  value: number;
}

/** How many of the latest points a point of the trend line averages. */
export const SMOOTHING = 5;

export const trendLine = (values: number[]) =>
  values.map((_, index) => {
    const latest = values.slice(Math.max(0, index + 1 - SMOOTHING), index + 1);
    return latest.reduce((sum, value) => sum + value) / latest.length;
  });

/** Round values, evenly spaced, that enclose `low` and `high`. No step is under `finest`. */
export function ticksAround(low: number, high: number, finest: number) {
  const rough = Math.max((high - low) / 4, finest);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
  const last = Math.max(1, Math.ceil(high / step));
  const first = Math.min(Math.floor(low / step), last - 1);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** The share of games that made each of five tiles, the last of which is the next to aim at. */
export function tileShares(games: Overview[]) {
  const largest = games.map(({ board }) => largestTile(board));
  const shape = shapeOf(games[0]?.board ?? "");
  const best = largest.reduce((one, other) => Math.max(one, other), Math.min(256, shape.winningTile / 2));
  const next = Math.min(shape.largestTile, 2 * best);
  return [16, 8, 4, 2, 1].map((divisor) => {
    const tile = next / divisor;
    return { tile, share: largest.filter((made) => made >= tile).length / games.length };
  });
}
