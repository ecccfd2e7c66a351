//! Weak players of several kinds, none of which is the player that hints simulate.

use tilemax_engine::Direction::{Down, Left, Right, Up};
use tilemax_engine::{Board, Direction, Effort, Game, Player, PlayerKind, PlayerSettings, Values};

pub fn all() -> Vec<(&'static str, Box<dyn Player>)> {
    let slipping = |player, slips| Box::new(Slipping { player, slips, random: fastrand::Rng::with_seed(1) });
    let mut untuned = settings(PlayerKind::Classic, 2);
    untuned.classic.weights =
        include_str!("../../weights/untuned.toml").parse().expect("the weights are whole");
    vec![
        ("greedy", built_in(PlayerKind::Greedy, 0)),
        ("left, else up, else right", Box::new(Ranking([Left, Up, Right, Down]))),
        ("a snake by fixed cell weights", Box::new(Snake)),
        ("classic, untuned, depth 2", untuned.build().expect("the settings are valid")),
        ("classic, depth 2, 5% at random", slipping(built_in(PlayerKind::Classic, 2), 0.05)),
        ("net, 30% at random", slipping(built_in(PlayerKind::Net, 1), 0.3)),
        ("net, 8% at random", slipping(built_in(PlayerKind::Net, 1), 0.08)),
    ]
}

pub fn play(player: &mut dyn Player, seed: u64) -> Game {
    let mut game = Game::new(seed);
    game.play_out(player);
    game
}

pub fn built_in(kind: PlayerKind, depth: u8) -> Box<dyn Player> {
    settings(kind, depth).build().expect("the settings are valid")
}

fn settings(kind: PlayerKind, depth: u8) -> PlayerSettings {
    let mut settings = PlayerSettings::default();
    (settings.kind, settings.effort) = (kind, Effort::Depth(depth));
    settings
}

/// Plays the first of these moves that is legal.
struct Ranking([Direction; 4]);

impl Player for Ranking {
    fn values(&mut self, board: &Board) -> Values {
        let rank = |direction| self.0.iter().position(|&other| other == direction);
        Values::from_fn(|direction| board.slide(direction).and(Some(-(rank(direction)? as f64))))
    }
}

/// Wants its tiles along a snake from the top left, and plans two moves with no thought for new tiles.
struct Snake;

impl Player for Snake {
    fn values(&mut self, board: &Board) -> Values {
        const PLACES: [i32; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
        let worth = |board: &Board| -> f64 {
            board
                .tiles()
                .iter()
                .zip(PLACES)
                .map(|(&tile, place)| f64::from(tile) * f64::from(1 << (15 - place)))
                .sum()
        };
        Values(board.afterstates().map(|after| {
            Some(worth(&after?) + after?.afterstates().iter().flatten().map(worth).fold(0.0, f64::max))
        }))
    }
}

/// Another player, who makes a share of the moves at random.
struct Slipping {
    player: Box<dyn Player>,
    slips: f64,
    random: fastrand::Rng,
}

impl Player for Slipping {
    fn values(&mut self, board: &Board) -> Values {
        match self.random.f64() < self.slips {
            true => Values(board.afterstates().map(|after| after.map(|_| self.random.f64()))),
            // Its choice alone costs a small part of what its values do.
            false => {
                let choice = self.player.choose(board);
                Values::from_fn(|direction| (choice == Some(direction)).then_some(1.0))
            }
        }
    }
}
