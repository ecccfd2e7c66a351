import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Piece, piecesOf, rowsOf } from "../engine/frame";
import type { Direction, Frame } from "../engine/rules";
import { shapeOf } from "../engine/sizes";
import { t } from "../i18n";
import { watchSwipes } from "../input/swipe";
import { Icon } from "./Icon";

interface Props {
  frame: Frame;
  label: string;
  /** A move to point out. */
  arrow?: Direction | null;
  /** A move to point out as the wrong one. */
  blunder?: Direction;
  /** A cell to point out. */
  marked?: number;
  onSwipe?: (direction: Direction) => void;
  /** Whether a click gives it the focus, and so the keys. */
  focusable?: boolean;
  /** Laid over the tiles. */
  children?: ComponentChildren;
}

const MEGA = 2 ** 20;

/** Seven digits would be too small to read. */
const shortName = (value: number) => (value < MEGA ? String(value) : `${value / MEGA}M`);

/** The attributes that colour and size a tile's number, wherever one is shown. */
export const tileLook = (value: number) => ({ "data-tile": value, "data-digits": String(value).length });

/** A tile in a line of text. */
export const Chip = ({ value }: { value: number }) => (
  <span class="chip" {...tileLook(value)}>
    {value}
  </span>
);

function Tile({ value, cell, from = cell, role, columns }: Piece & { columns: number }) {
  const place = (name: string, at: number) =>
    `--${name}x:${at % columns};--${name}y:${Math.floor(at / columns)}`;
  return (
    <div class={`piece ${role}`} style={`${place("", cell)};${place("from-", from)}`}>
      <div class="tile" {...tileLook(value)}>
        {shortName(value)}
      </div>
    </div>
  );
}

/** A table for screen readers, under tiles that only the eye needs. */
export function Board({ frame, label, arrow, blunder, marked, onSwipe, focusable, children }: Props) {
  const { size, rows, columns } = shapeOf(frame.board);
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => (onSwipe && surface.current ? watchSwipes(surface.current, onSwipe) : undefined),
    [onSwipe],
  );

  return (
    <div
      class={onSwipe ? "board swipeable" : "board"}
      ref={surface}
      tabIndex={focusable ? -1 : undefined}
      style={`--rows:${rows};--columns:${columns}`}
      data-size={size}
      data-board={frame.board}
    >
      <table aria-label={label}>
        <tbody>
          {rowsOf(frame.board).map((row, y) => (
            <tr key={y}>
              {row.map((tile, x) => (
                <td key={x} class={columns * y + x === marked ? "marked" : undefined}>
                  <span class="unseen">{tile || t.value.board.empty}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {/* A new key makes new elements, so a move's animation replaces the last and never waits. */}
      <div class="pieces" key={frame.board + frame.move?.from} aria-hidden="true">
        {piecesOf(frame).map((piece, index) => (
          <Tile key={index} {...piece} columns={columns} />
        ))}
      </div>
      {arrow && (
        <div class={`arrow ${arrow}`} data-arrow={arrow}>
          <Icon name={arrow} />
        </div>
      )}
      {blunder && (
        <div class={`arrow wrong ${blunder}`}>
          <Icon name="close" />
        </div>
      )}
      {children}
    </div>
  );
}
