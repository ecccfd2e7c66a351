/** The cells that lie over the solver's board, and its keypad. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { tileLook } from "../../components/Board";
import { placeOf } from "../../engine/frame";
import { tiles } from "../../engine/rules";
import { t } from "../../i18n";
import type { Editor } from "./editor";
import { tileValues } from "./typing";
import { solverWords } from "./words";

interface CellsProps {
  editor: Editor;
  board: string;
  /** Whether each empty cell offers the new tile. */
  awaitsTile: boolean;
}

/** One tab stop, whose focus follows the cursor. */
export function Cells({ editor, board, awaitsTile }: CellsProps) {
  const cells = useRef<HTMLDivElement>(null);
  const [cursor, newTile] = [editor.cursor.value, editor.newTile.value];
  const focused = Math.min(cursor ?? Infinity, tiles(board).length - 1);
  const focus = () => cells.current?.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  useLayoutEffect(() => {
    if (awaitsTile || cells.current?.contains(document.activeElement)) focus();
  }, [focused, awaitsTile]);

  return (
    <div class="cell-overlay" ref={cells}>
      {Array.from(tiles(board), (tile, cell) => {
        const offers = awaitsTile && tile === 0;
        const holds = `${t.value.board.place(...placeOf(cell, board))}: ${tile || t.value.board.empty}`;
        return (
          <button
            key={cell}
            type="button"
            class={offers ? "spawn" : "pick"}
            aria-label={offers ? t.value.speech.spawned(newTile, ...placeOf(cell, board)) : holds}
            aria-disabled={(awaitsTile && !offers) || undefined}
            aria-pressed={awaitsTile ? undefined : editor.mode.value === "edit" && cell === cursor}
            tabIndex={cell === focused ? 0 : -1}
            onClick={() => editor.pick(cell)}
          >
            {offers && newTile}
          </button>
        );
      })}
    </div>
  );
}

/** Three rows of keys end here. Larger tiles can be typed or pasted. */
const LAST_KEY = 131072;

export const Keypad = ({ largest, onPick }: { largest: number; onPick(value: number): void }) => (
  <fieldset class="keypad">
    <legend class="unseen">{solverWords.value.keypad}</legend>
    {tileValues(Math.min(largest, LAST_KEY)).map((value) => (
      <button key={value} type="button" {...tileLook(value)} onClick={() => onPick(value)}>
        {value || solverWords.value.erase}
      </button>
    ))}
  </fieldset>
);
