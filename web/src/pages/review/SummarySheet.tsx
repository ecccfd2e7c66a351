import type { ComponentChildren } from "preact";
import { Sheet } from "../../components/Sheet";
import type { Review } from "../../engine/generated/adviser";
import { language, t } from "../../i18n";
import { Endgames } from "./Endgames";
import type { Costs } from "./own-level";
import type { Checker } from "./reviewing";
import type { Walk } from "./walk";
import { mistakeOn, told, words } from "./words";

const MOST_LISTED = 10;

interface Shared {
  review: Review;
  walk: Walk;
  costs: Costs;
}

function Mistakes({ title, moves, review, walk, costs }: Shared & { title: string; moves: number[] }) {
  if (moves.length === 0) return null;
  const mistakes = moves.flatMap((move) => mistakeOn(review, move) ?? []);
  return (
    <>
      <h3>{title}</h3>
      {mistakes.map(({ move, grade, said }) => (
        <button key={move} type="button" class="moment" onClick={() => walk.show(move)}>
          <b>{words.value.move(move)}</b> <b class={`grade ${grade}`}>{said.grade}</b>{" "}
          <span class="quiet">{costs[move]?.[language.value] ?? said.consequence}</span>
        </button>
      ))}
    </>
  );
}

interface Props extends Shared {
  checker: Checker;
  /** What follows the headline. */
  children: ComponentChildren;
}

export function SummarySheet({ review, walk, costs, checker, children }: Props) {
  const { endgames, keyMoments, otherMistakes } = words.value;
  const others = review.costliest.filter((move) => !review.key_moments.includes(move)).slice(0, MOST_LISTED);
  const close = () => {
    walk.showsSummary.value = false;
  };
  return (
    <Sheet title={`${t.value.pages.review}: ${t.value.games.points(review.score)}`} onClose={close}>
      <div class="review-summary">
        <p>
          <b>{told(review).summary[0]}</b> {told(review).headline}
        </p>
        {children}
        {review.endgames.length > 0 && <h3>{endgames}</h3>}
        {review.endgames.length > 0 && <Endgames review={review} checker={checker} onShow={walk.show} />}
        <Mistakes title={keyMoments} review={review} moves={walk.moments} walk={walk} costs={costs} />
        <Mistakes title={otherMistakes} review={review} moves={others} walk={walk} costs={costs} />
      </div>
    </Sheet>
  );
}
