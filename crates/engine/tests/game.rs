//! Games and their records.

mod common;

use common::{board, seeded};
use proptest::prelude::*;
use tilemax_engine::{Direction, Game, Record, RecordError};

fn play(seed: u64, moves: &[usize]) -> Game {
    let mut game = Game::new(seed);
    for &direction in moves {
        game.play(Direction::ALL[direction % 4]);
    }
    game
}

#[test]
fn a_seed_gives_the_game_that_it_always_has() {
    let stored = include_str!("fixtures/seeded-game.json").trim();
    let game = play(u64::MAX, &(0..120).collect::<Vec<_>>());
    assert_eq!(game.record().to_json(), stored);
    assert_eq!(Game::from_record(&Record::from_json(stored).unwrap(), 0), Ok(game));
}

#[test]
fn new_tiles_are_fair() {
    let (games, mut cells, mut fours) = (60_000, [0; 16], 0);
    for seed in 0..games {
        let mut game = Game::from_board(board("0001000000000000"), seed);
        let spawn = game.play(Direction::Left).unwrap().spawn;
        cells[usize::from(spawn.cell)] += 1;
        fours += i32::from(spawn.four);
    }
    // Both bounds are about four standard deviations.
    assert_eq!(cells[0], 0);
    assert!(cells[1..].iter().all(|count: &i32| (count - 4000).abs() < 250), "{cells:?}");
    assert!((fours - 6000).abs() < 300, "{fours}");
}

#[test]
fn one_move_can_win_and_end_the_game() {
    let rest = "8 16/32 64 128 256/64 128 256 512/32 64 128 256";
    for (tile, already_won) in [(1024, false), (32768, true)] {
        for direction in [Direction::Left, Direction::Right] {
            let mut game = Game::from_board(board(&format!("{tile} {tile} {rest}")), 1);
            assert_eq!(game.is_won(), already_won);
            assert_eq!((game.play(Direction::Up), game.play(Direction::Down), game.moves()), (None, None, 0));
            let outcome = game.play(direction).unwrap();
            assert_eq!((outcome.wins, outcome.points, game.score()), (!already_won, 2 * tile, 2 * tile));
            assert!(game.is_won() && game.is_over());
        }
    }
}

#[test]
fn a_record_needs_no_seed_and_ignores_unknown_fields() {
    let json =
        r#"{"format": "tilemax-game", "version": 1, "start": "0000100001000000", "turns": "l5df", "x": 1}"#;
    let game = Game::from_record(&Record::from_json(json).unwrap(), 9).unwrap();
    assert_eq!((game.board(), game.score(), game.record().seed), (board("0000000000002101"), 4, None));
}

#[test]
fn a_bad_record_says_where() {
    let replay = |version: u32, turns: &str| {
        let json = format!(
            r#"{{"format":"tilemax-game","version":{version},"start":"1000000000000000","turns":"{turns}"}}"#
        );
        Record::from_json(&json).and_then(|record| Game::from_record(&record, 0)).unwrap_err()
    };
    assert_eq!(replay(3, ""), RecordError::UnknownVersion(3));
    assert_eq!(replay(1, "l1"), RecordError::IllegalMove { turn: 1, direction: Direction::Left });
    assert_eq!(replay(1, "r4df"), RecordError::CellTaken { turn: 2, cell: 15 });
    assert_eq!(replay(1, "r4x1"), RecordError::NotATurn { turn: 2, text: "x1".into() });
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_game_survives_its_record(seed: u64, moves in prop::collection::vec(0..4usize, 0..200)) {
        let game = play(seed, &moves);
        let record = Record::from_json(&game.record().to_json()).unwrap();
        prop_assert_eq!(Game::from_record(&record, 0), Ok(game));
    }

    #[test]
    fn undoing_and_repeating_moves_gives_the_same_game(seed: u64, moves in prop::collection::vec(0..4usize, 0..100)) {
        let played = play(seed, &moves);
        let mut game = played.clone();
        let undone: Vec<_> = std::iter::from_fn(|| game.undo()).collect();
        prop_assert_eq!(&game, &Game::new(seed));
        prop_assert_eq!(game.board().empty_cells().len(), 14);
        for turn in undone.iter().rev() {
            game.play(turn.direction);
        }
        prop_assert_eq!(game, played);
    }
}
