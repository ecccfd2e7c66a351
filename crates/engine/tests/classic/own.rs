//! The search over an evaluation of one's own is the classic player's search.

use std::collections::HashSet;
use std::num::NonZeroU8;
use std::sync::Arc;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::time::Duration;

use tilemax_engine::classic::{Batch, OwnPlayer, Tree, Weights};
use tilemax_engine::{Board, Effort, Game, Goal, Level, Player, PlayerSettings, SettingsError};

use crate::{board, boards, classic};

const OPEN: &str = "2 4 8 16/0 0 4 2/0 0 0 2/0 0 0 0";

/// Not the weights in the settings, so that a search which ignored the function would show.
fn untuned() -> impl Fn(&Board) -> f64 + Copy {
    let weights = Weights::untuned();
    move |board| weights.evaluate(board)
}

fn with_untuned(mut settings: PlayerSettings) -> PlayerSettings {
    settings.classic.weights = Weights::untuned();
    settings
}

#[test]
fn a_function_and_a_batch_give_the_values_of_the_weights_that_they_copy() {
    let changes: [fn(&mut PlayerSettings); 9] = [
        |settings| settings.effort = Effort::Depth(0),
        |settings| settings.effort = Effort::Level(Level::Fast),
        |settings| settings.goal = Goal::Score,
        |settings| settings.goal = Goal::MaxTile,
        |settings| settings.goal = Goal::Tile(2048),
        |settings| settings.classic.minimax = true,
        |settings| settings.classic.cache = false,
        |settings| settings.classic.cutoff = Some(0.05),
        |settings| settings.classic.chance_cells = NonZeroU8::new(2),
    ];
    let boards = boards();
    for change in changes {
        let mut settings = classic(3);
        change(&mut settings);
        let mut weighted = with_untuned(settings.clone()).build().unwrap();
        let expected: Vec<_> = boards.iter().map(|board| weighted.advise(board).unwrap()).collect();

        let mut own = OwnPlayer::new(&settings, untuned()).unwrap();
        assert_eq!(boards.iter().map(|board| own.advise(board).unwrap()).collect::<Vec<_>>(), expected);

        let mut batch = Batch::new(&settings).unwrap();
        boards.iter().for_each(|board| batch.add(board));
        assert_eq!(batch.leaves().iter().collect::<HashSet<_>>().len(), batch.leaves().len());
        let evaluations: Vec<_> = batch.leaves().iter().map(untuned()).collect();
        let values: Vec<_> = expected.iter().map(|advice| advice.values).collect();
        assert_eq!(batch.finish(&evaluations).unwrap(), values);
    }
}

#[test]
fn its_tree_is_the_same_too() {
    let mut own = Tree::with_evaluation(&classic(3), &board(OPEN), untuned()).unwrap();
    let mut weighted = Tree::new(&with_untuned(classic(3)), &board(OPEN)).unwrap();
    let mut node = own.root();
    for _ in 0..4 {
        let children = own.children(&node);
        assert_eq!(children, weighted.children(&node));
        node = children[0];
    }
    assert_eq!(own.failure(), None);
}

#[test]
fn a_function_may_change_between_moves() {
    let worth = Arc::new(AtomicI32::new(0));
    let seen = Arc::clone(&worth);
    let mut player = OwnPlayer::new(&classic(4), move |_| seen.load(Relaxed).into()).unwrap();
    for now in [1, 2] {
        worth.store(now, Relaxed);
        let (_, value) = player.values(&board(OPEN)).iter().next().unwrap();
        assert!((value - f64::from(now)).abs() < 1e-9);
    }
}

#[test]
fn a_value_that_cannot_be_averaged_fails_the_move_and_names_its_board() {
    for bad in [f64::NAN, f64::NEG_INFINITY, f64::MAX] {
        let mut calls = 0;
        let third_is_bad = move |_: &Board| {
            calls += 1;
            if calls == 3 { bad } else { 0.0 }
        };
        let (mut player, mut game) = (OwnPlayer::new(&classic(2), third_is_bad).unwrap(), Game::new(1));
        assert!(game.try_play_out(&mut player).is_err());
        assert_eq!(game.moves(), 0);
        assert!(game.play_turn(&mut player).unwrap().is_some());
        assert!(Tree::with_evaluation(&classic(2), &board(OPEN), third_is_bad).unwrap().failure().is_some());

        let mut batch = Batch::new(&classic(0)).unwrap();
        batch.add(&board(OPEN));
        let (first, evaluations) = (batch.leaves()[0], vec![bad; batch.leaves().len()]);
        assert!(batch.finish(&evaluations).unwrap_err().to_string().contains(&first.code()));
    }
}

#[test]
fn a_batch_refuses_a_time_and_a_depth_that_it_cannot_hold() {
    let mut timed = classic(0);
    timed.effort = Effort::Time(Duration::from_millis(5));
    assert!(matches!(Batch::new(&timed), Err(SettingsError::TimedBatch)));
    assert!(matches!(Batch::new(&classic(9)), Err(SettingsError::Depth { max: 8, .. })));
}
