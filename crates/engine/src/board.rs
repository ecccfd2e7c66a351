//! The board, and what a move does to it.

use wide::u8x16;

use crate::backend::Backend;
use crate::grid::{points_to_build, set_bits, value};
use crate::{BoardError, Direction, Grid, Size, Spawn};

/// The exponent of 131072, the largest tile.
pub(crate) const MAX_EXPONENT: u8 = Size::STANDARD.largest_exponent();

/// A 4×4 board. Cells are numbered row by row from the top left.
///
/// It parses from a code or a grid of values, and displays as a grid.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(16))]
pub struct Board(pub(crate) [u8; 16]);

/// What a legal move does, before the new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide<B = Board> {
    /// The board after the move.
    pub board: B,
    /// The sum of the tiles that its merges made.
    pub points: u32,
}

/// Where a move takes one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    /// The tile's cell before the move.
    pub from: usize,
    /// Its cell after the move, which may be the same.
    pub to: usize,
    /// Whether it merges with another tile there.
    pub merges: bool,
}

impl Board {
    /// The board with these exponents: 0 for an empty cell, `e` for the tile 2^`e`.
    pub fn from_exponents(exponents: [u8; 16]) -> Result<Board, BoardError> {
        Grid::from_exponents(Size::STANDARD, &exponents).map(|_| Board(exponents))
    }

    /// Each cell's exponent: 0 if it is empty, `e` for the tile 2^`e`.
    #[inline]
    pub const fn exponents(&self) -> [u8; 16] {
        self.0
    }

    /// Each cell's value, 0 if it is empty.
    #[inline]
    pub fn tiles(&self) -> [u32; 16] {
        self.0.map(value)
    }

    /// The sum of the tiles: the game's clock, since only a new tile changes it.
    #[inline]
    pub fn sum(&self) -> u32 {
        self.tiles().iter().sum()
    }

    /// The value of the largest tile, 0 on an empty board.
    #[inline]
    pub fn max_tile(&self) -> u32 {
        value(self.0.into_iter().fold(0, u8::max))
    }

    /// The empty cells, in order.
    #[inline]
    pub fn empty_cells(&self) -> impl ExactSizeIterator<Item = usize> + use<> {
        let [low, high] =
            self.empty_flags().map(|flags| (flags.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u32);
        set_bits(low | high << 8)
    }

    /// For each half of the board, a byte a cell, whose top bit is set if the cell is empty.
    #[inline]
    pub(crate) fn empty_flags(&self) -> [u64; 2] {
        const TOP_BITS: u64 = 0x8080_8080_8080_8080;
        // An exponent fits five bits, so the subtraction leaves the top bit of a byte set only for 0.
        [0, 1].map(|half| (TOP_BITS - u64::from_le_bytes(self.0.as_chunks().0[half])) & TOP_BITS)
    }

    /// Every new tile that can appear, with its probability.
    pub fn spawns(&self) -> impl Iterator<Item = (Spawn, f64)> + use<> {
        Spawn::all_on(self.empty_cells())
    }

    /// The board with a new tile, or `None` if its cell is not an empty one.
    #[inline]
    pub fn with_spawn(&self, spawn: Spawn) -> Option<Board> {
        let cell = usize::from(spawn.cell);
        (self.0.get(cell) == Some(&0)).then(|| self.with(cell, spawn.exponent()))
    }

    /// The board with a tile put on an empty cell.
    #[inline]
    pub(crate) fn with(&self, cell: usize, exponent: u8) -> Board {
        // A select on all cells stays in a vector register; writing one byte would stall the next load.
        let here = u8x16::new(std::array::from_fn(|at| at as u8)).cmp_eq(u8x16::splat(cell as u8));
        Board(here.blend(u8x16::splat(exponent), u8x16::new(self.0)).to_array())
    }

    /// The board after each move and before the new tile, in direction order; `None` where illegal.
    #[inline]
    pub fn afterstates(&self) -> [Option<Board>; 4] {
        Backend::fastest().slide_all(self).map(|after| (after != *self).then_some(after))
    }

    /// The result of a move, or `None` if it changes nothing and is therefore illegal.
    #[inline]
    pub fn slide(&self, direction: Direction) -> Option<Slide> {
        let board = self.afterstates()[direction as usize]?;
        Some(Slide { board, points: board.points_built() - self.points_built() })
    }

    /// The legal moves, in direction order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Direction> + use<> {
        let afterstates = self.afterstates();
        Direction::ALL.into_iter().filter(move |&direction| afterstates[direction as usize].is_some())
    }

    /// Whether no move is legal.
    pub fn is_over(&self) -> bool {
        self.legal_moves().next().is_none()
    }

    /// Where a move takes each tile, for animation.
    pub fn movements(&self, direction: Direction) -> Vec<Movement> {
        Grid::from(*self).movements(direction)
    }

    /// The points that building these tiles from 2s would score. A move scores the rise in it.
    #[inline]
    #[doc(hidden)]
    pub fn points_built(&self) -> u32 {
        self.0.into_iter().map(points_to_build).sum()
    }

    /// A well-mixed hash that is the same on every platform.
    #[inline]
    pub(crate) fn fingerprint(&self) -> u64 {
        let cells = u128::from_le_bytes(self.0);
        let (low, high) = (cells as u64, (cells >> 64) as u64);
        (low.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ high).wrapping_mul(0xd6e8_feb8_6659_fd93)
    }
}
