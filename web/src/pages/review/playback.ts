import { type Frame, Game, type GameRecord } from "../../engine/rules";

/** A recorded game that can be shown at any move. */
export class Playback {
  private readonly game: Game;
  private frame: Frame;

  constructor(private readonly record: GameRecord) {
    this.game = Game.fromRecord({ ...record, turns: "", times_ms: undefined });
    this.frame = { board: this.game.board };
  }

  /** The board after `moves` moves. A single step forwards is animated. */
  seek(moves: number) {
    const { game } = this;
    const from = game.moves;
    if (moves !== from) {
      for (let back = from - moves; back > 0; back--) game.undo();
      game.replay(this.record.turns.slice(2 * from, 2 * moves));
      this.frame = { board: game.board, move: moves === from + 1 ? game.lastMove : undefined };
    }
    return { frame: this.frame, over: game.over };
  }
}
