import { isRoomy } from "../../browser/viewport";
import { MoveValues, type useAdvice } from "../../components/MoveValues";
import type { Direction } from "../../engine/rules";
import type { Controls } from "../../game/controls";
import { AutoplayOptions, AutoplayPanel } from "./AutoplayPanel";
import { GameOver } from "./endings";
import { GuardQuestion } from "./GuardQuestion";
import { Welcome } from "./Welcome";

interface Props {
  controls: Controls;
  advice: ReturnType<typeof useAdvice>;
  onMove(direction: Direction): void;
}

/** On a phone, whichever of the ending, the hint and auto-play is going on. A desktop always has auto-play. */
export function PlayPanel({ controls, advice, onMove }: Props) {
  const { autoplay, current, wantsHint } = controls;
  const question = controls.guard.question.value;
  const news = current.view.value.over ? (
    <GameOver controls={controls} />
  ) : question ? (
    <GuardQuestion controls={controls} {...question} />
  ) : (
    wantsHint.value && <MoveValues advice={advice} onChoose={onMove} />
  );
  const otherwise =
    !isRoomy.value && autoplay.isInUse.value ? (
      <AutoplayPanel controls={controls} />
    ) : (
      <Welcome controls={controls} />
    );
  // The news keeps its place at every size, so that turning a tablet does not close its sheet.
  return (
    <>
      <div class="news">{news || otherwise}</div>
      {isRoomy.value && (
        <AutoplayPanel controls={controls}>
          <AutoplayOptions />
        </AutoplayPanel>
      )}
    </>
  );
}
