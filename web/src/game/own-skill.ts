/** The skill that the player's own games show. The engine measures it, and says which games count. */
import type { GameRecord, Overview } from "../engine/rules";
import { isStandard } from "../engine/sizes";
import { adviser } from "../engine/thread";
import { listGames, load } from "./archive";

/** Older games than these say little of the player today. */
const MOST_GAMES = 30;
const MOST_MOVES = 20_000;
/** It is measured again after this many more moves. */
const REFRESH_MOVES = 60;

let measured: { key: string; skill: Promise<number | undefined> } | undefined;

async function measure(games: Overview[]) {
  const records: GameRecord[] = [];
  let moves = 0;
  for (const game of games) {
    if (moves > MOST_MOVES) break;
    const opened = await load(game.id);
    if (opened) records.push(opened.session.record());
    moves += game.moves;
  }
  return adviser.ask((service) => service.skillOf(records));
}

/** It is `undefined` until the player has made enough moves. It needs the net. */
export async function ownSkill() {
  const { games } = await listGames();
  const own = games.filter(
    ({ board, origin, aids }) => isStandard(board) && origin !== "import" && !aids.includes("autoplay"),
  );
  const latest = own.slice(0, MOST_GAMES);
  const key = latest.map(({ id, moves }) => `${id} ${Math.floor(moves / REFRESH_MOVES)}`).join();
  if (measured?.key !== key) {
    const skill = measure(latest);
    measured = { key, skill };
    skill.catch(() => {
      measured = undefined;
    });
  }
  return measured.skill;
}
