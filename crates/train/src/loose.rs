//! Well-kept boards in any formation: blocks, snakes and corners, with their large tiles in any order.

use std::array::from_fn;

use fastrand::Rng;
use tilemax_engine::Board;
use tilemax_engine::internals::Backend;
use tilemax_engine::internals::weights::Weights;

use crate::formation::{BLOCK, SNAKE};

/// An afterstate somewhere in a game.
pub(crate) fn start(weights: &Weights, rng: &mut Rng) -> Board {
    let sum = tile_sum(rng);
    let boards = Vec::from_iter((0..1 << rng.u8(..4)).map(|_| with_sum(sum, rng)));
    // Many layouts are hopeless, and people keep to those that work, so the best of a few is taken.
    let logit = |board: &Board| {
        let mut logit = [0];
        Backend::fastest().logits(weights, board.sum(), &[*board], &mut logit);
        logit[0]
    };
    boards.into_iter().min_by_key(logit).expect("there is at least one")
}

/// The fuller that a board is at a tile sum, the likelier that sum is drawn.
pub(crate) fn tile_sum(rng: &mut Rng) -> u32 {
    loop {
        let sum = rng.u32(128..32_768) * 2;
        // People seldom get past 32768, and care most for the stages that make a new largest tile.
        let makes_largest = (sum / 1024 + 1).is_power_of_two();
        let weight = if sum >= 32_768 {
            0.04
        } else if makes_largest && sum < 16_384 {
            2.0
        } else if makes_largest {
            1.0
        } else {
            0.5
        };
        let fullness = 3f32.powi((sum >> 10).count_ones().min(5) as i32 - 5)
            * 1.5f32.powi((sum >> 7 & 7).count_ones() as i32 - 3);
        if rng.f32() < weight * fullness {
            return sum;
        }
    }
}

/// An afterstate with about this tile sum.
pub(crate) fn with_sum(sum: u32, rng: &mut Rng) -> Board {
    let mut tiles = Vec::from_iter((1..16).rev().filter(|bit| sum >> bit & 1 == 1));
    while tiles.len() < 13 && rng.f32() < 0.6 {
        // A merge that is still to come, most often among the small tiles.
        let at = tiles.len() - 1 - (rng.f32().powi(3) * tiles.len() as f32) as usize;
        tiles[at] = (tiles[at] - 1).max(1);
        tiles.insert(at, tiles[at]);
    }
    let large = tiles.iter().filter(|&&tile| tile >= 9).count().max(2);
    let mut cells = path(rng);
    match rng.u8(..8) {
        0..2 => {}
        2..5 => (0..rng.u8(1..3)).for_each(|_| cells.swap(rng.usize(..large), rng.usize(..=large))),
        5 => rng.shuffle(&mut cells[1..large]),
        6 => rng.shuffle(&mut cells[..large]),
        _ => cells.swap(rng.usize(..large), rng.usize(..16)),
    }
    let mut exponents = [0; 16];
    cells.into_iter().zip(tiles).for_each(|(cell, tile)| exponents[cell] = tile);
    Board::from_exponents(exponents).expect("the tiles are few")
}

/// The cells from a corner outwards, most of them beside the one before, as a chain of tiles is kept.
fn path(rng: &mut Rng) -> [usize; 16] {
    let first: &[usize] = match rng.u8(..8) {
        0..2 => &SNAKE[..4],
        2..5 => &BLOCK[..4],
        5 => &[0, 1, 2, 4, 5],
        _ => &[0],
    };
    let (across, noise) = (0.25 + 0.75 * rng.f32(), 0.5 + rng.f32());
    let distances: [f32; 16] = from_fn(|cell| match first.iter().position(|&other| other == cell) {
        Some(place) => place as f32 - 16.0,
        None => across * (cell % 4) as f32 + (cell / 4) as f32 + noise * rng.f32(),
    });
    let mut cells = from_fn(|cell| cell);
    for at in 1..16 {
        let last = cells[at - 1];
        let is_beside = |cell: usize| (cell % 4).abs_diff(last % 4) + (cell / 4).abs_diff(last / 4) == 1;
        let cost = |cell: usize| distances[cell] - if is_beside(cell) { 0.8 } else { 0.0 };
        cells[at..].sort_by(|&a, &b| cost(a).total_cmp(&cost(b)));
    }
    cells
}
