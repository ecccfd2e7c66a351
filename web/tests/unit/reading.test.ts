import { expect, test } from "vitest";
import { importGame, initSync } from "../../src/engine/generated/adviser";
import { builtAsset } from "../built-asset";

initSync({ module: builtAsset("adviser_bg") });

test("an empty board is refused in both languages, as the commands refuse it", () => {
  const words = { en: "the board has no tile to move", vi: "bàn không có quân nào để đi" };
  expect(() => importGame(Buffer.from("0".repeat(16)))).toThrow(
    expect.objectContaining({ cause: { words, before: null } }),
  );
});
