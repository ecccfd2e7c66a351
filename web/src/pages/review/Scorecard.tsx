import { Button } from "../../components/Button";
import type { Review } from "../../engine/generated/adviser";
import { language } from "../../i18n";
import type { Walk } from "./walk";
import { words } from "./words";

const GRADES = ["blunder", "mistake", "inaccuracy"] as const;

/** The accuracy, and the count of each grade. A count leads through its mistakes. */
export function Scorecard({ review, walk }: { review: Review; walk: Walk }) {
  const { accuracy, grades, details, endgames } = words.value;
  const figure = review.accuracy?.toLocaleString(language.value, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });
  const showSummary = () => {
    walk.showsSummary.value = true;
  };
  return (
    <>
      <div class="scorecard">
        <p class="accuracy">
          <b>{figure ? `${figure}%` : "–"}</b> {accuracy}
        </p>
        {GRADES.map((grade) => {
          const count = review.mistakes.filter((mistake) => mistake.grade === grade).length;
          return (
            <button
              key={grade}
              type="button"
              class={grade}
              aria-disabled={count === 0}
              onClick={() => walk.toMistake(1, grade)}
            >
              <b>{count}</b> {grades[grade]}
            </button>
          );
        })}
      </div>
      <Button icon="list" onClick={showSummary}>
        {review.endgames.length > 1 ? endgames : details}
      </Button>
    </>
  );
}
