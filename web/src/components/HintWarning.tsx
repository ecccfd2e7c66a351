import { useEffect } from "preact/hooks";
import type { CurrentGame } from "../game/current-game";
import { t } from "../i18n";
import { Button } from "./Button";

/** Whether advice on `board` must wait behind a `HintWarning`. Advice on the game's board is a hint. */
export function useHintWarning(current: CurrentGame, board: string | null) {
  const { id, board: inPlay, helpCosts } = current.view.value;
  const warns = board === inPlay && helpCosts;
  useEffect(() => {
    if (board === inPlay && !warns) current.mark("hint");
  }, [current, id, board, inPlay, warns]);
  return warns;
}

/** Stands in for advice on the board of an unaided game, until the player accepts what it costs. */
export const HintWarning = ({ current }: { current: CurrentGame }) => (
  <>
    <p>{t.value.advice.wouldAid}</p>
    <div class="row">
      <Button onClick={() => current.mark("hint")}>{t.value.advice.showAnyway}</Button>
    </div>
  </>
);
