import { useLayoutEffect, useRef } from "preact/hooks";
import { linkTo } from "../../browser/router";
import { Button } from "../../components/Button";
import { largestTile } from "../../engine/frame";
import { shapeOf } from "../../engine/sizes";
import type { Controls } from "../../game/controls";
import { isCounted, today } from "../../game/daily";
import { t } from "../../i18n";
import { ShareButton } from "../sharing/ShareButton";

export function WinBanner({ controls }: { controls: Controls }) {
  const banner = useRef<HTMLDivElement>(null);
  const { play } = t.value;
  const won = play.won(shapeOf(controls.current.size.value).winningTile);
  const keepGoing = () => controls.current.keepGoing();

  useLayoutEffect(() => {
    const focused = document.activeElement as HTMLElement | null;
    banner.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => focused?.focus({ preventScroll: true });
  }, []);

  return (
    <div
      class="win"
      role="dialog"
      aria-label={won}
      ref={banner}
      onKeyDown={({ key }) => key === "Escape" && keepGoing()}
    >
      <div class="card">
        <h2>{won}</h2>
        <div class="row">
          <Button primary onClick={keepGoing}>
            {play.keepGoing}
          </Button>
          <Button onClick={() => controls.run("newGame")}>{play.newGame}</Button>
        </div>
      </div>
    </div>
  );
}

/** Under the board and not over it: the final position is worth a look. */
export function GameOver({ controls }: { controls: Controls }) {
  const game = controls.current.view.value;
  const { id, board, score, moves } = game;
  const isToday = isCounted(game) && game.seed === today.value;
  const { play } = t.value;
  return (
    <section class="game-over">
      <h2>{play.over}</h2>
      <p>{play.result(score, moves, largestTile(board))}</p>
      <div class="row fill">
        {isToday ? (
          <a class="button primary" href={linkTo("daily")}>
            {play.dailyResult}
          </a>
        ) : (
          <Button primary onClick={() => controls.run("newGame")}>
            {play.playAgain}
          </Button>
        )}
        {moves > 0 && (
          <a class="button" href={linkTo("review", { game: id })}>
            {t.value.pages.review}
          </a>
        )}
        <ShareButton current={controls.current} id={id} />
      </div>
    </section>
  );
}
