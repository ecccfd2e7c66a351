//! The endgame solver, and the level that plays by it.

mod common;

use common::board;
use tilemax_engine::{Board, Effort, Endgame, Game, Goal, Level, Meaning, PlayerSettings, Values};

/// A crowded board some 30 moves before 32768.
const LATE: &str = "edcb789a65210021";

fn settings(parallel: bool) -> PlayerSettings {
    let mut settings = PlayerSettings::default();
    (settings.effort, settings.parallel, settings.goal) =
        (Effort::Level(Level::Endgame), parallel, Goal::Tile(32768));
    settings
}

fn solved(board: &Board, parallel: bool) -> Values {
    settings(parallel).build().unwrap().values(board)
}

#[test]
fn it_answers_at_once_and_its_progress_rises_to_the_answer_of_the_level() {
    let mut endgame = Endgame::new(&settings(false), &board(LATE)).unwrap();
    let (guess, mut progress) = (endgame.advice(), vec![endgame.progress()]);
    assert!(guess.best().is_some() && guess.meaning == Meaning::Tile { tile: 32768 });
    while endgame.work() {
        progress.push(endgame.progress());
    }
    assert!(progress.is_sorted() && (progress[0], endgame.progress()) == (0.0, 1.0));
    assert_ne!(endgame.advice().values, guess.values);
    assert_eq!(endgame.advice().values, solved(&board(LATE), true));
}

#[test]
fn a_sure_tile_a_sure_loss_and_a_finished_game_are_exact() {
    assert_eq!(solved(&board("ee34567867895678"), false).0, [None, Some(1.0), None, Some(1.0)]);
    assert_eq!(solved(&board("9934567867895678"), false).0, [None, Some(1.0), None, Some(1.0)]);
    assert_eq!(solved(&board("8834567867895678"), false).0, [None, Some(0.0), None, Some(0.0)]);
    assert_eq!(solved(&board("1212212112122121"), false), Values::default());
}

#[test]
#[ignore = "takes a minute"]
fn its_chance_on_a_snake_is_what_its_moves_then_make() {
    const GAMES: u64 = 3000;
    let start = board("edcb368a21540012");
    let mut endgame = Endgame::new(&settings(false), &start).unwrap();
    while endgame.work() {}
    let is_made = |&seed: &u64| {
        let mut game = Game::from_board(start, seed);
        while game.board().max_tile() < 32768
            && endgame.values(&game.board()).best().and_then(|to| game.play(to)).is_some()
        {}
        game.board().max_tile() == 32768
    };
    let made = (0..GAMES).filter(is_made).count() as f64 / GAMES as f64;
    let stated = endgame.values(&start).iter().map(|(_, chance)| chance).fold(0.0, f64::max);
    assert!((stated - made).abs() < 0.025, "{stated} stated, {made} made");
}

#[test]
fn a_game_does_not_depend_on_the_one_before_it() {
    let play = |player: &mut dyn tilemax_engine::Player, seed| {
        let mut game = Game::from_board(board(LATE), seed);
        while game.board().max_tile() < 32768 && game.play_turn(player).unwrap().is_some() {}
        game
    };
    let mut used = settings(false).build().unwrap();
    play(&mut *used, 1);
    assert_eq!(play(&mut *used, 2), play(&mut *settings(false).build().unwrap(), 2));
}
