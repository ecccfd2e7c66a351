/** The controls that lie over the solver's board, and its keypad. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { tileLook } from "../../components/Board";
import { placeOf } from "../../engine/frame";
import { tiles } from "../../engine/rules";
import { t } from "../../i18n";

const VALUES = [0, ...Array.from({ length: 17 }, (_, index) => 2 << index)];
const STEPS: Partial<Record<string, number>> = { ArrowUp: -4, ArrowRight: 1, ArrowDown: 4, ArrowLeft: -1 };

interface CellPickerProps {
  board: string;
  selected: number | null;
  onSelect(cell: number): void;
}

/** One tab stop; the arrow keys move within it. */
export function CellPicker({ board, selected, onSelect }: CellPickerProps) {
  const cells = useRef<HTMLDivElement>(null);
  const focused = selected ?? 15;
  const onKeyDown = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const cell = (focused + step + 16) % 16;
    onSelect(cell);
    cells.current?.querySelectorAll("button")[cell]?.focus();
  };
  return (
    <div class="cell-overlay" ref={cells}>
      {Array.from(tiles(board), (tile, cell) => (
        <button
          key={cell}
          type="button"
          class="pick"
          aria-label={`${t.value.board.place(...placeOf(cell))}: ${tile || t.value.board.empty}`}
          aria-pressed={cell === selected}
          tabIndex={cell === focused ? 0 : -1}
          onClick={() => onSelect(cell)}
          onKeyDown={onKeyDown}
        />
      ))}
    </div>
  );
}

export const Keypad = ({ onPick, hidden }: { onPick(value: number): void; hidden: boolean }) => (
  <fieldset class="keypad" inert={hidden}>
    <legend class="unseen">{t.value.solver.keypad}</legend>
    {VALUES.map((value) => (
      <button key={value} type="button" {...tileLook(value)} onClick={() => onPick(value)}>
        {value || t.value.solver.erase}
      </button>
    ))}
  </fieldset>
);

interface SpawnPickerProps {
  board: string;
  onPick(cell: number, value: number): void;
}

/** A 2 and a 4 in every empty cell, so that entering the new tile is one tap. */
export function SpawnPicker({ board, onPick }: SpawnPickerProps) {
  const cells = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => cells.current?.querySelector("button")?.focus({ preventScroll: true }), []);
  return (
    <div class="cell-overlay" ref={cells}>
      {Array.from(tiles(board), (tile, cell) => (
        <div key={cell} class="spawn">
          {tile === 0 &&
            [2, 4].map((value) => (
              <button
                key={value}
                type="button"
                aria-label={t.value.speech.spawned(value, ...placeOf(cell))}
                onClick={() => onPick(cell, value)}
              >
                {value}
              </button>
            ))}
        </div>
      ))}
    </div>
  );
}
