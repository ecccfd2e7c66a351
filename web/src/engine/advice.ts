import type { Hint, PlayerSettings } from "./generated/adviser";
import { netFor } from "./net";
import { sizeOf } from "./sizes";
import { adviser } from "./thread";

export type { Hint, PlayerSettings };
export type PlayerName = NonNullable<PlayerSettings["player"]>;

/** The classic bot stands in until the net for this board is there. */
export function available(player: PlayerName, board: string): PlayerName {
  return player === "net" && netFor(board).state.value !== "ready" ? "classic" : player;
}

export const hintOn = (board: string, player: PlayerName) =>
  adviser.ask((service) => service.hint(board, { player, level: "analyse", size: sizeOf(board) }));
