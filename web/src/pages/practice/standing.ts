/** What the player's practice has come to. */
import { computed } from "@preact/signals";
import {
  answerCard,
  type Card,
  cardKey,
  firstRating,
  type Puzzle,
  ratingAfter,
  viewDeck,
} from "../../engine/generated/adviser";
import type { Direction } from "../../engine/rules";
import { language } from "../../i18n";
import { cards, lessons } from "../../storage/practice";
import { ratings } from "../../storage/ratings";
import { terms } from "./engine";

const LATEST = 11;

const answers = computed(() => [...ratings.entries.value.values()].sort((a, b) => a.at - b.at));

export const puzzleStanding = computed(() => {
  const [all, first] = [answers.value, firstRating()];
  const { rating, deviation } = { ...first, ...all.at(-1) };
  return {
    rating: { rating, deviation },
    latest: all.slice(-LATEST).map(({ right }) => Boolean(right)),
    solved: all.filter(({ right }) => right).length,
    streak: all.length - 1 - all.findLastIndex(({ right }) => !right),
  };
});

/** An answer is kept under its board, so no reload, link or second tab rates a puzzle twice. */
export function rate({ assessment, difficulty }: Puzzle, answer: Direction, right: boolean) {
  if (!difficulty || ratings.entries.value.has(assessment.board)) return;
  const before = puzzleStanding.value.rating;
  const after = ratingAfter(before, difficulty, right);
  // A clock that was put back must not hide the new rating behind older ones.
  const at = Math.max(Date.now(), (answers.value.at(-1)?.at ?? 0) + 1);
  void ratings.put(assessment.board, { at, ...after, gain: after.rating - before.rating, answer, right });
}

export const deckNow = () => viewDeck([...cards.entries.value.values()], Date.now(), language.value);

export function noteAnswer(card: Card, right: boolean) {
  const key = cardKey(card);
  void cards.put(key, answerCard(cards.entries.value.get(key) ?? card, right, Date.now()));
}

export function addCards(found: Card[]) {
  for (const card of found) if (!cards.entries.peek().has(cardKey(card))) void cards.put(cardKey(card), card);
}

/** The steps of the path, each with whether it is passed. */
export const path = computed(() =>
  terms.value.lessons.map((step) => ({ ...step, isPassed: lessons.entries.value.has(step.lesson) })),
);
