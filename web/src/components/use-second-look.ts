import { useEffect, useRef, useState } from "preact/hooks";
import type { Hint } from "../engine/advice";
import { isStandard } from "../engine/sizes";
import { adviser } from "../engine/thread";
import { ownSkill } from "../game/own-skill";

/** A player who moves sooner than this would never see the result, so no work is begun. */
const SETTLING_MS = 300;

export interface Look {
  simulating?: boolean;
  /** The share of the endgame solver's work that is done, while some is left. */
  solved?: number;
  /** Whether the player's games are too few to show a level. */
  lacksGames?: boolean;
}

/**
 * Adds to a hint of the net's while it is on show. The worker is asked for one short burst at a time,
 * so the next hint never waits for more than that.
 */
export function useSecondLook(
  quick: Hint | undefined,
  improve: (fuller: { quick: Hint; hint: Hint }) => void,
) {
  const [seen, setSeen] = useState<{ quick: Hint; look: Look }>();
  const [stoppedOn, setStoppedOn] = useState<Hint>();
  const isStopped = quick !== undefined && stoppedOn === quick;
  const run = useRef(0);

  useEffect(() => {
    if (!quick?.target || !isStandard(quick.board) || isStopped) return;
    const mine = ++run.current;
    const follow = async () => {
      const skill = await ownSkill();
      while (run.current === mine) {
        const step = await adviser.ask((service) => service.lookFurther(quick.board, skill));
        if (!step || run.current !== mine) return;
        const { hint, goesOn, ...look } = step;
        improve({ quick, hint });
        setSeen({ quick, look: { ...look, lacksGames: skill === undefined } });
        if (!goesOn) return;
      }
    };
    // The quick hint stands if the engine fails, and the next one reports that.
    const timer = setTimeout(() => follow().catch(() => setStoppedOn(quick)), SETTLING_MS);
    return () => {
      clearTimeout(timer);
      run.current++;
    };
  }, [quick, isStopped]);

  const look: Look = quick && seen?.quick === quick ? seen.look : { solved: quick?.unsure ? 0 : undefined };
  return { ...look, isStopped, toggle: () => setStoppedOn(isStopped ? undefined : quick) };
}
