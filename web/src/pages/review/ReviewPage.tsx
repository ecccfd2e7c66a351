import { useEffect } from "preact/hooks";
import { goTo, linkTo } from "../../browser/router";
import { Button } from "../../components/Button";
import { FileButton } from "../../components/FileButton";
import { PasteBox } from "../../components/PasteBox";
import { Problem } from "../../components/Problem";
import { useLatest } from "../../components/use-latest";
import { netFor } from "../../engine/net";
import type { GameRecord } from "../../engine/rules";
import { announce } from "../../feedback/announcer";
import type { CurrentGame } from "../../game/current-game";
import { language, t } from "../../i18n";
import { reviewFiles, reviewText } from "../files";
import type { PageProps } from "../page";
import { Report } from "./Report";
import { useReview } from "./reviewing";
import { words as reviewWords } from "./words";
import "../../styles/review.css";

function Chooser({ current, missing }: { current: CurrentGame; missing: boolean }) {
  const [words, { pages }] = [reviewWords.value, t.value];
  const { id, length } = current.view.value;
  return (
    <div class="narrow">
      <h1>{pages.review}</h1>
      <Problem>{missing && words.missing}</Problem>
      <p>{words.intro}</p>
      <div class="row">
        <Button primary disabled={length === 0} onClick={() => goTo("review", { game: id })}>
          {words.current}
        </Button>
        <a class="button" href={linkTo("games")}>
          {words.past}
        </a>
        <FileButton multiple onFiles={(files) => reviewFiles(current, files)}>
          {words.file}
        </FileButton>
      </div>
      <p class="quiet">{words.formats}</p>
      <PasteBox label={words.paste} action={words.read} onText={(text) => reviewText(current, text)} />
    </div>
  );
}

interface GameProps {
  id: string;
  record: GameRecord;
  move?: number;
  current: CurrentGame;
  onRetry(moves: number): void;
}

function GameReview(props: GameProps) {
  const { reviewing, retry, cancel, checker } = useReview(props.id, props.record);
  const review = reviewing.state === "done" ? reviewing.review : undefined;
  const [words, { pages, common, advice }] = [reviewWords.value, t.value];
  useEffect(() => review && announce(review.words[language.peek()].summary.slice(0, 2).join(" ")), [review]);
  if (reviewing.state === "done") return <Report {...props} review={reviewing.review} checker={checker} />;
  if (reviewing.state === "opening") return null;

  const { state } = reviewing;
  const noNet = state === "waiting" && netFor(props.record.start).state.value === "failed";
  const waiting = noNet ? words.noNet : words.waiting;
  const stuck = noNet || state === "cancelled" || state === "failed";
  return (
    <div class="narrow">
      <h1>{pages.review}</h1>
      <div class="card">
        <p aria-live="polite">
          {{ waiting, working: words.working, cancelled: words.cancelled, failed: advice.failed }[state]}
        </p>
        {reviewing.state === "working" && <progress value={reviewing.share} aria-label={words.working} />}
        <div class="row">
          <Button onClick={stuck ? retry : cancel}>{stuck ? common.retry : common.cancel}</Button>
        </div>
      </div>
    </div>
  );
}

export function ReviewPage({ controls: { current }, query }: PageProps) {
  const id = query.get("game");
  const { answer: game, pending } = useLatest(id, async () => {
    const session = await current.find(id ?? "");
    return session?.stored.moves ? { session, record: session.record() } : undefined;
  });
  if (pending) return null;
  if (id === null || !game) return <Chooser current={current} missing={id !== null} />;

  const retry = (moves: number) => {
    current.branchFrom(game.session, moves);
    goTo("play");
  };
  return (
    <GameReview
      current={current}
      id={id}
      record={game.record}
      move={Number(query.get("move")) || undefined}
      onRetry={retry}
    />
  );
}
