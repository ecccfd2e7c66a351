//! The chances and points that the net states, beside what then happens.

mod common;

use common::{board, played_boards};
use tilemax_engine::{
    Advice, Board, Direction, Effort, Game, Goal, Level, Net, Player, PlayerKind, PlayerSettings,
};

fn player(level: Level, goal: Goal) -> Box<dyn Player> {
    let mut settings = PlayerSettings::default();
    (settings.effort, settings.goal) = (Effort::Level(level), goal);
    settings.build().unwrap()
}

fn advice(board: &Board, goal: Goal) -> Advice {
    player(Level::Analyse, goal).advise(board).unwrap()
}

#[test]
fn on_a_strange_board_and_a_snake_the_figures_come_true() {
    const GAMES: u64 = 800;
    let mut fast = player(Level::Fast, Goal::Survive);
    for start in ["1edb29ca23660212", "01132521a943edcb"].map(board) {
        let (advice, mut made, mut lasted) = (advice(&start, Goal::Survive), 0.0, 0.0);
        for seed in 0..GAMES {
            let mut game = Game::from_board(start, seed);
            let has_made = |game: &Game| game.board().max_tile() == 32768;
            while !(has_made(&game) && game.moves() > Net::HORIZON)
                && game.play_turn(&mut *fast).unwrap().is_some()
            {}
            made += f64::from(has_made(&game)) / GAMES as f64;
            lasted += f64::from(game.moves() > Net::HORIZON) / GAMES as f64;
        }
        let best = advice.best().unwrap();
        assert!((advice.chance(best).unwrap() - made).abs() < 0.08, "{made}: {advice:?}");
        assert!((advice.values.get(best).unwrap() - lasted).abs() < 0.08, "{lasted}: {advice:?}");
    }
}

#[test]
fn a_board_in_order_has_the_chances_of_whole_games() {
    for (code, goal, range) in [
        ("1100000000000000", Goal::Tile(32768), 0.77..0.82),
        ("e000320010001000", Goal::Survive, 0.77..0.83),
        ("f000320010001000", Goal::Survive, 0.01..0.05),
    ] {
        let advice = advice(&board(code), goal);
        assert!(range.contains(&advice.chance(advice.best().unwrap()).unwrap()), "{code}: {advice:?}");
    }
}

#[test]
fn every_figure_ranks_the_moves_as_the_values_do() {
    let mut adviser = player(Level::Fast, Goal::Score);
    for board in played_boards(4, 150) {
        let advice = adviser.advise(&board).unwrap();
        let best = advice.best().unwrap();
        for (direction, _) in advice.values.iter() {
            let makes_it = board.slide(direction).unwrap().board.max_tile() > board.max_tile();
            assert!(makes_it || advice.chance(direction) <= advice.chance(best), "{board:?}");
            // A move's own points count even if it then loses.
            let own = f64::from(board.slide(direction).unwrap().points);
            assert!(
                advice.points(direction).unwrap() - own <= advice.points(best).unwrap() + 1.0,
                "{board:?}"
            );
        }
    }
}

#[test]
fn a_move_that_loses_at_once_has_no_chance_and_no_points() {
    let advice = advice(&board("8765465435434305"), Goal::Score);
    let left = Direction::Left;
    assert!(advice.chance(left).unwrap() < 1e-6 && advice.points(left).unwrap() < 1.0, "{advice:?}");
    assert!(advice.points(Direction::Down).unwrap() > 300_000.0);
}

/// The chance that one of the next few new tiles ends the game, with the play that best avoids it.
fn jam(afterstate: &Board, tiles: usize) -> f64 {
    let least = |board: Board| {
        let later = |after: Board| if tiles > 1 { jam(&after, tiles - 1) } else { 0.0 };
        board.afterstates().into_iter().flatten().map(later).fold(1.0, f64::min)
    };
    afterstate.spawns().map(|(spawn, chance)| chance * least(afterstate.with_spawn(spawn).unwrap())).sum()
}

#[test]
fn no_figure_promises_more_than_a_jam_a_few_tiles_ahead_leaves() {
    let (mut settings, mut jams) = (PlayerSettings::default(), 0);
    settings.kind = PlayerKind::Greedy;
    for seed in 0..20 {
        let mut game = Game::new(seed);
        game.play_out(&mut *settings.build().unwrap());
        for (board, _) in game.history().rev().take(3) {
            let advice = advice(&board, Goal::Survive);
            for (direction, survival) in advice.values.iter() {
                let jam = jam(&board.slide(direction).unwrap().board, 3);
                assert!(
                    survival.max(advice.chance(direction).unwrap()) <= 1.005 - jam,
                    "{board:?} {direction}"
                );
                jams += usize::from(jam > 0.02 && jam < 0.95);
            }
        }
    }
    assert!(jams > 5);
}
