//! An expert's review.

use tilemax_engine::Language::English;
use tilemax_engine::{Direction, EndgameFormation, Game, Grade, Net, Record, Reviewer};

use crate::story::careless_game;
use crate::{one_move, review};

fn from(board: &str, moves: usize) -> Record {
    careless_game(Game::from_board(board.parse().unwrap(), 1), u32::MAX, moves)
}

#[test]
fn a_game_is_cut_where_each_largest_tile_came() {
    let mut record = careless_game(Game::new(1), u32::MAX, 2500);
    record.times_ms = vec![Some(500); record.turns.len()];
    let (review, game) = (review(&record), Game::from_record(&record, 0).unwrap());
    let made = |tile| game.history().position(|(board, _)| board.max_tile() == tile).unwrap();
    let cuts = review.endgames.iter().map(|it| (it.target, it.first_move, it.last_move, it.made, it.time_ms));
    let expected = [(2048, 1, made(2048)), (4096, made(2048) + 1, made(4096)), (8192, made(4096) + 1, 2500)];
    let expected =
        expected.map(|(tile, first, last)| (tile, first, last, tile < 8192, Some(500 * last as u64)));
    assert_eq!(Vec::from_iter(cuts), expected);
    assert!(review.endgames.iter().all(|endgame| endgame.chance > 0.9 && endgame.accuracy > Some(90.0)));
    assert!(review.describe_endgame(&review.endgames[2], English).starts_with("Not made yet"));
    assert!(crate::review(&careless_game(Game::new(1), u32::MAX, 100)).endgames.is_empty());
}

#[test]
fn a_formation_is_named_however_the_board_is_turned() {
    for (board, formation) in [
        ("edcb368a21540012", EndgameFormation::Snake),
        ("032b158c046d027e", EndgameFormation::Snake),
        ("edb3ca8126521000", EndgameFormation::Block),
        ("0012256417ca3bde", EndgameFormation::Block),
        ("e12d0b3004a2c210", EndgameFormation::Free),
    ] {
        assert_eq!(review(&from(board, 1)).endgames[0].formation, formation, "{board}");
    }
}

#[test]
fn an_expert_gets_no_lesson() {
    let [beginner, expert] =
        ["a980642021000001", "edc0642021000001"].map(|board| review(&one_move(board, Direction::Down)));
    let (lesson, sentence) =
        ("Keep your largest tile", |review: &tilemax_engine::Review| review.mistakes[0].sentence(English));
    assert!(sentence(&beginner).contains(lesson) && beginner.summary(English).concat().contains(lesson));
    assert!(!sentence(&expert).contains(lesson) && expert.notes(English).is_empty());
    assert_eq!((expert.topic(), expert.mistakes[0].topic()), (None, None));
}

#[test]
fn the_solver_checks_an_endgame_once_and_the_review_follows_it() {
    // After up a new 2 ends the game, and after down nothing does.
    let record = one_move("326e453714561345", Direction::Up);
    let reviewer = || Reviewer::new(&record, Net::embedded()).unwrap();
    let refusal = reviewer().check_endgame(4096, Net::embedded()).unwrap_err();
    assert_eq!(refusal.to_string(), "this game has no endgame for 4096; choose from 32768");

    let (mut first, mut progress) = (reviewer(), vec![0.0]);
    first.check_endgame(32768, Net::embedded()).unwrap();
    while progress.last() < Some(&1.0) {
        progress.push(first.step());
    }
    assert!(progress.len() > 3 && progress.is_sorted(), "{progress:?}");
    let mut checked = first.finish();
    let check = checked.endgames[0].checks.as_ref().unwrap()[0];
    assert_eq!((check.number, check.chances[Direction::Up as usize]), (1, Some(checked.verdicts[0].chance)));

    // What is kept is not solved again, so the review follows these figures.
    for (chance, grade) in [(0.9, None), (0.1, Some(Grade::Blunder))] {
        checked.endgames[0].checks.as_mut().unwrap()[0].chances = [Some(chance), None, Some(0.9), None];
        let mut again = reviewer();
        again.keep_checks(&checked.endgames, &Net::embedded());
        let again = again.finish();
        assert_eq!((again.verdicts[0].chance, again.mistake(1).map(|it| it.grade)), (chance, grade));
        assert_eq!(again.key_moments.len(), usize::from(grade.is_some()));
    }
}
