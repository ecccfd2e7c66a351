//! Practice, in English.

use super::{LANGUAGE, Say, counted};
use crate::practice::{Corner, Difficulty, Formation, Habit, Lesson, Theme};

messages! {
    // Puzzles
    find_the_move = "One move is clearly best. Find it.";
    find_a_better_move = "You went wrong here in a game. Find a sound move.";
    answer_right = "Correct!";
    answer_wrong(best) = "No, the best move is {best}.";
    merge_can_wait(reason) = "The merge can wait. {reason}";
    in_the_game(played) = "In the game: {played}";
    likelier_to_lose(played, times, best) = "Moving {played} makes later trouble about {times} times as likely as moving {best}.";
    far_likelier_to_lose(played, best) = "Moving {played} makes later trouble far likelier than moving {best}.";
    as_good_as(played, best) = "Moving {played} is about as good as moving {best}.";
    best_of_all(best) = "No move is better than {best}.";

    // A player's own mistakes
    no_mistakes_yet = "Review a game, and its mistakes come back here as puzzles.";
    mistakes_due(mistakes) = "{mistakes} to try now.";
    next_mistake_in(time) = "All done for now. The next comes back in {time}.";
    all_learnt = "You have learnt them all. Review another game for more.";

    // Drills
    make_tile(tile) = "Make {tile}";
    drill_made(tile, moves) = "You made {tile} in {moves}.";
    drill_lost(tile, moves) = "The board locked after {moves}, short of {tile}.";
    drill_chances(engine, own) = "The engine’s chance from this start is {engine}; with your moves it is {own}.";
    drill_marks(blunders, mistakes, inaccuracies) = "{blunders}, {mistakes} and {inaccuracies}.";
    drill_clean = "No move was marked.";
    drill_take_backs(moves) = "You took back {moves}.";
    graded_by_solver = "The endgame solver graded the hard part.";
    drill_begins = "Each move is graded as you make it.";
    graded_move(played, standing) = "{played}: {standing}";
    no_move_to_drill = "that board has no move to make";
    not_a_drill_goal = "a drill is for 512, 1024 and so on up to 65536";

    // What to practise after a review
    next_lesson(title) = "Next lesson: {title}";
    next_mistakes(mistakes) = "Try {mistakes} again";
    next_puzzles(theme) = "Puzzles: {theme}";
    next_drill(tile) = "Drill: make {tile}";

    // In the terminal
    practice_needs_a_terminal = "practice needs a terminal. Without one, run `tilemax serve` and practise in a browser";
    practice_not_saved(why) = "Your practice is not saved: {why}";
    option_is_for(option, activity) = "{option} is for `tilemax practice {activity}`";
    practice_title = "Practice";
    puzzles_title = "Puzzles";
    mistakes_title = "My mistakes";
    drills_title = "Drills";
    path_title = "Path to 2048";
    go_on_title = "Go on with the drill";
    any_theme = "Every theme";
    own_level = "My level";
    puzzle_rating(rating) = "Rating {rating}";
    puzzles_solved(solved) = "Solved {solved}";
    step_of_path(step, title) = "Step {step}: {title}";
    path_finished = "You have walked the whole path.";
    drill_figures(accuracy, streak) = "Accuracy {accuracy}, streak {streak}";
    next_command(step, command) = "{step}: run `{command}`";
    key_choose = "choose";
    key_start = "start";
    key_show_move = "see a move";
    key_next = "next";
    key_theme = "theme";
    key_difficulty = "difficulty";
    key_goal = "goal";
    key_step = "step";
    key_formation = "formation";
    key_corner = "corner";
    key_take_back = "take back";
    key_again = "again";
    key_menu = "menu";
}

pub fn count_own_mistakes(count: &usize) -> String {
    counted(*count, "mistake", "mistakes")
}

pub fn count_minutes(count: &usize) -> String {
    counted(*count, "minute", "minutes")
}

pub fn count_hours(count: &usize) -> String {
    counted(*count, "hour", "hours")
}

pub fn count_days(count: &usize) -> String {
    counted(*count, "day", "days")
}

pub fn theme_name(theme: &Theme) -> &'static str {
    match theme {
        Theme::Corner => "Hold the corner",
        Theme::Chase => "Let a merge wait",
        Theme::Trap => "Avoid the trap",
        Theme::Crowded => "Crowded boards",
        Theme::Rescue => "Rescues",
        Theme::Finish => "Final merges",
    }
}

pub fn difficulty_name(difficulty: &Difficulty) -> &'static str {
    ["Easy", "Medium", "Hard", "Expert"][*difficulty as usize]
}

pub fn formation_name(formation: &Formation) -> &'static str {
    ["Snake", "Block", "Jumbled", "Adrift"][*formation as usize]
}

pub fn corner_name(corner: &Corner) -> &'static str {
    ["Top left", "Top right", "Bottom left", "Bottom right"][*corner as usize]
}

/// A lesson's title, and what to do in it.
pub fn lesson_words(lesson: &Lesson) -> [&'static str; 2] {
    match lesson {
        Lesson::Merge => [
            "First merges",
            "Slide the two 2s together to make a 4. Go on joining equal tiles until you have a 16.",
        ],
        Lesson::Corner => [
            "Hold a corner",
            "Keep your largest tile in the top left, and build its twin beside it. Left and up never move it.",
        ],
        Lesson::Directions => [
            "Two directions",
            "Play left and up. When the top row is full and cannot slide, right is safe too. Leave down alone.",
        ],
        Lesson::Order => [
            "Rows in order",
            "The top row falls away from the corner. Feed its small end, and each merge will set off the next.",
        ],
        Lesson::Space => [
            "Keep cells free",
            "The board is nearly full. Clear the small tiles first, and build only when you have room.",
        ],
        Lesson::Patience => [
            "Let merges wait",
            "Before you take a merge, look at what else the move shifts. The pair can often wait.",
        ],
        Lesson::Win => [
            "Make 2048",
            "Use all that you have learnt. When few cells are free, slow down and picture each move first.",
        ],
    }
}

pub fn refusal(habit: &Habit) -> &'static str {
    match habit {
        Habit::Corner => "That would take your largest tile out of its corner. Try another move.",
        Habit::Directions => "Down lets new tiles in above your large ones. Play it only when you must.",
    }
}
