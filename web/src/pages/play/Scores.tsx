import type { ComponentChildren } from "preact";
import { Stats } from "../../components/Stats";
import { bestKind, slide } from "../../engine/rules";
import type { CurrentGame } from "../../game/current-game";
import { t } from "../../i18n";

type Item = [name: string, figure: ComponentChildren];

/** The score that this game is up against. An imported game is up against none. */
function rival({ view, bests }: CurrentGame): Item {
  const { play, numbers } = t.value;
  const kind = bestKind(view.value);
  if (!kind) return [play.imported, "–"];
  return [kind === "unaided" ? play.best : play.bestAided, numbers.whole(bests.value[kind])];
}

export function Scores({ current, quiet }: { current: CurrentGame; quiet: boolean }) {
  const { score, moves, playedMs } = current.view.value;
  const { move } = current.frame.value;
  const points = move && slide(move.from, move.direction)?.points;
  const { play, numbers } = t.value;
  const scored: Item = [
    play.score,
    <>
      <span data-score={score}>{numbers.whole(score)}</span>
      {points ? (
        <span class="gain" key={moves} aria-hidden="true">
          +{points}
        </span>
      ) : null}
    </>,
  ];
  return (
    <Stats
      items={quiet ? [scored] : [scored, rival(current), [play.moves(moves), numbers.duration(playedMs)]]}
    />
  );
}
