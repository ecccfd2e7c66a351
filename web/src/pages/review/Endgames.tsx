import { Chip } from "../../components/Board";
import { Button } from "../../components/Button";
import { Problem } from "../../components/Problem";
import type { Review } from "../../engine/generated/adviser";
import { t } from "../../i18n";
import type { Checker } from "./reviewing";
import { mistakeOn, told, words } from "./words";

interface Props {
  review: Review;
  checker: Checker;
  onShow(move: number): void;
}

function Check({ review, checker, target }: Omit<Props, "onShow"> & { target: number }) {
  const { check, checking, checkFailed } = words.value;
  const share = checker.target === target ? checker.share : undefined;
  const isRunning = typeof share === "number";
  const isBusy = checker.target !== undefined && checker.share !== null;
  return (
    <>
      <Problem>{share === null && checkFailed}</Problem>
      {/* Its own place, so that a second tap on the button cannot cancel. */}
      <div class="row">
        <Button
          icon="search"
          disabled={isBusy || !checker.isReady}
          onClick={() => checker.start({ target, earlier: review.endgames })}
        >
          {check}
        </Button>
      </div>
      {isRunning && (
        <div class="row checking">
          <progress value={share} aria-label={checking} />
          <Button onClick={checker.cancel}>{t.value.common.cancel}</Button>
        </div>
      )}
    </>
  );
}

/** The last and hardest first. */
export function Endgames({ review, checker, onShow }: Props) {
  const cards = review.endgames.map(({ target, costliest, checks }, index) => (
    <li key={target} data-endgame={target}>
      <p>
        <Chip value={target} /> {told(review).endgames[index]}
      </p>
      {costliest.length > 0 && (
        <div class="row">
          <span class="quiet">{words.value.costliest}</span>
          {costliest.map((move) => (
            <Button key={move} onClick={() => onShow(move)}>
              <span class={`grade ${mistakeOn(review, move)?.grade}`}>{t.value.numbers.whole(move)}</span>
            </Button>
          ))}
        </div>
      )}
      {!checks && <Check review={review} checker={checker} target={target} />}
    </li>
  ));
  return <ul class="endgames">{cards.reverse()}</ul>;
}
