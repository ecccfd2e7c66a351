import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../../browser/router";
import { PageLink } from "../../components/PageLink";
import { Stats } from "../../components/Stats";
import type { Card } from "../../engine/generated/adviser";
import type { Direction } from "../../engine/rules";
import { adviser } from "../../engine/thread";
import { t } from "../../i18n";
import { PuzzleScreen, usePuzzle } from "./PuzzleScreen";
import { deckNow, noteAnswer } from "./standing";
import { words } from "./words";

/** How often to look for a mistake that has come back. */
const LOOK_MS = 15_000;

/** It stays on the page from round to round, so that the keyboard's focus does. */
function Recall({ card, round, onNext }: { card: Card; round: number; onNext(): void }) {
  const [given, give] = useState<{ round: number; answer: Direction }>();
  const asked = usePuzzle(String(round), () => adviser.ask((service) => service.recall(card)));
  const [{ due, learnt }, { deck }] = [deckNow(), words.value];
  return (
    <PuzzleScreen
      asked={asked}
      title={t.value.pages.mistakes}
      detail={deck.turned}
      stats={
        <Stats
          items={[
            [deck.due, due],
            [deck.learnt, learnt],
          ]}
        />
      }
      answer={given?.round === round ? given.answer : undefined}
      onAnswer={(direction, right) => {
        give({ round, answer: direction });
        noteAnswer(card, right);
      }}
      onNext={onNext}
    />
  );
}

function Rest({ onDue }: { onDue(): void }) {
  const [, look] = useState(0);
  const [now, { deck }, { pages }] = [deckNow(), words.value, t.value];
  useEffect(() => {
    const timer = setInterval(() => look(Date.now()), LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (now.due > 0) onDue();
  });
  return (
    <div class="narrow">
      <h1>{pages.mistakes}</h1>
      <p class="lead">{now.words}</p>
      <Stats
        items={[
          [deck.due, now.due],
          [deck.waiting, now.waiting],
          [deck.learnt, now.learnt],
        ]}
      />
      <p class="quiet">{deck.how}</p>
      <ul class="page-links">
        <li>
          <PageLink
            href={linkTo("review")}
            icon="search"
            tile={128}
            title={pages.review}
            detail={deck.toReview}
          />
        </li>
        <li>
          <PageLink
            href={linkTo("puzzles")}
            icon="hint"
            tile={16}
            title={pages.puzzles}
            detail={deck.toPuzzles}
          />
        </li>
      </ul>
    </div>
  );
}

export function MistakesPage() {
  const [{ card, round }, setTurn] = useState(() => ({ card: deckNow().next, round: 0 }));
  const next = () => setTurn({ card: deckNow().next, round: round + 1 });
  return card ? <Recall round={round} card={card} onNext={next} /> : <Rest onDue={next} />;
}
