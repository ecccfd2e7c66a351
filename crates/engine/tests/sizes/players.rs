//! The players on other sizes.

use tilemax_engine::internals::{Backend, NetPlayer};
use tilemax_engine::{
    Board, Direction, Effort, Game, Goal, Level, NetError, Player, PlayerError, PlayerKind, PlayerSettings,
    Size, SmallNet, Values,
};

use crate::{greedy_game, grid, size};

fn player(kind: PlayerKind, effort: Effort, goal: Goal) -> Box<dyn Player> {
    let mut settings = PlayerSettings::default();
    (settings.kind, settings.effort, settings.goal, settings.size) = (kind, effort, goal, Size::ALL[0]);
    settings.build().unwrap()
}

fn mean_score(player: &mut dyn Player, size: Size, games: u64) -> f64 {
    let score = |seed| {
        let mut game = Game::of_size(size, seed);
        game.try_play_out(player).unwrap();
        f64::from(game.score())
    };
    (0..games).map(score).sum::<f64>() / games as f64
}

#[test]
fn every_player_has_a_value_for_each_legal_move_on_every_size() {
    for &kind in PlayerKind::ALL {
        let mut player = player(kind, Effort::Depth(2), Goal::Survive);
        for size in Size::ALL {
            let game = greedy_game(size, 5);
            for board in
                game.history().map(|(board, _)| board).rev().step_by(17).take(8).chain([game.board()])
            {
                let advice = player.advise_on(&board).unwrap();
                assert!(advice.values.iter().map(|(direction, _)| direction).eq(board.legal_moves()));
                assert_eq!(player.choose_on(&board).unwrap(), advice.best(), "{kind} {board:?}");
            }
        }
    }
}

#[test]
fn the_small_nets_are_strong_without_search() {
    let mut instant = player(PlayerKind::Net, Effort::Level(Level::Instant), Goal::Survive);
    for (name, floor) in [("2x4", 2400.0), ("3x3", 4700.0), ("3x4", 36_000.0)] {
        let mean = mean_score(&mut *instant, size(name), 400);
        assert!(mean > floor, "{name}: {mean}");
    }
}

#[test]
fn the_small_nets_add_under_3_megabytes() {
    let files = Size::ALL.into_iter().filter_map(SmallNet::embedded_bytes);
    assert!((1_000_000..3_000_000).contains(&files.map(<[u8]>::len).sum::<usize>()));
}

#[test]
fn every_back_end_gives_a_small_board_the_same_advice() {
    let (net, board) = (SmallNet::embedded(size("3x4")).unwrap(), grid("3x4:a86297319410"));
    let on = |backend| {
        let player = NetPlayer::new(net.clone(), Effort::Depth(4), Goal::Survive).unwrap();
        player.on(backend).advise_on(&board).unwrap()
    };
    assert!(Backend::available().into_iter().all(|backend| on(backend) == on(Backend::Portable)));
}

#[test]
fn deep_works_harder_than_strong_on_a_small_board() {
    let work = [Level::Strong, Level::Deep].map(|level| {
        let net = SmallNet::embedded(size("3x4")).unwrap();
        let mut player = NetPlayer::new(net, Effort::Level(level), Goal::Survive).unwrap();
        player.advise_on(&grid("3x4:a86297319410")).unwrap();
        player.evaluations()
    });
    assert!(work[0] < work[1], "{work:?}");
}

#[test]
fn the_chance_on_a_small_board_is_of_twice_its_largest_tile() {
    let mut adviser = player(PlayerKind::Net, Effort::Level(Level::Analyse), Goal::Score);
    let sure = adviser.advise_on(&grid("3x3:880321000")).unwrap();
    assert_eq!((sure.target(), sure.chance(Direction::Left)), (Some(512), Some(1.0)));
    assert!(sure.points(Direction::Left).unwrap() > 512.0);
    // Either move leaves one cell, and no new tile there can merge.
    let lost = adviser.advise_on(&grid("3x3:076543654")).unwrap();
    assert!(lost.chance(lost.best().unwrap()).unwrap() < 0.5);
    assert_eq!(adviser.advise_on(&grid("3x3:a00000001")).unwrap().chance(Direction::Right), Some(0.0));
}

#[test]
fn a_player_written_for_4x4_refuses_other_sizes() {
    struct Lefty;
    impl Player for Lefty {
        fn values(&mut self, board: &Board) -> Values {
            Values::from_fn(|direction| board.slide(direction).map(|_| direction as u8 as f64))
        }
    }
    assert_eq!(Lefty.choose_on(&grid("0100000000000000")), Ok(Some(Direction::Left)));
    assert_eq!(Lefty.choose_on(&grid("3x3:010000000")), Err(PlayerError::Size(size("3x3"))));
}

#[test]
fn a_small_net_that_is_cut_or_changed_is_refused() {
    let file = SmallNet::embedded_bytes(size("2x4")).unwrap();
    assert_eq!(PlayerSettings::default().load_net(file), Ok(size("2x4")));
    for at in (8..file.len()).step_by(file.len() / 50).chain(8..24) {
        assert!(SmallNet::from_bytes(&file[..at]).is_err());
        let mut changed = file.to_vec();
        changed[at] ^= 1;
        assert!(SmallNet::from_bytes(&changed).is_err_and(|error| error != NetError::NotANet));
    }
}
