/** An empty cell, and every tile up to the largest. */
export const tileValues = (largest: number) => [
  0,
  ...Array.from({ length: Math.log2(largest) }, (_, index) => 2 << index),
];

/**
 * The tiles in digits that were typed with nothing between them, taking the longest each time. `rest` is
 * what follows the last of them, and `isSound` says whether more digits could make that a tile.
 */
export function tilesTyped(digits: string, largest: number) {
  const longestFirst = tileValues(largest).map(String).toReversed();
  const values: number[] = [];
  let rest = digits;
  for (;;) {
    const tile = longestFirst.find((tile) => rest.startsWith(tile));
    if (!tile) return { values, rest, isSound: longestFirst.some((tile) => tile.startsWith(rest)) };
    values.push(Number(tile));
    rest = rest.slice(tile.length);
  }
}
