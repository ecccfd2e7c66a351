/** The rules of practice run on the page's own thread, so that no key waits. Only the coach is in a worker. */
import { computed } from "@preact/signals";
import init, { practiceTerms } from "../../engine/generated/adviser";
import { language } from "../../i18n";
import { cards, drills, lessons } from "../../storage/practice";
import { ratings } from "../../storage/ratings";

export async function loadPractice() {
  await Promise.all([init(), ratings.ready, cards.ready, lessons.ready, drills.ready]);
}

/** What there is to choose from, with its names. */
export const terms = computed(() => practiceTerms(language.value));

type Named<T> = [choice: T, name: string][];

/** The choice that a link names, if it is one. */
export const choiceIn = <T>(named: Named<T>, text: string | null) =>
  named.find(([choice]) => choice === text)?.[0];

export const nameIn = <T>(named: Named<T>, wanted?: T | null) =>
  named.find(([choice]) => choice === wanted)?.[1];

export const choicesIn = <T>(named: Named<T>) => named.map(([choice]) => choice);

/** A link's seed, or else a random one. */
export function seedIn(query?: URLSearchParams) {
  const given = query?.get("seed") ?? "";
  return /^\d+$/.test(given) ? Number(given) >>> 0 : Math.floor(Math.random() * 2 ** 32);
}
