/** The player's tries at the daily game. The engine has each date's seed, and counts the streak. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { asCode, dailySeed, type Overview, streak } from "../engine/rules";
import { Ledger } from "../storage/ledger";

/** How far one game got. It is kept apart from the game, as deleting that must not give another try. */
export interface Try {
  id: string;
  seed: string;
  began: number;
  score: number;
  moves: number;
  board: string;
  over: boolean;
  aided: boolean;
}

function isTry(value: unknown): value is Try {
  const { id, seed, began, score, moves, board } = Object(value);
  const hasNames = [id, seed, board].every((text) => typeof text === "string");
  return hasNames && [began, score, moves].every(Number.isFinite) && asCode(board) !== undefined;
}

const tries = new Ledger("daily", 1, isTry);
export const triesAreRead = tries.ready;

/** The seed of a moment's date, where the player is. */
export const seedOn = (date: Date) =>
  dailySeed(date.getFullYear(), date.getMonth() + 1, date.getDate()) ?? "";

/** Today's seed. */
export const today = signal("");

/** By seed. If two tabs or two devices each began one, the earlier counts. */
export const countedTries = computed(() => {
  const latestFirst = [...tries.entries.value.values()].sort((a, b) => b.began - a.began);
  return new Map(latestFirst.map((attempt) => [attempt.seed, attempt]));
});

export const dailyStreak = computed(() => streak([...countedTries.value.keys()].join(" "), today.value));

/** Whether a game is the counted try of its day, or will be at its first move. */
export function isCounted({ id, seed, origin }: Overview) {
  const counted = countedTries.value.get(seed ?? "");
  return counted ? counted.id === id : origin === "new" && seed === today.value;
}

function note(game: Overview) {
  const { id, seed, score, moves, board, over, aids, length } = game;
  if (!seed || length === 0 || !isCounted(game)) return;
  const before = countedTries.value.get(seed);
  const aided = aids.length > 0;
  // A look back through a finished game is not its result.
  if (before && (before.over || (before.board === board && before.aided === aided))) return;
  void tries.put(id, { id, seed, began: before?.began ?? Date.now(), score, moves, board, over, aided });
}

/** Keeps the date, and the result of the game in play if that is a counted try, up to date. */
export async function followDaily(inPlay: { value: Overview }) {
  const lookAtClock = () => {
    today.value = seedOn(new Date());
  };
  lookAtClock();
  setInterval(lookAtClock, 10_000);
  document.addEventListener("visibilitychange", lookAtClock);
  await tries.ready;
  // It follows the game alone: a tab that is behind must not answer another's news with its own.
  effect(() => {
    const game = inPlay.value;
    untracked(() => note(game));
  });
}
