import { useEffect, useRef, useState } from "preact/hooks";
import { type Direction, type Frame, Game, recordFrom } from "../../engine/rules";

const MOVE_MS = 120;

/** A game that the bot plays on from the explored board. It is not the player's, and is not saved. */
export function useWatchedGame() {
  const game = useRef<Game | undefined>(undefined);
  const [shown, setShown] = useState<{ frame: Frame; score: number; moves: number }>();
  const [playing, setPlaying] = useState(false);

  const forget = () => {
    game.current?.free();
    game.current = undefined;
  };
  useEffect(() => forget, []);

  /** Makes a move in a moment, unless the function that it returns is called first. */
  const playSoon = (board: string, direction: Direction) => {
    const timer = setTimeout(() => {
      game.current ??= Game.fromRecord({ ...recordFrom(board), seed: String(Date.now()) });
      game.current.play(direction);
      const { board: next, lastMove, score, moves, over } = game.current;
      setShown({ frame: { board: next, move: lastMove }, score, moves });
      if (over) setPlaying(false);
    }, MOVE_MS);
    return () => clearTimeout(timer);
  };

  const leave = () => {
    forget();
    setShown(undefined);
    setPlaying(false);
  };

  return { shown, playing, setPlaying, playSoon, leave };
}
