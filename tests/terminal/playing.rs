//! What the keys do.

use std::process::Command;

use tilemax_engine::{Game, PlayerKind, PlayerSettings, Record};

use crate::pty::{Home, TILEMAX, figures};
use crate::{LAST_MOVE_WINS, NEARLY_WON, figures_of, game};

/// Left and right lose at once, and up is illegal.
const ONLY_DOWN_LIVES: &str = "8765465435434305";

#[test]
fn arrows_wasd_and_hjkl_all_move() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--seed", "7"]);
    let mut pressed = String::new();
    for keys in ["\x1b[D\x1b[B\x1b[C\x1b[A", "asdw", "hjlk", "ASDW"] {
        pressed += "asdw";
        let expected = game(7, &pressed);
        pty.press(keys).shows_figures(figures_of(&expected)).shows_board(expected.board());
    }
}

#[test]
fn undo_keeps_the_best_score_and_a_repeated_move_gets_the_same_tile() {
    let (home, expected) = (Home::new(), game(7, "asdwasdw"));
    let mut pty = home.play(&["play", "--seed", "7"]);
    pty.press("asdwasdw").press(&"u".repeat(10)).shows("no move to undo");
    pty.shows("Best, aided").shows_board(Game::new(7).board());
    pty.press("asdwasdw").shows_figures(figures_of(&expected)).shows_board(expected.board());
    pty.press("ny").shows_figures([0, expected.score(), 0]).stops_showing("Best, aided");
}

#[test]
fn redo_repeats_what_was_undone_even_after_a_restart() {
    let (home, expected) = (Home::new(), game(7, "asdw"));
    home.play(&["play", "--seed", "7"]).press("asdwuuu").shows("y redo").quit();
    home.play(&[]).shows("y redo").quit();
    home.play(&[]).press("y\x19\x12y").shows("no move to redo").shows_board(expected.board());
}

#[test]
fn a_hint_or_an_undo_makes_the_game_aided_after_saying_so() {
    for help in ["i", "u"] {
        let home = Home::new();
        let mut pty = home.play(&["play", "--seed", "7", "--player", "greedy"]);
        pty.press("asdw").shows("Time played: 0:").shows("A hint, undo or auto-play makes").press(help);
        pty.shows("Best, aided").stops_showing("A hint, undo").signal("KILL").ends();
        home.play(&[]).shows("Best, aided");
    }
}

#[test]
fn z_shows_that_the_keyboard_is_azerty_and_w_that_it_is_not() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--seed", "7"]);
    pty.press("z").shows("AZERTY").press("qsd").shows_board(game(7, "wasd").board()).shows("x quit");
    assert!(pty.press("x").ends().success());
    home.play(&[]).press("q").shows_board(game(7, "wasda").board()).press("w").shows("q quit").quit();
    let home = Home::new();
    let mut french = home.run(&[TILEMAX, "play", "--seed", "7"], &[("LANG", "fr_FR.UTF-8")]);
    french.shows("x quit").press("dq").shows_board(game(7, "da").board());
}

#[test]
fn undo_brings_back_the_last_game_until_the_new_one_has_had_a_move() {
    let (home, old) = (Home::new(), game(7, "asdwasdw"));
    let mut pty = home.play(&["play", "--seed", "7"]);
    pty.press("asdwasdwnynu").shows("last game is back").shows_figures(figures_of(&old));
    assert!(home.texts("games").is_empty());
    pty.press("nyasdw").press(&"u".repeat(9)).shows("no move to undo").quit();
    assert_eq!(Record::from_json(&home.texts("games")[0]).unwrap().turns, old.record().turns);
}

#[test]
fn pasted_text_is_not_taken_for_keys() {
    let home = Home::new();
    home.play(&["play", "--seed", "7"]).press("\x1b[200~sad news q\x1b[201~u").shows("no move to undo");
}

#[test]
fn the_win_banner_holds_the_game_until_enter() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--from", NEARLY_WON]);
    pty.press("assd").shows("You win!").shows_figures([2048, 2048, 1]);
    pty.press("\rs").wait_until("a second move", |screen| matches!(figures(screen), Some([_, _, 2])));
    pty.stops_showing("You win!").press("uu").shows_figures([0, 2048, 0]);
    pty.press("ds").wait_until("no second banner", |screen| matches!(figures(screen), Some([_, _, 2])));
}

#[test]
fn one_move_can_win_and_end_the_game() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--from", LAST_MOVE_WINS]);
    pty.press("wsa").shows("You win! Game over").shows_figures([2048, 2048, 1]);
    pty.press("u").shows_board(LAST_MOVE_WINS.parse().unwrap()).stops_showing("Game over");
}

#[test]
fn a_board_that_has_already_won_shows_no_banner() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--from", &LAST_MOVE_WINS.replace("1024", "32768")]);
    pty.press("d").shows("Game over").shows(" 65536 ");
    assert!(!pty.screen().contents().contains("win"));
}

#[test]
fn a_hint_names_a_move_and_goes_with_the_next_one() {
    let home = Home::new();
    // Down is the one legal move.
    let mut pty = home.play(&["play", "--from", "2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 0"]);
    pty.press("i").shows("Hint: down").shows("%").press("s").stops_showing("Hint");
}

#[test]
fn a_hint_says_why_and_simulates_the_player_once_their_games_show_a_level() {
    let home = Home::new();
    let past = |seed| game(seed, &"asdw".repeat(200)).record().to_json();
    std::fs::create_dir_all(home.data("games")).unwrap();
    (1..4).for_each(|seed| std::fs::write(home.data(&format!("games/{seed}.json")), past(seed)).unwrap());
    let mut pty = home.play(&["play", "--from", ONLY_DOWN_LIVES]);
    pty.press("i").shows("Hint: down").shows("any new tile").shows("Chance of 2048").shows("by simulation");
    pty.press("v").shows("Mô phỏng").press("s").stops_showing("Mô phỏng");
}

#[test]
fn an_unsure_hint_is_refined_by_the_endgame_solver() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--from", "1edb29ca23660212"]);
    pty.press("i").shows("Unsure").stops_showing("Unsure").shows("Chance of 32768");
}

#[test]
fn the_guard_asks_before_a_fatal_move_however_long_its_key_is_held() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--from", ONLY_DOWN_LIVES]);
    pty.press("g").shows("The guard is on").press("aaaa").shows("Moving left").press("v").press("vd");
    pty.shows("Moving right")
        .shows_board(ONLY_DOWN_LIVES.parse().unwrap())
        .press("y")
        .shows("Game over")
        .quit();

    let mut pty = home.play(&["play", "--from", ONLY_DOWN_LIVES]);
    pty.press("a").shows("Moving left").press("s").stops_showing("Moving left").shows("Best, aided");
}

#[test]
fn auto_play_stops_at_the_stop_tile() {
    let home = Home::new();
    let board = "256 256 0 0/0 0 0 0/0 0 0 0/0 0 0 0";
    let mut pty = home.play(&["play", "--player", "greedy", "--from", board]);
    pty.press("t-").shows("stop at: 512").shows("speed: 5 a second");
    pty.press(" ").shows("Auto-play stopped at 512").shows_figures([512, 512, 1]);
}

#[test]
fn auto_play_finishes_a_game_and_leaves_the_players_best_alone() {
    let mut greedy = PlayerSettings::default();
    greedy.kind = PlayerKind::Greedy;
    let mut expected = Game::new(7);
    expected.play_out(&mut *greedy.build().unwrap());

    let home = Home::new();
    let mut pty = home.play(&["play", "--player", "greedy", "--seed", "7"]);
    pty.press("+++++").shows("flat out").press(" ").shows("Game over").shows_board(expected.board());
    pty.shows("Best, aided").shows_figures(figures_of(&expected)).press("n").shows_figures([0, 0, 0]);
    assert_eq!(Record::from_json(&home.texts("games")[0]).unwrap().turns, expected.record().turns);
}

#[test]
fn keys_are_heard_while_the_player_thinks() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--time", "600000"]);
    pty.press("+++++ ").shows("Auto-play is on").press(" ").shows("Auto-play is off").quit();
}

#[test]
fn a_new_game_is_confirmed_and_the_old_one_is_kept_with_its_times() {
    let (home, old) = (Home::new(), game(7, "asdwasdw"));
    let mut pty = home.play(&["play", "--seed", "7"]);
    pty.press("asdwasdwn").shows("start a new one?").press("a").stops_showing("start a new one?");
    pty.shows_figures(figures_of(&old)).press("ny").shows_figures([0, old.score(), 0]).quit();

    let record = Record::from_json(&home.texts("games")[0]).unwrap();
    assert_eq!(record.turns, old.record().turns);
    assert!(matches!(record.times_ms[..], [_, Some(_), .., Some(_)]));
    home.play(&[]).shows_figures([0, old.score(), 0]);
}

#[test]
fn help_is_in_both_languages_and_the_choice_is_remembered() {
    let home = Home::new();
    home.play(&[])
        .press("?")
        .shows("How to play")
        .press("v")
        .shows("Cách chơi")
        .press("\r")
        .shows("Điểm")
        .quit();
    home.play(&[]).shows("Điểm").quit();
    home.play(&["--lang", "en"]).shows("Score");
}

#[test]
fn without_a_terminal_it_says_what_to_run() {
    let home = Home::new();
    for arguments in [&["--lang", "en"][..], &["play", "--lang", "vi"]] {
        let output = Command::new(TILEMAX).args(arguments).env("HOME", home.path("")).output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains("tilemax autoplay"));
    }
    assert_eq!(home.run(&[TILEMAX], &[("TERM", "dumb")]).shows("needs a terminal").ends().exit_code(), 2);
}
