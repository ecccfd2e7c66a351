import { expose } from "comlink";
import init, {
  type Card,
  Coach,
  costAtLevel,
  type EndgameReview,
  exportGame,
  type FileProblem,
  type Format,
  Game,
  type GameRecord,
  type Hinting,
  importGame,
  type Mistake,
  Nets,
  type Player,
  type PlayerSettings,
  type Question,
  Reviewer,
  retell,
  type Size,
  skillOf,
  type Theme,
  Tree,
  trend,
  type Weights,
} from "./generated/adviser";

export interface Search {
  board: string;
  depth: number;
  weights: Partial<Weights>;
}

export interface Check {
  target: number;
  earlier: EndgameReview[];
}

const PROGRESS_STEP = 0.002;

/** Flat out, the page hears from us about once a frame, and a pause is felt at once. */
const BURST_MS = 16;

let nets: Nets;
let game: Game | undefined;
let explored: { key: string; tree: Tree } | undefined;
let hinted: { board: string; hinting: Hinting } | undefined;
const players = new Map<string, Player>();

/** Players are kept, as making one allocates its tables. */
function playerFor(settings: PlayerSettings) {
  const key = JSON.stringify(settings);
  const player = players.get(key) ?? nets.player(settings);
  players.set(key, player);
  return player;
}

function withCoach<T>(size: Size | undefined, ask: (coach: Coach) => T) {
  const coach = new Coach(nets, size);
  try {
    return ask(coach);
  } finally {
    coach.free();
  }
}

/** A problem is returned and not thrown, as an error loses its cause between threads. */
function orProblem<T>(work: () => T) {
  try {
    return work();
  } catch (error) {
    const { cause } = error as Error;
    if (!cause) throw error;
    return { problem: cause as FileProblem };
  }
}

const service = {
  async start(files: Uint8Array[]) {
    await init();
    nets = new Nets();
    for (const file of files) service.useNet(file);
  },

  useNet(bytes: Uint8Array) {
    const size = nets.add(bytes);
    for (const player of players.values()) player.free();
    players.clear();
    // The browser optimises code only once it has run, which would otherwise slow the first hint.
    playerFor({ level: "analyse", size }).choose(new Game("0", size).board);
  },

  /** The last hint is kept, for `lookFurther`. */
  hint(board: string, settings: PlayerSettings) {
    const hinting = playerFor(settings).hinting(board);
    hinted?.hinting.free();
    hinted = { board, hinting };
    return hinting.hint();
  },

  /** Adds to the hint on `board` for a moment, unless another has been given since. */
  lookFurther(board: string, skill?: number) {
    if (hinted?.board !== board) return undefined;
    const { hinting } = hinted;
    const deadline = performance.now() + 2 * BURST_MS;
    let goesOn = true;
    while (goesOn && performance.now() < deadline) goesOn = hinting.work(skill);
    return { hint: hinting.hint(), simulating: hinting.simulating, solved: hinting.solved, goesOn };
  },

  skillOf: (records: GameRecord[]) => (nets.id() ? skillOf(records, nets) : undefined),

  choose: (board: string, settings: PlayerSettings) => playerFor(settings).choose(board),

  /** Plays for a moment from `record`, or from where the last call ended. Returns the turns. */
  playOn(record: GameRecord | undefined, settings: PlayerSettings, untilTile?: number) {
    if (record) {
      game?.free();
      game = Game.fromRecord(record);
    }
    const player = playerFor(settings);
    const deadline = performance.now() + BURST_MS;
    // A deep search can take long over one move; the others are too quick to time one by one.
    const stride = settings.level === "deep" ? 1 : 8;
    let turns = "";
    while (game && performance.now() < deadline) {
      const played = player.play(game, stride, untilTile);
      if (played === "") break;
      turns += played;
    }
    return turns;
  },

  /** The end of the engine's own game on a seed, as `tilemax bench --level fast` plays it. */
  playSeed(seed: string) {
    const played = new Game(seed);
    while (!played.over) playerFor({ level: "fast" }).play(played, 1000);
    return { score: played.score, board: played.board };
  },

  puzzle: (size: Size, theme: Theme | undefined, difficulty: number, seed: number) =>
    withCoach(size, (coach) => coach.puzzle(theme, difficulty, seed)),

  puzzleOn: (size: Size, board: string) => withCoach(size, (coach) => coach.puzzleOn(board)),

  recall: (card: Card) => withCoach(undefined, (coach) => coach.recall(card)),

  assess: (question: Question) => withCoach(undefined, (coach) => coach.answer(question)),

  defaultWeights: () => Tree.defaultWeights(),

  /** The tree is kept between calls, with what its search has cached. */
  children({ board, depth, weights }: Search, path: number[]) {
    const key = JSON.stringify([board, depth, weights]);
    if (explored?.key !== key) {
      const tree = new Tree(board, depth, weights);
      explored?.tree.free();
      explored = { key, tree };
    }
    return explored.tree.children(path);
  },

  readGame: (bytes: Uint8Array, size?: Size) => orProblem(() => importGame(bytes, size)),

  writeGame: (record: GameRecord, format: Format) =>
    orProblem(() => {
      const exported = exportGame(record, format);
      const { bytes, losses } = exported;
      exported.free();
      return { bytes, losses };
    }),

  /** What a review made now would carry. */
  judge: (size: Size) => ({ version: Reviewer.version(), net: nets.id(size) }),

  /** With `check`, the endgame solver checks one more endgame than the earlier review had. */
  review(record: GameRecord, onProgress: (share: number) => void, check?: Check) {
    const reviewer = new Reviewer(record, nets);
    if (check) {
      reviewer.keepChecks(check.earlier, nets);
      reviewer.checkEndgame(check.target, nets);
    }
    let told = 0;
    for (let share = reviewer.step(); share < 1; share = reviewer.step()) {
      if (share < told + PROGRESS_STEP) continue;
      told = share;
      onProgress(share);
    }
    return reviewer.finish();
  },

  costAtLevel: (mistake: Mistake, record: GameRecord) => costAtLevel(mistake, record, nets),

  retell,

  trend,
};

export type Service = typeof service;

expose(service);
