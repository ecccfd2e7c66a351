//! No game is lost.

use std::fs;

use tilemax_engine::Record;

use crate::pty::{Home, TILEMAX, figures};
use crate::{LAST_MOVE_WINS, game};

const SAVE: &str = include_str!("fixtures/version-1.save");
const PREFERENCES: &str = include_str!("fixtures/preferences-version-1.json");
/// The moves of the fixture that were not undone, with seed 7.
const SAVED_KEYS: &str = "asdwasd";

fn home_with_save(text: impl AsRef<[u8]>) -> Home {
    let home = Home::new();
    fs::write(home.data("playing/old.save"), text).unwrap();
    home
}

#[test]
fn a_kill_loses_no_move_and_no_best_score() {
    let (home, peak) = (Home::new(), game(7, "asdwasdw"));
    let mut pty = home.play(&["play", "--seed", "7"]);
    let early = game(7, "asd").board();
    pty.press("asdwasdw").press(&"u".repeat(peak.moves() - 2)).shows("y redo").shows_board(early);
    pty.signal("KILL").ends();
    let mut pty = home.play(&[]);
    pty.shows_board(early).press("wasdw").shows_board(peak.board());
    pty.press("ny").shows_figures([0, peak.score(), 0]);
}

#[test]
fn a_kill_in_auto_play_loses_no_move_that_was_shown() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--player", "greedy", "--seed", "7"]);
    pty.press("+++ ").wait_until("some moves", |screen| figures(screen).is_some_and(|[.., moves]| moves > 9));
    pty.signal("KILL").ends();
    let shown = figures(pty.screen()).unwrap()[2];
    home.play(&[])
        .wait_until("every move", |screen| figures(screen).is_some_and(|[.., moves]| moves >= shown));
}

#[test]
fn two_copies_keep_a_game_each_and_the_higher_best_score() {
    let (home, long, short) = (Home::new(), game(7, &"asdw".repeat(5)), game(8, "asd"));
    let (mut first, mut second) = (home.play(&["play", "--seed", "7"]), home.play(&["play", "--seed", "8"]));
    first.press(&"asdw".repeat(5)).shows_board(long.board());
    second.press("asd").shows_board(short.board()).press("\t").shows("No other saved game");
    home.play(&[]).shows_figures([0, 0, 0]).quit();
    first.quit();
    second.press("m").quit();

    let mut pty = home.play(&[]);
    pty.shows("Tab opens")
        .wait_until("the best", |screen| figures(screen).is_some_and(|[_, best, _]| best == long.score()));
    let is_long = figures(pty.screen()).unwrap()[0] == long.score();
    let [now, other] = if is_long { [long.board(), short.board()] } else { [short.board(), long.board()] };
    pty.shows_board(now).press("\t").shows_board(other).press("\t").shows_board(now);
}

#[test]
fn a_disk_that_fills_up_leaves_the_save_whole_and_the_game_in_hand() {
    let home = home_with_save(SAVE);
    let keys = "asdw".repeat(40);
    let expected = game(7, &(SAVED_KEYS.to_owned() + &keys));
    // No file can grow past 512 bytes, the temporary folder's included.
    let mut pty = home.run(&["/bin/sh", "-c", r#"ulimit -f 1; exec "$0""#, TILEMAX], &[]);
    pty.shows("Score").press(&keys).shows_board(expected.board()).shows("Not saved");
    assert_eq!(pty.press("q").ends().exit_code(), 1);
    let printed = pty.screen().contents();
    let record = Record::from_json(&printed[printed.find('{').unwrap()..]).unwrap();
    assert_eq!(record.turns, expected.record().turns);
    home.play(&[]).shows("as you left it");
}

#[test]
fn saving_starts_again_once_the_folder_can_be_written() {
    let (home, expected) = (Home::new(), game(7, "asdw"));
    fs::write(home.data("playing"), "in the way").unwrap();
    let mut pty = home.play(&["play", "--seed", "7"]);
    pty.press("asdw").shows_board(expected.board()).shows("Not saved");
    fs::remove_file(home.data("playing")).unwrap();
    pty.stops_showing("Not saved").signal("KILL").ends();
    home.play(&[]).shows_board(expected.board());
}

#[test]
fn a_game_that_cannot_be_saved_is_rescued_and_can_go_on() {
    let (home, expected) = (Home::new(), game(7, "asdw"));
    fs::write(home.data("playing"), "in the way").unwrap();
    fs::write(home.data("games"), "in the way").unwrap();
    let mut pty = home.play(&["play", "--seed", "7"]);
    pty.press("asdwny").shows("This game stays open").shows_board(expected.board());
    assert_eq!(pty.press("q").ends().exit_code(), 1);
    let message = pty.screen().contents();
    let copy = message.split('\'').nth(1).unwrap();
    home.play(&["play", copy]).shows_board(expected.board()).press("a").shows_board(game(7, "asdwa").board());
}

#[test]
fn a_finished_game_is_filed_once() {
    let home = Home::new();
    home.play(&["play", "--from", LAST_MOVE_WINS]).press("a").shows("Game over").quit();
    assert_eq!(home.texts("games").len(), 1);
    home.play(&[]).shows("Game over").press("n").shows_figures([0, 0, 0]).quit();
    assert_eq!(home.texts("games").len(), 1);
}

#[test]
fn going_on_from_before_an_ending_makes_a_new_game_and_keeps_the_old() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--from", LAST_MOVE_WINS]);
    pty.press("au").shows("kept as it went").quit();
    let ended = home.texts("games");
    home.play(&[])
        .shows("Game over")
        .press("u")
        .shows("kept as it went")
        .press("d")
        .shows("Game over")
        .quit();
    let games = home.texts("games");
    assert!(games.len() == 2 && games.contains(&ended[0]), "{ended:?} {games:?}");
}

#[test]
fn a_game_imported_twice_is_one_game_and_sets_no_best() {
    let (home, old) = (Home::new(), game(7, "asdwasdw"));
    fs::write(home.path("old.json"), old.record().to_json()).unwrap();
    for _ in 0..2 {
        let figures = [old.score(), 0, old.moves() as u32];
        home.play(&["play", "old.json"]).shows("sets no best").shows_figures(figures).quit();
    }
    home.play(&[]).press("\t").shows("No other saved game").press("n").shows_figures([0, 0, 0]).quit();
    home.play(&["play", "old.json"]).press("n").shows_figures([0, 0, 0]).quit();
    assert_eq!(home.texts("games").len(), 1);
}

#[test]
fn a_version_2_save_is_read() {
    let home = home_with_save(include_str!("fixtures/version-2.save"));
    let mut pty = home.play(&[]);
    pty.shows_board(game(7, "asdwas").board()).shows("Best, aided").shows("Time played: 1:01");
    pty.press("y").shows_board(game(7, SAVED_KEYS).board());
}

#[test]
fn a_version_1_save_keeps_its_times_and_its_claim_to_the_plain_best() {
    let home = home_with_save(SAVE.replace("r8 auto", "r8 60100"));
    home.play(&[]).shows("A hint, undo or auto-play makes").shows("Time played: 1:01");
}

/// Release 0.1.0 wrote this file, and showed this board and these figures until it was killed.
#[test]
fn a_game_that_the_first_release_was_killed_in_opens_whole() {
    let home = home_with_save(include_str!("fixtures/version-1-killed.save"));
    let mut pty = home.play(&[]);
    pty.shows_board("0000100130002235".parse().unwrap()).shows_figures([156, 156, 25]).shows("Best, aided");
    pty.press(&"u".repeat(25)).shows_board("2010000000000000".parse().unwrap());
}

#[test]
fn version_1_files_are_read() {
    let home = home_with_save(SAVE);
    fs::write(home.data("preferences.json"), PREFERENCES).unwrap();
    let mut pty = home.play(&[]);
    pty.shows_board(game(7, SAVED_KEYS).board()).shows("Kỷ lục hỗ trợ").shows("56.780");
    pty.shows("50 nước/giây").shows("quân 4096").press("ny").shows("1.234");
}

#[test]
fn a_torn_last_line_or_a_trip_through_an_editor_changes_nothing() {
    let edited = format!("\u{feff}{}\r\n", SAVE.replace('\n', "\r\n"));
    for text in [format!("{SAVE}u"), format!("{SAVE}\0\0\0\0"), SAVE.trim_end().into(), edited] {
        let home = home_with_save(text);
        home.play(&[]).shows_board(game(7, SAVED_KEYS).board()).press("a").quit();
        home.play(&[]).shows_board(game(7, &format!("{SAVED_KEYS}a")).board());
    }
}

#[test]
fn an_unusable_save_is_set_aside_and_reported() {
    let cases = [
        (SAVE.replacen(r#""version":1"#, r#""version":3"#, 1), "from a newer tilemax", 0),
        (SAVE[..100].into(), "cannot be read", 0),
        (String::new(), "cannot be read", 0),
        (SAVE.replace("undo", "un?o"), "damaged after move 5", 5),
    ];
    for (text, report, moves) in cases {
        let home = home_with_save(&text);
        let mut pty = home.play(&[]);
        pty.shows(report).shows("set aside").press("\r");
        pty.wait_until("a game", |screen| figures(screen).is_some_and(|[.., made]| made == moves)).quit();
        assert_eq!(home.texts("set-aside"), [text]);
    }
}

#[test]
fn newer_preferences_are_set_aside_and_the_game_goes_on() {
    let (home, newer) = (home_with_save(SAVE), PREFERENCES.replace(r#""version":1"#, r#""version":2"#));
    fs::write(home.data("preferences.json"), &newer).unwrap();
    home.play(&[]).shows("from a newer tilemax").press("\r").shows_board(game(7, SAVED_KEYS).board()).quit();
    assert_eq!(home.texts("set-aside"), [newer]);
}
