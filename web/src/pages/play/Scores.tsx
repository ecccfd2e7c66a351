import { bestKind, slide } from "../../engine/rules";
import type { CurrentGame } from "../../game/current-game";
import { t } from "../../i18n";

export function Scores({ current }: { current: CurrentGame }) {
  const view = current.view.value;
  const { move } = current.frame.value;
  const points = move && slide(move.from, move.direction)?.points;
  const unaided = bestKind(view) === "unaided";
  const { play, numbers } = t.value;
  return (
    <dl class="scores">
      <div>
        <dt>{play.score}</dt>
        <dd>
          <span data-score={view.score}>{numbers.whole(view.score)}</span>
          {points ? (
            <span class="gain" key={view.moves} aria-hidden="true">
              +{points}
            </span>
          ) : null}
        </dd>
      </div>
      <div>
        <dt>{unaided ? play.best : play.bestAided}</dt>
        <dd>{numbers.whole(current.bests.value[unaided ? "unaided" : "aided"])}</dd>
      </div>
    </dl>
  );
}
