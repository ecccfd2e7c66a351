import { useEffect, useMemo, useState } from "preact/hooks";
import { linkTo } from "../../browser/router";
import { Icon } from "../../components/Icon";
import { cardsOf, offerAfter, type Review, type NextStep as Step } from "../../engine/generated/adviser";
import type { GameRecord } from "../../engine/rules";
import { language } from "../../i18n";
import { lessons } from "../../storage/practice";
import { loadPractice } from "./engine";
import { addCards, deckNow } from "./standing";

function linkOf(step: Step) {
  switch (step.kind) {
    case "lesson":
      return linkTo("path", { lesson: step.lesson });
    case "mistakes":
      return linkTo("mistakes");
    case "puzzles":
      return linkTo("puzzles", { theme: step.theme });
    case "drill":
      return linkTo("drills", { goal: String(step.goal) });
  }
}

/** Adds a reviewed game's mistakes to the player's own, and gives what to practise next once that is known. */
export function useNextStep(review: Review, record: GameRecord) {
  const [filed, setFiled] = useState<Review>();
  useEffect(() => {
    const file = () => {
      addCards(cardsOf(review, record));
      setFiled(review);
    };
    // The review is whole without the offer, and files its mistakes when it is next opened.
    loadPractice().then(file, () => {});
  }, [review]);
  return useMemo(() => {
    const offer =
      filed && offerAfter(filed, [...lessons.entries.peek().keys()], deckNow().due, language.value);
    return offer && { href: linkOf(offer.step), words: offer.words };
  }, [filed, language.value]);
}

export const NextStep = ({ offer }: { offer: ReturnType<typeof useNextStep> }) =>
  offer ? (
    <a class="button primary" href={offer.href}>
      <Icon name="target" />
      {offer.words}
    </a>
  ) : null;
