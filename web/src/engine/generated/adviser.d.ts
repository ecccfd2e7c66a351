/* tslint:disable */
/* eslint-disable */

/** A board's rows and columns. */
export type Size = "2x4" | "3x3" | "3x4" | "4x4" | "5x5";



/** Rates a board, given as four rows of exponents: 0 for an empty cell, 1 for a 2. Higher is better. */
export type Evaluate = (board: number[][]) => number;



export type ReviewFacts = Required<StoredReview>;
export type Mistake = Required<StoredMistake>;
export type Verdict = Required<StoredVerdict>;


/**
 * A band of difficulty.
 */
export type Difficulty = "easy" | "medium" | "hard" | "expert";

/**
 * A board in the classic player's search, with the move or the new tile that led to it.
 */
export type TreeNode = { terms?: Term[] } & Node;

/**
 * A board that a drill wants assessed, by [`Coach::answer`](super::Coach::answer).
 */
export interface Question {
    board: Board;
    goal: number | null;
    isStart: boolean;
}

/**
 * A board to find the move on. An answer is right if the assessment approves of it.
 */
export interface Puzzle {
    /**
     * The board and its moves.
     */
    assessment: Assessment;
    /**
     * The most tempting wrong move. In a player's own mistake, the one that they made.
     */
    lure: Direction;
    /**
     * What it is about. A player's own mistake may fit no theme.
     */
    theme: Theme | null;
    /**
     * On the scale of a [`Rating`]. A player's own mistake is not rated.
     */
    difficulty: number | null;
}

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
 * A drill as it is stored. Its grades are worked out again.
 */
export interface StoredDrill {
    start: Board;
    /**
     * The tile to make, or `None` for the next merge of large tiles.
     */
    goal: number | null;
    seed: number;
    lesson: Lesson | null;
    /**
     * A direction's letter for each move, `<` for a take-back and `?` for a hint.
     */
    steps: string;
}

/**
 * A drill's figures so far. Only the first try on each board counts, so taking a move back does not mend them.
 */
export interface Tally {
    /**
     * As in a review, from 0 to 100; `None` until a choice has mattered.
     */
    accuracy: number | null;
    /**
     * The sound moves since the last that had a grade.
     */
    streak: number;
    /**
     * The longest streak.
     */
    bestStreak: number;
    /**
     * The number of moves with each grade, the mildest first.
     */
    graded: [number, number, number];
    /**
     * The share of the engine's chance that these moves kept.
     */
    kept: number;
    /**
     * Whether the endgame solver graded any of the moves.
     */
    solved: boolean;
}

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
 * A mistake, and the player's answers to it since. Its schedule follows from those alone.
 */
export interface Card {
    board: Board;
    played: Direction;
    kind: MistakeKind;
    answers: CardAnswer[];
}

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
 * A player's Glicko rating: the difficulty at which they solve half of the puzzles.
 */
export interface Rating {
    /**
     * A whole number.
     */
    rating: number;
    /**
     * How far that may be out.
     */
    deviation: number;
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
    /**
     * The tile that `chances` speak of. Only the net player has one.
     */
    target: number | null;
    /**
     * Each move's chance of making the target, if the engine plays on.
     */
    chances: Record<Direction, number | null>;
    /**
     * With the goal `score`, the points to expect from each move on.
     */
    expectedPoints: Record<Direction, number | null>;
    /**
     * Whether this is a hard endgame, whose chances the endgame solver would make much truer.
     */
    unsure: boolean;
}

/**
 * A review in one language. A topic names a part of the strategy page.
 */
export interface ReviewWords {
    summary: string[];
    /**
     * The summary's sentence on where the game turned.
     */
    headline: string | null;
    /**
     * Its lines after that.
     */
    notes: string[];
    /**
     * One for each endgame, in the same order.
     */
    endgames: string[];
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
 * A step of the path. Its board uses the top left corner, as the strategy page does.
 */
export type Lesson = "merge" | "corner" | "directions" | "order" | "space" | "patience" | "win";

/**
 * A true sentence about a board and its moves.
 */
export interface Reason {
    words: Record<Language, string>;
    /**
     * The part of the strategy page that is about it.
     */
    topic: string | null;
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
 * Advice on a board, with its words in every language.
 */
export interface Hint extends Advice {
    board: Board;
    /**
     * The chances at a person's own skill, once they have been simulated.
     */
    simulated: Simulated | null;
    words: Record<Language, HintWords>;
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
 * All that there is to say about a puzzle.
 */
export interface PuzzleView {
    task: string;
    best: Direction;
    footnote: string;
    /**
     * The part of the strategy page that is about it.
     */
    topic: string | null;
    /**
     * `null` for an illegal move.
     */
    moves: Record<Direction, PuzzleMove | null>;
}

/**
 * All that there is to show of a drill.
 */
export interface DrillView {
    board: Board;
    tile: number;
    lesson: Lesson | null;
    moves: number;
    /**
     * From 0 to 1.
     */
    progress: number;
    ending: DrillEnding | null;
    tally: Tally;
    /**
     * The engine's chance from the start, once it is known.
     */
    chance: DrillChance | null;
    /**
     * What the player's moves left of it, at the end.
     */
    ownChance: DrillChance | null;
    /**
     * The standings of the last moves that have been graded, the newest first.
     */
    trail: Standing[];
    /**
     * The move to speak of.
     */
    notable: DrillMove | null;
    /**
     * The last few moves with a grade, the newest first.
     */
    faults: DrillMove[];
    wantsHint: boolean;
    hint: Direction | null;
    hintReason: string | null;
    /**
     * Why the last move was refused, if it was.
     */
    refusal: string | null;
    advice: string;
    task: string;
    summary: string[];
}

/**
 * As `tilemax review --json` gives it, with its words in every language.
 */
export interface Review extends ReviewFacts {
    chart: Chart;
    /**
     * The numbers of all the mistakes, the costliest first.
     */
    costliest: number[];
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
 * How a drill ended.
 */
export type DrillEnding = "made" | "lost";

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
 * How a player's cards stand.
 */
export interface Deck {
    /**
     * Those to be asked now.
     */
    due: number;
    /**
     * Those that will come back.
     */
    waiting: number;
    /**
     * Those that will not.
     */
    learnt: number;
    /**
     * The milliseconds until the first of those that wait comes back.
     */
    waitMs: number | null;
}

/**
 * How a player's cards stand.
 */
export interface DeckView extends Deck {
    words: string;
    /**
     * The card to ask now.
     */
    next: Card | null;
}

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
 * How the large tiles lie.
 */
export type Formation = "snake" | "block" | "jumbled" | "adrift";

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
 * The chance over the game. Heights go from 0 to 1, on a scale of log-odds.
 */
export interface Chart {
    /**
     * One for each move, or for each of 300 equal stretches of a longer game.
     */
    heights: number[];
    /**
     * Chances to draw lines at, each with its height.
     */
    lines: [[number, number], [number, number], [number, number]];
}

/**
 * The moves of a board that has one, on the scale of hints and reviews.
 */
export interface Assessment {
    /**
     * The board.
     */
    board: Board;
    /**
     * Whether the endgame solver made it. Its risks are then chances of missing the goal.
     */
    solved: boolean;
    /**
     * The engine's chance of making the goal from here, if a drill starts on this board.
     */
    chance: number | null;
    /**
     * In direction order, and `None` for a move that may not be made.
     */
    risks: (number | null)[];
}

/**
 * The one thing to offer.
 */
export type NextStep = { kind: "lesson"; lesson: Lesson } | { kind: "mistakes"; due: number } | { kind: "puzzles"; theme: Theme } | { kind: "drill"; goal: number };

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
 * The share of a fallible player's games that made a tile, after each move.
 */
export interface Simulated {
    skill: number;
    tile: number;
    games: number;
    chances: Record<Direction, number | null>;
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
     * For each tile from 64, or from 16 on a small board, the share of games that made it or a larger one.
     */
    reached: Record<number, Share>;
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
 * The weight of each feature.
 */
export type Weights = Record<Feature, number>;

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
 * What a puzzle is about. The first four are named after the mistake that the tempting move would be.
 */
export type Theme = "corner" | "chase" | "trap" | "crowded" | "rescue" | "finish";

/**
 * What leads from a node to a child.
 */
export type Step = { move: Direction; points: number } | { cell: number; tile: number; probability: number };

/**
 * What lost a game.
 */
export type LostBy = "choices" | "luck";

/**
 * What several games have in common, with its words in every language.
 */
export interface Trend extends TrendFacts {
    /**
     * The part of the strategy page that is about the habit.
     */
    topic: string | null;
    words: Record<Language, TrendWords>;
}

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
 * What to practise after a review.
 */
export interface Offer {
    step: NextStep;
    words: string;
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
 * Where the largest tile belongs.
 */
export type Corner = "top-left" | "top-right" | "bottom-left" | "bottom-right";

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

export interface CardAnswer {
    /**
     * In milliseconds since 1970 began.
     */
    at: number;
    right: boolean;
}

export interface DrillChance {
    share: number;
    words: string;
}

export interface DrillMove {
    /**
     * Which move it was, from 1.
     */
    number: number;
    standing: Standing;
    heading: string;
    fault: string | null;
}

export interface HintWords {
    /**
     * A few words on what the figures are, if they are chances.
     */
    heading: string | null;
    /**
     * A sentence on the same.
     */
    legend: string;
    /**
     * `null` for an illegal move.
     */
    moves: Record<Direction, MoveWords | null>;
    /**
     * Each reason once, the best move's first.
     */
    reasons: MoveReason[];
    /**
     * A sentence with the simulated chances.
     */
    simulated: string | null;
}

export interface LessonTerms {
    lesson: Lesson;
    goal: number;
    title: string;
    /**
     * The part of the strategy page that it is built on.
     */
    topic: string | null;
}

export interface MistakeWords {
    grade: string;
    sentence: string;
    /**
     * The sentence without its lesson.
     */
    reason: string;
    consequence: string;
    topic: string | null;
}

export interface MoveReason {
    direction: Direction;
    sentence: string;
}

export interface MoveWords {
    figure: string;
    label: string;
    reason: string | null;
    /**
     * Its simulated chance.
     */
    simulated: string | null;
}

export interface PlayerSettings {
    /**
     * By default `net`, which needs `Nets`.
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
     * The size that it is for, by default 4x4.
     */
    size?: Size;
    /**
     * The classic player's weights. Those that are left out are the tuned ones.
     */
    weights?: Partial<Weights>;
}

export interface PracticeTerms {
    themes: [Theme, string][];
    difficulties: [Difficulty, string][];
    formations: [Formation, string][];
    corners: [Corner, string][];
    goals: number[];
    usualGoal: number;
    lessons: LessonTerms[];
}

export interface PuzzleMove {
    right: boolean;
    standing: Standing;
    standingName: string;
    verdict: string;
    reason: string;
}

export interface TrendWords {
    summary: string[];
    /**
     * The habit's name, in lower case.
     */
    habit: string | null;
    cure: string | null;
}


/**
 * Makes puzzles and assesses boards.
 */
export class Coach {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * What a drill asks to know.
     */
    answer(question: Question): Assessment | undefined;
    constructor(nets: Nets, size?: Size);
    /**
     * The puzzle that a board's code is, if it is one.
     */
    puzzleOn(board: string): Puzzle | undefined;
    /**
     * A new puzzle, of a theme or of any, about as hard as `difficulty`.
     */
    puzzle(theme: Theme | null | undefined, difficulty: number, seed: number): Puzzle;
    /**
     * A player's own mistake, as it is to be asked next.
     */
    recall(card: Card): Puzzle | undefined;
}

/**
 * A stretch of a game, with each move graded. It never waits: see `question`.
 */
export class Drill {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The same start, with other new tiles.
     */
    again(seed: number): Drill;
    askForHint(): void;
    /**
     * The last stretch before a tile, or `undefined` if there is no drill for it.
     */
    static forGoal(goal: number, formation: Formation, corner: Corner, seed: number): Drill | undefined;
    /**
     * From a board's code to its next merge of large tiles, or `undefined` if that is no board with a move.
     */
    static fromBoard(board: string, seed: number): Drill | undefined;
    /**
     * Takes in that answer.
     */
    learn(assessment: Assessment): void;
    static ofLesson(lesson: Lesson, seed: number): Drill;
    /**
     * Makes a move, and gives whether it did anything.
     */
    play(direction: Direction): boolean;
    /**
     * What it would next like a `Coach` to answer, if anything.
     */
    question(): Question | undefined;
    /**
     * Goes on with a stored drill, or gives `undefined` if that cannot be read.
     */
    static resume(stored: StoredDrill): Drill | undefined;
    stored(): StoredDrill;
    takeBack(): boolean;
    view(name: Language): DrillView;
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
    constructor(nets: Nets, board: string);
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
 * A hint that can be added to in steps: by simulating the person, and by the endgame solver if it is unsure.
 */
export class Hinting {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The hint, with all that has been found so far.
     */
    hint(): Hint;
    /**
     * Works for a few milliseconds, and returns whether there is more to do. The first call gives the skill.
     */
    work(skill?: number | null): boolean;
    /**
     * Whether the simulation is under way.
     */
    readonly simulating: boolean;
    /**
     * The share of the solve that is done, while there is one to do.
     */
    readonly solved: number | undefined;
}

/**
 * A net for each size that has been given one.
 */
export class Nets {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Reads a net file, in place of any for its size, and gives that size. It throws if the file is damaged.
     */
    add(bytes: Uint8Array | number[]): Size;
    /**
     * The name that a review of this size carries, if one can be made.
     */
    id(size?: Size): string | undefined;
    /**
     * None yet.
     */
    constructor();
    /**
     * A player that may use these nets.
     */
    player(settings: PlayerSettings): Player;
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
     * The same in words, with a reason for each move, and ready to be added to.
     */
    hinting(board: string): Hinting;
    /**
     * Whether these settings name a player that needs a net. It throws if they are not valid.
     */
    static needsNet(settings: PlayerSettings): boolean;
    /**
     * A player that needs no net. For the net player, see `Nets.player`.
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
     * Has the endgame solver judge again the costliest moves on the way to a tile.
     */
    checkEndgame(target: number, nets: Nets): void;
    /**
     * Does whatever work is left and gives the review. That uses up the reviewer.
     */
    finish(): Review;
    /**
     * Keeps what the solver found for an earlier review of the same game by the same net.
     */
    keepChecks(earlier: EndgameReview[], nets: Nets): void;
    /**
     * Starts on a game.
     */
    constructor(record: GameRecord, nets: Nets);
    /**
     * Works for a moment, and returns the share of the work done: 1 when all is.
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
 * The card with one more answer.
 */
export function answerCard(card: Card, right: boolean, now: number): Card;

/**
 * The best score that a game competes for, if any.
 */
export function bestKind(game: Overview): BestKind | undefined;

/**
 * The name to store a card under, which is the same however its board is turned.
 */
export function cardKey(card: Card): string;

/**
 * The mistakes of a game that are worth asking again.
 */
export function cardsOf(review: StoredReview, record: GameRecord): Card[];

/**
 * What a mistake cost in games simulated at the skill that its own game shows, as a sentence in every language.
 * It takes seconds, and is `undefined` where they add nothing.
 */
export function costAtLevel(mistake: Mistake, record: GameRecord, nets: Nets): Record<Language, string> | undefined;

/**
 * The seed of a date's game, if the date has one. Months and days count from 1.
 */
export function dailySeed(year: number, month: number, day: number): string | undefined;

/**
 * The date whose game has this seed.
 */
export function dayOf(seed: string): Day | null;

/**
 * Writes a game in a format. The error's `cause` is a `FileProblem`.
 */
export function exportGame(record: GameRecord, format: Format): Exported;

/**
 * The rating of one who has answered no puzzle.
 */
export function firstRating(): Rating;

/**
 * Reads a game in any format, or a bare board. The error's `cause` is a `FileProblem`.
 */
export function importGame(bytes: Uint8Array | number[], size?: Size): Imported;

/**
 * Whether a game is a deal that nobody has played.
 */
export function isUntouched(game: Overview): boolean;

/**
 * The guard's rule: the chance that a move ends the game, if it can and another move cannot.
 */
export function needlessRisk(board: string, direction: Direction): number | undefined;

/**
 * The difficulty of the next puzzle.
 */
export function nextDifficulty(rating: Rating, chosen?: Difficulty | null): number;

/**
 * What to offer after a review, to one who has passed these lessons and has so many mistakes due.
 */
export function offerAfter(review: StoredReview, passed: string[], due: number, name: Language): Offer;

/**
 * The code of a board as people type or paste it. The error's `cause` is a `FileProblem`.
 */
export function parseBoard(text: string, size?: Size): string;

export function practiceTerms(name: Language): PracticeTerms;

/**
 * The rating after an answer to a puzzle of this difficulty.
 */
export function ratingAfter(rating: Rating, difficulty: number, right: boolean): Rating;

/**
 * The weights in the text of a weights file.
 */
export function readWeights(text: string): Weights;

/**
 * What speaks most for one move against another, or `undefined` if nothing plain does.
 */
export function reasonBetween(board: string, better: Direction, worse: Direction): Reason | undefined;

/**
 * A stored review of any version, with today's fields and words. Its moves are not judged again.
 */
export function retell(review: StoredReview): Review;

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
 * The skill, from 0 to 1, that a person's 4×4 games show, given the latest first; `undefined` if they are too short.
 */
export function skillOf(records: GameRecord[], nets: Nets): number | undefined;

/**
 * What a move does, or `undefined` if it is illegal.
 */
export function slide(board: string, direction: Direction): Slide | undefined;

/**
 * Every new tile that can appear: by cell, the 2 first.
 */
export function spawns(board: string): Spawn[];

/**
 * The runs among the days played, whose seeds are parted by spaces.
 */
export function streak(played: string, today: string): Streak;

/**
 * The statistics of these games. It throws if there are none.
 */
export function summarise(endings: Ending[], size?: Size): Statistics;

/**
 * Each cell's value, row by row; 0 where it is empty.
 */
export function tiles(board: string): Uint32Array;

/**
 * What these games add up to.
 */
export function totals(games: Overview[]): Totals;

/**
 * The trend of reviews in the order of play. Their `verdicts` may be empty.
 */
export function trend(reviews: StoredReview[]): Trend;

/**
 * Any that is not a card is passed over.
 */
export function viewDeck(cards: Card[], now: number, name: Language): DeckView;

export function viewPuzzle(puzzle: Puzzle, name: Language): PuzzleView;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_coach_free: (a: number, b: number) => void;
    readonly __wbg_drill_free: (a: number, b: number) => void;
    readonly __wbg_endgame_free: (a: number, b: number) => void;
    readonly __wbg_exported_free: (a: number, b: number) => void;
    readonly __wbg_game_free: (a: number, b: number) => void;
    readonly __wbg_get_exported_bytes: (a: number) => [number, number];
    readonly __wbg_hinting_free: (a: number, b: number) => void;
    readonly __wbg_nets_free: (a: number, b: number) => void;
    readonly __wbg_player_free: (a: number, b: number) => void;
    readonly __wbg_reviewer_free: (a: number, b: number) => void;
    readonly __wbg_session_free: (a: number, b: number) => void;
    readonly __wbg_tree_free: (a: number, b: number) => void;
    readonly answerCard: (a: any, b: number, c: number) => [number, number, number];
    readonly bestKind: (a: any) => [number, number, number];
    readonly cardKey: (a: any) => [number, number, number, number];
    readonly cardsOf: (a: any, b: any) => [number, number, number];
    readonly coach_answer: (a: number, b: any) => [number, number, number];
    readonly coach_new: (a: number, b: any) => [number, number, number];
    readonly coach_puzzle: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly coach_puzzleOn: (a: number, b: number, c: number) => [number, number, number];
    readonly coach_recall: (a: number, b: any) => [number, number, number];
    readonly costAtLevel: (a: any, b: any, c: number) => [number, number, number];
    readonly dailySeed: (a: number, b: number, c: number) => [number, number];
    readonly dayOf: (a: number, b: number) => any;
    readonly drill_again: (a: number, b: number) => number;
    readonly drill_askForHint: (a: number) => void;
    readonly drill_forGoal: (a: number, b: any, c: any, d: number) => [number, number, number];
    readonly drill_fromBoard: (a: number, b: number, c: number) => number;
    readonly drill_learn: (a: number, b: any) => [number, number];
    readonly drill_ofLesson: (a: any, b: number) => [number, number, number];
    readonly drill_play: (a: number, b: any) => [number, number, number];
    readonly drill_question: (a: number) => [number, number, number];
    readonly drill_resume: (a: any) => number;
    readonly drill_stored: (a: number) => [number, number, number];
    readonly drill_takeBack: (a: number) => number;
    readonly drill_view: (a: number, b: any) => [number, number, number];
    readonly endgame_advice: (a: number) => [number, number, number];
    readonly endgame_new: (a: number, b: number, c: number) => [number, number, number];
    readonly endgame_progress: (a: number) => number;
    readonly endgame_work: (a: number) => number;
    readonly exportGame: (a: any, b: number, c: number) => [number, number, number];
    readonly exported_losses: (a: number) => any;
    readonly firstRating: () => [number, number, number];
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
    readonly hinting_hint: (a: number) => [number, number, number];
    readonly hinting_simulating: (a: number) => number;
    readonly hinting_solved: (a: number) => [number, number];
    readonly hinting_work: (a: number, b: number, c: number) => [number, number, number];
    readonly importGame: (a: number, b: number, c: any) => [number, number, number];
    readonly isUntouched: (a: any) => [number, number, number];
    readonly needlessRisk: (a: number, b: number, c: any) => [number, number, number, number];
    readonly nets_add: (a: number, b: number, c: number) => [number, number, number, number];
    readonly nets_id: (a: number, b: any) => [number, number, number, number];
    readonly nets_new: () => number;
    readonly nets_player: (a: number, b: any) => [number, number, number];
    readonly nextDifficulty: (a: any, b: number) => [number, number, number];
    readonly offerAfter: (a: any, b: number, c: number, d: number, e: any) => [number, number, number];
    readonly parseBoard: (a: number, b: number, c: any) => [number, number, number, number];
    readonly player_advise: (a: number, b: number, c: number) => [number, number, number];
    readonly player_choose: (a: number, b: number, c: number) => [number, number, number, number];
    readonly player_hinting: (a: number, b: number, c: number) => [number, number, number];
    readonly player_needsNet: (a: any) => [number, number, number];
    readonly player_new: (a: any) => [number, number, number];
    readonly player_play: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly player_withEvaluation: (a: any, b: any) => [number, number, number];
    readonly practiceTerms: (a: any) => [number, number, number];
    readonly ratingAfter: (a: any, b: number, c: number) => [number, number, number];
    readonly readWeights: (a: number, b: number) => [number, number, number];
    readonly reasonBetween: (a: number, b: number, c: any, d: any) => [number, number, number];
    readonly retell: (a: any) => [number, number, number];
    readonly reviewer_checkEndgame: (a: number, b: number, c: number) => [number, number];
    readonly reviewer_finish: (a: number) => [number, number, number];
    readonly reviewer_keepChecks: (a: number, b: any, c: number) => [number, number];
    readonly reviewer_new: (a: any, b: number) => [number, number, number];
    readonly reviewer_step: (a: number) => number;
    readonly reviewer_version: () => number;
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
    readonly skillOf: (a: number, b: number, c: number) => [number, number, number, number];
    readonly slide: (a: number, b: number, c: any) => [number, number, number];
    readonly spawns: (a: number, b: number) => [number, number, number, number];
    readonly streak: (a: number, b: number, c: number, d: number) => any;
    readonly summarise: (a: any, b: any) => [number, number, number];
    readonly tiles: (a: number, b: number) => [number, number, number, number];
    readonly totals: (a: any) => [number, number, number];
    readonly tree_children: (a: number, b: number, c: number) => [number, number, number, number];
    readonly tree_defaultWeights: () => [number, number, number];
    readonly tree_new: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly tree_withEvaluation: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly trend: (a: any) => [number, number, number];
    readonly viewDeck: (a: any, b: number, c: any) => [number, number, number];
    readonly viewPuzzle: (a: any, b: any) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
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
