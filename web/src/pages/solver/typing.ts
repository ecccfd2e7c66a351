export const TILE_VALUES = [0, ...Array.from({ length: 17 }, (_, index) => 2 << index)];
const LONGEST_FIRST = TILE_VALUES.map(String).toReversed();

/**
 * The tiles in digits that were typed with nothing between them, taking the longest each time. `rest` is
 * what follows the last of them, and `isSound` says whether more digits could make that a tile.
 */
export function tilesTyped(digits: string) {
  const values: number[] = [];
  let rest = digits;
  for (;;) {
    const tile = LONGEST_FIRST.find((tile) => rest.startsWith(tile));
    if (!tile) return { values, rest, isSound: LONGEST_FIRST.some((tile) => tile.startsWith(rest)) };
    values.push(Number(tile));
    rest = rest.slice(tile.length);
  }
}
