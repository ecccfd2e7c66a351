//! One body of code for both types of board, as 4×4 arrays must keep the speed of [`Board`].

use pyo3::prelude::*;
use tilemax_engine::{Board, BoardError, Grid, Position, Size};

use crate::value_error;

/// Something about 4×4 boards, or the same about those of another size.
#[derive(Clone)]
pub enum BySize<Standard, Other> {
    Standard(Standard),
    Other(Other),
}

/// Runs the same expression on whichever a [`BySize`] holds.
macro_rules! either {
    ($value:expr, $held:ident => $body:expr) => {
        match $value {
            $crate::sizes::BySize::Standard($held) => $body,
            $crate::sizes::BySize::Other($held) => $body,
        }
    };
}
pub(crate) use either;

/// A board as a row of an array.
pub trait Cells: Position {
    fn read(size: Size, exponents: &[u8]) -> Result<Self, BoardError>;
    fn bytes(boards: Vec<Self>) -> Vec<u8>;
}

impl Cells for Board {
    #[inline]
    fn read(_: Size, exponents: &[u8]) -> Result<Board, BoardError> {
        let cells = exponents.first_chunk().ok_or(BoardError::CellCount { cells: exponents.len() })?;
        Board::from_exponents(*cells)
    }

    #[inline]
    fn bytes(boards: Vec<Board>) -> Vec<u8> {
        Vec::from_iter(boards.into_iter().map(|board| board.exponents())).into_flattened()
    }
}

impl Cells for Grid {
    fn read(size: Size, exponents: &[u8]) -> Result<Grid, BoardError> {
        Grid::from_exponents(size, exponents)
    }

    fn bytes(boards: Vec<Grid>) -> Vec<u8> {
        boards.iter().flat_map(Grid::exponents).copied().collect()
    }
}

/// A grid in the faster type, if it is 4×4.
pub fn fastest(grid: Grid) -> BySize<Board, Grid> {
    grid.board().map_or(BySize::Other(grid), BySize::Standard)
}

pub fn read_size(name: &str) -> PyResult<Size> {
    name.parse().map_err(value_error)
}

/// A size's rows and columns, and the exponent of its largest tile.
#[pyfunction]
pub fn dimensions(size: &str) -> PyResult<(usize, usize, u32)> {
    read_size(size).map(|size| (size.rows(), size.columns(), size.largest_tile().ilog2()))
}
