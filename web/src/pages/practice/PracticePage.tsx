import { SectionPage } from "../sections/SectionPage";
import { deckNow, path, puzzleStanding } from "./standing";
import { words } from "./words";

/** The section's list of pages, with where the player stands in those that they have begun. */
export function PracticePage() {
  const { rating, solved } = puzzleStanding.value;
  const passed = path.value.filter(({ isPassed }) => isPassed).length;
  const { standing } = words.value;
  const details = {
    puzzles: solved > 0 ? standing.puzzles(rating.rating, solved) : undefined,
    mistakes: deckNow().words,
    path: passed > 0 ? standing.path(passed, path.value.length) : undefined,
  };
  return <SectionPage details={details} />;
}
