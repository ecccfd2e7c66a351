//! The review screen shows what the engine finds.

use std::fs;

use tilemax_engine::{Direction, Game, Net, PlayerKind, PlayerSettings, Review};

use crate::pty::{Home, Pty, figures};

/// A game that a random player has lost, open in the terminal.
fn lost_game(home: &Home) -> (Game, Pty) {
    let mut random = PlayerSettings::default();
    random.kind = PlayerKind::Random;
    let mut game = Game::new(3);
    game.play_out(&mut *random.build().unwrap());
    fs::write(home.path("lost.json"), game.record().to_json()).unwrap();
    (game, home.play(&["play", "lost.json"]))
}

fn key(direction: Direction) -> &'static str {
    ["w", "d", "s", "a"][direction as usize]
}

#[test]
fn a_key_moment_is_a_question_first_and_can_be_tried_again() {
    let home = Home::new();
    let (game, mut pty) = lost_game(&home);
    let review = Review::new(&game.record(), Net::embedded()).unwrap();
    let moment = review.mistake(*review.key_moments.iter().min().unwrap()).unwrap();
    let turned = review.mistake(review.turning_point.unwrap()).unwrap();

    pty.shows("Game over").press("r").shows("% accuracy").shows("The game").shows_board(turned.board);
    pty.press(" ").shows(&format!("Move {} of {}, key moment 1", moment.number, game.moves()));
    pty.shows_board(moment.board).shows("Find the better move").stops_showing("Best:");
    pty.press(key(moment.played)).shows("That is the move that you");
    pty.press(key(moment.best)).shows("Yes, that is").shows(&format!("Best: {}", moment.best));
    pty.press("v").shows("bước ngoặt 1").press("v\r");
    let before = moment.number as u32 - 1;
    pty.wait_until("the game before it", |screen| figures(screen).is_some_and(|[.., moves]| moves == before));
    pty.shows_board(moment.board).press("\t").shows("Game over").shows_board(game.board());
}

#[test]
fn every_move_can_be_stepped_through() {
    let home = Home::new();
    let (game, mut pty) = lost_game(&home);
    let boards: Vec<_> = game.history().map(|(board, _)| board).collect();
    pty.press("r").shows("% accuracy").press("++").shows("Move 2 of").shows_board(boards[1]);
    pty.press("---").shows(&format!("Move {0} of {0}", game.moves())).shows_board(boards[game.moves() - 1]);
    pty.press("+").shows("% accuracy").resize(30, 16).shows("scroll").press("sss").stops_showing("Accuracy");
    pty.press("\x1b").shows("Game over");
}

#[test]
fn the_solver_checks_the_endgame_on_show() {
    let home = Home::new();
    let lost = r#"{"format":"tilemax-game","version":1,"start":"326e453714561345","turns":"uc"}"#;
    fs::write(home.path("lost.json"), lost).unwrap();
    let mut pty = home.play(&["play", "lost.json"]);
    pty.shows("Game over").press("r").shows("check endgame").press("i").stops_showing("check endgame");
    pty.stops_showing("is checking").press("ssssssss").shows("fault");
}
