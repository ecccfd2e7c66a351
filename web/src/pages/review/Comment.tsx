import { linkTo } from "../../browser/router";
import { Button } from "../../components/Button";
import { Icon } from "../../components/Icon";
import type { Review } from "../../engine/generated/adviser";
import { DIRECTIONS, type Direction, roughChance, slide } from "../../engine/rules";
import { language, t } from "../../i18n";
import type { Costs } from "./own-level";
import type { Walk } from "./walk";
import { mistakeOn, type ToldMistake, told, words } from "./words";

/** A move that cost less than this is not worth a remark. */
const SLIGHT_COST = 0.05;

export const TopicLink = ({ topic }: { topic: string | null }) =>
  topic ? <a href={linkTo("strategy", { topic })}>{words.value.learn}</a> : null;

/** A move drawn as it is on the board, so that this is also the key to the marks there. */
const Mark = ({ kind, direction }: { kind: "played" | "better"; direction: Direction }) => (
  <span class="legend">
    {words.value[kind]}{" "}
    <span class={`mark ${kind}`} role="img" aria-label={t.value.directions[direction]}>
      <Icon name={direction} />
    </span>
  </span>
);

function replyTo(answer: Direction | undefined, { board, played, best, sound }: ToldMistake) {
  const { isBest, isSound, wasPlayed, isIllegal, isWrong } = words.value;
  if (!answer) return;
  if (answer === best) return isBest;
  if (answer === played) return wasPlayed;
  if (sound[DIRECTIONS.indexOf(answer)]) return isSound(t.value.directions[answer]);
  return slide(board, answer) ? isWrong : isIllegal;
}

export function Question({ mistake, walk }: { mistake: ToldMistake; walk: Walk }) {
  const { moment, move, find, showAnswer } = words.value;
  return (
    <div class="news question">
      <div>
        <h2>
          <span>{`${moment(walk.moments.indexOf(mistake.move) + 1, walk.moments.length)} · ${move(mistake.move)}`}</span>
          <Mark kind="played" direction={mistake.played} />
        </h2>
        <p>{replyTo(walk.place.value.answer, mistake) ?? find}</p>
      </div>
      <div class="answers">
        {(["left", "up", "down", "right"] as const).map((direction) => (
          <Button
            key={direction}
            icon={direction}
            label={t.value.directions[direction]}
            onClick={() => walk.answer(direction)}
          />
        ))}
        <Button onClick={() => walk.step(0)}>{showAnswer}</Button>
      </div>
    </div>
  );
}

interface Props {
  review: Review;
  move: number;
  answer?: Direction;
  costs: Costs;
}

function Remark({ review, move, answer, costs }: Props) {
  const [verdict, mistake] = [review.verdicts[move - 1], mistakeOn(review, move)];
  const { end, slightlyBetter, sound, chance } = words.value;
  const unlucky = review.lost_by === "luck" && review.turning_point === move && told(review).headline;
  if (!verdict) return <p>{end(review.score)}</p>;
  if (mistake) {
    const { reason, consequence, topic } = mistake.said;
    return (
      <p>
        <b class="right">{replyTo(answer, mistake)}</b> {reason}{" "}
        {costs[move]?.[language.value] ?? consequence} <TopicLink topic={topic} />
      </p>
    );
  }
  const choice = verdict.cost > SLIGHT_COST ? slightlyBetter(t.value.directions[verdict.best]) : sound;
  // A review of version 1 has no chances.
  const outlook = verdict.target ? chance(verdict.target, roughChance(verdict.chance, language.value)) : "";
  return <p>{`${choice} ${unlucky || outlook}`}</p>;
}

export function Comment(props: Props) {
  const { review, move } = props;
  const [verdict, mistake] = [review.verdicts[move - 1], mistakeOn(review, move)];
  return (
    <div class="news comment">
      <h2>
        <span>
          {verdict ? words.value.move(move) : words.value.final}{" "}
          {mistake && <span class={`grade ${mistake.grade}`}>{mistake.said.grade}</span>}
        </span>
        {mistake && <Mark kind="better" direction={mistake.best} />}
        {verdict && <Mark kind="played" direction={verdict.played} />}
      </h2>
      <Remark {...props} />
    </div>
  );
}
