import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ArrowPad } from "../../components/ArrowPad";
import { Board } from "../../components/Board";
import { Button } from "../../components/Button";
import { DIRECTIONS, type Direction, type Frame, Game, recordFrom, slide } from "../../engine/rules";
import { shapeOf } from "../../engine/sizes";
import { announce } from "../../feedback/announcer";
import { narrateMove } from "../../game/narration";
import { t } from "../../i18n";
import { commandOf } from "../../input/keys";
import { preferences } from "../../storage/preferences";
import { randomId } from "../../storage/saved-game";
import type { Example } from "./examples";
import { guideWords } from "./words";

const PACE_MS = 550;

/** The frame after `moves`, with no new tiles to distract. */
function frameAfter(board: string, moves: Direction[]) {
  return moves.reduce<Frame>(
    ({ board: from }, direction) => ({
      board: slide(from, direction)?.board ?? from,
      move: { from, direction },
    }),
    { board },
  );
}

interface DemoProps {
  frame: Frame;
  label: string;
  note: string;
  onMove(direction: Direction): void;
  onUndo(): void;
  /** The buttons. */
  children: ComponentChildren;
}

/** A small board that takes swipes, and the game's keys once it or one of its buttons has the focus. */
function Demo({ frame, label, note, onMove, onUndo, children }: DemoProps) {
  const onKeyDown = (event: KeyboardEvent) => {
    const command = commandOf(event, preferences.letterKeys.value);
    const direction = DIRECTIONS.find((direction) => direction === command);
    if (direction) onMove(direction);
    else if (command === "undo") onUndo();
    else return;
    event.preventDefault();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only gathers the keys of its board and buttons
    <div class="demo" onKeyDown={onKeyDown}>
      <Board frame={frame} label={label} onSwipe={onMove} focusable />
      <div class="row">{children}</div>
      <p class="quiet" aria-live="polite">
        {note}
      </p>
    </div>
  );
}

interface LinesProps {
  example: Example;
  label: string;
  notes: readonly string[];
}

/** A position to play from, with a note on each of a few lines. A line's button plays all its moves. */
export function Lines({ example: { board, lines }, label, notes }: LinesProps) {
  const [{ moves, shown }, show] = useState<{ moves: Direction[]; shown: number }>({ moves: [], shown: 0 });
  useEffect(() => {
    if (shown >= moves.length) return;
    const next = setTimeout(() => show({ moves, shown: shown + 1 }), PACE_MS);
    return () => clearTimeout(next);
  }, [moves, shown]);

  const made = moves.slice(0, shown);
  const frame = frameAfter(board, made);
  const chosen = lines.findIndex((line) => String(line) === String(moves));
  const [{ guide }, { directions }] = [guideWords.value, t.value];
  const jumpTo = (moves: Direction[]) => show({ moves, shown: moves.length });
  return (
    <Demo
      frame={frame}
      label={label}
      note={notes[chosen] ?? guide.tryIt}
      onMove={(direction) => slide(frame.board, direction) && jumpTo([...made, direction])}
      onUndo={() => jumpTo(made.slice(0, -1))}
    >
      {lines.map((line, index) => (
        <Button
          key={index}
          icon={line.length === 1 ? line[0] : "play"}
          pressed={index === chosen}
          // After other moves, the start is shown for a moment first.
          onClick={() => show({ moves: line, shown: shown > 0 ? 0 : 1 })}
        >
          {line.map((direction) => directions[direction]).join(", ")}
        </Button>
      ))}
      <Button icon="undo" label={guide.reset} onClick={() => jumpTo([])} />
    </Demo>
  );
}

/** A real game from `board`, which is not saved. */
export function Sandbox({ board, label }: { board: string; label: string }) {
  const [game] = useState(() => Game.fromRecord({ ...recordFrom(board), seed: randomId() }));
  const [frame, setFrame] = useState<Frame>({ board });
  const { play, speech, directions } = t.value;

  const move = (direction: Direction) => {
    if (!game.play(direction)) return announce(speech.blocked(directions[direction]));
    const next = { board: game.board, move: game.lastMove };
    setFrame(next);
    announce(narrateMove(t.value, next));
  };
  const undo = () => game.undo() && setFrame({ board: game.board });
  const note = [
    speech.score(game.score),
    game.won && play.won(shapeOf(game.board).winningTile),
    game.over && `${play.over}.`,
  ];
  return (
    <Demo frame={frame} label={label} note={note.filter(Boolean).join(" ")} onMove={move} onUndo={undo}>
      <ArrowPad onMove={move} />
      <Button icon="undo" label={play.undo} disabled={game.moves === 0} onClick={undo} />
    </Demo>
  );
}
