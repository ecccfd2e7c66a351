import type { Review } from "../../engine/generated/adviser";
import { language, localised } from "../../i18n";
import { enReview } from "../../i18n/en-review";
import { viReview } from "../../i18n/vi-review";

export const words = localised({ en: enReview, vi: viReview });

/** What the engine says of a review, in the present language. */
export const told = (review: Review) => review.words[language.value];

/** The mistake made on a move, counted from 1, with its words. */
export function mistakeOn(review: Review, move: number) {
  const index = review.mistakes.findIndex((mistake) => mistake.move === move);
  const [mistake, said] = [review.mistakes[index], told(review).mistakes[index]];
  return mistake && said && { ...mistake, said };
}

export type ToldMistake = NonNullable<ReturnType<typeof mistakeOn>>;
