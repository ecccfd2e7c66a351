//! What lets one game, record, search and review serve both types of board.

use std::fmt::Debug;
use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Grid, Size};
use crate::backend::Backend;
use crate::spawn::mix;
use crate::{Board, BoardError, Direction, Game, Outcome, Spawn};

/// A [`Board`] or a [`Grid`]. A type that holds boards, such as `Game`, is 4×4 unless it is written `Game<Grid>`.
///
/// Only those two implement it.
pub trait Position:
    Copy + Default + Eq + Hash + Debug + Send + Sync + Serialize + DeserializeOwned + 'static
{
    /// The same board as a grid.
    fn grid(&self) -> Grid;

    /// The same board as this type, if that can hold its size.
    fn from_grid(grid: Grid) -> Result<Self, BoardError>;

    #[doc(hidden)]
    fn size(&self) -> Size;
    #[doc(hidden)]
    fn standard(&self) -> Option<Board>;
    /// The board after each move, in direction order. An illegal move leaves it as it is.
    #[doc(hidden)]
    fn slide_all(&self, backend: Backend) -> [Self; 4];
    /// The new tile that 64 random bits choose. The board must have an empty cell.
    #[doc(hidden)]
    fn draw_spawn(&self, bits: u64) -> Spawn;
    /// A well-mixed hash that is the same on every platform, and for both types.
    #[doc(hidden)]
    fn fingerprint(&self) -> u64;
    #[doc(hidden)]
    fn empty_cells(&self) -> impl ExactSizeIterator<Item = usize> + use<Self>;
    #[doc(hidden)]
    fn with(&self, cell: usize, exponent: u8) -> Self;
    #[doc(hidden)]
    fn with_spawn(&self, spawn: Spawn) -> Option<Self>;
    #[doc(hidden)]
    fn max_tile(&self) -> u32;
    #[doc(hidden)]
    fn points_built(&self) -> u32;
    /// [`Game::play`], compiled here. Generic code is compiled by its caller, which may be less optimised.
    #[doc(hidden)]
    fn play(game: &mut Game<Self>, direction: Direction) -> Option<Outcome>;
}

/// The methods that each type has of its own.
macro_rules! its_own {
    ($type:ident) => {
        #[inline(always)]
        fn empty_cells(&self) -> impl ExactSizeIterator<Item = usize> + use<> {
            $type::empty_cells(self)
        }

        #[inline(always)]
        fn with(&self, cell: usize, exponent: u8) -> $type {
            $type::with(self, cell, exponent)
        }

        #[inline(always)]
        fn with_spawn(&self, spawn: Spawn) -> Option<$type> {
            $type::with_spawn(self, spawn)
        }

        #[inline(always)]
        fn max_tile(&self) -> u32 {
            $type::max_tile(self)
        }

        #[inline(always)]
        fn points_built(&self) -> u32 {
            $type::points_built(self)
        }

        #[inline(never)]
        fn play(game: &mut Game<$type>, direction: Direction) -> Option<Outcome> {
            game.advance(direction, None)
        }
    };
}

impl Position for Board {
    its_own!(Board);

    #[inline]
    fn grid(&self) -> Grid {
        Grid::from(*self)
    }

    #[inline]
    fn from_grid(grid: Grid) -> Result<Board, BoardError> {
        grid.try_into()
    }

    #[inline(always)]
    fn size(&self) -> Size {
        Size::STANDARD
    }

    #[inline(always)]
    fn standard(&self) -> Option<Board> {
        Some(*self)
    }

    #[inline(always)]
    fn slide_all(&self, backend: Backend) -> [Board; 4] {
        backend.slide_all(self)
    }

    #[inline(always)]
    fn draw_spawn(&self, bits: u64) -> Spawn {
        Spawn::from_bits(self, bits)
    }

    #[inline(always)]
    fn fingerprint(&self) -> u64 {
        Board::fingerprint(self)
    }
}

impl Position for Grid {
    its_own!(Grid);

    #[inline]
    fn grid(&self) -> Grid {
        *self
    }

    #[inline]
    fn from_grid(grid: Grid) -> Result<Grid, BoardError> {
        Ok(grid)
    }

    #[inline]
    fn size(&self) -> Size {
        self.size
    }

    #[inline]
    fn standard(&self) -> Option<Board> {
        self.board()
    }

    #[inline]
    fn slide_all(&self, backend: Backend) -> [Grid; 4] {
        match self.board() {
            Some(board) => backend.slide_all(&board).map(Grid::from),
            None => Direction::ALL.map(|direction| self.slide_tile_by_tile(direction)),
        }
    }

    #[inline]
    fn draw_spawn(&self, bits: u64) -> Spawn {
        Spawn::among(self.empty_cells(), bits)
    }

    #[inline]
    fn fingerprint(&self) -> u64 {
        let rest = self.cells[16..].iter().fold(0, |rest, &exponent| rest << 5 | u64::from(exponent));
        self.first_cells().fingerprint() ^ mix(rest)
    }
}
