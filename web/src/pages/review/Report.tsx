import { useEffect, useMemo } from "preact/hooks";
import { rewriteAddress } from "../../browser/router";
import { isRoomy } from "../../browser/viewport";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { Icon } from "../../components/Icon";
import { Screen } from "../../components/Screen";
import type { Review } from "../../engine/generated/adviser";
import { DIRECTIONS, type Direction, type GameRecord } from "../../engine/rules";
import type { CurrentGame } from "../../game/current-game";
import { t } from "../../i18n";
import { watchGameKeys } from "../../input/game-keys";
import type { Command } from "../../input/keys";
import { NextStep, useNextStep } from "../practice/NextStep";
import { ShareButton } from "../sharing/ShareButton";
import { Afterword } from "./Afterword";
import { ChanceChart } from "./ChanceChart";
import { Comment, Question } from "./Comment";
import { useCostsAtLevel } from "./own-level";
import { Player } from "./Player";
import { Playback } from "./playback";
import type { Checker } from "./reviewing";
import { Scorecard } from "./Scorecard";
import { SummarySheet } from "./SummarySheet";
import { Walk } from "./walk";
import { mistakeOn, told, words } from "./words";

const BoardMark = ({ kind, direction }: { kind: "played" | "better"; direction?: Direction }) =>
  direction ? (
    <div class={`arrow mark ${kind} ${direction}`} data-mark={`${kind} ${direction}`}>
      <Icon name={direction} />
    </div>
  ) : null;

function press(walk: Walk, command: Command, held: boolean) {
  const direction = DIRECTIONS.find((direction) => direction === command);
  if (direction && walk.place.peek().mode === "asking") return held || walk.answer(direction);
  // A key that has just given the answer must not carry on past it.
  if (held && walk.place.peek().answer) return;
  if (command === "left" || command === "right") walk.step(command === "left" ? -1 : 1);
  else if (direction) walk.toMistake(command === "up" ? -1 : 1);
  else if (command === "autoplay" && !held) walk.playOrPause();
}

interface Props {
  id: string;
  record: GameRecord;
  review: Review;
  /** The move to open at, from 1; by default the review opens where the game turned. */
  move?: number;
  checker: Checker;
  current: CurrentGame;
  onRetry(moves: number): void;
}

export function Report({ id, record, review, move: firstMove, checker, current, onRetry }: Props) {
  const playback = useMemo(() => new Playback(record), [record]);
  const walk = useMemo(() => new Walk(review, firstMove), [record]);
  walk.review = review;
  const { move, mode, answer } = walk.place.value;
  const { frame, over } = playback.seek(move - 1);
  const mistake = mistakeOn(review, move);
  const question = mode === "asking" ? mistake : undefined;
  const said = words.value;
  const offer = useNextStep(review, record);
  const costs = useCostsAtLevel(review, record, mode !== "opening" || walk.showsSummary.value);

  useEffect(() => watchGameKeys((command, held) => press(walk, command, held)), [walk]);
  // So that Back from a lesson returns to this move. It waits, as browsers limit such rewrites.
  useEffect(() => {
    const place: Record<string, string> = mode === "looking" ? { move: String(move) } : {};
    const settled = setTimeout(() => rewriteAddress("review", { game: id, ...place }), 300);
    return () => clearTimeout(settled);
  }, [id, move, mode]);

  const board = (
    <Board frame={frame} label={t.value.play.board} onSwipe={question && walk.answer}>
      <BoardMark
        kind="played"
        direction={mode === "playing" ? undefined : review.verdicts[move - 1]?.played}
      />
      <BoardMark kind="better" direction={mode === "looking" ? mistake?.best : undefined} />
    </Board>
  );
  const hasMoments = review.key_moments.length > 0;
  const actions = (
    <>
      <Button icon="undo" disabled={over} onClick={() => onRetry(move - 1)}>
        {said.tryAgain}
      </Button>
      <Button icon="back" disabled={move === 1} onClick={() => walk.step(-1)}>
        {said.back}
      </Button>
      <Button icon={mode === "playing" ? "pause" : "play"} onClick={walk.playOrPause}>
        {mode === "playing" ? said.pause : said.play}
      </Button>
      <Button icon="next" disabled={move > review.moves} onClick={() => walk.step(1)}>
        {said.next}
      </Button>
      <Button primary icon="flag" disabled={!!question} onClick={walk.onwards}>
        {mode === "opening" && hasMoments ? said.moments : said.onwards}
      </Button>
    </>
  );

  return (
    <Screen
      title={t.value.pages.review}
      class="review"
      head={<Scorecard review={review} walk={walk} />}
      board={board}
      actions={actions}
    >
      <ChanceChart review={review} move={move} onSeek={walk.show} />
      <div class="news" aria-live={mode === "playing" ? "off" : "polite"}>
        {mode === "opening" ? (
          <div class="news opening">
            <p>{told(review).headline ?? told(review).summary[0]}</p>
            {hasMoments && <p class="quiet">{said.invitation(review.key_moments.length)}</p>}
          </div>
        ) : mode === "playing" ? (
          <Player walk={walk} />
        ) : question ? (
          <Question mistake={question} walk={walk} />
        ) : (
          <Comment review={review} move={move} answer={answer} costs={costs} />
        )}
      </div>
      {isRoomy.value && hasMoments && (
        <div class="row moments">
          <span class="quiet">{said.keyMoments}</span>
          {walk.moments.map((moment) => (
            <Button key={moment} onClick={() => walk.show(moment, "asking")}>
              <span class={`grade ${mistakeOn(review, moment)?.grade}`}>{t.value.numbers.whole(moment)}</span>
            </Button>
          ))}
        </div>
      )}
      {walk.showsSummary.value && (
        <SummarySheet review={review} walk={walk} costs={costs} checker={checker}>
          <Afterword review={review} />
          <NextStep offer={offer} />
          <ShareButton current={current} id={id} />
        </SummarySheet>
      )}
    </Screen>
  );
}
