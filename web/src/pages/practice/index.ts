import { DrillsPage } from "./DrillsPage";
import { loadPractice } from "./engine";
import { MistakesPage } from "./MistakesPage";
import { PathPage } from "./PathPage";
import { PracticePage } from "./PracticePage";
import { PuzzlesPage } from "./PuzzlesPage";
import "../../styles/practice.css";

/** The pages, once they have their rules and what was stored. */
export async function practicePages() {
  await loadPractice();
  return {
    practice: PracticePage,
    puzzles: PuzzlesPage,
    mistakes: MistakesPage,
    drills: DrillsPage,
    path: PathPage,
  };
}
