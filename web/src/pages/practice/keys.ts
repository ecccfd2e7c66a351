import { useLayoutEffect, useRef } from "preact/hooks";
import { DIRECTIONS, type Direction } from "../../engine/rules";
import { announce } from "../../feedback/announcer";
import { narrateBoard, narrateRow } from "../../game/narration";
import { t } from "../../i18n";
import { watchGameKeys } from "../../input/game-keys";
import { type Command, isUnderSheet } from "../../input/keys";

interface Handlers {
  /** The board to read out. */
  board?: string;
  move(direction: Direction, held: boolean): void;
  /** For Enter, and the key for a new game. */
  next(): void;
  undo?(): void;
  hint?(): void;
}

/** The game's keys, for a board of practice. */
export function usePracticeKeys(handlers: Handlers) {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    const run = (command: Command, held: boolean) => {
      const { board, move, next, undo, hint } = latest.current;
      const direction = DIRECTIONS.find((direction) => direction === command);
      if (direction) move(direction, held);
      else if (command === "undo") undo?.();
      else if (command === "hint") hint?.();
      else if (command === "newGame" && !held) next();
      else if (command === "readBoard" && board) announce(narrateBoard(t.value, board));
      else if (command.startsWith("readRow") && board)
        announce(narrateRow(t.value, board, Number(command.at(-1))));
    };
    const onEnter = ({ key, repeat }: KeyboardEvent) => {
      const isForControl = document.activeElement?.closest("a, button, input, select, textarea");
      if (key === "Enter" && !repeat && !isForControl && !isUnderSheet()) latest.current.next();
    };
    // First, as it takes the focus from a control that was only clicked.
    const stopWatching = watchGameKeys(run);
    window.addEventListener("keydown", onEnter);
    return () => {
      stopWatching();
      window.removeEventListener("keydown", onEnter);
    };
  }, []);
}
