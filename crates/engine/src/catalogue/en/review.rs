//! English, for reviews.

use super::{LANGUAGE, Say};
use crate::{EndgameFormation, MistakeKind, NoSuchEndgame};

messages! {
    // A review's summary
    nothing_to_judge = "There was no choice to judge.";
    tally(accuracy, blunders, mistakes, inaccuracies) = "Accuracy {accuracy}%: {blunders}, {mistakes} and {inaccuracies}.";
    turned_by_choice(number, played, effect) = "The game turned on a choice at move {number}: moving {played} {effect}, and you never fully recovered.";
    lost_by_last_choice(number, played, effect) = "The game was lost by a choice at move {number}: moving {played} {effect}.";
    lost_by_needless_risk(number, played) = "The game was lost by a needless risk at move {number}: moving {played} let one new tile end it, and that tile came.";
    turned_by_luck(number, effect) = "The game turned on bad luck at move {number}: the new tile {effect}.";
    lost_by_luck(number) = "The game was lost to a run of bad new tiles, the worst at move {number}.";
    costliest_move(number, played, effect) = "The costliest move was move {number}: moving {played} {effect}.";
    costliest_so_far(number, played, effect) = "The costliest move so far is move {number}: moving {played} {effect}.";
    no_mistakes = "No move was a mistake.";
    only_small_choices(moves) = "No one move cost enough to be a mistake. The accuracy went a little at a time, on {moves} where another way was slightly better.";
    mostly_small_choices(moves) = "Most of the lost accuracy went a little at a time, on {moves} that cost too little for a grade.";
    mostly_cheap(dear, moves) = "Grades follow the odds, so they also mark slips on safe boards: of these {moves}, {dear} cost a percentage point or more.";
    hold_a_corner(percent) = "Your largest tile was in a corner on {percent}% of moves. Choose one corner and keep it there: the board is then far easier to keep open.";
    costliest_habit(habit, moves, advice) = "The habit that cost you most: {habit} ({moves}). {advice}";

    // A mistake
    left_corner(played, best, tile) = "Moving {played} took your {tile} out of its corner; {best} would have kept it in one.";
    left_edge(played, best) = "Moving {played} pulled large tiles off their edge, with no need: {best} was safer.";
    trapped(played, best, tile) = "Moving {played} let a small tile, the {tile}, get shut in among large ones; {best} was safer.";
    chased_into_trap(played, best, tile) = "Moving {played} merged more at once, but shut a small tile, the {tile}, in among large ones; {best} was safer.";
    chased_off_edge(played, best) = "Moving {played} merged more at once, but pulled large tiles off their edge; {best} was safer.";
    chased(played, best) = "Moving {played} merged more at once, but {best} would have left a better board.";
    chased_in_vain(played, reason) = "Moving {played} merged more at once. {reason}";
    risked_the_end(played, best) = "Moving {played} let a single new tile end the game; after {best}, none could.";
    wrong_way_out(played, best) = "Moving {played} was the wrong way out of a crowded board; {best} was safer.";
    riskier(played, best) = "Moving {played} was riskier than {best}.";
    hurried = "You took under a second over it.";

    // What a move or a new tile did
    took_the_chance(tile, from, to) = "took your chance of {tile} from {from} to {to}";
    raised_the_risk(from, to) = "raised your risk of losing soon from {from} to {to}";
    made_trouble_likelier(times) = "made later trouble about {times} times as likely";
    cost(effect) = "Your move {effect}.";
    cost_at_level(tile, better, best, worse, played) = "Simulated at your level, the chance of {tile} is about {better} after {best} and {worse} after {played}.";
    cost_but_escaped(effect) = "Your move {effect}, but you got away with it.";

    // An endgame
    endgame_facts(outcome, first, last, formation, chance) = "{outcome}, moves {first} to {last}, {formation}. Chance on entering {chance}.";
    endgame_accuracy(accuracy) = "Accuracy {accuracy}%.";
    made = "Made";
    made_at(time) = "Made at {time}";
    not_made = "Not made";
    not_made_yet = "Not made yet";
    ended_building(tile) = "The game ended while building a new {tile}.";
    solver_checked(moves, upheld) = "The endgame solver checked {moves}, and found fault with {upheld}.";
    nothing_to_check = "No move cost enough for the endgame solver to check.";

    // Several games
    accuracy_over(games, accuracy) = "Mean accuracy {accuracy}% over {games}.";
    accuracy_rises(before, after) = "It is rising: {before}% in the earlier half, and {after}% in the later.";
    accuracy_falls(before, after) = "It is falling: {before}% in the earlier half, and {after}% in the later.";
    accuracy_is_steady(before, after) = "It shows no clear trend: {before}% in the earlier half, and {after}% in the later.";
    too_few_for_a_trend(games) = "A trend takes {games} games or more.";
    games_lost(by_choices, by_luck) = "Lost by choices: {by_choices}. Lost by luck: {by_luck}.";
    recurring_habit(habit, count, games) = "Your recurring habit is {habit}: it cost the most in {count} of {games}.";
    no_recurring_habit = "No one habit recurs.";

    // `review`
    only_a_position = "This is a position, with no moves to review. For its best move, run:";
    game_facts(moves, score, tile) = "Moves {moves}, score {score}, largest tile {tile}.";
    see_example(page) = "To see it on a board, run `tilemax serve` and open {page}";
    move_number(number) = "Move {number}";
    board_before = "before";
    board_played(direction) = "played: {direction}";
    board_best(direction) = "best: {direction}";
    other_mistakes = "The costliest of the other mistakes (--all lists every move):";
    chart_title = "Chance of the next tile, with good play";
    endgames_title = "Endgames";
    costliest_moves(numbers) = "Costliest moves: {numbers}.";
    offer_check(tile) = "To have the endgame solver check one, add its tile: --endgame {tile}";
    one_game_only = "--all and --endgame are for one game; give one file";
    no_games_in(folder) = "{folder} holds no game";
    skipped(problem) = "Skipped {problem}";
    unread_games(bad, all) = "{bad} of {all} files could not be read";
    choices_at(number) = "choices, move {number}";
    luck_at(number) = "luck, move {number}";

    // The review in the terminal
    reviewing(percent) = "Reviewing… {percent}%";
    checking(percent) = "The endgame solver is checking… {percent}%";
    accuracy_label = "accuracy";
    review_title = "Review";
    to_key_moments = "Press Space for the key moments.";
    at_key_moment(number, rank) = "Move {number}, key moment {rank}";
    at_mistake(number, rank) = "Move {number}, mistake {rank}";
    move_played(direction) = "Played: {direction}";
    move_best(direction) = "Best: {direction}";
    find_the_better_move = "Find the better move, and press its arrow.";
    answer_is_best = "Yes, that is the best move.";
    answer_is_sound(direction) = "Yes, {direction} is about as good as the best move.";
    answer_was_played = "That is the move that you played. Try another.";
    answer_is_illegal(direction) = "Nothing can move {direction}. Try another.";
    answer_is_wrong(direction) = "There is a better move than {direction}. Try another.";
    chance_after(tile, chance) = "Chance of {tile} after it, with good play: {chance}";
    chance_label = "Chance ";
    key_key_moments = "key moments";
    key_answer = "answer";
    key_show_answer = "show";
    key_check_endgame = "check endgame";
}

pub fn habit(kind: &MistakeKind) -> &'static str {
    match kind {
        MistakeKind::Corner => "leaving the corner or its edge",
        MistakeKind::Chase => "chasing merges",
        MistakeKind::Trap => "trapping small tiles",
        MistakeKind::Crowded => "going wrong on a crowded board",
        MistakeKind::Other => "other",
    }
}

pub fn cure(kind: &MistakeKind) -> Option<&'static str> {
    Some(match kind {
        MistakeKind::Corner => {
            "Keep your largest tile in its corner, and pull large tiles off their edge only when you must."
        }
        MistakeKind::Chase => "Before you merge, look at what else the move shifts.",
        MistakeKind::Trap => "Keep small tiles on the open side, where their twins can reach them.",
        MistakeKind::Crowded => {
            "With three cells or fewer free, stop and picture each move with its worst new tile."
        }
        MistakeKind::Other => return None,
    })
}

pub fn formation(formation: &EndgameFormation) -> &'static str {
    match formation {
        EndgameFormation::Snake => "snake",
        EndgameFormation::Block => "2×3 block",
        EndgameFormation::Free => "free formation",
    }
}

pub fn no_such_endgame(error: &NoSuchEndgame) -> String {
    let (tile, tiles) = (error.target, Vec::from_iter(error.targets.iter().map(u32::to_string)).join(", "));
    match tiles.is_empty() {
        true => "this game did not reach 2048, so it has no endgame to check".into(),
        false => format!("this game has no endgame for {tile}; choose from {tiles}"),
    }
}

pub fn count_games(count: &usize) -> String {
    super::counted(*count, "game", "games")
}

pub fn review_columns() -> [&'static str; 7] {
    ["move", "played", "best", "cost", "chance", "if best", ""]
}

pub fn games_columns() -> [&'static str; 6] {
    ["score", "tile", "accuracy", "errors", "lost by", "file"]
}
