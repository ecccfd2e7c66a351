/* tslint:disable */
/* eslint-disable */

/** Rates a board, given as four rows of exponents: 0 for an empty cell, 1 for a 2. Higher is better. */
export type Evaluate = (board: number[][]) => number;


/**
 * A board in the classic player's search, with the move or the new tile that led to it.
 */
export type TreeNode = { terms?: Term[] } & Node;

/**
 * A board's code.
 */
export type Board = string;

/**
 * A budget of work, not of time, so that it repeats exactly.
 */
export type Level = "instant" | "fast" | "strong" | "deep" | "analyse" | "endgame";

/**
 * A game that was read.
 */
export interface Imported {
    record: GameRecord;
    /**
     * `null` for a board written as a code or a grid.
     */
    format: Format | null;
    /**
     * The last board.
     */
    board: Board;
    /**
     * What the file holds and a record cannot.
     */
    losses: Words[];
}

/**
 * A language that tilemax speaks to players.
 */
export type Language = "en" | "vi";

/**
 * A move that a deeper search confirmed to be clearly worse than the best.
 */
export interface Mistake {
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
 * A new tile, with the board that it makes.
 */
export interface Spawn {
    board: Board;
    /**
     * From 0, row by row.
     */
    cell: number;
    /**
     * 2 or 4.
     */
    tile: number;
    probability: number;
}

/**
 * A player's whole answer about a board.
 */
export interface Advice {
    /**
     * `null` when no move is legal.
     */
    best: Direction | null;
    /**
     * Higher is better; `null` for an illegal move.
     */
    values: Record<Direction, number | null>;
    /**
     * What the values are.
     */
    meaning: Meaning;
    /**
     * How each move compares with the best one; `null` for an illegal move.
     */
    standings: Record<Direction, Standing | null>;
}

/**
 * A review in one language. A topic names a part of the strategy page.
 */
export interface ReviewWords {
    summary: string[];
    topic: string | null;
    /**
     * One for each mistake, in the same order.
     */
    mistakes: MistakeWords[];
}

/**
 * A share of the games, with its 95% interval.
 */
export interface Share {
    estimate: number;
    low: number;
    high: number;
}

/**
 * A way to store a game.
 */
export type Format = "tilemax" | "vrs" | "replay" | "rpl1" | "original";

/**
 * A whole game. A turn is two characters: the move, in upper case before a 4, and the new tile's cell.
 */
export interface GameRecord {
    format: "tilemax-game";
    version: 1;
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
 * As `tilemax review --json` gives it, with its words in every language.
 */
export interface Review extends ReviewFacts {
    words: Record<Language, ReviewWords>;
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
 * How one game ended.
 */
export interface Ending {
    score: number;
    maxTile: number;
}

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
 * Something in every language, so that a page can show it in another after a switch.
 */
export type Words = Record<Language, string>;

/**
 * The `cause` of the error for a file that cannot be read.
 */
export interface FileProblem {
    words: Words;
    /**
     * The game up to the damage, if it has a move.
     */
    before: GameRecord | null;
}

/**
 * The built-in players.
 */
export type PlayerKind = "net" | "classic" | "greedy" | "random";

/**
 * The review of a game. A *risk* in it is the chance of losing within [`Net::HORIZON`] moves of good play.
 */
export interface ReviewFacts {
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
 * The statistics of `tilemax bench`.
 */
export interface Statistics {
    games: number;
    meanScore: number;
    /**
     * Half the width of the mean's 95% interval; `null` for one game.
     */
    ci95: number | null;
    medianScore: number;
    /**
     * For each tile from 64, the share of games that made it or a larger one.
     */
    reached: Record<number, Share>;
}

/**
 * The two best scores.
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
 * The weight of each feature.
 */
export type Weights = Record<Feature, number>;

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
     * The games that went from two tiles to 2048.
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
 * What sort of mistake a move was.
 */
export type MistakeKind = "corner" | "chase" | "trap" | "crowded" | "other";

/**
 * What the review makes of one move.
 */
export interface Verdict {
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
 * Which of the two best scores a game competes for.
 */
export type BestKind = "unaided" | "aided";

export interface MistakeWords {
    grade: string;
    sentence: string;
    consequence: string;
    topic: string | null;
}

export interface PlayerSettings {
    /**
     * By default `net`, which needs a `Net`.
     */
    player?: PlayerKind;
    /**
     * By default `strong`.
     */
    level?: Level;
    /**
     * A fixed depth, in place of a level.
     */
    depth?: number;
    /**
     * The milliseconds to think for each move, in place of a level. Results then vary from run to run.
     */
    timeMs?: number;
    /**
     * `survive` (the default), `score`, `max-tile`, or a tile such as `"2048"`.
     */
    goal?: string;
    /**
     * The classic player's weights. Those that are left out are the tuned ones.
     */
    weights?: Partial<Weights>;
}


/**
 * A solve from one board to the next merge of large tiles.
 */
export class Endgame {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Each move's chance of making the tile, as far as it is known.
     */
    advice(): Advice;
    constructor(net: Net, board: string);
    /**
     * Works for a few milliseconds, and returns whether there is more to do.
     */
    work(): boolean;
    /**
     * The share of the work that is done, from 0 to 1.
     */
    readonly progress: number;
}

/**
 * A game as a file.
 */
export class Exported {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * What the record holds and the format cannot.
     */
    readonly losses: Words[];
    /**
     * The file.
     */
    readonly bytes: Uint8Array;
}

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
    constructor(seed: string);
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
     * Whether the board holds 2048 or more.
     */
    readonly won: boolean;
}

/**
 * A trained net.
 */
export class Net {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Reads a net file. It throws if the file is damaged or of another version.
     */
    constructor(bytes: Uint8Array | number[]);
    /**
     * A player that may use this net.
     */
    player(settings: PlayerSettings): Player;
    /**
     * A name for this net, which reviews carry.
     */
    readonly id: string;
}

/**
 * Judges moves. For the same board and settings it answers as the native engine does.
 */
export class Player {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The value of each move, what the values mean, and how the moves compare.
     */
    advise(board: string): Advice;
    /**
     * The best move, or `undefined` if none is legal. It can be quicker than `advise`.
     */
    choose(board: string): Direction | undefined;
    /**
     * Whether these settings name a player that needs a net. It throws if they are not valid.
     */
    static needsNet(settings: PlayerSettings): boolean;
    /**
     * A player that needs no net. For the net player, see `Net.player`.
     */
    constructor(settings: PlayerSettings);
    /**
     * Plays up to `moves` moves of a game, stopping at `untilTile`. Returns the turns, as in a record.
     */
    play(game: Game, moves: number, untilTile?: number | null): string;
    /**
     * The classic search over an evaluation of one's own.
     */
    static withEvaluation(settings: PlayerSettings, evaluate: Evaluate): Player;
}

/**
 * A review in progress.
 */
export class Reviewer {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Does whatever work is left and gives the review. That uses up the reviewer.
     */
    finish(): Review;
    /**
     * Starts on a game.
     */
    constructor(record: GameRecord, net: Net);
    /**
     * Works for a moment, and returns the share of the game done: 1 when all is.
     */
    step(): number;
    /**
     * The `version` of the reviews that this makes.
     */
    static version(): number;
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
    constructor(seed: string, previous?: string | null);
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
 * The classic player's search of one board. Nodes are worked out only when they are asked for.
 */
export class Tree {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The children of the node that `path` leads to, each step an index among children; none past a leaf.
     */
    children(path: number[]): TreeNode[];
    /**
     * The weights that the classic player has unless it is given others.
     */
    static defaultWeights(): Weights;
    /**
     * Searches `board` to a depth, which counts layers of both kinds.
     */
    constructor(board: string, depth: number, weights: Partial<Weights>);
    /**
     * The same over an evaluation of one's own.
     */
    static withEvaluation(board: string, depth: number, evaluate: Evaluate): Tree;
}

/**
 * The best score that a game competes for, if any.
 */
export function bestKind(game: Overview): BestKind | undefined;

/**
 * Writes a game in a format. The error's `cause` is a `FileProblem`.
 */
export function exportGame(record: GameRecord, format: Format): Exported;

/**
 * Reads a game in any format, or a bare board. The error's `cause` is a `FileProblem`.
 */
export function importGame(bytes: Uint8Array | number[]): Imported;

/**
 * Whether a game is a deal that nobody has played.
 */
export function isUntouched(game: Overview): boolean;

/**
 * The code of a board as people type or paste it. The error's `cause` is a `FileProblem`.
 */
export function parseBoard(text: string): string;

/**
 * The weights in the text of a weights file.
 */
export function readWeights(text: string): Weights;

/**
 * A chance from 0 to 1 as a percentage, which reads as 0% or 100% only if it is exactly so.
 */
export function showChance(chance: number, language: Language): string;

/**
 * What a move does, or `undefined` if it is illegal.
 */
export function slide(board: string, direction: Direction): Slide | undefined;

/**
 * Every new tile that can appear: by cell, the 2 first.
 */
export function spawns(board: string): Spawn[];

/**
 * The statistics of these games. It throws if there are none.
 */
export function summarise(endings: Ending[]): Statistics;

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
    readonly __wbg_endgame_free: (a: number, b: number) => void;
    readonly __wbg_exported_free: (a: number, b: number) => void;
    readonly __wbg_game_free: (a: number, b: number) => void;
    readonly __wbg_get_exported_bytes: (a: number) => [number, number];
    readonly __wbg_net_free: (a: number, b: number) => void;
    readonly __wbg_player_free: (a: number, b: number) => void;
    readonly __wbg_reviewer_free: (a: number, b: number) => void;
    readonly __wbg_session_free: (a: number, b: number) => void;
    readonly __wbg_tree_free: (a: number, b: number) => void;
    readonly bestKind: (a: any) => [number, number, number];
    readonly endgame_advice: (a: number) => [number, number, number];
    readonly endgame_new: (a: number, b: number, c: number) => [number, number, number];
    readonly endgame_progress: (a: number) => number;
    readonly endgame_work: (a: number) => number;
    readonly exportGame: (a: any, b: number, c: number) => [number, number, number];
    readonly exported_losses: (a: number) => any;
    readonly game_board: (a: number) => [number, number];
    readonly game_fromRecord: (a: any) => [number, number, number];
    readonly game_lastMove: (a: number) => any;
    readonly game_moves: (a: number) => number;
    readonly game_new: (a: number, b: number) => [number, number, number];
    readonly game_over: (a: number) => number;
    readonly game_play: (a: number, b: any) => [number, number, number, number];
    readonly game_record: (a: number) => any;
    readonly game_replay: (a: number, b: number, c: number) => [number, number];
    readonly game_score: (a: number) => number;
    readonly game_undo: (a: number) => number;
    readonly game_won: (a: number) => number;
    readonly importGame: (a: number, b: number) => [number, number, number];
    readonly isUntouched: (a: any) => [number, number, number];
    readonly net_id: (a: number) => [number, number];
    readonly net_new: (a: number, b: number) => [number, number, number];
    readonly net_player: (a: number, b: any) => [number, number, number];
    readonly parseBoard: (a: number, b: number) => [number, number, number, number];
    readonly player_advise: (a: number, b: number, c: number) => [number, number, number];
    readonly player_choose: (a: number, b: number, c: number) => [number, number, number, number];
    readonly player_needsNet: (a: any) => [number, number, number];
    readonly player_new: (a: any) => [number, number, number];
    readonly player_play: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly player_withEvaluation: (a: any, b: any) => [number, number, number];
    readonly readWeights: (a: number, b: number) => [number, number, number];
    readonly reviewer_finish: (a: number) => [number, number, number];
    readonly reviewer_new: (a: any, b: number) => [number, number, number];
    readonly reviewer_step: (a: number) => number;
    readonly reviewer_version: () => number;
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
    readonly session_new: (a: number, b: number, c: number, d: number) => [number, number, number];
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
    readonly showChance: (a: number, b: number, c: number) => [number, number, number, number];
    readonly slide: (a: number, b: number, c: any) => [number, number, number];
    readonly spawns: (a: number, b: number) => [number, number, number, number];
    readonly summarise: (a: any) => [number, number, number];
    readonly tiles: (a: number, b: number) => [number, number, number, number];
    readonly totals: (a: any) => [number, number, number];
    readonly tree_children: (a: number, b: number, c: number) => [number, number, number, number];
    readonly tree_defaultWeights: () => [number, number, number];
    readonly tree_new: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly tree_withEvaluation: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
