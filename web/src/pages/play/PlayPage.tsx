import { useCallback, useLayoutEffect } from "preact/hooks";
import { linkTo } from "../../browser/router";
import { ArrowPad } from "../../components/ArrowPad";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { Checkbox } from "../../components/fields";
import { MoveValues, useAdvice } from "../../components/MoveValues";
import type { Direction } from "../../engine/rules";
import type { Controls } from "../../game/controls";
import { t } from "../../i18n";
import { watchGameKeys } from "../../input/game-keys";
import { preferences } from "../../storage/preferences";
import { AutoplayPanel } from "./AutoplayPanel";
import { GameOver, WinBanner } from "./endings";
import { Scores } from "./Scores";

/** The game takes the keys, runs and is timed only while its page is shown. */
function usePlaying(controls: Controls) {
  useLayoutEffect(() => {
    const stopWatching = watchGameKeys((command, held) =>
      held ? controls.repeat(command) : controls.run(command),
    );
    return () => {
      stopWatching();
      controls.autoplay.pause();
      controls.current.stopClock();
    };
  }, [controls]);
}

function Toolbar({ controls }: { controls: Controls }) {
  const { canRedo, over } = controls.current.view.value;
  const running = controls.autoplay.running.value;
  const { play } = t.value;
  return (
    <div class="toolbar">
      <Button icon="undo" disabled={!controls.current.canUndo.value} onClick={() => controls.run("undo")}>
        {play.undo}
      </Button>
      <Button icon="redo" disabled={!canRedo} onClick={() => controls.run("redo")}>
        {play.redo}
      </Button>
      <Button
        icon="hint"
        disabled={over}
        pressed={controls.wantsHint.value}
        onClick={() => controls.run("hint")}
      >
        {play.hint}
      </Button>
      <Button icon={running ? "pause" : "play"} disabled={over} onClick={() => controls.run("autoplay")}>
        {running ? play.pause : play.autoplay}
      </Button>
    </div>
  );
}

export function PlayPage({ controls }: { controls: Controls }) {
  const { current } = controls;
  const { id, board, over, celebrating, helpCosts } = current.view.value;
  const { play } = t.value;
  const wantsHint = controls.wantsHint.value;
  const advice = useAdvice(wantsHint ? board : null, "net");
  const move = useCallback((direction: Direction) => controls.run(direction), [controls]);

  usePlaying(controls);
  useLayoutEffect(() => {
    if (wantsHint) current.mark("hint");
  }, [current, id, wantsHint]);

  return (
    <div class="play columns">
      <h1 class="unseen">2048</h1>
      <div class="stage">
        <div class="headline">
          <Scores current={current} />
          <Button primary onClick={() => controls.run("newGame")}>
            {play.newGame}
          </Button>
        </div>
        <Board frame={current.frame.value} label={play.board} arrow={advice.best} onSwipe={move}>
          {celebrating && <WinBanner controls={controls} />}
        </Board>
        {over && <GameOver controls={controls} />}
        <Toolbar controls={controls} />
        {helpCosts && <p class="quiet aid-warning">{play.aidWarning}</p>}
        <ArrowPad onMove={move} tucked={!preferences.arrowPad.value} />
      </div>
      <div class="side">
        <section class="card">
          <h2>{play.hint}</h2>
          {wantsHint ? <MoveValues advice={advice} onChoose={move} /> : <p class="quiet">{play.hintHelp}</p>}
          <Checkbox label={play.alwaysHint} value={preferences.alwaysHint} />
        </section>
        <AutoplayPanel controls={controls} />
        <p class="quiet">
          {play.howTo} <a href={linkTo("rules")}>{play.rulesLink}</a>
        </p>
      </div>
    </div>
  );
}
