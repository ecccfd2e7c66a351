//! Practice shows what the engine sets, and keeps what the player has done.

use std::fs;

use serde_json::Value;
use tilemax_engine::practice::{Card, Coach, Corner, Drill, Formation, Lesson, Puzzle, Rating, Theme};
use tilemax_engine::{Direction, Game, Language, Net, PlayerKind, PlayerSettings, Review};

use crate::pty::{Home, TILEMAX};

const ENGLISH: Language = Language::English;
const FIXTURE: &str = include_str!("fixtures/practice-version-1.json");
/// Left loses whichever tile comes, and down lines up two pairs.
const RUSHED: &str = "8765465435434305";

fn key(direction: Direction) -> &'static str {
    ["w", "d", "s", "a"][direction as usize]
}

fn puzzle(theme: Option<Theme>, rating: Rating, seed: u32) -> Puzzle {
    Coach::new(Net::embedded()).puzzle(theme, rating.aim(None), seed)
}

fn stored(home: &Home) -> Value {
    serde_json::from_str(&fs::read_to_string(home.data("practice.json")).unwrap()).unwrap()
}

#[test]
fn a_puzzle_is_rated_once_and_the_rating_picks_the_next() {
    let home = Home::new();
    let first = puzzle(Some(Theme::Corner), Rating::default(), 7);
    let (best, after_one) =
        (first.assessment.best(), Rating::default().after(first.difficulty.unwrap(), true));
    let mut pty = home.play(&["practice", "--theme", "corner", "--seed", "7"]);
    pty.shows("Rating 1000")
        .shows_board(first.assessment.board.try_into().unwrap())
        .press("\r")
        .press(&key(best).repeat(3));
    pty.shows("Correct!").shows(&format!("Rating {}", after_one.rating));
    pty.press(key(first.lure))
        .shows_board(first.assessment.board.slide(first.lure).unwrap().board.try_into().unwrap());

    let second = puzzle(Some(Theme::Corner), after_one, 8);
    let after_two = after_one.after(second.difficulty.unwrap(), false);
    pty.press("\r").shows_board(second.assessment.board.try_into().unwrap()).press(key(second.lure));
    pty.shows(&format!("No, the best move is {}", second.assessment.best()))
        .shows("Solved 1 of 2")
        .press("v")
        .shows("Chưa đúng")
        .press("v");
    pty.shows("Solved 1 of 2").signal("KILL").ends();
    home.play(&["practice"]).shows(&format!("Rating {}", after_two.rating)).quit();
}

#[test]
fn two_copies_keep_each_others_answers() {
    let home = Home::new();
    let mut copies = ["1", "2"].map(|seed| home.play(&["practice", "puzzles", "--seed", seed]));
    for (pty, seed) in copies.iter_mut().zip(1..) {
        let assessment = puzzle(None, Rating::default(), seed).assessment;
        pty.shows_board(assessment.board.try_into().unwrap()).press(key(assessment.best())).shows("Correct!");
    }
    copies.iter_mut().for_each(|pty| pty.quit());
    assert_eq!(stored(&home)["solved"], 2);
}

#[test]
fn a_review_files_the_games_mistakes_and_they_come_back_turned() {
    let (home, mut greedy) = (Home::new(), PlayerSettings::default());
    greedy.kind = PlayerKind::Greedy;
    let lost = |seed| {
        let mut game = Game::new(seed);
        game.play_out(&mut *greedy.build().unwrap());
        let cards = Card::from_game(&Review::new(&game.record(), Net::embedded()).unwrap(), &game.record());
        (cards.len() >= 2).then(|| (game.record(), cards))
    };
    let (record, cards) = (0..50).find_map(lost).unwrap();
    fs::write(home.path("lost.json"), record.to_json()).unwrap();
    home.play(&["play", "lost.json"]).press("r").shows("Next lesson: Hold a corner").quit();

    let first = cards.iter().min_by_key(|card| card.key()).unwrap();
    let asked = Coach::new(Net::embedded()).recall(first).unwrap().assessment;
    let mut pty = home.play(&["practice", "mistakes"]);
    pty.shows(&format!("{} mistakes to try now", cards.len())).shows_board(asked.board.try_into().unwrap());
    pty.press(key(asked.best())).shows("Correct!").shows("In the game: ").quit();
    // The same game again adds nothing, and forgets no answer.
    let left = format!("{} mistake", cards.len() - 1);
    home.play(&["practice", "mistakes", "lost.json"]).shows(&left).quit();
}

#[test]
fn a_drill_grades_takes_back_and_sums_up() {
    let home = Home::new();
    let mut pty = home.play(&["practice", "--from", RUSHED, "--seed", "1"]);
    pty.shows("Make 1024").press("a").shows("The board locked after 1 move").shows("1 blunder");
    pty.shows("The engine’s chance").shows("Accuracy 0%").press("u").shows_board(RUSHED.parse().unwrap());
    pty.press("i").shows("Hint: ").quit();
}

#[test]
fn quick_keys_all_count_and_a_drill_goes_on_after_a_restart() {
    let home = Home::new();
    let mut drill = Drill::new(32768, Formation::Block, Corner::TopRight, 4).unwrap();
    let moves = [Direction::Right, Direction::Up].repeat(4);
    moves.iter().for_each(|&direction| _ = drill.play(direction));
    let options =
        ["practice", "--goal", "32768", "--formation", "block", "--corner", "top-right", "--seed", "4"];
    home.play(&options).press(&String::from_iter(moves.into_iter().map(key))).quit();
    let mut pty = home.play(&["practice"]);
    pty.shows("Go on with the drill").press("\r").shows("Make 32768").shows_board(drill.game().board());
}

#[test]
fn passing_a_lesson_opens_the_next_which_refuses_to_leave_the_corner() {
    let (home, mut drill) = (Home::new(), Drill::of_lesson(Lesson::Merge, 1));
    let mut pty = home.play(&["practice", "path", "--seed", "1"]);
    for direction in Direction::ALL.into_iter().cycle() {
        if drill.ending().is_some() {
            break;
        }
        drill.play(direction).unwrap();
        pty.press(key(direction));
    }
    pty.shows("You made 16").press("\r").shows(Lesson::Corner.title(ENGLISH));
    pty.press("d").shows("That would take").shows_board(Drill::of_lesson(Lesson::Corner, 0).game().board());
    pty.press("\x1b").shows("Step 2 of 7").resize(30, 16).shows("Path to 2048").quit();
}

#[test]
fn version_1_opens_whole_and_a_newer_file_is_set_aside() {
    let home = Home::new();
    fs::write(home.data("practice.json"), FIXTURE).unwrap();
    let mut pty = home.play(&["practice"]);
    pty.shows("Rating 1234")
        .shows("1 mistake to try now")
        .shows("Step 3 of 7")
        .press("\r")
        .shows("Down: ")
        .quit();

    let newer = FIXTURE.replace("\"version\":1", "\"version\":2");
    fs::write(home.data("practice.json"), &newer).unwrap();
    home.play(&["practice"]).shows("newer tilemax").press("\r").shows("Rating 1000").quit();
    assert_eq!(home.texts("set-aside"), [newer]);
}

#[test]
fn what_cannot_be_saved_is_said() {
    let home = Home::new();
    fs::create_dir(home.data("practice.lock")).unwrap();
    let assessment = puzzle(None, Rating::default(), 1).assessment;
    let mut pty = home.play(&["practice", "puzzles", "--seed", "1"]);
    pty.shows_board(assessment.board.try_into().unwrap())
        .press(key(assessment.best()))
        .shows("not saved")
        .shows("Correct!");
    fs::remove_dir(home.data("practice.lock")).unwrap();
    pty.stops_showing("not saved").quit();
    assert_eq!(stored(&home)["tried"], 1);
}

#[test]
fn options_that_do_not_fit_are_refused() {
    let refusals: [(&[&str], &str); 4] = [
        (&["path", "--theme", "trap"], "--theme is for `tilemax practice puzzles`"),
        (&["--goal", "256"], "512, 1024"),
        (&["--from", "1212212112122121"], "no move"),
        (&["mistakes", "absent.vrs"], "absent.vrs"),
    ];
    for (options, words) in refusals {
        let home = Home::new();
        let mut pty = home.run(&[&[TILEMAX, "practice"], options].concat(), &[]);
        assert_eq!(pty.shows(words).ends().exit_code(), 2);
    }
}

#[test]
fn a_key_that_comes_together_with_a_resize_is_not_held_back() {
    let home = Home::new();
    for _ in 0..10 {
        home.play(&["practice"]).shows("Rating 1000").resize(60, 20).quit();
    }
}
