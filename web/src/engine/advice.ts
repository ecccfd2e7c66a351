import type { Hint, PlayerSettings } from "./generated/adviser";
import { netState } from "./net";
import { adviser } from "./thread";

export type { Hint, PlayerSettings };
export type PlayerName = NonNullable<PlayerSettings["player"]>;

/** The classic bot stands in until the net is there. */
export function available(player: PlayerName): PlayerName {
  return player === "net" && netState.value !== "ready" ? "classic" : player;
}

export const hintOn = (board: string, player: PlayerName) =>
  adviser.ask((service) => service.hint(board, { player, level: "analyse" }));
