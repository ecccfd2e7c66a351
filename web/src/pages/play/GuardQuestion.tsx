import { Button } from "../../components/Button";
import type { Direction } from "../../engine/rules";
import type { Controls } from "../../game/controls";
import { t } from "../../i18n";

interface Props {
  controls: Controls;
  direction: Direction;
  risk: number;
}

/** It leaves the board in sight, and any other move is an answer too. */
export function GuardQuestion({ controls, direction, risk }: Props) {
  const { guard, directions } = t.value;
  const play = () => {
    controls.guard.accept();
    controls.run(direction);
  };
  return (
    <div class="guard">
      <p>{guard.warning(directions[direction], risk)}</p>
      <div class="row fill">
        <Button primary onClick={() => controls.guard.dismiss()}>
          {guard.thinkAgain}
        </Button>
        <Button icon={direction} onClick={play}>
          {guard.playAnyway}
        </Button>
      </div>
    </div>
  );
}
