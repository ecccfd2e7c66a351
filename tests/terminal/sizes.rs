//! Other sizes of board.

use crate::pty::Home;

#[test]
fn each_size_keeps_its_own_game_and_best_score() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--size", "3x3", "--seed", "7"]);
    pty.shows("make 256").press("asdwasdw").stops_showing("make 256");
    pty.press("b").shows("[3x3]").press("bb\r").shows(" 2048.").shows_figures([0, 0, 0]);
    pty.press("a").press("s").quit();

    let mut pty = home.play(&["play", "--size", "3x3"]);
    pty.shows("another saved game").press("i").shows("Chance of").quit();
    let preferences = std::fs::read_to_string(home.data("preferences.json")).unwrap();
    assert!(preferences.contains(r#""other_bests":{"3x3":{"unaided":"#), "{preferences}");
}

#[test]
fn the_largest_tiles_stay_legible() {
    let home = Home::new();
    let mut pty = home.play(&["play", "--from", "5x5:qkj0000000000000000000001"]);
    pty.shows("64M").shows("1M").shows("524288");
}

#[test]
fn puzzles_come_in_the_chosen_size() {
    let home = Home::new();
    let mut pty = home.play(&["practice", "puzzles", "--size", "3x3", "--seed", "7"]);
    pty.shows("3x3 ·").shows("answer").press("asdw").shows("of 1").press("b").shows("3x4 ·");
}
