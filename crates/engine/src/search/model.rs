//! What a search needs of a net, and of the board that the net is for.

use crate::backend::Backend;
use crate::{Board, Net};

/// A net as a search sees it. A small board lies within a [`Board`], so one search serves every net.
pub trait Model: Sync {
    /// What the risks of one search are measured against.
    type Scale: Copy + Sync;

    /// The sum of the tiles.
    fn sum(&self, board: &Board) -> u32;

    /// The board after each move, in direction order. An illegal move leaves it as it is.
    fn slide_all(&self, backend: Backend, board: &Board) -> [Board; 4];

    /// The log-odds of how far each afterstate lies from the floor towards death. They all have the tile sum `sum`.
    fn logits(&self, backend: Backend, sum: u32, afterstates: &[Board], logits: &mut [i32]);

    /// The scale of a search from this board.
    fn scale(&self, root: &Board) -> Self::Scale;

    /// The risk of the best afterstates with this tile sum.
    fn floor(&self, scale: Self::Scale, sum: u32) -> f32;

    /// The risk of an afterstate whose new tile is sure to end the game.
    fn death(&self, scale: Self::Scale, afterstate: &Board) -> f32;

    /// What the thresholds of the levels are multiplied by. A short game can afford more work on each move.
    fn thrift(&self) -> f32;
}

impl Model for Net {
    /// The root's tile sum.
    type Scale = u32;

    #[inline(always)]
    fn sum(&self, board: &Board) -> u32 {
        board.sum()
    }

    #[inline(always)]
    fn slide_all(&self, backend: Backend, board: &Board) -> [Board; 4] {
        backend.slide_all(board)
    }

    #[inline(always)]
    fn logits(&self, backend: Backend, sum: u32, afterstates: &[Board], logits: &mut [i32]) {
        backend.logits(self.weights(), sum, afterstates, logits);
    }

    #[inline(always)]
    fn scale(&self, root: &Board) -> u32 {
        root.sum()
    }

    #[inline(always)]
    fn floor(&self, root: u32, sum: u32) -> f32 {
        self.baseline().floor(root, sum)
    }

    #[inline(always)]
    fn death(&self, _: u32, _: &Board) -> f32 {
        1.0
    }

    #[inline(always)]
    fn thrift(&self) -> f32 {
        1.0
    }
}
