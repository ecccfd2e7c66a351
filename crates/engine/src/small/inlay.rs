//! A small board laid in the top left of a [`Board`], so that the vector code and the search serve it too.

use crate::backend::Backend;
use crate::{Board, Grid, Size};

/// How boards of one small size lie in a [`Board`]. Each cell outside holds a 2, so that no new tile comes there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inlay {
    size: Size,
    /// Those 2s, a byte a cell.
    walls: u128,
}

impl Inlay {
    /// The inlay of a size, if it is a small one.
    pub fn new(size: Size) -> Option<Inlay> {
        let is_wall = |cell: usize| u8::from(cell / 4 >= size.rows() || cell % 4 >= size.columns());
        size.is_small().then(|| Inlay { size, walls: u128::from_le_bytes(std::array::from_fn(is_wall)) })
    }

    /// The size.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The inlaid form of a grid of this size.
    pub fn board(&self, grid: &Grid) -> Board {
        let mut board = Board(self.walls.to_le_bytes());
        for (to, row) in board.0.chunks_mut(4).zip(grid.exponents().chunks(self.size.columns())) {
            to[..row.len()].copy_from_slice(row);
        }
        board
    }

    /// The grid of an inlaid board.
    pub fn grid(&self, board: &Board) -> Grid {
        let columns = self.size.columns();
        let place = |grid: Grid, cell: usize| grid.with(cell, board.0[cell / columns * 4 + cell % columns]);
        (0..self.size.cells()).fold(Grid::empty(self.size), place)
    }

    /// An inlaid board with the cells outside it empty.
    #[inline(always)]
    pub fn bare(&self, board: &Board) -> Board {
        Board((u128::from_le_bytes(board.0) ^ self.walls).to_le_bytes())
    }

    /// The sum of an inlaid board's own tiles.
    #[inline]
    pub fn sum(&self, board: &Board) -> u32 {
        self.bare(board).sum()
    }

    /// The inlaid board after each move, in direction order. An illegal move leaves it as it is.
    #[inline(always)]
    pub fn slide_all(&self, backend: Backend, board: &Board) -> [Board; 4] {
        let [up, right, down, left] =
            backend.slide_all(&self.bare(board)).map(|it| u128::from_le_bytes(it.0));
        // Those two have slid on through the cells outside, and come back by as many.
        let [right, down] = [right >> (8 * (4 - self.size.columns())), down >> (32 * (4 - self.size.rows()))];
        [up, right, down, left].map(|cells| Board((cells | self.walls).to_le_bytes()))
    }
}
