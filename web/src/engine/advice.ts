import type { Advice, PlayerSettings } from "./generated/adviser";
import { netState } from "./net";
import { adviser } from "./thread";

export type { PlayerSettings };
export type PlayerName = NonNullable<PlayerSettings["player"]>;

export interface BoardAdvice extends Advice {
  board: string;
}

/** The classic bot stands in until the net is there. */
export function available(player: PlayerName): PlayerName {
  return player === "net" && netState.value !== "ready" ? "classic" : player;
}

export async function adviseOn(board: string, player: PlayerName): Promise<BoardAdvice> {
  const advice = await adviser.ask((service) => service.advise(board, { player, level: "analyse" }));
  return { ...advice, board };
}
