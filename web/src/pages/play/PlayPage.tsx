import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { ArrowPad } from "../../components/ArrowPad";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { useAdvice } from "../../components/MoveValues";
import { Screen } from "../../components/Screen";
import type { Direction } from "../../engine/rules";
import type { Controls } from "../../game/controls";
import { t } from "../../i18n";
import { watchGameKeys } from "../../input/game-keys";
import { preferences } from "../../storage/preferences";
import { WinBanner } from "./endings";
import { MoreSheet } from "./MoreSheet";
import { PlayPanel } from "./PlayPanel";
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

function Actions({ controls }: { controls: Controls }) {
  const [showsMore, showMore] = useState(false);
  const { canRedo, over } = controls.current.view.value;
  const running = controls.autoplay.running.value;
  const { play, common } = t.value;
  return (
    <>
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
      <Button icon="more" onClick={() => showMore(true)}>
        {common.more}
      </Button>
      {showsMore && <MoreSheet controls={controls} onClose={() => showMore(false)} />}
    </>
  );
}

export function PlayPage({ controls }: { controls: Controls }) {
  const { current } = controls;
  const { id, board, over, celebrating } = current.view.value;
  const { play } = t.value;
  const wantsHint = controls.wantsHint.value;
  const advice = useAdvice(wantsHint ? board : null, "net");
  const move = useCallback((direction: Direction) => controls.run(direction), [controls]);
  const [isWoken, wake] = useState(false);
  const [quiet, hasPad] = [preferences.quiet.value, preferences.arrowPad.value];
  const isBare = quiet && !isWoken && !over && !controls.guard.question.value;

  usePlaying(controls);
  useLayoutEffect(() => {
    if (wantsHint) current.mark("hint");
  }, [current, id, wantsHint]);

  return (
    <Screen
      title="2048"
      class={`play ${isBare ? "bare" : ""} ${hasPad ? "with-pad" : ""}`}
      head={
        <>
          <Scores current={current} quiet={isBare} />
          {!isBare && (
            <Button primary onClick={() => controls.run("newGame")}>
              {play.newGame}
            </Button>
          )}
          {quiet && (
            <Button icon="more" label={play.showControls} pressed={!isBare} onClick={() => wake(!isWoken)} />
          )}
        </>
      }
      board={
        <>
          <Board frame={current.frame.value} label={play.board} arrow={advice.best} onSwipe={move}>
            {celebrating && <WinBanner controls={controls} />}
          </Board>
          <ArrowPad onMove={move} tucked={!hasPad} />
        </>
      }
      actions={<Actions controls={controls} />}
    >
      <PlayPanel controls={controls} advice={advice} onMove={move} />
    </Screen>
  );
}
