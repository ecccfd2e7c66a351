//! The players, and the net's search.

mod common;

use std::time::Duration;

use common::{any_board, board, net_player, played_boards, seeded};
use proptest::prelude::*;
use tilemax_engine::internals::file::{Decoded, decode};
use tilemax_engine::internals::risk::risk;
use tilemax_engine::internals::{Backend, NetPlayer};
use tilemax_engine::{Board, Direction, Effort, Game, Goal, Level, Net, Player, PlayerKind, PlayerSettings};

const INSTANT: Effort = Effort::Level(Level::Instant);

fn player(kind: PlayerKind) -> Box<dyn Player> {
    let mut settings = PlayerSettings::default();
    (settings.kind, settings.effort) = (kind, INSTANT);
    settings.build().unwrap()
}

/// Expectimax as a textbook has it, over the net's risks.
fn naive(net: &Decoded, root: u32, board: &Board, depth: u8) -> [Option<f64>; 4] {
    board.afterstates().map(|afterstate| {
        let afterstate = afterstate?;
        if depth == 1 {
            let (mut logit, floor) = ([0], net.baseline.floor(root, board.sum()));
            Backend::Portable.logits(&net.weights, board.sum(), &[afterstate], &mut logit);
            return Some(f64::from(floor + (1.0 - floor) * risk(logit[0])));
        }
        let least = |spawn| {
            naive(net, root, &afterstate.with_spawn(spawn).unwrap(), depth - 1)
                .into_iter()
                .flatten()
                .fold(1.0, f64::min)
        };
        let (spawns, chances): (Vec<_>, Vec<_>) = afterstate.spawns().unzip();
        Some(spawns.into_iter().map(least).zip(chances).map(|(risk, chance)| risk * chance).sum())
    })
}

#[test]
fn a_fixed_depth_is_plain_expectimax() {
    let net = decode(Net::embedded_bytes()).unwrap();
    for board in played_boards(1, 12) {
        for depth in 1..=if board.empty_cells().len() < 4 { 4 } else { 3 } {
            let searched = net_player(Effort::Depth(depth)).risks(&board);
            for (searched, naive) in searched.into_iter().zip(naive(&net, board.sum(), &board, depth)) {
                assert_eq!(searched.is_some(), naive.is_some());
                let (searched, naive) = (searched.map_or(1.0, f64::from), naive.unwrap_or(1.0));
                assert!(
                    (searched / naive - 1.0).abs() < 1e-4,
                    "{board:?} at depth {depth}: {searched} and {naive}"
                );
            }
        }
    }
}

#[test]
fn every_back_end_plays_the_same_game_with_the_same_work() {
    let games = Backend::available().into_iter().map(|backend| {
        let (mut game, mut player) = (Game::new(5), net_player(Effort::Level(Level::Fast)).on(backend));
        game.play_out(&mut player);
        (game, player.evaluations())
    });
    let games: Vec<_> = games.collect();
    assert!(games[0].1 > 4 * games[0].0.moves() as u64, "the game has searches in it");
    assert!(games.iter().all(|game| game == &games[0]));
}

#[test]
fn values_depend_on_the_board_and_level_alone_and_give_the_choice() {
    let boards = played_boards(2, 4);
    for &level in Level::ALL.iter().filter(|&&level| level != Level::Endgame) {
        let mut used = net_player(Effort::Level(level));
        for board in &boards {
            let values = net_player(Effort::Level(level)).values(board);
            assert_eq!(used.choose(board), values.best(), "{level} {board:?}");
            assert_eq!(used.values(board), values, "{level} {board:?}");
        }
    }
}

#[test]
fn each_level_works_harder_than_the_one_before() {
    let boards = played_boards(3, 500);
    let work = [Level::Instant, Level::Fast, Level::Strong, Level::Deep].map(|level| {
        let mut player = net_player(Effort::Level(level));
        boards.iter().for_each(|board| assert!(player.choose(board).is_some()));
        player.evaluations()
    });
    assert!(work.is_sorted_by(|less, more| less < more), "{work:?}");
}

#[test]
fn a_timed_search_answers_with_no_time_at_all_and_stops_when_every_line_ends() {
    let open = board("1200000000100000");
    assert_eq!(net_player(Effort::Time(Duration::ZERO)).values(&open), net_player(INSTANT).values(&open));
    let doomed = board("1024 1024 8 16/32 64 128 256/64 128 256 512/32 64 128 256");
    let values = net_player(Effort::Time(Duration::from_secs(86_400))).values(&doomed);
    assert_eq!(values.0, [None, Some(0.0), None, Some(0.0)]);
}

#[test]
fn a_goal_tile_is_made_even_at_the_cost_of_the_game() {
    // Every move but up ends the game within four moves, whatever the new tiles.
    let board = board("128 32 512 16/1024 1024 16 256/8 256 16 128/256 8 512 8");
    for effort in [Effort::Depth(4), Effort::Level(Level::Analyse)] {
        let values = |goal| NetPlayer::new(Net::embedded(), effort, goal).unwrap().values(&board);
        let (survive, win) = (values(Goal::Survive), values(Goal::Tile(2048)));
        assert_eq!(survive.best(), Some(Direction::Up), "{survive:?}");
        assert_eq!((win.get(Direction::Left), win.get(Direction::Right)), (Some(1.0), Some(1.0)));
        assert_eq!(win.best(), Some(Direction::Right), "{win:?}");
        for same in [Goal::Score, Goal::MaxTile, Goal::Tile(512)] {
            assert_eq!(values(same), survive);
        }
    }
}

#[test]
fn greedy_takes_the_most_points_and_the_first_of_equals() {
    let mut greedy = player(PlayerKind::Greedy);
    assert_eq!(greedy.values(&board("2 2 0 0/0 0 0 0/8 0 0 0/8 0 0 0")).0, [16.0, 4.0, 16.0, 4.0].map(Some));
    assert_eq!(greedy.choose(&board("8 8 0 0/0 0 0 0/2 0 0 0/2 0 0 0")), Some(Direction::Right));
}

#[test]
fn random_favours_no_direction() {
    let (mut random, mut counts) = (player(PlayerKind::Random), [0.0; 4]);
    for seed in 0..200 {
        let mut game = Game::new(seed);
        game.play_out(&mut *random);
        for (_, turn) in game.history().filter(|(board, _)| board.legal_moves().count() == 4) {
            counts[turn.direction as usize] += 1.0;
        }
    }
    let mean = counts.iter().sum::<f64>() / 4.0;
    assert!(counts.iter().all(|count| (count - mean).abs() < 4.0 * mean.sqrt()), "{counts:?}");
}

/// The floor is three standard errors below the level's mean score, so that a new net of equal strength passes.
#[test]
fn the_built_in_net_is_strong_without_search() {
    let mut player = net_player(INSTANT);
    let scores = (0..150).map(|seed| {
        let mut game = Game::new(seed);
        game.play_out(&mut player);
        game.score()
    });
    assert!(scores.sum::<u32>() / 150 > 640_000);
}

/// A change that is meant to alter play, or a new net, states its new figures here. Any other leaves them.
#[test]
fn the_search_has_its_signature() {
    let (mut game, mut player) = (Game::new(1), net_player(Effort::Level(Level::Fast)));
    game.play_out(&mut player);
    assert_eq!((game.score(), player.evaluations()), (835_824, 523_684));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_back_end_gives_the_same_values(board in any_board()) {
        let values = |backend| net_player(Effort::Depth(2)).on(backend).values(&board);
        for backend in Backend::available() {
            prop_assert_eq!(values(Backend::Portable), values(backend));
        }
        prop_assert!(values(Backend::Portable).iter().all(|(_, chance)| (0.0..=1.0).contains(&chance)));
    }

    #[test]
    fn every_player_values_exactly_the_legal_moves(board in any_board()) {
        for &kind in PlayerKind::ALL {
            let valued: Vec<_> = player(kind).values(&board).iter().map(|(direction, _)| direction).collect();
            prop_assert_eq!(valued, board.legal_moves().collect::<Vec<_>>());
        }
    }
}
