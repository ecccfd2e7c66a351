import { linkTo } from "../../browser/router";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { Icon } from "../../components/Icon";
import type { Overview } from "../../engine/rules";
import { isStandard, sizeName, sizeOf } from "../../engine/sizes";
import type { CurrentGame } from "../../game/current-game";
import { countedTries } from "../../game/daily";
import { t } from "../../i18n";
import { ShareButton } from "../sharing/ShareButton";

interface Props {
  game: Overview;
  current: CurrentGame;
  onOpen(): void;
  onExport(): void;
  onDelete(): void;
}

export function GameCard({ game, current, onOpen, onExport, onDelete }: Props) {
  const { id, board, score, moves, playedMs, updated, over, origin, aids } = game;
  const { games: words, numbers } = t.value;
  const facts = [words.moves(moves), playedMs >= 1000 && numbers.duration(playedMs), numbers.date(updated)];
  const isInPlay = id === current.view.value.id;
  const state = isInPlay ? words.current : !over && words.unfinished;
  const tags = [
    state,
    !isStandard(board) && sizeName(sizeOf(board)),
    countedTries.value.get(game.seed ?? "")?.id === id && words.daily,
    words.origins[origin],
    ...aids.map((aid) => words.aids[aid]),
  ];
  return (
    <li class="card">
      <Board frame={{ board }} label={words.points(score)} />
      <div class="about">
        <h2>{words.points(score)}</h2>
        <p class="quiet">{facts.filter(Boolean).join(" · ")}</p>
        <p class="row tags">{tags.map((tag) => tag && <span key={tag}>{tag} </span>)}</p>
      </div>
      <div class="actions">
        <Button icon="play" onClick={onOpen}>
          {over ? words.open : words.resume}
        </Button>
        {moves > 0 && (
          <a class="button" href={linkTo("review", { game: id })}>
            <Icon name="search" />
            {t.value.pages.review}
          </a>
        )}
        <ShareButton current={current} id={id} />
        <Button icon="save" onClick={onExport}>
          {words.export}
        </Button>
        <Button icon="bin" disabled={isInPlay} onClick={onDelete}>
          {words.delete}
        </Button>
      </div>
    </li>
  );
}
