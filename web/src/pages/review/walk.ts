import { signal } from "@preact/signals";
import type { Grade, Review } from "../../engine/generated/adviser";
import { DIRECTIONS, type Direction } from "../../engine/rules";

export interface Place {
  /** The move whose board is on show, from 1. One past the last is the final board. */
  move: number;
  mode: "opening" | "looking" | "asking" | "playing";
  /** The last answer to "find the better move". */
  answer?: Direction;
}

/** Where the player is in a review, and every way to go on from there. */
export class Walk {
  readonly place;
  readonly showsSummary = signal(false);

  /** It opens at `move`, or else where the game turned. */
  constructor(
    public review: Review,
    move?: number,
  ) {
    const first = this.within(move ?? review.turning_point ?? review.key_moments[0] ?? Infinity);
    this.place = signal<Place>({ move: first, mode: move ? "looking" : "opening" });
  }

  /** The key moments, in the order of play. */
  get moments() {
    return this.review.key_moments.toSorted((a, b) => a - b);
  }

  private within(move: number) {
    return Math.max(1, Math.min(this.review.moves + 1, Math.floor(move)));
  }

  show = (move: number, mode: Place["mode"] = "looking") => {
    this.place.value = { move: this.within(move), mode };
    this.showsSummary.value = false;
  };

  step = (moves: number) => this.show(this.place.peek().move + moves);

  /** To the next mistake either way, of one grade or of any, and round again after the last. */
  toMistake(way: 1 | -1, grade?: Grade) {
    const moves = this.review.mistakes.filter((it) => !grade || it.grade === grade).map((it) => it.move);
    if (way < 0) moves.reverse();
    const next = moves.find((move) => way * (move - this.place.peek().move) > 0) ?? moves[0];
    if (next) this.show(next);
  }

  /** Asks about the next key moment. After the last comes the summary, over the opening. */
  onwards = () => {
    const { move, mode } = this.place.peek();
    const next = this.moments.find((moment) => mode === "opening" || moment > move);
    if (next) return this.show(next, "asking");
    this.place.value = new Walk(this.review).place.peek();
    this.showsSummary.value = true;
  };

  answer = (answer: Direction) => {
    const { move } = this.place.peek();
    const mistake = this.review.mistakes.find((it) => it.move === move);
    const isRight = !mistake || answer === mistake.best || mistake.sound[DIRECTIONS.indexOf(answer)];
    this.place.value = { move, mode: isRight ? "looking" : "asking", answer };
  };

  playOrPause = () => {
    const { move, mode } = this.place.peek();
    if (mode === "playing") this.show(move);
    else this.show(mode === "opening" || move > this.review.moves ? 1 : move, "playing");
  };

  playOn(moves: number) {
    const move = this.place.peek().move + moves;
    this.show(move, move > this.review.moves ? "looking" : "playing");
  }
}
