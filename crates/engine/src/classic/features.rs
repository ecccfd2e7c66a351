//! What the evaluation measures on a board. These are the definitions; `table` only remembers them.

use std::ops::{AddAssign, Index, IndexMut};

use bytemuck::{cast_slice, cast_slice_mut};
use wide::{i16x8, u8x16};

use crate::named::named;
use crate::{Board, Direction, Grid};

named! {
    /// One thing that the evaluation measures. An empty cell has exponent 0, and the tile 2^`e` has `e`.
    Feature, "weight" {
        /// The number of empty cells.
        #[default]
        Empty = "empty",
        /// Minus the exponent steps that go against each line's direction: 0 at best.
        Monotonicity = "monotonicity",
        /// The summed differences between the exponents of tiles that touch. Its weight is negative.
        Smoothness = "smoothness",
        /// 1 if a corner holds the largest tile, else 0.
        Corner = "corner",
        /// The number of pairs of equal tiles that touch.
        Merges = "merges",
        /// −1 if the game is over, else 0.
        Lost = "lost",
    }
}

/// A value for each feature, in the lanes of a vector. No board's pass 16 bits.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Features([i16x8; Feature::ALL.len().div_ceil(8)]);

impl Features {
    /// The features of a board, worked out afresh.
    #[inline(never)]
    pub fn of(grid: &Grid) -> Features {
        let (cells, size, mut sum) = (grid.exponents(), grid.size(), Features::default());
        for line in size.lines(Direction::Left).chain(size.lines(Direction::Up)) {
            sum += Features::of_line(line.map(|cell| cells[cell]));
        }
        sum.with_corner(size.corners().into_iter().any(|corner| grid.tile(corner) == grid.max_tile()))
    }

    /// The features that add up over the rows and columns, from the exponents along one.
    #[inline]
    pub fn of_line(line: impl Iterator<Item = u8>) -> Features {
        let (mut empty, mut rise, mut fall, mut smoothness, mut merges, mut last) = (0, 0, 0, 0, 0, None);
        for cell in line.map(i16::from) {
            empty += i16::from(cell == 0);
            if let Some(last) = last.replace(cell) {
                let are_tiles = i16::from(cell != 0 && last != 0);
                (rise, fall) = (rise + (cell - last).max(0), fall + (last - cell).max(0));
                smoothness += are_tiles * (cell - last).abs();
                merges += are_tiles * i16::from(cell == last);
            }
        }
        let mut features = Features::default();
        // The lesser of a line's total rise and its total fall is 0 if it never turns.
        (features[Feature::Empty], features[Feature::Monotonicity]) = (empty, -rise.min(fall));
        (features[Feature::Smoothness], features[Feature::Merges]) = (smoothness, merges);
        features
    }

    /// Turns the sum over a 4×4 board's lines into its features.
    #[inline(always)]
    pub fn completed(self, board: &Board) -> Features {
        let best_corner = board.0[0].max(board.0[3]).max(board.0[12]).max(board.0[15]);
        self.with_corner(u8x16::new(board.0).saturating_sub(u8x16::splat(best_corner)) == u8x16::ZERO)
    }

    /// Adds the features that need the whole board, given whether a corner holds its largest tile.
    #[inline(always)]
    fn with_corner(mut self, is_held: bool) -> Features {
        // Each cell lies on a row and on a column.
        self[Feature::Empty] >>= 1;
        self[Feature::Corner] = i16::from(is_held);
        self[Feature::Lost] = -i16::from(self[Feature::Empty] + self[Feature::Merges] == 0);
        self
    }
}

impl AddAssign for Features {
    #[inline(always)]
    fn add_assign(&mut self, other: Features) {
        for (lanes, other) in self.0.iter_mut().zip(other.0) {
            *lanes += other;
        }
    }
}

impl Index<Feature> for Features {
    type Output = i16;

    #[inline(always)]
    fn index(&self, feature: Feature) -> &i16 {
        &cast_slice(&self.0)[feature as usize]
    }
}

impl IndexMut<Feature> for Features {
    #[inline(always)]
    fn index_mut(&mut self, feature: Feature) -> &mut i16 {
        &mut cast_slice_mut(&mut self.0)[feature as usize]
    }
}
