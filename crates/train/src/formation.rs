//! The formation that training leans towards: the four largest tiles in order along an edge.
//!
//! Left alone, trainings settle in different formations. This one survives more often than a 2×3 block.

use fastrand::Rng;
use tilemax_engine::Board;
use tilemax_engine::internals::shape::LAST_SMALL;

/// The cells of the large tiles, from the largest down.
pub(crate) const SNAKE: [usize; 6] = [0, 1, 2, 3, 7, 6];
/// The same in the other formation that people play.
pub(crate) const BLOCK: [usize; 6] = [0, 1, 4, 5, 2, 6];

/// An afterstate with the large tiles of `stage` along `path`, and one new tile.
pub(crate) fn laid_out(stage: usize, path: [usize; 6], rng: &mut Rng) -> Board {
    let mut exponents = [0; 16];
    let tiles = (0..6).rev().filter(|bit| stage >> bit & 1 == 1).map(|bit| LAST_SMALL + 1 + bit);
    path.into_iter().zip(tiles).for_each(|(cell, exponent)| exponents[cell] = exponent);
    crate::spawned(&Board::from_exponents(exponents).expect("the tiles are few"), rng)
}

/// A start in the formation. Every count of large tiles is as likely as any other.
pub(crate) fn start(rng: &mut Rng) -> Board {
    let share = rng.f32();
    let stage = (0..6).fold(0, |stage, _| 2 * stage + usize::from(rng.f32() < share));
    laid_out(stage, SNAKE, rng)
}
