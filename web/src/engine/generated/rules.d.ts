/* tslint:disable */
/* eslint-disable */

/** A board's rows and columns. */
export type Size = "2x4" | "3x3" | "3x4" | "4x4" | "5x5";



export type ReviewFacts = Required<StoredReview>;
export type Mistake = Required<StoredMistake>;
export type Verdict = Required<StoredVerdict>;


/**
 * A board's code.
 */
export type Board = string;

/**
 * A budget of work, not of time, so that it repeats exactly.
 */
export type Level = "instant" | "fast" | "strong" | "deep" | "analyse" | "endgame";

/**
 * A date from 2000 to 9999, which has one game for everyone.
 *
 * ```
 * use tilemax_engine::session::Day;
 *
 * let day = Day::new(2028, 2, 29).unwrap();
 * assert_eq!(day.seed(), 20280229);
 * assert_eq!(Day::of_seed(20280229), Some(day));
 * assert_eq!(Day::of_seed(20270229), None);
 * ```
 */
export interface Day {
    year: number;
    month: number;
    day: number;
}

/**
 * A language that tilemax speaks to players.
 */
export type Language = "en" | "vi";

/**
 * A move that a deeper search confirmed to be clearly worse than the best.
 */
export interface StoredMistake<> {
    /**
     * Which move it was, from 1.
     */
    move: number;
    /**
     * The board that it was played on.
     */
    board: Board;
    /**
     * The move that was played.
     */
    played: Direction;
    /**
     * The best move.
     */
    best: Direction;
    /**
     * How bad it was.
     */
    grade: Grade;
    /**
     * What sort of mistake it was.
     */
    kind: MistakeKind;
    /**
     * The tile that left its corner or was trapped.
     */
    tile: number | null;
    /**
     * How much it raised the log-odds of losing.
     */
    cost: number;
    /**
     * The risk after it.
     */
    risk: number;
    /**
     * The risk had the best move been played.
     */
    best_risk: number;
    /**
     * Whether it was made on a crowded board, in under a second and no slower than the player's median.
     */
    hurried: boolean;
    /**
     * Whether the game was lost without ever making up half of this move's cost.
     */
    decisive: boolean;
    /**
     * The next tile: twice the largest, and on 4×4 at least 2048.
     */
    target?: number;
    /**
     * The chance of making it, after the move.
     */
    chance?: number;
    /**
     * That chance had the best move been played.
     */
    best_chance?: number;
    /**
     * For up, right, down and left, whether that move was the best or about as good.
     */
    sound?: [boolean, boolean, boolean, boolean];
    /**
     * Whether it put the game in danger, and the danger passed.
     */
    escaped?: boolean;
    /**
     * Whether it is from [an expert's game](super::Review::is_expert), and so comes with no lesson.
     */
    expert?: boolean;
}

/**
 * A move, and the board that it was made on.
 */
export interface Move {
    from: Board;
    direction: Direction;
}

/**
 * A move. Directions are numbered up, right, down, left, from 0.
 */
export type Direction = "up" | "right" | "down" | "left";

/**
 * A way to store a game.
 */
export type Format = "tilemax" | "vrs" | "replay" | "rpl1" | "original";

/**
 * A whole game. A turn is two characters: the move, in upper case before a 4, and the new tile's cell.
 */
export interface GameRecord {
    format: "tilemax-game";
    version: 1 | 2;
    start: string;
    turns: string;
    seed?: string;
    start_score?: number;
    times_ms?: (number | null)[];
    player?: string;
    date_ms?: number;
    aids?: string[];
}

/**
 * All of a game but its turns: small, and enough to list it. The browser stores it as this JSON.
 */
export interface Overview {
    /**
     * The version of these fields.
     */
    version: number;
    /**
     * Tells the game from every other.
     */
    id: string;
    /**
     * How it began.
     */
    origin: Origin;
    /**
     * The seed in decimal, if one gave every tile.
     */
    seed: string | null;
    /**
     * Who or what played, if its file said so.
     */
    player: string | null;
    /**
     * The board before the first move.
     */
    start: Board;
    /**
     * The score before the first move.
     */
    startScore: number;
    /**
     * The turns kept, with those that were undone.
     */
    length: number;
    /**
     * The turns that stand.
     */
    moves: number;
    /**
     * The board after them.
     */
    board: Board;
    /**
     * The score after them.
     */
    score: number;
    /**
     * Whether no move is legal.
     */
    over: boolean;
    /**
     * Whether the win banner has had its one showing.
     */
    celebrated: boolean;
    /**
     * The help that it has had, each kind once.
     */
    aids: Aid[];
    /**
     * The id of the game that this one replaced.
     */
    previous: string | null;
    /**
     * The time spent on moves, in milliseconds.
     */
    playedMs: number;
    /**
     * When it last changed, in milliseconds since 1970.
     */
    updated: number;
}

/**
 * Help that a game has had.
 */
export type Aid = "hint" | "undo" | "autoplay";

/**
 * How a chance node picks some of its empty cells.
 */
export type CellChoice = "spread" | "harmless";

/**
 * How a game began.
 */
export type Origin = "new" | "board" | "import";

/**
 * How a legal move compares with the best one. Moves are graded only where their values are chances.
 */
export type Standing = "best" | "good" | "worse" | "inaccuracy" | "mistake" | "blunder";

/**
 * How a node gets its value.
 */
export type NodeKind = "player" | "chance" | "leaf";

/**
 * How bad a mistake is.
 */
export type Grade = "inaccuracy" | "mistake" | "blunder";

/**
 * One board in a [`Tree`]. It serialises as in `tilemax solve --explain --json`.
 */
export type Node = { kind: NodeKind; board: Board; depth: number; value: number } & Step;

/**
 * One feature's part in a board's evaluation.
 */
export interface Term {
    /**
     * Which feature.
     */
    feature: Feature;
    /**
     * What it measures on the board.
     */
    value: number;
    /**
     * Its weight.
     */
    weight: number;
    /**
     * The product of the two.
     */
    contribution: number;
}

/**
 * One thing that the evaluation measures. An empty cell has exponent 0, and the tile 2^`e` has `e`.
 */
export type Feature = "empty" | "monotonicity" | "smoothness" | "corner" | "merges" | "lost";

/**
 * Runs of days on which the daily game was played.
 */
export interface Streak {
    /**
     * The run that ends today, or yesterday while today's game can still be played.
     */
    current: number;
    /**
     * The longest run.
     */
    longest: number;
}

/**
 * The built-in players.
 */
export type PlayerKind = "net" | "classic" | "greedy" | "random";

/**
 * The play from one largest tile to the next.
 */
export interface EndgameReview {
    /**
     * The tile that was played for.
     */
    target: number;
    /**
     * The number of its first move, from 1.
     */
    first_move: number;
    /**
     * The number of its last move: the one that made the tile, or the last of the game.
     */
    last_move: number;
    /**
     * How the large tiles lay towards its end.
     */
    formation: EndgameFormation;
    /**
     * Whether the tile was made.
     */
    made: boolean;
    /**
     * The chance of making it with good play, on entering.
     */
    chance: number;
    /**
     * As for the whole game.
     */
    accuracy: number | null;
    /**
     * The numbers of its costliest mistakes, the greatest first.
     */
    costliest: number[];
    /**
     * The time from the start of the game to its last move, if the game was timed.
     */
    time_ms: number | null;
    /**
     * What the endgame solver found, if it was [asked](super::Reviewer::check_endgame).
     */
    checks: Check[] | null;
}

/**
 * The review of a game. With good play from there, a *chance* in it is that of making the next tile, and a *risk*
 * that of losing within [`Net::HORIZON`] moves.
 *
 * A stored review of version 1 has no story or endgames, and its targets and chances read as 0.
 */
export interface StoredReview<> {
    /**
     * [`Review::VERSION`] when it was made. Make a stored review again if this or the net has changed.
     */
    version: number;
    /**
     * The [`Net::id`] of the net that judged the moves, or the [`Evaluator::id`] of another judge.
     */
    net: string;
    /**
     * The number of moves.
     */
    moves: number;
    /**
     * The final score.
     */
    score: number;
    /**
     * The final board.
     */
    board: Board;
    /**
     * From 0 for the worst move every time to 100 for the best; `None` if no choice mattered.
     */
    accuracy: number | null;
    /**
     * The risk that the player's choices added, summed over the game.
     */
    risk_from_choices: number;
    /**
     * The risk that the new tiles added, summed over the game: below 0 in a lucky game.
     */
    risk_from_spawns: number;
    /**
     * The share of moves on which the largest tile was in a corner, once it was 32 or more.
     */
    corner_share: number | null;
    /**
     * The kind of mistake that cost the most in all, unless that was little. It is never `Other`.
     */
    habit: MistakeKind | null;
    /**
     * What lost the game; `None` if it is not over, or was lost from the start.
     */
    lost_by: LostBy | null;
    /**
     * The move whose choice, or whose new tile, did most to lose it.
     */
    turning_point: number | null;
    /**
     * The game from each largest tile to the next; empty if it is not 4×4, or did not reach 2048.
     */
    endgames?: EndgameReview[];
    /**
     * The move numbers of the few mistakes that mattered most, the greatest first.
     */
    key_moments: number[];
    /**
     * The mistakes, in the order of play.
     */
    mistakes: Mistake[];
    /**
     * Every move, in the order of play.
     */
    verdicts: Verdict[];
}

/**
 * The reviews of several games, taken together.
 */
export interface TrendFacts {
    /**
     * The number of games.
     */
    games: number;
    /**
     * The mean accuracy of those in which a choice mattered.
     */
    accuracy: number | null;
    /**
     * The same for the earlier half of them and for the later; `None` with fewer than six.
     */
    halves: [number, number] | null;
    /**
     * What the halves show.
     */
    course: Course | null;
    /**
     * The number of games that were lost by choices.
     */
    lost_by_choices: number;
    /**
     * The number that were lost by luck.
     */
    lost_by_luck: number;
    /**
     * The kind of mistake that was the costliest in the most games.
     */
    habit: MistakeKind | null;
    /**
     * The number of those games.
     */
    habit_games: number;
    /**
     * Whether any game is [an expert's](Review::is_expert).
     */
    expert: boolean;
}

/**
 * The two best scores of one size.
 */
export interface Bests {
    /**
     * Of new games with no help.
     */
    unaided: number;
    /**
     * Of the player's other games.
     */
    aided: number;
}

/**
 * What a board's size decides.
 */
export interface Shape {
    size: Size;
    rows: number;
    columns: number;
    winningTile: number;
    largestTile: number;
    /**
     * Whether the net player needs a net there.
     */
    hasNet: boolean;
    /**
     * The board with no tiles.
     */
    empty: Board;
}

/**
 * What a legal move does, before the new tile.
 */
export interface Slide {
    board: Board;
    points: number;
    movements: Movement[];
}

/**
 * What a player's games add up to.
 */
export interface Totals {
    /**
     * The games with a move in them, but for imported ones.
     */
    played: number;
    /**
     * The games that went from two tiles to the winning one.
     */
    won: number;
}

/**
 * What a player's values are.
 */
export type Meaning = { kind: "survival"; moves: number; tile: number | null } | { kind: "tile"; tile: number } | { kind: "tile-rating"; tile: number } | { kind: "rating" } | { kind: "points" } | { kind: "random" };

/**
 * What leads from a node to a child.
 */
export type Step = { move: Direction; points: number } | { cell: number; tile: number; probability: number };

/**
 * What lost a game.
 */
export type LostBy = "choices" | "luck";

/**
 * What sort of mistake a move was.
 */
export type MistakeKind = "corner" | "chase" | "trap" | "crowded" | "other";

/**
 * What the endgame solver made of one move's board.
 */
export interface Check {
    /**
     * Which move it was, from 1.
     */
    move: number;
    /**
     * The chance of the target after up, right, down and left; `None` where the move is illegal.
     */
    chances: [number | null, number | null, number | null, number | null];
}

/**
 * What the review makes of one move.
 */
export interface StoredVerdict {
    /**
     * The move that was played.
     */
    played: Direction;
    /**
     * The best move, which is the one played if none is better.
     */
    best: Direction;
    /**
     * How much the move raised the log-odds of losing, against the best one.
     */
    cost: number;
    /**
     * The risk after the move and before its new tile.
     */
    risk: number;
    /**
     * The risk had the best move been played.
     */
    best_risk: number;
    /**
     * The risk that the new tile added, against the average new tile.
     */
    spawn_risk: number;
    /**
     * The next tile: twice the largest, and on 4×4 at least 2048.
     */
    target?: number;
    /**
     * The chance of making it, after the move and before its new tile.
     */
    chance?: number;
    /**
     * That chance had the best move been played.
     */
    best_chance?: number;
}

/**
 * Where a move takes one tile. Cells count from 0, row by row.
 */
export interface Movement {
    from: number;
    to: number;
    merges: boolean;
}

/**
 * Where the largest tiles lie.
 */
export type EndgameFormation = "snake" | "2x3 block" | "free";

/**
 * Which of the two best scores a game competes for.
 */
export type BestKind = "unaided" | "aided";

/**
 * Which way a player's accuracy is going.
 */
export type Course = "rising" | "steady" | "falling";


/**
 * A game. A seed gives the same tiles for the same moves, here as in every other form of tilemax.
 */
export class Game {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Replays a record. Further tiles come from its seed, or from seed 0 if it has none.
     */
    static fromRecord(record: GameRecord): Game;
    /**
     * A new game. The seed is a 64-bit whole number, in decimal.
     */
    constructor(seed: string, size?: Size);
    /**
     * Makes a move and returns its turn, as in a record; `undefined` if the move is illegal.
     */
    play(direction: Direction): string | undefined;
    /**
     * The game so far.
     */
    record(): GameRecord;
    /**
     * Adds turns, written as in a record. It throws at the first that does not fit.
     */
    replay(turns: string): void;
    /**
     * Takes back the last turn. Returns whether there was one.
     */
    undo(): boolean;
    /**
     * The board now.
     */
    readonly board: string;
    /**
     * The move that led to the board, if there was one.
     */
    readonly lastMove: Move | undefined;
    /**
     * The number of moves made.
     */
    readonly moves: number;
    /**
     * Whether no move is legal.
     */
    readonly over: boolean;
    /**
     * The score now.
     */
    readonly score: number;
    /**
     * Whether the board holds its winning tile or more.
     */
    readonly won: boolean;
}

/**
 * One game, with the turns undone and the help taken. `previous` is the id of the game that it replaces.
 */
export class Session {
    free(): void;
    [Symbol.dispose](): void;
    autoPlay(direction: Direction): boolean;
    autoTurns(turns: string): void;
    branch(moves: number, previous?: string | null): Session | undefined;
    static fromBoard(board: string, seed: string, previous?: string | null): Session;
    static import(record: GameRecord): Session;
    keepGoing(): void;
    mark(aid: Aid): boolean;
    constructor(seed: string, previous?: string, size?: Size);
    play(direction: Direction, thought_ms?: number | null): boolean;
    record(): GameRecord;
    redo(): boolean;
    renew(): void;
    /**
     * Opens what `stored`, `turns` and `times` gave. It throws if they are damaged.
     */
    static restore(stored: Overview, turns: string, times: (number | null)[]): Session;
    times(from?: number | null): (number | null)[];
    /**
     * The turns kept, from this one on, as a record writes them.
     */
    turns(from?: number | null): string;
    undo(): boolean;
    readonly bests: Bests;
    readonly bringsBack: string | undefined;
    readonly canRedo: boolean;
    readonly canUndo: boolean;
    readonly celebrating: boolean;
    readonly fingerprint: string;
    readonly helpCosts: boolean;
    readonly idToReturnTo: string | undefined;
    readonly lastMove: Move | undefined;
    readonly looksBack: boolean;
    /**
     * The game to show.
     */
    readonly overview: Overview;
    /**
     * The game to save and list.
     */
    readonly stored: Overview;
}

/**
 * The best score that a game competes for, if any.
 */
export function bestKind(game: Overview): BestKind | undefined;

/**
 * The seed of a date's game, if the date has one. Months and days count from 1.
 */
export function dailySeed(year: number, month: number, day: number): string | undefined;

/**
 * The date whose game has this seed.
 */
export function dayOf(seed: string): Day | null;

/**
 * Whether a game is a deal that nobody has played.
 */
export function isUntouched(game: Overview): boolean;

/**
 * The guard's rule: the chance that a move ends the game, if it can and another move cannot.
 */
export function needlessRisk(board: string, direction: Direction): number | undefined;

/**
 * An estimated chance, to the nearest percent.
 */
export function roughChance(chance: number, language: Language): string;

/**
 * Every size, the smallest first.
 */
export function shapes(): Shape[];

/**
 * A chance from 0 to 1 as a percentage, which reads as 0% or 100% only if it is exactly so.
 */
export function showChance(chance: number, language: Language): string;

/**
 * What a move does, or `undefined` if it is illegal.
 */
export function slide(board: string, direction: Direction): Slide | undefined;

/**
 * The runs among the days played, whose seeds are parted by spaces.
 */
export function streak(played: string, today: string): Streak;

/**
 * Each cell's value, row by row; 0 where it is empty.
 */
export function tiles(board: string): Uint32Array;

/**
 * What these games add up to.
 */
export function totals(games: Overview[]): Totals;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_game_free: (a: number, b: number) => void;
    readonly __wbg_session_free: (a: number, b: number) => void;
    readonly bestKind: (a: any) => [number, number, number];
    readonly dailySeed: (a: number, b: number, c: number) => [number, number];
    readonly dayOf: (a: number, b: number) => any;
    readonly game_board: (a: number) => [number, number];
    readonly game_fromRecord: (a: any) => [number, number, number];
    readonly game_lastMove: (a: number) => any;
    readonly game_moves: (a: number) => number;
    readonly game_new: (a: number, b: number, c: any) => [number, number, number];
    readonly game_over: (a: number) => number;
    readonly game_play: (a: number, b: any) => [number, number, number, number];
    readonly game_record: (a: number) => any;
    readonly game_replay: (a: number, b: number, c: number) => [number, number];
    readonly game_score: (a: number) => number;
    readonly game_undo: (a: number) => number;
    readonly game_won: (a: number) => number;
    readonly isUntouched: (a: any) => [number, number, number];
    readonly needlessRisk: (a: number, b: number, c: any) => [number, number, number, number];
    readonly roughChance: (a: number, b: number, c: number) => [number, number, number, number];
    readonly session_autoPlay: (a: number, b: any) => [number, number, number];
    readonly session_autoTurns: (a: number, b: number, c: number) => [number, number];
    readonly session_bests: (a: number) => any;
    readonly session_branch: (a: number, b: number, c: number, d: number) => number;
    readonly session_bringsBack: (a: number) => [number, number];
    readonly session_canRedo: (a: number) => number;
    readonly session_canUndo: (a: number) => number;
    readonly session_celebrating: (a: number) => number;
    readonly session_fingerprint: (a: number) => [number, number];
    readonly session_fromBoard: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly session_helpCosts: (a: number) => number;
    readonly session_idToReturnTo: (a: number) => [number, number];
    readonly session_import: (a: any) => [number, number, number];
    readonly session_keepGoing: (a: number) => void;
    readonly session_lastMove: (a: number) => any;
    readonly session_looksBack: (a: number) => number;
    readonly session_mark: (a: number, b: any) => [number, number, number];
    readonly session_new: (a: number, b: number, c: number, d: number, e: any) => [number, number, number];
    readonly session_overview: (a: number) => any;
    readonly session_play: (a: number, b: any, c: number, d: number) => [number, number, number];
    readonly session_record: (a: number) => any;
    readonly session_redo: (a: number) => number;
    readonly session_renew: (a: number) => void;
    readonly session_restore: (a: any, b: number, c: number, d: any) => [number, number, number];
    readonly session_stored: (a: number) => any;
    readonly session_times: (a: number, b: number) => any;
    readonly session_turns: (a: number, b: number) => [number, number];
    readonly session_undo: (a: number) => number;
    readonly shapes: () => any;
    readonly showChance: (a: number, b: number, c: number) => [number, number, number, number];
    readonly slide: (a: number, b: number, c: any) => [number, number, number];
    readonly streak: (a: number, b: number, c: number, d: number) => any;
    readonly tiles: (a: number, b: number) => [number, number, number, number];
    readonly totals: (a: any) => [number, number, number];
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
