import { linkTo } from "../../browser/router";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import type { Overview } from "../../engine/rules";
import { t } from "../../i18n";

interface Props {
  game: Overview;
  current: boolean;
  onOpen(): void;
  onExport(): void;
  onDelete(): void;
}

export function GameCard({ game, current, onOpen, onExport, onDelete }: Props) {
  const { id, board, score, moves, playedMs, updated, over, origin, aids } = game;
  const { games: words, numbers } = t.value;
  const facts = [words.moves(moves), playedMs >= 1000 && numbers.duration(playedMs), numbers.date(updated)];
  const state = current ? words.current : !over && words.unfinished;
  const tags = [state, words.origins[origin], ...aids.map((aid) => words.aids[aid])];
  return (
    <li class="card">
      <Board frame={{ board }} label={words.points(score)} />
      <div class="about">
        <h2>{words.points(score)}</h2>
        <p class="quiet">{facts.filter(Boolean).join(" · ")}</p>
        <p class="row tags">{tags.map((tag) => tag && <span key={tag}>{tag} </span>)}</p>
      </div>
      <div class="row">
        <Button onClick={onOpen}>{over ? words.open : words.resume}</Button>
        {moves > 0 && (
          <a class="button" href={linkTo("review", { game: id })}>
            {t.value.pages.review}
          </a>
        )}
        <Button onClick={onExport}>{words.export}</Button>
        <Button disabled={current} onClick={onDelete}>
          {words.delete}
        </Button>
      </div>
    </li>
  );
}
