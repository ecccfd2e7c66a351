import { linkTo } from "../../browser/router";
import { isRoomy } from "../../browser/viewport";
import { MoveValues, type useAdvice } from "../../components/MoveValues";
import type { Direction } from "../../engine/rules";
import type { Controls } from "../../game/controls";
import { t } from "../../i18n";
import { AutoplayOptions, AutoplayPanel } from "./AutoplayPanel";
import { GameOver } from "./endings";

interface Props {
  controls: Controls;
  advice: ReturnType<typeof useAdvice>;
  onMove(direction: Direction): void;
}

function Welcome({ controls }: { controls: Controls }) {
  const { helpCosts, length } = controls.current.view.value;
  const { play } = t.value;
  return (
    <div class="welcome">
      {length === 0 && (
        <p>
          {play.howTo} <a href={linkTo("rules")}>{play.rulesLink}</a>
        </p>
      )}
      <p class="quiet">{helpCosts ? play.aidWarning : play.hintHelp}</p>
    </div>
  );
}

/** On a phone, whichever of the ending, the hint and auto-play is going on. A desktop always has auto-play. */
export function PlayPanel({ controls, advice, onMove }: Props) {
  const { autoplay, current, wantsHint } = controls;
  const news = current.view.value.over ? (
    <GameOver controls={controls} />
  ) : (
    wantsHint.value && <MoveValues advice={advice} onChoose={onMove} />
  );
  if (!isRoomy.value) {
    return (
      news ||
      (autoplay.isInUse.value ? <AutoplayPanel controls={controls} /> : <Welcome controls={controls} />)
    );
  }
  return (
    <>
      <div class="news">{news || <Welcome controls={controls} />}</div>
      <AutoplayPanel controls={controls}>
        <AutoplayOptions />
      </AutoplayPanel>
    </>
  );
}
