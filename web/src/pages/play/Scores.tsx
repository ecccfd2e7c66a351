import type { ComponentChildren } from "preact";
import { Stats } from "../../components/Stats";
import { bestKind, slide } from "../../engine/rules";
import type { CurrentGame } from "../../game/current-game";
import { isCounted } from "../../game/daily";
import { t } from "../../i18n";
import { challenges } from "../../storage/challenges";

type Item = [name: string, figure: ComponentChildren];

/** The score that this game is up against. An imported game is up against none. */
function rival({ view, bests }: CurrentGame): Item {
  const { play, numbers } = t.value;
  const kind = bestKind(view.value);
  const toBeat = view.value.origin === "new" && challenges.entries.value.get(view.value.seed ?? "");
  if (toBeat) return [play.toBeat, numbers.whole(toBeat)];
  if (!kind) return [play.imported, "–"];
  return [kind === "unaided" ? play.best : play.bestAided, numbers.whole(bests.value[kind])];
}

export function Scores({ current, quiet }: { current: CurrentGame; quiet: boolean }) {
  const { score, moves, playedMs } = current.view.value;
  const { move } = current.frame.value;
  const points = move && slide(move.from, move.direction)?.points;
  const { play, numbers } = t.value;
  const scored: Item = [
    isCounted(current.view.value) ? play.dailyScore : play.score,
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
