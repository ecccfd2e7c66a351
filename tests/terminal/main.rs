//! The terminal game, played as a user plays it.

#![cfg(unix)]

mod display;
mod playing;
mod practising;
mod pty;
mod reviewing;
mod saving;
mod sizes;

use tilemax_engine::{Direction, Game};

/// Only left and right are legal, and either wins and ends the game.
const LAST_MOVE_WINS: &str = "1024 1024 8 16/32 64 128 256/64 128 256 512/32 64 128 256";
const NEARLY_WON: &str = "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0";

/// The game that these WASD keys make from a seed.
fn game(seed: u64, keys: &str) -> Game {
    let mut game = Game::new(seed);
    for key in keys.chars() {
        game.play(Direction::ALL["wdsa".find(key).unwrap()]);
    }
    game
}

/// The header of a game that holds the best score.
fn figures_of(game: &Game) -> [u32; 3] {
    [game.score(), game.score(), game.moves() as u32]
}
