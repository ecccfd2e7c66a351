export type Aid = "hint" | "undo" | "autoplay";
export type Origin = "new" | "board" | "import";
export type BestKind = "unaided" | "aided";
export type Bests = Record<BestKind, number>;

/** All of a game but its turns: small, and enough to list it. */
export interface Overview {
  version: 1;
  id: string;
  origin: Origin;
  seed: string | null;
  player: string | null;
  start: string;
  startScore: number;
  length: number;
  moves: number;
  board: string;
  score: number;
  over: boolean;
  celebrated: boolean;
  aids: Aid[];
  previous: string | null;
  playedMs: number;
  updated: number;
}

export interface Totals {
  played: number;
  won: number;
}
