//! English.

mod review;

use std::io;

pub use review::*;

use super::{Misuse, Say, last_letter};
use crate::classic::{Feature, Weights, WeightsError, weights_file};
use crate::formats::{Fault, Problem};
use crate::net::file as net_file;
use crate::notation::MAX_BYTES;
use crate::record::{FORMAT, VERSION};
use crate::session::journal::JournalError;
use crate::{BoardError, Direction, Grade, Language, Loss, NetError, PlayerError};
use crate::{ReadError, Record, RecordError, SettingsError, Size, Standing, WriteError};

#[cfg(feature = "practice")]
mod practice;
#[cfg(feature = "practice")]
pub use practice::*;

const LANGUAGE: Language = Language::English;
const MEGABYTES: usize = Record::MAX_BYTES >> 20;

messages! {
    // The language itself
    language_name = "English";
    thousands_mark = ",";
    decimal_mark = ".";
    interval(low, high) = "{low} to {high}";
    part_of(part, whole) = "{part} of {whole}";
    caused(what, why) = "{what}: {why}";

    // A simulated player
    at_your_level(tile, chances) = "At your level, by simulation, the chance of {tile} is about {chances}.";
    after_moves(chance, moves) = "{chance} after {moves}";
    after_any_move(chance) = "{chance} after any move";
    or_move = " or ";

    // The clauses of a reason
    only_move(direction) = "{direction} is the only move";
    does_not(direction) = "{direction} does not";
    any_tile_ends(direction) = "after {direction}, any new tile ends the game";
    a_tile_ends(direction, tile) = "after {direction}, a new {tile} ends the game";
    no_tile_ends(direction) = "after {direction}, none does";
    only_a_tile_ends(direction, tile) = "after {direction}, only a {tile} does";
    jams(direction, chance, moves) = "{direction} runs a risk of {chance} of losing within {moves} moves";
    never_jams(direction) = "{direction} runs none";
    jams_less(direction, chance) = "{direction} only {chance}";
    leaves_corner(direction, tile) = "{direction} takes the {tile} out of its corner";
    leaves_edge(direction, tile, edge) = "{direction} pulls the {tile} off the {edge}";
    keeps_it_there(direction) = "{direction} keeps it there";
    keeps_it_full(direction) = "{direction} keeps that side full";
    reaches_corner(direction, tile) = "{direction} brings the {tile} into a corner";
    may_force_out(direction, tile) = "after {direction}, a new tile can force the {tile} out of its corner";
    may_force_move(direction, only) = "after {direction}, a new tile can force you to move {only}";
    no_tile_forces(direction) = "after {direction}, none can";
    gap_between(direction, one, other) = "{direction} leaves a gap for a new tile between the {one} and the {other}";
    tile_between(direction, tile, one, other) = "{direction} leaves the {tile} stuck between the {one} and the {other}";
    extends_snake(direction, tile, end, edge) = "{direction} puts the {tile} next to the {end}, at the small end of the {edge}";
    sets_up(direction, tile) = "{direction} sets up merges that build a new {tile}";
    merges_pair(direction, tile) = "{direction} merges two {tile}s";
    leaves_apart(direction) = "{direction} leaves them apart";
    puts_off(direction) = "{direction} puts that off";
    lines_up(direction, tile) = "{direction} lines up two {tile}s";
    keeps_pair(direction, tile) = "{direction} keeps two {tile}s lined up";
    keeps_beside(direction, tile, larger) = "{direction} keeps the {tile} next to the {larger}";
    parts_them(direction) = "{direction} parts them";
    despite(breach, excuse) = "{breach}, but {excuse}";
    no_move_keeps_order = "every move shifts a large tile";
    every_move_loses = "every move ends the game";
    but_merges(tile) = "merges two {tile}s";
    but_lines_up(tile) = "lines up two {tile}s";
    lands_in_corner = "it lands in another corner";
    surely_returns = "the next move can always put it back";
    likely_returns(chance) = "the next move can put it back {chance} of the time";
    room_to_mend(cells) = "{cells} free cells give good play room to recover";
    counts_on_good_play = "its figure counts on flawless play afterwards";
    top_row = "top row";
    right_column = "right column";
    bottom_row = "bottom row";
    left_column = "left column";
    off_corner = "off corner";
    off_edge = "off edge";

    // Advice
    bad_evaluation(board, value) = "the evaluation of {board} is {value}, but must be a number from -1e300 to 1e300; for a lost board, give a large negative one";
    chance_of_tile_or_survival(tile, moves) = "Each figure is the chance of making {tile} or still being in the game {moves} moves later, with good play.";
    chance_of_survival(moves) = "Each figure is the chance of still being in the game {moves} moves later, with good play.";
    chance_of_tile(tile) = "Each figure is the chance of making {tile}, with good play.";
    target_heading(tile) = "Chance of {tile} with the engine's play";
    chance_of_target(tile) = "Each figure is the chance of making {tile}, if the engine plays on from there.";
    figures_rate_tile(tile) = "Making {tile} within the search counts as 1, losing as 0, and any other board in between.";
    figures_are_ratings = "Each figure is the player's own rating of the move, and it takes the highest.";
    figures_are_points = "Each figure is the points that the move scores now.";
    figures_are_random = "The figures are random, and the player takes the highest.";
    tile_or_survival_heading(tile, moves) = "Chance to make {tile} or last {moves} more moves:";
    survival_heading(moves) = "Chance to last {moves} more moves:";
    tile_heading(tile) = "Chance to make {tile}:";

    // Files
    standard_input = "standard input";
    on_line(file, line) = "{file}, line {line}";
    cannot_read(file, why) = "cannot read {file}: {why}";
    cannot_use(file, why) = "cannot use {file}: {why}";
    cannot_open(file) = "cannot open {file}";
    cannot_make(folder) = "cannot make {folder}";
    cannot_write(file) = "cannot write {file}";
    over_the_limit(file, bytes) = "cannot use {file}: it is over the limit of {bytes} bytes";
    not_a_file(path) = "{path} is not a file: choose another --output";
    output_exists(file) = "{file} exists: choose another --output, or replace it with --force";
    offer_partial(problem, last) = "{problem}\nAdd --partial to use the game up to move {last}.";
    using_partial(problem, last) = "{problem}\nUsing the game up to move {last}.";
    left_out(losses) = "Left out: {losses}.";

    // Every command
    failure(error) = "error: {error}";
    usage = "Usage:";
    try_help = "For more information, try '--help'.";
    time_left(time) = "{time} left";
    not_a_tile = "tiles are 4, 8, 16 and so on up to 131072";
    standard_only(option) = "{option} is for 4x4 boards only";
    net_of_another_size(size, played) = "it is a net for {size} boards, and these are {played}; add --size {size}";
    has_no_net(size) = "{size} has no net: the classic player plays it";
    not_positive = "give a number above 0";
    classic_only = "--weights, --cutoff, --chance-cells, --no-tables, --no-cache and --minimax are the classic player's; add --player classic";

    // `autoplay`
    score_and_moves(score, moves) = "Score {score}, moves {moves}";
    just_played(direction, verdict) = "Played {direction}: {verdict}";
    autoplay_over(tile, seed) = "Game over. Largest tile {tile}, seed {seed}.";
    autoplay_stopped(tile, seed) = "Stopped. Largest tile {tile}, seed {seed}.";
    autoplay_won(ending) = "Won. {ending}";

    // `solve`
    to_make(tile) = "to make {tile}";
    to_make_next(tile) = "a {tile} first";
    points_to_expect = "points to expect";
    unsure_use_endgame = "This is a hard endgame, so the chances are rough. --level endgame refines them.";
    label_and_chance(label, chance, tile) = "{label}, {chance} to make {tile}";
    too_few_moves = "these games are too short to show a level; give at least 120 moves that no bot played";
    board_number(number) = "board {number}";
    solving(direction, chance, tile, megabytes) = "so far {direction} is best, with {chance} to make {tile} (at most {megabytes} MB beside the net)";
    solve_stopped = "interrupted; the last values are from an unfinished solve";
    unread_boards(bad, all) = "{bad} of {all} boards could not be read";
    no_legal_move = "No move is legal: the game is over.";
    illegal = "illegal";
    explain_is_classic = "--explain shows the classic player's working; add --player classic";
    after_move(direction) = "After {direction}, before the new tile:";
    evaluation = "evaluation";
    tree_heading(depth) = "The search to depth {depth} (rows and columns count from 1):";
    player_node = "best move";
    chance_node = "over new tiles";
    lost_node = "game over";
    leaf_node = "leaf";
    tile_step(tile, row, column, probability) = "{tile} at row {row}, column {column}, p = {probability}";

    // `bench`
    bench_progress(done, games, mean) = "{done}/{games}, mean {mean}";
    player_label = "player";
    games_label = "games";
    mean_label = "mean score";
    median_label = "median score";
    reached_label(tile) = "reached {tile}";
    game_time_label = "CPU a game";
    speed_label = "moves a second";
    try_time_label = "CPU a try";
    not_a_stage(step, last) = "a stage ends at a multiple of {step}, up to {last}";
    stage_out_of_reach(sum) = "this net gets no board past a tile sum of {sum}";
    holds_another_game(file) = "{file} holds another game; choose another folder for --record";
    newer_log_line = "a newer tilemax wrote this line";
    impossible_log_line = "no game has this tile sum";
    not_a_log_line = "this is not a line of a bench log";

    // Bots
    not_a_player(names) = "choose from {names}, exec:COMMAND or http://HOST:PORT, and put a command that has spaces in quotes";
    not_an_effort(levels) = "after the colon give a depth, or one of {levels}";
    does_not_search(player) = "{player} does not search, so it has no level or depth";
    no_bot_command = "give a command after exec:, as in 'exec:python3 bot.py'";
    not_a_bot_url = "give an address such as http://127.0.0.1:8080, with no user or password";
    no_https = "tilemax speaks only plain http://";
    not_a_timeout(most) = "give a number of seconds from 0.001 to {most}";
    not_for_bots = "--level, --depth, --time and --goal are for the built-in players; give a bot its settings in its own command or address";
    failed_at(player, seed, number, board) = "{player}, seed {seed}, move {number}, board {board}";
    cannot_start(command) = "cannot start {command}";
    not_a_move(answer) = "it answered {answer}, which is not a move; an answer starts with u, r, d or l";
    answer_too_long(bytes) = "its answer is longer than {bytes} bytes";
    bot_exited(status) = "it exited with status {status} before it answered";
    bot_killed(signal) = "it was killed by signal {signal}";
    bot_closed_output = "it closed its output before it answered";
    bot_silent(seconds) = "it gave no answer in {seconds} s; end each answer with a newline and flush it, or allow longer with --bot-timeout";
    server_silent(seconds) = "it gave no answer in {seconds} s; allow longer with --bot-timeout";
    server_refused(status, body) = "it answered with the HTTP status {status} and {body}";
    cannot_ask(host, why) = "cannot ask {host}: {why}";
    game_clock_label = "time a game";

    // `compare`
    player_count(most) = "give from 2 to {most} players, as in: tilemax compare greedy classic:2";
    difference(player, first, mean) = "{player} against {first}: {mean} points a game";
    stage_difference(stage, player, first, mean) = "Stage {stage}, {player} against {first}: {mean} percentage points of survival";
    with_interval(difference, low, high) = "{difference} (95% interval {low} to {high})";
    is_stronger(winner, loser) = "{winner} is stronger than {loser}.";
    same_scores = "They scored the same in every game.";
    one_game_cannot_tell = "One game cannot tell them apart: play more with --games.";
    too_close = "Too close to call.";
    games_to_tell(more, all) = "If the gap is as it looks, about {more} more games would show it: --games {all}.";
    too_many_games(most) = "A gap this small would take over {most} games to show.";
    review_heading(player, games) = "Review of {player} (games: {games})";
    mean_accuracy(accuracy, blunders, mistakes, inaccuracies) = "Mean accuracy {accuracy}%. In all: {blunders}, {mistakes} and {inaccuracies}.";
    commonest_mistake(habit, moves) = "Its commonest kind of mistake: {habit} ({moves}).";
    worst_board(seed, board) = "Seed {seed}, board {board}";
    chart_is_svg(file) = "the chart is an SVG picture, so {file} should end in .svg";
    chart_exists(file) = "{file} exists: choose another --chart, or replace it with --force";
    chart_scores = "Games that scored at least";
    chart_tiles = "Games that reached the tile";

    // `serve`
    exported(files, folder) = "Wrote {files} files to {folder}.";
    not_an_export(file) = "{file} exists and is not part of an earlier export; choose another folder";
    listening_everywhere = "Listening on every address of this machine, so other devices can connect.";
    open_in_browser = "Open this address in a browser. Ctrl-C stops the server.";
    port_in_use(port) = "port {port} is in use; stop what has it, or choose another with --port";
    cannot_listen(host, port, why) = "cannot listen on {host}, port {port}: {why}";
    no_such_page = "there is no such page";
    no_body_wanted = "requests here have no body";
    use_method(methods) = "use {methods} here";
    too_busy = "the server is too busy to search this board";
    give_the_board = "give the board, as in ?board=0000100001000000";
    give_the_move = "give the move as u, r, d or l, as in &move=l";
    not_legal_here(direction) = "{direction} is not legal on this board";
    is_better(direction, value) = "{direction} is better ({value})";
    the_best_move = "the best move";

    // `train` and `tune`
    checkpoint_exists(file) = "{file} exists: go on from it with --resume, choose another --output, or replace it with --force";
    cannot_resume(file, why) = "cannot resume from {file}: {why}";
    checkpoint_too_large = "it is larger than any checkpoint";
    not_a_checkpoint = "it is not a tilemax checkpoint or net";
    checkpoint_cut_short = "the checkpoint is cut short";
    checkpoint_version(found, known) = "it is a version {found} checkpoint, and this tilemax reads up to version {known}";
    checkpoint_checksum = "the checkpoint is damaged: its checksum does not match";
    checkpoint_baseline = "the checkpoint's baseline is impossible";
    checkpoint_has_budget = "a checkpoint keeps its own budget; resume from a net to train for longer";
    positions(millions) = "{millions}M positions";
    positions_and_score(millions, score) = "{millions}M positions, mean score {score} without search";
    interrupted(checkpoint, flags) = "interrupted; go on with: tilemax train --resume {checkpoint}{flags}";
    trained(file, id, megabytes, millions, hours) = "Wrote {file} (net {id}, {megabytes} MB): {millions} million positions in {hours} CPU hours.";
    too_small_a_tuning = "a tuning needs games, and two candidates or more";
    too_few_weights = "two weights or more must differ from 0, to be tuned";
    not_a_tuning = "it is not a whole checkpoint of `tilemax tune`";
    other_version(found, known) = "it is of version {found}, and this release reads version {known}";
    generations_done(done) = "it has done {done} generations already";
    tuning_progress(done, generations, score) = "generation {done}/{generations}, typical score {score}";
    tuned(file, generations) = "Wrote {file} after {generations} generations.";

    // The game in the terminal
    needs_a_terminal = "the game needs a terminal. Without one, try:
  tilemax autoplay      the engine plays a game
  tilemax solve BOARD   the chance of each move
  tilemax serve         play in a browser
  tilemax --help        every command";
    window_too_small(now, least, quit) = "Window too small: {now}. The game needs {least}. Press {quit} to quit.";
    score = "Score";
    best_score = "Best";
    best_aided_score = "Best, aided";
    moves = "Moves";
    you_win = "You win!";
    won_and_over = "You win! Game over";
    game_over = "Game over";
    confirm_new_game = "End this game and start a new one?";
    no_move_left = "No move is left. Press r to see where the game turned.";
    made_the_tile(tile) = "You made {tile}! Press Enter to keep going.";
    looking_back = "This game is kept as it went. A different move starts a new game from here.";
    aim_of_the_game(tile) = "Slide equal tiles together to make {tile}.";
    choose_size = "Which board? This game stays saved.";
    key_size = "size";
    key_play = "play";
    resumed = "Your game is as you left it.";
    other_game_waits = "Tab opens another saved game.";
    no_other_game = "No other saved game is free.";
    nothing_to_undo = "There is no move to undo.";
    nothing_to_redo = "There is no move to redo.";
    brought_back = "Your last game is back.";
    azerty = "AZERTY keys: z q s d move, and x quits. Press w or a to go back to WASD.";
    nothing_to_review = "There is no move to review.";
    trying_again = "Try again from here. The game as it went is saved, and Tab opens it.";
    animation_on = "Animation is on.";
    animation_off = "Animation is off.";
    stopped_at(tile) = "Auto-play stopped at {tile}.";
    thinking = "Thinking…";
    hint(direction, arrow) = "Hint: {direction} {arrow}";
    simulating = "Simulating games at your level…";
    refining(percent) = "Unsure: solving this endgame, {percent}% done. Esc stops.";
    unsure = "Unsure: this is a hard endgame.";
    guard_on = "The guard is on: it asks before a move that could end the game when another could not. That counts as a hint.";
    guard_off = "The guard is off.";
    guard_asks(direction, chance) = "Moving {direction} has a {chance} chance of ending the game, and another move has none. Play it anyway?";
    import_sets_no_best = "An imported game sets no best score.";
    help_makes_aided = "A hint, undo or auto-play makes this game aided.";
    time_played(time) = "Time played: {time}";
    auto_play_on = "Auto-play is on";
    auto_play_off = "Auto-play is off";
    speed(rate) = "speed: {rate} a second";
    full_speed = "speed: flat out";
    stop_at(tile) = "stop at: {tile}";
    stop_at_the_end = "stop at: the end";

    // Its saves
    no_home_folder = "there is no home folder to save games in";
    open_elsewhere = "another tilemax has this game open";
    not_saved_yet = "Not saved; will try again.";
    cannot_leave(why) = "This game stays open, as it cannot be stored: {why}";
    rescued_to_file(why, file) = "the game was not saved: {why}\nA copy is safe. To go on with it:\n  tilemax play '{file}'";
    rescued_as_line(why, record) = "the game was not saved: {why}\nTo go on, put this line in a file and run `tilemax play FILE`:\n{record}";
    newer_file = "A saved file is from a newer tilemax.";
    unreadable_file = "A saved file cannot be read.";
    damaged_after(moves) = "A saved game is damaged after move {moves}, and goes on from there.";
    set_aside = "The file is set aside, unchanged:";

    // Its keys
    key_move = "move";
    key_undo = "undo";
    key_redo = "redo";
    key_hint = "hint";
    key_auto_play = "auto-play";
    key_stop = "stop";
    key_new_game = "new game";
    key_keep_playing = "keep playing";
    key_play_anyway = "play it anyway";
    key_keep_going = "keep going";
    key_review = "review";
    key_mistakes = "mistakes";
    key_moves = "moves";
    key_try_again = "try again";
    key_scroll = "scroll";
    key_back = "back";
    key_close = "close";
    key_help = "help";
    key_quit = "quit";

    // Its help page
    how_to_play = "How to play";
    help_rules = "A move slides every tile. Two equal tiles that meet become one, and you score its value. Then a 2 or a 4 appears. Make 2048 to win (other sizes have their own tile), and go on until no move is left.";
    help_saving = "Every move is saved, so quit whenever you like. A game with a hint, an undo, auto-play or a given start is aided, and aided games have a best score of their own.";
    help_move = "move; so do WASD, ZQSD and HJKL";
    help_auto_play = "start or stop auto-play";
    help_speed = "auto-play's speed";
    help_stop_tile = "the tile that stops auto-play";
    help_review = "review the game";
    help_size = "another size of board";
    help_other_game = "another saved game";
    help_animation = "animation on or off";
    help_guard = "ask before a fatal move, or not";
    help_quit = "quit (only x on AZERTY)";
}

// Names and counts

pub fn direction(direction: &Direction) -> &'static str {
    direction.name()
}

pub fn feature(feature: &Feature) -> String {
    feature.to_string()
}

pub fn grade(grade: &Grade) -> &'static str {
    ["inaccuracy", "mistake", "blunder"][*grade as usize]
}

pub fn standing(standing: &Standing) -> &'static str {
    match standing {
        Standing::Best => "best",
        Standing::Good => "good",
        Standing::Worse => "worse",
        Standing::Inaccuracy => grade(&Grade::Inaccuracy),
        Standing::Mistake => grade(&Grade::Mistake),
        Standing::Blunder => grade(&Grade::Blunder),
    }
}

pub fn count_graded(count: &usize, of: &Grade) -> String {
    counted(*count, grade(of), ["inaccuracies", "mistakes", "blunders"][*of as usize])
}

pub fn count_moves(count: &usize) -> String {
    counted(*count, "move", "moves")
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", LANGUAGE.number(count as u64), if count == 1 { one } else { many })
}

// The headings of tables

pub fn feature_columns() -> [&'static str; 4] {
    ["feature", "value", "weight", "contribution"]
}

pub fn stage_columns() -> [&'static str; 4] {
    ["stage up to", "tries", "survived", "95% interval"]
}

// Boards and games

pub fn board_error(error: &BoardError) -> String {
    error_on(Size::STANDARD, error)
}

fn error_on(size: Size, error: &BoardError) -> String {
    use BoardError::*;
    let (height, width, area, top) = (size.rows(), size.columns(), size.cells(), size.largest_tile());
    let letters = last_letter(size).map_or(String::new(), |last| format!(" and a-{last}"));
    let sizes = Size::ALL.map(|size| size.to_string()).join(", ");
    let place = |cell: &usize| format!("row {}, column {}", cell / width + 1, cell % width + 1);
    let forms = "give a 16-character code, or four rows of four values";
    match error {
        Empty => format!("there is no board: {forms}"),
        TooLong => format!("the text is longer than {MAX_BYTES} bytes, too long for a board"),
        CodeLength { text, length } => format!("a code has {area} characters, and {text:?} has {length}"),
        CodeCharacter { cell, character } => format!("{}: {character:?} is not a tile in a code, which uses 0-9{letters}", place(cell)),
        NotATile { cell, text } => format!("{}: {text:?} is not a tile; tiles are 2, 4, 8 and so on up to {top}", place(cell)),
        RowLength { row, cells } => format!("row {} needs {width} cells and has {cells}; write an empty cell as 0", row + 1),
        RowCount { rows } => format!("a board needs {height} rows, and this has {rows}"),
        CellCount { cells } => format!("a board needs {area} cells, and this has {cells}; write an empty cell as 0"),
        ImpossibleSum { sum } => format!("the tiles sum to {sum}, and no game can pass {}", size.largest_sum()),
        NoTiles => "the board has no tile to move".into(),
        NotABoard { text } => format!("{text:?} is not a board: {forms}"),
        Exponents { cell, text, code } => format!("{}: {text:?} is not a tile; if these are exponents (1 for the tile 2, 2 for 4, 3 for 8), give them as the code {code}", place(cell)),
        BlankRows => "the blank rows are ambiguous: they may be empty cells, or may only part the boards; write an empty cell as 0, or part the boards with empty lines".into(),
        BlankColumns => "the blank columns are ambiguous: they may be empty cells, or only a margin; write an empty cell as 0".into(),
        UnknownOrder => "the order of the cells after 0x is unknown, as programs write them from either end; leave out the 0x if the top left cell is first, or put the 16 digits in [ ] if the bottom right is".into(),
        Placeholders { count } => format!("this code has {count} f's, which endgame tools write for large tiles that never merge, but here f is 32768; give the real tiles, as rows of values if they are indeed 32768s"),
        Link => "this link holds no board, and tilemax fetches nothing; open it, and copy the board or save the game".into(),
        Encoding => "some characters were lost, as the text is not UTF-8; save it as UTF-8 and try again".into(),
        Several => "there is more than one board or game here; give one at a time".into(),
        Game(error) => read_error(error),
        WhichSize => "a board needs 4 rows, and this has 3; if it is meant to be 3x4, give that size, or write 3x4: before it".into(),
        UnknownSize { rows, columns } => format!("tilemax has no {rows}x{columns} board; its sizes are {sizes}, with the rows first"),
        NotASize { text } => format!("{text:?} is not a size; choose from {sizes}"),
        NotStandard(size) => format!("this board is {size}, and only 4x4 will do here"),
        OnSize { size, error } => format!("on a {size} board, {}", error_on(*size, error)),
    }
}

pub fn record_error(error: &RecordError) -> String {
    use RecordError::*;
    match error {
        TooLarge => format!("the record is larger than {MEGABYTES} MB, far more than any game needs"),
        Malformed(complaint) => format!("the record is not valid: {complaint}"),
        NotARecord => format!("this is not a game record: its \"format\" is not \"{FORMAT}\""),
        UnknownVersion(version) => {
            format!("the record is version {version}, and this tilemax reads up to version {VERSION}")
        }
        Start(error) => format!("the record's start: {}", board_error(error)),
        NotATurn { turn, text } => {
            format!("turn {turn}: {text:?} is not a move (u, r, d or l) and a cell (0 to f on 4x4)")
        }
        IllegalMove { turn, direction } => format!("turn {turn}: moving {direction} changes nothing"),
        CellTaken { turn, cell } => format!("turn {turn}: the new tile's cell, {cell}, is not empty"),
    }
}

pub fn read_error(error: &ReadError) -> String {
    use Problem::*;
    let unsupported =
        |name| format!("this is a {name} file of 2048EndgameTablebase, a format that tilemax does not read");
    let state = "the saved state is not valid";
    match error.problem() {
        Empty => "the file is empty".into(),
        TooLarge => format!("the file is larger than {MEGABYTES} MB, far more than any game needs"),
        Unrecognised => "this is not a tilemax record, a .vrs, replay_ or RPL1 replay, the original game's saved state or a board".into(),
        Rpl => unsupported(".rpl"),
        BinaryVrs => unsupported("binary .vrs"),
        Rules(name) => format!("this game uses the {name:?} rules, and tilemax plays only the official ones"),
        LargeNewTile => "this game has a new tile of 8 or more, and tilemax plays only the official rules, where it is a 2 or a 4".into(),
        Board(error) => board_error(error),
        Record(error) => record_error(error),
        Save(error) => journal_error(error),
        State(complaint) => format!("{state}: {complaint}"),
        StateCells => format!("{state}: \"cells\" does not fit the size"),
        StatePosition { x, y } => format!("{state}: the tile in cells[{x}][{y}] has another position"),
        Score => "a GNOME 2048 save ends with one line for its score, and this one does not".into(),
        Damaged(damage, why) if damage.turn == 0 => format!("the file is damaged before its first move, byte {}: {}", damage.byte, fault(*why)),
        Damaged(damage, why) => format!("the file is damaged at move {}, byte {}: {}", damage.turn, damage.byte, fault(*why)),
    }
}

fn fault(fault: Fault) -> String {
    match fault {
        Fault::CutShort => "it is cut short".into(),
        Fault::Character(char::REPLACEMENT_CHARACTER) => "a character was lost (�), as happens when a replay passes through a text editor; open the original file in tilemax, and do not paste its text".into(),
        Fault::Character(character) => format!("{character:?} does not belong in this format"),
        Fault::Meaningless => "what is there has no meaning".into(),
        Fault::IllegalMove(direction) => format!("moving {direction} changes nothing"),
        Fault::CellTaken => "the new tile is not on an empty cell".into(),
        Fault::NothingToUndo => "there is no move to undo".into(),
        Fault::Checksum => "the checksum is wrong, so the file was cut short or changed".into(),
    }
}

pub fn write_error(error: &WriteError) -> String {
    match error {
        WriteError::Start(format) => {
            format!("{format} cannot hold a game that starts from a set-up board; the tilemax format can")
        }
        WriteError::Size(format, size) => {
            format!("{format} cannot hold a {size} game; the tilemax format can")
        }
        WriteError::Record(error) => record_error(error),
    }
}

pub fn loss(loss: &Loss) -> &'static str {
    match loss {
        Loss::Moves => "the moves (only the last board and the score are kept)",
        Loss::Undos => "the moves that were undone",
        Loss::Times => "the time of each move",
        Loss::ExactTimes => "the exact times (they are rounded)",
        Loss::Seed => "the seed",
        Loss::StartScore => "the score before the first move",
        Loss::Player => "the player's name",
        Loss::SiteNotes => "the other site's notes (date, mode, challenge or seed)",
        Loss::Date => "the date",
        Loss::Aids => "the marks for hints, undos and auto-play",
    }
}

pub fn journal_error(error: &JournalError) -> String {
    match error {
        JournalError::Newer => "the save is from a newer tilemax".into(),
        JournalError::Unreadable => "the save cannot be read".into(),
    }
}

// Players

pub fn player_error(error: &PlayerError) -> String {
    match error {
        PlayerError::NoMove => "the player gave no move, though one is legal".into(),
        PlayerError::IllegalMove(towards) => format!("the player chose {towards}, which is not a legal move"),
        PlayerError::Size(size) => format!("the player does not play on {size} boards"),
        PlayerError::Stopped => "the player was stopped".into(),
        PlayerError::Failed(cause) => format!("the player failed: {cause}"),
    }
}

pub fn settings_error(error: &SettingsError) -> String {
    use SettingsError::*;
    match error {
        Unknown { what, text, choices } => format!("{text:?} is not a {what}; choose from {choices}"),
        Depth { player, depth, min, max } => {
            format!("depth {depth} is out of range: {player} searches to depths {min} to {max}")
        }
        NoNet => "the net player needs a net, and none is built in or given".into(),
        NoSmallNet(size) => format!("the net player needs a net for {size}, and none is built in or given"),
        Cutoff => "a cut-off is a probability, from 0 to 1".into(),
        TimedBatch => {
            "a search whose leaves are evaluated together takes a level or a depth, not a time".into()
        }
        SeveralEfforts => "give only one of a level, a depth and a time".into(),
    }
}

pub fn net_error(error: &NetError) -> String {
    use NetError::*;
    match error {
        NotANet => "it is not a tilemax net".into(),
        TooLarge => format!("it is larger than {} MB, more than any net needs", net_file::MAX_BYTES >> 20),
        UnknownVersion(found) => {
            format!("it is a version {found} net, and this tilemax reads up to version {}", net_file::VERSION)
        }
        OtherShape => "the net has another shape than the one this tilemax plays with".into(),
        Damaged(how) => format!("the net is damaged: {how}"),
    }
}

pub fn weights_error(error: &WeightsError) -> String {
    use WeightsError::*;
    match error {
        NotWeights => {
            format!("it is not a weights file, which has the line: format = {:?}", weights_file::FORMAT)
        }
        Version(found) => other_version(found, &weights_file::VERSION),
        Missing(name) => format!("{name} is missing; add a line `{name} = NUMBER`"),
        Twice(name) => format!("{} is given twice", name.say(LANGUAGE)),
        Syntax(line) => format!("{line:?} is not of the form `name = number`, as in `corner = -2.5`"),
        Unknown(error) => settings_error(error),
        Number { feature, text } => format!(
            "{feature} is {text:?}, and must be a number such as -2.5, of size at most {:e}",
            Weights::LIMIT
        ),
        OnLine(line, error) => format!("line {line}: {}", weights_error(error)),
    }
}

// The system and the command line, which speak English already

pub fn io_error(error: &io::Error) -> String {
    error.to_string()
}

pub fn misuse(_: &Misuse) -> Option<String> {
    None
}

/// The English help is written beside each command and option.
pub fn help(_: &str) -> Option<&'static str> {
    None
}
