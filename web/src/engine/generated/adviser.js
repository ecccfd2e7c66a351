/* @ts-self-types="./adviser.d.ts" */

/**
 * Makes puzzles and assesses boards.
 */
export class Coach {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        CoachFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_coach_free(ptr, 0);
    }
    /**
     * What a drill asks to know.
     * @param {Question} question
     * @returns {Assessment | undefined}
     */
    answer(question) {
        const ret = wasm.coach_answer(this.__wbg_ptr, question);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * @param {Nets} nets
     * @param {Size} [size]
     */
    constructor(nets, size) {
        _assertClass(nets, Nets);
        const ret = wasm.coach_new(nets.__wbg_ptr, size);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        CoachFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * The puzzle that a board's code is, if it is one.
     * @param {string} board
     * @returns {Puzzle | undefined}
     */
    puzzleOn(board) {
        const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.coach_puzzleOn(this.__wbg_ptr, ptr0, len0);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * A new puzzle, of a theme or of any, about as hard as `difficulty`.
     * @param {Theme | null | undefined} theme
     * @param {number} difficulty
     * @param {number} seed
     * @returns {Puzzle}
     */
    puzzle(theme, difficulty, seed) {
        const val1 = +difficulty;
        const val2 = +seed;
        const ret = wasm.coach_puzzle(this.__wbg_ptr, isLikeNone(theme) ? 0 : addToExternrefTable0(theme), val1, val2);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * A player's own mistake, as it is to be asked next.
     * @param {Card} card
     * @returns {Puzzle | undefined}
     */
    recall(card) {
        const ret = wasm.coach_recall(this.__wbg_ptr, card);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
}
if (Symbol.dispose) Coach.prototype[Symbol.dispose] = Coach.prototype.free;

/**
 * A stretch of a game, with each move graded. It never waits: see `question`.
 */
export class Drill {
    static __wrap(ptr) {
        const obj = Object.create(Drill.prototype);
        obj.__wbg_ptr = ptr;
        DrillFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        DrillFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_drill_free(ptr, 0);
    }
    /**
     * The same start, with other new tiles.
     * @param {number} seed
     * @returns {Drill}
     */
    again(seed) {
        const ret = wasm.drill_again(this.__wbg_ptr, seed);
        return Drill.__wrap(ret);
    }
    askForHint() {
        wasm.drill_askForHint(this.__wbg_ptr);
    }
    /**
     * The last stretch before a tile, or `undefined` if there is no drill for it.
     * @param {number} goal
     * @param {Formation} formation
     * @param {Corner} corner
     * @param {number} seed
     * @returns {Drill | undefined}
     */
    static forGoal(goal, formation, corner, seed) {
        const ret = wasm.drill_forGoal(goal, formation, corner, seed);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] === 0 ? undefined : Drill.__wrap(ret[0]);
    }
    /**
     * From a board's code to its next merge of large tiles, or `undefined` if that is no board with a move.
     * @param {string} board
     * @param {number} seed
     * @returns {Drill | undefined}
     */
    static fromBoard(board, seed) {
        const val2 = +seed;
        const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.drill_fromBoard(ptr0, len0, val2);
        return ret === 0 ? undefined : Drill.__wrap(ret);
    }
    /**
     * Takes in that answer.
     * @param {Assessment} assessment
     */
    learn(assessment) {
        const ret = wasm.drill_learn(this.__wbg_ptr, assessment);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @param {Lesson} lesson
     * @param {number} seed
     * @returns {Drill}
     */
    static ofLesson(lesson, seed) {
        const ret = wasm.drill_ofLesson(lesson, seed);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Drill.__wrap(ret[0]);
    }
    /**
     * Makes a move, and gives whether it did anything.
     * @param {Direction} direction
     * @returns {boolean}
     */
    play(direction) {
        const ret = wasm.drill_play(this.__wbg_ptr, direction);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
    /**
     * What it would next like a `Coach` to answer, if anything.
     * @returns {Question | undefined}
     */
    question() {
        const ret = wasm.drill_question(this.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Goes on with a stored drill, or gives `undefined` if that cannot be read.
     * @param {StoredDrill} stored
     * @returns {Drill | undefined}
     */
    static resume(stored) {
        const ret = wasm.drill_resume(stored);
        return ret === 0 ? undefined : Drill.__wrap(ret);
    }
    /**
     * @returns {StoredDrill}
     */
    stored() {
        const ret = wasm.drill_stored(this.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * @returns {boolean}
     */
    takeBack() {
        const ret = wasm.drill_takeBack(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @param {Language} name
     * @returns {DrillView}
     */
    view(name) {
        const ret = wasm.drill_view(this.__wbg_ptr, name);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
}
if (Symbol.dispose) Drill.prototype[Symbol.dispose] = Drill.prototype.free;

/**
 * A solve from one board to the next merge of large tiles.
 */
export class Endgame {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        EndgameFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_endgame_free(ptr, 0);
    }
    /**
     * Each move's chance of making the tile, as far as it is known.
     * @returns {Advice}
     */
    advice() {
        const ret = wasm.endgame_advice(this.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * @param {Nets} nets
     * @param {string} board
     */
    constructor(nets, board) {
        _assertClass(nets, Nets);
        const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.endgame_new(nets.__wbg_ptr, ptr0, len0);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        EndgameFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * The share of the work that is done, from 0 to 1.
     * @returns {number}
     */
    get progress() {
        const ret = wasm.endgame_progress(this.__wbg_ptr);
        return ret;
    }
    /**
     * Works for a few milliseconds, and returns whether there is more to do.
     * @returns {boolean}
     */
    work() {
        const ret = wasm.endgame_work(this.__wbg_ptr);
        return ret !== 0;
    }
}
if (Symbol.dispose) Endgame.prototype[Symbol.dispose] = Endgame.prototype.free;

/**
 * A game as a file.
 */
export class Exported {
    static __wrap(ptr) {
        const obj = Object.create(Exported.prototype);
        obj.__wbg_ptr = ptr;
        ExportedFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        ExportedFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_exported_free(ptr, 0);
    }
    /**
     * What the record holds and the format cannot.
     * @returns {Words[]}
     */
    get losses() {
        const ret = wasm.exported_losses(this.__wbg_ptr);
        return ret;
    }
    /**
     * The file.
     * @returns {Uint8Array}
     */
    get bytes() {
        const ret = wasm.__wbg_get_exported_bytes(this.__wbg_ptr);
        var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        return v1;
    }
}
if (Symbol.dispose) Exported.prototype[Symbol.dispose] = Exported.prototype.free;

/**
 * A game. A seed gives the same tiles for the same moves, here as in every other form of tilemax.
 */
export class Game {
    static __wrap(ptr) {
        const obj = Object.create(Game.prototype);
        obj.__wbg_ptr = ptr;
        GameFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        GameFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_game_free(ptr, 0);
    }
    /**
     * The board now.
     * @returns {string}
     */
    get board() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.game_board(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * Replays a record. Further tiles come from its seed, or from seed 0 if it has none.
     * @param {GameRecord} record
     * @returns {Game}
     */
    static fromRecord(record) {
        const ret = wasm.game_fromRecord(record);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Game.__wrap(ret[0]);
    }
    /**
     * The move that led to the board, if there was one.
     * @returns {Move | undefined}
     */
    get lastMove() {
        const ret = wasm.game_lastMove(this.__wbg_ptr);
        return ret;
    }
    /**
     * The number of moves made.
     * @returns {number}
     */
    get moves() {
        const ret = wasm.game_moves(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * A new game. The seed is a 64-bit whole number, in decimal.
     * @param {string} seed
     * @param {Size} [size]
     */
    constructor(seed, size) {
        const ptr0 = passStringToWasm0(seed, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.game_new(ptr0, len0, size);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        GameFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * Whether no move is legal.
     * @returns {boolean}
     */
    get over() {
        const ret = wasm.game_over(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * Makes a move and returns its turn, as in a record; `undefined` if the move is illegal.
     * @param {Direction} direction
     * @returns {string | undefined}
     */
    play(direction) {
        const ret = wasm.game_play(this.__wbg_ptr, direction);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * The game so far.
     * @returns {GameRecord}
     */
    record() {
        const ret = wasm.game_record(this.__wbg_ptr);
        return ret;
    }
    /**
     * Adds turns, written as in a record. It throws at the first that does not fit.
     * @param {string} turns
     */
    replay(turns) {
        const ptr0 = passStringToWasm0(turns, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.game_replay(this.__wbg_ptr, ptr0, len0);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * The score now.
     * @returns {number}
     */
    get score() {
        const ret = wasm.game_score(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * Takes back the last turn. Returns whether there was one.
     * @returns {boolean}
     */
    undo() {
        const ret = wasm.game_undo(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * Whether the board holds its winning tile or more.
     * @returns {boolean}
     */
    get won() {
        const ret = wasm.game_won(this.__wbg_ptr);
        return ret !== 0;
    }
}
if (Symbol.dispose) Game.prototype[Symbol.dispose] = Game.prototype.free;

/**
 * A hint that can be added to in steps: by simulating the person, and by the endgame solver if it is unsure.
 */
export class Hinting {
    static __wrap(ptr) {
        const obj = Object.create(Hinting.prototype);
        obj.__wbg_ptr = ptr;
        HintingFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        HintingFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_hinting_free(ptr, 0);
    }
    /**
     * The hint, with all that has been found so far.
     * @returns {Hint}
     */
    hint() {
        const ret = wasm.hinting_hint(this.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Whether the simulation is under way.
     * @returns {boolean}
     */
    get simulating() {
        const ret = wasm.hinting_simulating(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * The share of the solve that is done, while there is one to do.
     * @returns {number | undefined}
     */
    get solved() {
        const ret = wasm.hinting_solved(this.__wbg_ptr);
        return ret[0] === 0 ? undefined : ret[1];
    }
    /**
     * Works for a few milliseconds, and returns whether there is more to do. The first call gives the skill.
     * @param {number | null} [skill]
     * @returns {boolean}
     */
    work(skill) {
        const ret = wasm.hinting_work(this.__wbg_ptr, !isLikeNone(skill), isLikeNone(skill) ? 0 : skill);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
}
if (Symbol.dispose) Hinting.prototype[Symbol.dispose] = Hinting.prototype.free;

/**
 * A net for each size that has been given one.
 */
export class Nets {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        NetsFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_nets_free(ptr, 0);
    }
    /**
     * Reads a net file, in place of any for its size, and gives that size. It throws if the file is damaged.
     * @param {Uint8Array | number[]} bytes
     * @returns {Size}
     */
    add(bytes) {
        let deferred3_0;
        let deferred3_1;
        try {
            const ptr0 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
            const len0 = WASM_VECTOR_LEN;
            const ret = wasm.nets_add(this.__wbg_ptr, ptr0, len0);
            var ptr2 = ret[0];
            var len2 = ret[1];
            if (ret[3]) {
                ptr2 = 0; len2 = 0;
                throw takeFromExternrefTable0(ret[2]);
            }
            deferred3_0 = ptr2;
            deferred3_1 = len2;
            return getStringFromWasm0(ptr2, len2);
        } finally {
            wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
        }
    }
    /**
     * The name that a review of this size carries, if one can be made.
     * @param {Size} [size]
     * @returns {string | undefined}
     */
    id(size) {
        const ret = wasm.nets_id(this.__wbg_ptr, size);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * None yet.
     */
    constructor() {
        const ret = wasm.nets_new();
        this.__wbg_ptr = ret;
        NetsFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * A player that may use these nets.
     * @param {PlayerSettings} settings
     * @returns {Player}
     */
    player(settings) {
        const ret = wasm.nets_player(this.__wbg_ptr, settings);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Player.__wrap(ret[0]);
    }
}
if (Symbol.dispose) Nets.prototype[Symbol.dispose] = Nets.prototype.free;

/**
 * Judges moves. For the same board and settings it answers as the native engine does.
 */
export class Player {
    static __wrap(ptr) {
        const obj = Object.create(Player.prototype);
        obj.__wbg_ptr = ptr;
        PlayerFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        PlayerFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_player_free(ptr, 0);
    }
    /**
     * The value of each move, what the values mean, and how the moves compare.
     * @param {string} board
     * @returns {Advice}
     */
    advise(board) {
        const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.player_advise(this.__wbg_ptr, ptr0, len0);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The best move, or `undefined` if none is legal. It can be quicker than `advise`.
     * @param {string} board
     * @returns {Direction | undefined}
     */
    choose(board) {
        const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.player_choose(this.__wbg_ptr, ptr0, len0);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        let v2;
        if (ret[0] !== 0) {
            v2 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v2;
    }
    /**
     * The same in words, with a reason for each move, and ready to be added to.
     * @param {string} board
     * @returns {Hinting}
     */
    hinting(board) {
        const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.player_hinting(this.__wbg_ptr, ptr0, len0);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Hinting.__wrap(ret[0]);
    }
    /**
     * Whether these settings name a player that needs a net. It throws if they are not valid.
     * @param {PlayerSettings} settings
     * @returns {boolean}
     */
    static needsNet(settings) {
        const ret = wasm.player_needsNet(settings);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
    /**
     * A player that needs no net. For the net player, see `Nets.player`.
     * @param {PlayerSettings} settings
     */
    constructor(settings) {
        const ret = wasm.player_new(settings);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        PlayerFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * Plays up to `moves` moves of a game, stopping at `untilTile`. Returns the turns, as in a record.
     * @param {Game} game
     * @param {number} moves
     * @param {number | null} [untilTile]
     * @returns {string}
     */
    play(game, moves, untilTile) {
        let deferred2_0;
        let deferred2_1;
        try {
            _assertClass(game, Game);
            const ret = wasm.player_play(this.__wbg_ptr, game.__wbg_ptr, moves, isLikeNone(untilTile) ? Number.MAX_SAFE_INTEGER : (untilTile) >>> 0);
            var ptr1 = ret[0];
            var len1 = ret[1];
            if (ret[3]) {
                ptr1 = 0; len1 = 0;
                throw takeFromExternrefTable0(ret[2]);
            }
            deferred2_0 = ptr1;
            deferred2_1 = len1;
            return getStringFromWasm0(ptr1, len1);
        } finally {
            wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
        }
    }
    /**
     * The classic search over an evaluation of one's own.
     * @param {PlayerSettings} settings
     * @param {Evaluate} evaluate
     * @returns {Player}
     */
    static withEvaluation(settings, evaluate) {
        const ret = wasm.player_withEvaluation(settings, evaluate);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Player.__wrap(ret[0]);
    }
}
if (Symbol.dispose) Player.prototype[Symbol.dispose] = Player.prototype.free;

/**
 * A review in progress.
 */
export class Reviewer {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        ReviewerFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_reviewer_free(ptr, 0);
    }
    /**
     * Has the endgame solver judge again the costliest moves on the way to a tile.
     * @param {number} target
     * @param {Nets} nets
     */
    checkEndgame(target, nets) {
        _assertClass(nets, Nets);
        const ret = wasm.reviewer_checkEndgame(this.__wbg_ptr, target, nets.__wbg_ptr);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * Does whatever work is left and gives the review. That uses up the reviewer.
     * @returns {Review}
     */
    finish() {
        const ptr = this.__destroy_into_raw();
        const ret = wasm.reviewer_finish(ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Keeps what the solver found for an earlier review of the same game by the same net.
     * @param {EndgameReview[]} earlier
     * @param {Nets} nets
     */
    keepChecks(earlier, nets) {
        _assertClass(nets, Nets);
        const ret = wasm.reviewer_keepChecks(this.__wbg_ptr, earlier, nets.__wbg_ptr);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * Starts on a game.
     * @param {GameRecord} record
     * @param {Nets} nets
     */
    constructor(record, nets) {
        _assertClass(nets, Nets);
        const ret = wasm.reviewer_new(record, nets.__wbg_ptr);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        ReviewerFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * Works for a moment, and returns the share of the work done: 1 when all is.
     * @returns {number}
     */
    step() {
        const ret = wasm.reviewer_step(this.__wbg_ptr);
        return ret;
    }
    /**
     * The `version` of the reviews that this makes.
     * @returns {number}
     */
    static version() {
        const ret = wasm.reviewer_version();
        return ret >>> 0;
    }
}
if (Symbol.dispose) Reviewer.prototype[Symbol.dispose] = Reviewer.prototype.free;

/**
 * One game, with the turns undone and the help taken. `previous` is the id of the game that it replaces.
 */
export class Session {
    static __wrap(ptr) {
        const obj = Object.create(Session.prototype);
        obj.__wbg_ptr = ptr;
        SessionFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        SessionFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_session_free(ptr, 0);
    }
    /**
     * @param {Direction} direction
     * @returns {boolean}
     */
    autoPlay(direction) {
        const ret = wasm.session_autoPlay(this.__wbg_ptr, direction);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
    /**
     * @param {string} turns
     */
    autoTurns(turns) {
        const ptr0 = passStringToWasm0(turns, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.session_autoTurns(this.__wbg_ptr, ptr0, len0);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * @returns {Bests}
     */
    get bests() {
        const ret = wasm.session_bests(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {number} moves
     * @param {string | null} [previous]
     * @returns {Session | undefined}
     */
    branch(moves, previous) {
        const val2 = +moves;
        var ptr0 = isLikeNone(previous) ? 0 : passStringToWasm0(previous, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        var len0 = WASM_VECTOR_LEN;
        const ret = wasm.session_branch(this.__wbg_ptr, val2, ptr0, len0);
        return ret === 0 ? undefined : Session.__wrap(ret);
    }
    /**
     * @returns {string | undefined}
     */
    get bringsBack() {
        const ret = wasm.session_bringsBack(this.__wbg_ptr);
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * @returns {boolean}
     */
    get canRedo() {
        const ret = wasm.session_canRedo(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @returns {boolean}
     */
    get canUndo() {
        const ret = wasm.session_canUndo(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @returns {boolean}
     */
    get celebrating() {
        const ret = wasm.session_celebrating(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @returns {string}
     */
    get fingerprint() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.session_fingerprint(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @param {string} board
     * @param {string} seed
     * @param {string | null} [previous]
     * @returns {Session}
     */
    static fromBoard(board, seed, previous) {
        let ptr0, len0, ptr1, len1, ptr2, len2;
        try {
            ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len0 = WASM_VECTOR_LEN;
            ptr1 = passStringToWasm0(seed, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len1 = WASM_VECTOR_LEN;
            ptr2 = isLikeNone(previous) ? 0 : passStringToWasm0(previous, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len2 = WASM_VECTOR_LEN;
        } catch (e) {
            if (ptr2) { wasm.__wbindgen_free(ptr2, len2 * 1, 1); }
            if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
            if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
            throw e;
        }
        const ret = wasm.session_fromBoard(ptr0, len0, ptr1, len1, ptr2, len2);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Session.__wrap(ret[0]);
    }
    /**
     * @returns {boolean}
     */
    get helpCosts() {
        const ret = wasm.session_helpCosts(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @returns {string | undefined}
     */
    get idToReturnTo() {
        const ret = wasm.session_idToReturnTo(this.__wbg_ptr);
        let v1;
        if (ret[0] !== 0) {
            v1 = getStringFromWasm0(ret[0], ret[1]);
            wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        }
        return v1;
    }
    /**
     * @param {GameRecord} record
     * @returns {Session}
     */
    static import(record) {
        const ret = wasm.session_import(record);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Session.__wrap(ret[0]);
    }
    keepGoing() {
        wasm.session_keepGoing(this.__wbg_ptr);
    }
    /**
     * @returns {Move | undefined}
     */
    get lastMove() {
        const ret = wasm.session_lastMove(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {boolean}
     */
    get looksBack() {
        const ret = wasm.session_looksBack(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @param {Aid} aid
     * @returns {boolean}
     */
    mark(aid) {
        const ret = wasm.session_mark(this.__wbg_ptr, aid);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
    /**
     * @param {string} seed
     * @param {string} [previous]
     * @param {Size} [size]
     */
    constructor(seed, previous, size) {
        let ptr0, len0, ptr1, len1;
        try {
            ptr0 = passStringToWasm0(seed, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len0 = WASM_VECTOR_LEN;
            ptr1 = isLikeNone(previous) ? 0 : passStringToWasm0(previous, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            len1 = WASM_VECTOR_LEN;
        } catch (e) {
            if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
            if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
            throw e;
        }
        const ret = wasm.session_new(ptr0, len0, ptr1, len1, size);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        SessionFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * The game to show.
     * @returns {Overview}
     */
    get overview() {
        const ret = wasm.session_overview(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {Direction} direction
     * @param {number | null} [thought_ms]
     * @returns {boolean}
     */
    play(direction, thought_ms) {
        const ret = wasm.session_play(this.__wbg_ptr, direction, !isLikeNone(thought_ms), isLikeNone(thought_ms) ? 0 : thought_ms);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
    /**
     * @returns {GameRecord}
     */
    record() {
        const ret = wasm.session_record(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {boolean}
     */
    redo() {
        const ret = wasm.session_redo(this.__wbg_ptr);
        return ret !== 0;
    }
    renew() {
        wasm.session_renew(this.__wbg_ptr);
    }
    /**
     * Opens what `stored`, `turns` and `times` gave. It throws if they are damaged.
     * @param {Overview} stored
     * @param {string} turns
     * @param {(number | null)[]} times
     * @returns {Session}
     */
    static restore(stored, turns, times) {
        const ptr0 = passStringToWasm0(turns, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.session_restore(stored, ptr0, len0, times);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Session.__wrap(ret[0]);
    }
    /**
     * The game to save and list.
     * @returns {Overview}
     */
    get stored() {
        const ret = wasm.session_stored(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {number | null} [from]
     * @returns {(number | null)[]}
     */
    times(from) {
        const ret = wasm.session_times(this.__wbg_ptr, isLikeNone(from) ? Number.MAX_SAFE_INTEGER : (from) >>> 0);
        return ret;
    }
    /**
     * The turns kept, from this one on, as a record writes them.
     * @param {number | null} [from]
     * @returns {string}
     */
    turns(from) {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.session_turns(this.__wbg_ptr, isLikeNone(from) ? Number.MAX_SAFE_INTEGER : (from) >>> 0);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {boolean}
     */
    undo() {
        const ret = wasm.session_undo(this.__wbg_ptr);
        return ret !== 0;
    }
}
if (Symbol.dispose) Session.prototype[Symbol.dispose] = Session.prototype.free;

/**
 * The classic player's search of one board. Nodes are worked out only when they are asked for.
 */
export class Tree {
    static __wrap(ptr) {
        const obj = Object.create(Tree.prototype);
        obj.__wbg_ptr = ptr;
        TreeFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        TreeFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_tree_free(ptr, 0);
    }
    /**
     * The children of the node that `path` leads to, each step an index among children; none past a leaf.
     * @param {number[]} path
     * @returns {TreeNode[]}
     */
    children(path) {
        const ptr0 = passArray32ToWasm0(path, wasm.__wbindgen_malloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.tree_children(this.__wbg_ptr, ptr0, len0);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v2 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v2;
    }
    /**
     * The weights that the classic player has unless it is given others.
     * @returns {Weights}
     */
    static defaultWeights() {
        const ret = wasm.tree_defaultWeights();
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Searches `board` to a depth, which counts layers of both kinds.
     * @param {string} board
     * @param {number} depth
     * @param {Partial<Weights>} weights
     */
    constructor(board, depth, weights) {
        const val2 = +depth;
        const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.tree_new(ptr0, len0, val2, weights);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        TreeFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * The same over an evaluation of one's own.
     * @param {string} board
     * @param {number} depth
     * @param {Evaluate} evaluate
     * @returns {Tree}
     */
    static withEvaluation(board, depth, evaluate) {
        const val2 = +depth;
        const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.tree_withEvaluation(ptr0, len0, val2, evaluate);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Tree.__wrap(ret[0]);
    }
}
if (Symbol.dispose) Tree.prototype[Symbol.dispose] = Tree.prototype.free;

/**
 * The card with one more answer.
 * @param {Card} card
 * @param {boolean} right
 * @param {number} now
 * @returns {Card}
 */
export function answerCard(card, right, now) {
    const ret = wasm.answerCard(card, right, now);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The best score that a game competes for, if any.
 * @param {Overview} game
 * @returns {BestKind | undefined}
 */
export function bestKind(game) {
    const ret = wasm.bestKind(game);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The name to store a card under, which is the same however its board is turned.
 * @param {Card} card
 * @returns {string}
 */
export function cardKey(card) {
    let deferred2_0;
    let deferred2_1;
    try {
        const ret = wasm.cardKey(card);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
            ptr1 = 0; len1 = 0;
            throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
    } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
}

/**
 * The mistakes of a game that are worth asking again.
 * @param {StoredReview} review
 * @param {GameRecord} record
 * @returns {Card[]}
 */
export function cardsOf(review, record) {
    const ret = wasm.cardsOf(review, record);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * What a mistake cost in games simulated at the skill that its own game shows, as a sentence in every language.
 * It takes seconds, and is `undefined` where they add nothing.
 * @param {Mistake} mistake
 * @param {GameRecord} record
 * @param {Nets} nets
 * @returns {Record<Language, string> | undefined}
 */
export function costAtLevel(mistake, record, nets) {
    _assertClass(nets, Nets);
    const ret = wasm.costAtLevel(mistake, record, nets.__wbg_ptr);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The seed of a date's game, if the date has one. Months and days count from 1.
 * @param {number} year
 * @param {number} month
 * @param {number} day
 * @returns {string | undefined}
 */
export function dailySeed(year, month, day) {
    const ret = wasm.dailySeed(year, month, day);
    let v1;
    if (ret[0] !== 0) {
        v1 = getStringFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
    }
    return v1;
}

/**
 * The date whose game has this seed.
 * @param {string} seed
 * @returns {Day | null}
 */
export function dayOf(seed) {
    const ptr0 = passStringToWasm0(seed, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.dayOf(ptr0, len0);
    return ret;
}

/**
 * Writes a game in a format. The error's `cause` is a `FileProblem`.
 * @param {GameRecord} record
 * @param {Format} format
 * @returns {Exported}
 */
export function exportGame(record, format) {
    const ptr0 = passStringToWasm0(format, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.exportGame(record, ptr0, len0);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return Exported.__wrap(ret[0]);
}

/**
 * The rating of one who has answered no puzzle.
 * @returns {Rating}
 */
export function firstRating() {
    const ret = wasm.firstRating();
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Reads a game in any format, or a bare board. The error's `cause` is a `FileProblem`.
 * @param {Uint8Array | number[]} bytes
 * @param {Size} [size]
 * @returns {Imported}
 */
export function importGame(bytes, size) {
    const ptr0 = passArray8ToWasm0(bytes, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.importGame(ptr0, len0, size);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Whether a game is a deal that nobody has played.
 * @param {Overview} game
 * @returns {boolean}
 */
export function isUntouched(game) {
    const ret = wasm.isUntouched(game);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] !== 0;
}

/**
 * The guard's rule: the chance that a move ends the game, if it can and another move cannot.
 * @param {string} board
 * @param {Direction} direction
 * @returns {number | undefined}
 */
export function needlessRisk(board, direction) {
    const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.needlessRisk(ptr0, len0, direction);
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    return ret[0] === 0 ? undefined : ret[1];
}

/**
 * The difficulty of the next puzzle.
 * @param {Rating} rating
 * @param {Difficulty | null} [chosen]
 * @returns {number}
 */
export function nextDifficulty(rating, chosen) {
    const ret = wasm.nextDifficulty(rating, isLikeNone(chosen) ? 0 : addToExternrefTable0(chosen));
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0];
}

/**
 * What to offer after a review, to one who has passed these lessons and has so many mistakes due.
 * @param {StoredReview} review
 * @param {string[]} passed
 * @param {number} due
 * @param {Language} name
 * @returns {Offer}
 */
export function offerAfter(review, passed, due, name) {
    const val2 = +due;
    const ptr0 = passArrayJsValueToWasm0(passed, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.offerAfter(review, ptr0, len0, val2, name);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The code of a board as people type or paste it. The error's `cause` is a `FileProblem`.
 * @param {string} text
 * @param {Size} [size]
 * @returns {string}
 */
export function parseBoard(text, size) {
    let deferred3_0;
    let deferred3_1;
    try {
        const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.parseBoard(ptr0, len0, size);
        var ptr2 = ret[0];
        var len2 = ret[1];
        if (ret[3]) {
            ptr2 = 0; len2 = 0;
            throw takeFromExternrefTable0(ret[2]);
        }
        deferred3_0 = ptr2;
        deferred3_1 = len2;
        return getStringFromWasm0(ptr2, len2);
    } finally {
        wasm.__wbindgen_free(deferred3_0, deferred3_1, 1);
    }
}

/**
 * @param {Language} name
 * @returns {PracticeTerms}
 */
export function practiceTerms(name) {
    const ret = wasm.practiceTerms(name);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The rating after an answer to a puzzle of this difficulty.
 * @param {Rating} rating
 * @param {number} difficulty
 * @param {boolean} right
 * @returns {Rating}
 */
export function ratingAfter(rating, difficulty, right) {
    const ret = wasm.ratingAfter(rating, difficulty, right);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The weights in the text of a weights file.
 * @param {string} text
 * @returns {Weights}
 */
export function readWeights(text) {
    const ptr0 = passStringToWasm0(text, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.readWeights(ptr0, len0);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * What speaks most for one move against another, or `undefined` if nothing plain does.
 * @param {string} board
 * @param {Direction} better
 * @param {Direction} worse
 * @returns {Reason | undefined}
 */
export function reasonBetween(board, better, worse) {
    const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.reasonBetween(ptr0, len0, better, worse);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * A stored review of any version, with today's fields and words. Its moves are not judged again.
 * @param {StoredReview} review
 * @returns {Review}
 */
export function retell(review) {
    const ret = wasm.retell(review);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * An estimated chance, to the nearest percent.
 * @param {number} chance
 * @param {Language} language
 * @returns {string}
 */
export function roughChance(chance, language) {
    let deferred4_0;
    let deferred4_1;
    try {
        const val2 = +chance;
        const ptr0 = passStringToWasm0(language, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.roughChance(val2, ptr0, len0);
        var ptr3 = ret[0];
        var len3 = ret[1];
        if (ret[3]) {
            ptr3 = 0; len3 = 0;
            throw takeFromExternrefTable0(ret[2]);
        }
        deferred4_0 = ptr3;
        deferred4_1 = len3;
        return getStringFromWasm0(ptr3, len3);
    } finally {
        wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
    }
}

/**
 * Every size, the smallest first.
 * @returns {Shape[]}
 */
export function shapes() {
    const ret = wasm.shapes();
    return ret;
}

/**
 * A chance from 0 to 1 as a percentage, which reads as 0% or 100% only if it is exactly so.
 * @param {number} chance
 * @param {Language} language
 * @returns {string}
 */
export function showChance(chance, language) {
    let deferred4_0;
    let deferred4_1;
    try {
        const val2 = +chance;
        const ptr0 = passStringToWasm0(language, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        const len0 = WASM_VECTOR_LEN;
        const ret = wasm.showChance(val2, ptr0, len0);
        var ptr3 = ret[0];
        var len3 = ret[1];
        if (ret[3]) {
            ptr3 = 0; len3 = 0;
            throw takeFromExternrefTable0(ret[2]);
        }
        deferred4_0 = ptr3;
        deferred4_1 = len3;
        return getStringFromWasm0(ptr3, len3);
    } finally {
        wasm.__wbindgen_free(deferred4_0, deferred4_1, 1);
    }
}

/**
 * The skill, from 0 to 1, that a person's 4×4 games show, given the latest first; `undefined` if they are too short.
 * @param {GameRecord[]} records
 * @param {Nets} nets
 * @returns {number | undefined}
 */
export function skillOf(records, nets) {
    _assertClass(nets, Nets);
    const ptr0 = passArrayJsValueToWasm0(records, wasm.__wbindgen_malloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.skillOf(ptr0, len0, nets.__wbg_ptr);
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    return ret[0] === 0 ? undefined : ret[1];
}

/**
 * What a move does, or `undefined` if it is illegal.
 * @param {string} board
 * @param {Direction} direction
 * @returns {Slide | undefined}
 */
export function slide(board, direction) {
    const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.slide(ptr0, len0, direction);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Every new tile that can appear: by cell, the 2 first.
 * @param {string} board
 * @returns {Spawn[]}
 */
export function spawns(board) {
    const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.spawns(ptr0, len0);
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    var v2 = getArrayJsValueFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v2;
}

/**
 * The runs among the days played, whose seeds are parted by spaces.
 * @param {string} played
 * @param {string} today
 * @returns {Streak}
 */
export function streak(played, today) {
    let ptr0, len0, ptr1, len1;
    try {
        ptr0 = passStringToWasm0(played, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len0 = WASM_VECTOR_LEN;
        ptr1 = passStringToWasm0(today, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
        len1 = WASM_VECTOR_LEN;
    } catch (e) {
        if (ptr1) { wasm.__wbindgen_free(ptr1, len1 * 1, 1); }
        if (ptr0) { wasm.__wbindgen_free(ptr0, len0 * 1, 1); }
        throw e;
    }
    const ret = wasm.streak(ptr0, len0, ptr1, len1);
    return ret;
}

/**
 * The statistics of these games. It throws if there are none.
 * @param {Ending[]} endings
 * @param {Size} [size]
 * @returns {Statistics}
 */
export function summarise(endings, size) {
    const ret = wasm.summarise(endings, size);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Each cell's value, row by row; 0 where it is empty.
 * @param {string} board
 * @returns {Uint32Array}
 */
export function tiles(board) {
    const ptr0 = passStringToWasm0(board, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
    const len0 = WASM_VECTOR_LEN;
    const ret = wasm.tiles(ptr0, len0);
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    var v2 = getArrayU32FromWasm0(ret[0], ret[1]).slice();
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v2;
}

/**
 * What these games add up to.
 * @param {Overview[]} games
 * @returns {Totals}
 */
export function totals(games) {
    const ret = wasm.totals(games);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The trend of reviews in the order of play. Their `verdicts` may be empty.
 * @param {StoredReview[]} reviews
 * @returns {Trend}
 */
export function trend(reviews) {
    const ret = wasm.trend(reviews);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Any that is not a card is passed over.
 * @param {Card[]} cards
 * @param {number} now
 * @param {Language} name
 * @returns {DeckView}
 */
export function viewDeck(cards, now, name) {
    const ret = wasm.viewDeck(cards, now, name);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * @param {Puzzle} puzzle
 * @param {Language} name
 * @returns {PuzzleView}
 */
export function viewPuzzle(puzzle, name) {
    const ret = wasm.viewPuzzle(puzzle, name);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}
function __wbg_get_imports() {
    const import0 = {
        __proto__: null,
        __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
            const ret = Error(getStringFromWasm0(arg0, arg1));
            return ret;
        },
        __wbg_Error_8e7d8a517c4063f7: function(arg0, arg1, arg2) {
            const ret = Error(getStringFromWasm0(arg0, arg1), arg2);
            return ret;
        },
        __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
            const ret = arg0 === undefined;
            return ret;
        },
        __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
            const obj = arg1;
            const ret = typeof(obj) === 'number' ? obj : undefined;
            getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
            const obj = arg1;
            const ret = typeof(obj) === 'string' ? obj : undefined;
            var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            var len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
            throw new Error(getStringFromWasm0(arg0, arg1));
        },
        __wbg_call_7ede764b5f30233e: function() { return handleError(function (arg0, arg1, arg2) {
            const ret = arg0.call(arg1, arg2);
            return ret;
        }, arguments); },
        __wbg_getTime_edc91481cbc4cd78: function(arg0) {
            const ret = arg0.getTime();
            return ret;
        },
        __wbg_new_0_36d738a0c8cfac43: function() {
            const ret = new Date();
            return ret;
        },
        __wbg_now_463ac581d2fc7ea3: function() {
            const ret = Date.now();
            return ret;
        },
        __wbg_now_e7c6795a7f81e10f: function(arg0) {
            const ret = arg0.now();
            return ret;
        },
        __wbg_of_bb01ce9afb938729: function(arg0, arg1, arg2, arg3) {
            const ret = Array.of(arg0, arg1, arg2, arg3);
            return ret;
        },
        __wbg_of_eaabc46ab8e9269c: function(arg0, arg1, arg2, arg3) {
            const ret = Array.of(arg0, arg1, arg2, arg3);
            return ret;
        },
        __wbg_parse_9444031cc3e78b65: function(arg0, arg1) {
            const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
            return ret;
        },
        __wbg_parse_c3f72b5a24f83c01: function() { return handleError(function (arg0, arg1) {
            const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
            return ret;
        }, arguments); },
        __wbg_performance_7e4e4494fdc9d07a: function(arg0) {
            const ret = arg0.performance;
            return ret;
        },
        __wbg_static_accessor_GLOBAL_THIS_003ee833af9699fc: function() {
            const ret = typeof globalThis === 'undefined' ? undefined : globalThis;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_GLOBAL_e4293fb22cbe77da: function() {
            const ret = typeof global === 'undefined' ? undefined : global;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_SELF_53bb20457401453d: function() {
            const ret = typeof self === 'undefined' ? undefined : self;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_WINDOW_b5e0810bfecb7feb: function() {
            const ret = typeof window === 'undefined' ? undefined : window;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_stringify_0a0fbf2ef722380a: function() { return handleError(function (arg0) {
            const ret = JSON.stringify(arg0);
            return ret;
        }, arguments); },
        __wbg_stringify_75fe7de7d8146967: function() { return handleError(function (arg0, arg1) {
            const ret = JSON.stringify(arg1);
            var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            var len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        }, arguments); },
        __wbindgen_init_externref_table: function() {
            const table = wasm.__wbindgen_externrefs;
            table.set(0, undefined);
            table.set(1024, undefined);
            table.set(1025, null);
            table.set(1026, true);
            table.set(1027, false);
        },
    };
    return {
        __proto__: null,
        "./adviser_bg.js": import0,
    };
}

const CoachFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_coach_free(ptr, 1));
const DrillFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_drill_free(ptr, 1));
const EndgameFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_endgame_free(ptr, 1));
const ExportedFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_exported_free(ptr, 1));
const GameFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_game_free(ptr, 1));
const HintingFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_hinting_free(ptr, 1));
const NetsFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_nets_free(ptr, 1));
const PlayerFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_player_free(ptr, 1));
const ReviewerFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_reviewer_free(ptr, 1));
const SessionFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_session_free(ptr, 1));
const TreeFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_tree_free(ptr, 1));

function addToExternrefTable0(obj) {
    const idx = wasm.__externref_table_alloc();
    wasm.__wbindgen_externrefs.set(idx, obj);
    return idx;
}

function _assertClass(instance, klass) {
    if (!(instance instanceof klass)) {
        throw new Error(`expected instance of ${klass.name}`);
    }
}

function getArrayJsValueFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    const mem = getDataViewMemory0();
    const result = [];
    for (let i = ptr; i < ptr + 4 * len; i += 4) {
        result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
    }
    wasm.__externref_drop_slice(ptr, len);
    return result;
}

function getArrayU32FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint32ArrayMemory0().subarray(ptr / 4, ptr / 4 + len);
}

function getArrayU8FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}

let cachedDataViewMemory0 = null;
function getDataViewMemory0() {
    if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || (cachedDataViewMemory0.buffer.detached === undefined && cachedDataViewMemory0.buffer !== wasm.memory.buffer)) {
        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
    }
    return cachedDataViewMemory0;
}

function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}

let cachedUint32ArrayMemory0 = null;
function getUint32ArrayMemory0() {
    if (cachedUint32ArrayMemory0 === null || cachedUint32ArrayMemory0.byteLength === 0) {
        cachedUint32ArrayMemory0 = new Uint32Array(wasm.memory.buffer);
    }
    return cachedUint32ArrayMemory0;
}

let cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
    if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
    }
    return cachedUint8ArrayMemory0;
}

function handleError(f, args) {
    try {
        return f.apply(this, args);
    } catch (e) {
        const idx = addToExternrefTable0(e);
        wasm.__wbindgen_exn_store(idx);
    }
}

function isLikeNone(x) {
    return x === undefined || x === null;
}

function passArray32ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 4, 4) >>> 0;
    getUint32ArrayMemory0().set(arg, ptr / 4);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
}

function passArray8ToWasm0(arg, malloc) {
    const ptr = malloc(arg.length * 1, 1) >>> 0;
    getUint8ArrayMemory0().set(arg, ptr / 1);
    WASM_VECTOR_LEN = arg.length;
    return ptr;
}

function passArrayJsValueToWasm0(array, malloc) {
    const ptr = malloc(array.length * 4, 4) >>> 0;
    for (let i = 0; i < array.length; i++) {
        const add = addToExternrefTable0(array[i]);
        getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
    }
    WASM_VECTOR_LEN = array.length;
    return ptr;
}

function passStringToWasm0(arg, malloc, realloc) {
    if (realloc === undefined) {
        const buf = cachedTextEncoder.encode(arg);
        const ptr = malloc(buf.length, 1) >>> 0;
        getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
        WASM_VECTOR_LEN = buf.length;
        return ptr;
    }

    let len = arg.length;
    let ptr = malloc(len, 1) >>> 0;

    const mem = getUint8ArrayMemory0();

    let offset = 0;

    for (; offset < len; offset++) {
        const code = arg.charCodeAt(offset);
        if (code > 0x7F) break;
        mem[ptr + offset] = code;
    }
    if (offset !== len) {
        if (offset !== 0) {
            arg = arg.slice(offset);
        }
        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
        const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
        const ret = cachedTextEncoder.encodeInto(arg, view);

        offset += ret.written;
        ptr = realloc(ptr, len, offset, 1) >>> 0;
    }

    WASM_VECTOR_LEN = offset;
    return ptr;
}

function takeFromExternrefTable0(idx) {
    const value = wasm.__wbindgen_externrefs.get(idx);
    wasm.__externref_table_dealloc(idx);
    return value;
}

let cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
const MAX_SAFARI_DECODE_BYTES = 2146435072;
let numBytesDecoded = 0;
function decodeText(bytes) {
    numBytesDecoded += bytes.length;
    if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
    }
    return cachedTextDecoder.decode(bytes);
}

const cachedTextEncoder = new TextEncoder();

if (!('encodeInto' in cachedTextEncoder)) {
    cachedTextEncoder.encodeInto = function (arg, view) {
        const buf = cachedTextEncoder.encode(arg);
        view.set(buf);
        return {
            read: arg.length,
            written: buf.length
        };
    };
}

let WASM_VECTOR_LEN = 0;

let wasmModule, wasmInstance, wasm;
function __wbg_finalize_init(instance, module) {
    wasmInstance = instance;
    wasm = instance.exports;
    wasmModule = module;
    cachedDataViewMemory0 = null;
    cachedUint32ArrayMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    wasm.__wbindgen_start();
    return wasm;
}

async function __wbg_load(module, imports) {
    if (typeof Response === 'function' && module instanceof Response) {
        if (!module.ok) {
            throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
        }

        if (typeof WebAssembly.instantiateStreaming === 'function') {
            try {
                return await WebAssembly.instantiateStreaming(module, imports);
            } catch (e) {
                const validResponse = expectedResponseType(module.type);

                if (validResponse && module.headers.get('Content-Type') !== 'application/wasm') {
                    console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);

                } else { throw e; }
            }
        }

        const bytes = await module.arrayBuffer();
        return await WebAssembly.instantiate(bytes, imports);
    } else {
        const instance = await WebAssembly.instantiate(module, imports);

        if (instance instanceof WebAssembly.Instance) {
            return { instance, module };
        } else {
            return instance;
        }
    }

    function expectedResponseType(type) {
        switch (type) {
            case 'basic': case 'cors': case 'default': return true;
        }
        return false;
    }
}

function initSync(module) {
    if (wasm !== undefined) return wasm;


    if (module !== undefined) {
        if (Object.getPrototypeOf(module) === Object.prototype) {
            ({module} = module)
        } else {
            console.warn('using deprecated parameters for `initSync()`; pass a single object instead')
        }
    }

    const imports = __wbg_get_imports();
    if (!(module instanceof WebAssembly.Module)) {
        module = new WebAssembly.Module(module);
    }
    const instance = new WebAssembly.Instance(module, imports);
    return __wbg_finalize_init(instance, module);
}

let __wbg_init_promise;
async function __wbg_init(module_or_path) {
    if (wasm !== undefined) return wasm;
    if (__wbg_init_promise === undefined) {
        __wbg_init_promise = __wbg_init_once(module_or_path);
        __wbg_init_promise.catch(() => { __wbg_init_promise = undefined; });
    }
    return __wbg_init_promise;
}

async function __wbg_init_once(module_or_path) {

    if (module_or_path !== undefined) {
        if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
            ({module_or_path} = module_or_path)
        } else {
            console.warn('using deprecated parameters for the initialization function; pass a single object instead')
        }
    }

    if (module_or_path === undefined) {
        module_or_path = new URL('adviser_bg.wasm', import.meta.url);
    }
    const imports = __wbg_get_imports();

    if (typeof module_or_path === 'string' || (typeof Request === 'function' && module_or_path instanceof Request) || (typeof URL === 'function' && module_or_path instanceof URL)) {
        module_or_path = fetch(module_or_path);
    }

    const { instance, module } = await __wbg_load(await module_or_path, imports);

    return __wbg_finalize_init(instance, module);
}

export { initSync, __wbg_init as default };
