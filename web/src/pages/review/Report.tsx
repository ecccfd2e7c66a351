import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { linkTo, rewriteAddress } from "../../browser/router";
import { describeRisk } from "../../components/advice-words";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { Slider } from "../../components/fields";
import type { Review } from "../../engine/generated/adviser";
import type { GameRecord } from "../../engine/rules";
import { language, t } from "../../i18n";
import { belongsToControl } from "../../input/keys";
import { Playback } from "./playback";
import { RiskChart } from "./RiskChart";

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** The mistake made on a move, counted from 1, with its words. */
function mistakeOn(review: Review, move: number) {
  const index = review.mistakes.findIndex((mistake) => mistake.move === move);
  const [mistake, words] = [review.mistakes[index], review.words[language.value].mistakes[index]];
  return mistake && words && { ...mistake, words };
}

const TopicLink = ({ topic }: { topic: string | null }) =>
  topic ? <a href={linkTo("strategy", { topic })}>{t.value.review.learn}</a> : null;

function Comment({ review, at }: { review: Review; at: number }) {
  const { review: words, directions } = t.value;
  const verdict = review.verdicts[at];
  const mistake = mistakeOn(review, at + 1);
  if (!verdict) return <p>{words.end}</p>;
  const played = words.played(directions[verdict.played]);
  if (!mistake) {
    const best =
      verdict.cost > 0.05
        ? words.slightlyBetter(directions[verdict.best], Math.exp(verdict.cost))
        : words.sound;
    return <p>{`${played} ${best} ${words.risk(describeRisk(t.value, verdict.risk))}`}</p>;
  }
  return (
    <p>
      <b class={`grade ${mistake.grade}`}>{mistake.words.grade}.</b> {mistake.words.sentence}{" "}
      {mistake.words.consequence} <TopicLink topic={mistake.words.topic} />
    </p>
  );
}

function KeyMoments({ review, at, onSeek }: { review: Review; at: number; onSeek(at: number): void }) {
  const moments = review.key_moments.flatMap((move) => mistakeOn(review, move) ?? []);
  return (
    <section class="card">
      <h2>{t.value.review.keyMoments}</h2>
      {moments.length === 0 && <p class="quiet">{t.value.review.noMistakes}</p>}
      {moments.map(({ move, grade, words }) => (
        <button
          key={move}
          type="button"
          class="moment"
          aria-current={move === at + 1}
          onClick={() => onSeek(move - 1)}
        >
          <b>{t.value.review.move(move)}</b> <b class={`grade ${grade}`}>{words.grade}</b>{" "}
          <span class="quiet">{words.consequence}</span>
        </button>
      ))}
    </section>
  );
}

interface Props {
  id: string;
  record: GameRecord;
  review: Review;
  /** The move to open at, from 1; by default the one that mattered most. */
  move?: number;
  onRetry(moves: number): void;
}

export function Report({ id, record, review, move, onRetry }: Props) {
  const within = (moves: number) => Math.max(0, Math.min(review.moves, Math.floor(moves)));
  const playback = useMemo(() => new Playback(record), [record]);
  const [at, setAt] = useState(within((move ?? review.key_moments[0] ?? Infinity) - 1));
  const stage = useRef<HTMLDivElement>(null);
  const seek = (moves: number) => setAt(within(moves));
  const { frame, score, over } = playback.seek(at);
  const mistake = mistakeOn(review, at + 1);
  const earlier = review.mistakes.findLast((one) => one.move - 1 < at);
  const later = review.mistakes.find((one) => one.move - 1 > at);
  const { review: words, play, games, pages } = t.value;
  const { summary, topic } = review.words[language.value];

  // So that Back from a lesson returns to this move. It waits, as browsers limit such rewrites.
  useEffect(() => {
    const settled = setTimeout(() => rewriteAddress("review", { game: id, move: String(at + 1) }), 300);
    return () => clearTimeout(settled);
  }, [id, at]);
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const step = STEPS[event.key];
      if (step && !event.altKey && !belongsToControl(event)) setAt((at) => within(at + step));
    };
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, [review]);

  const show = (moves: number) => {
    seek(moves);
    stage.current?.scrollIntoView({ block: "nearest" });
  };

  return (
    <div class="review">
      <section class="card summary">
        <h1>{`${pages.review}: ${games.points(review.score)}`}</h1>
        {summary.map((line, index) => (
          <p key={line}>
            {line} {index === summary.length - 1 && <TopicLink topic={topic} />}
          </p>
        ))}
      </section>
      <KeyMoments review={review} at={at} onSeek={show} />
      <section class="card timeline">
        <h2>{words.chart}</h2>
        <RiskChart review={review} at={at} onSeek={seek} />
        <p class="quiet">{words.legend}</p>
      </section>
      <div class="stage" ref={stage}>
        <Board
          frame={frame}
          label={play.board}
          arrow={mistake?.best ?? review.verdicts[at]?.played}
          blunder={mistake?.played}
        />
        <Slider
          label={words.position}
          value={at}
          max={review.moves}
          text={words.progress(at, review.moves, score)}
          onInput={seek}
        />
        <div class="toolbar">
          <Button
            icon="first"
            label={words.earlier}
            disabled={!earlier}
            onClick={() => seek((earlier?.move ?? 1) - 1)}
          />
          <Button icon="back" label={words.back} disabled={at === 0} onClick={() => seek(at - 1)} />
          <Button
            icon="next"
            label={words.next}
            disabled={at === review.moves}
            onClick={() => seek(at + 1)}
          />
          <Button
            icon="last"
            label={words.later}
            disabled={!later}
            onClick={() => seek((later?.move ?? 1) - 1)}
          />
        </div>
        <section class="card comment">
          <div aria-live="polite">
            <h2>{at < review.moves ? words.move(at + 1) : words.final}</h2>
            <Comment review={review} at={at} />
          </div>
          <Button primary disabled={over} onClick={() => onRetry(at)}>
            {words.tryAgain}
          </Button>
        </section>
      </div>
    </div>
  );
}
