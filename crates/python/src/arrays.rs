//! The engine's values as NumPy arrays, and back.

use numpy::ndarray::{Array, Dimension, IntoDimension};
use numpy::{Element, PyArray, PyArray1, PyArray2, PyReadonlyArrayDyn, PyUntypedArrayMethods};
use pyo3::prelude::*;
use tilemax_engine::{Direction, Grid, Size};

use crate::sizes::Cells;
use crate::value_error;

/// Contiguous exponents, whose last two axes are the rows and columns of a board.
pub type Exponents<'py> = PyReadonlyArrayDyn<'py, u8>;
pub type Flat<'py, T> = Bound<'py, PyArray1<T>>;
pub type BoardArray<'py> = Bound<'py, PyArray2<u8>>;

pub fn size_of(exponents: &Exponents) -> PyResult<Size> {
    let &[rows, columns] = exponents.shape().last_chunk().ok_or_else(|| value_error("there is no board"))?;
    Size::new(rows, columns).map_err(value_error)
}

pub fn read_boards<B: Cells>(exponents: &Exponents) -> PyResult<Vec<B>> {
    let size = size_of(exponents)?;
    B::from_grid(Grid::empty(size)).map_err(value_error)?;
    let boards = exponents.as_slice()?.chunks_exact(size.cells());
    let is_alone = boards.len() == 1;
    let read = |(index, cells)| {
        B::read(size, cells).map_err(|error| match is_alone {
            true => value_error(error),
            false => value_error(format!("board {index}: {error}")),
        })
    };
    boards.enumerate().map(read).collect()
}

pub fn read_board<B: Cells>(exponents: &Exponents) -> PyResult<B> {
    read_boards(exponents)?.pop().ok_or_else(|| value_error("there is no board"))
}

pub fn read_action(action: i64) -> Result<Direction, String> {
    let direction = usize::try_from(action).ok().and_then(|at| Direction::ALL.get(at).copied());
    direction.ok_or_else(|| format!("{action} is not an action; use 0 (up), 1 (right), 2 (down) or 3 (left)"))
}

/// Hands `elements` over to NumPy without copying them.
pub fn array<T: Element, D: Dimension>(
    py: Python<'_>,
    shape: impl IntoDimension<Dim = D>,
    elements: Vec<T>,
) -> Bound<'_, PyArray<T, D>> {
    let shaped = Array::from_shape_vec(shape.into_dimension(), elements);
    PyArray::from_owned_array(py, shaped.expect("the shape fits the elements"))
}

pub fn flat<T: Element, const N: usize>(py: Python<'_>, rows: Vec<[T; N]>) -> Flat<'_, T> {
    PyArray1::from_vec(py, rows.into_flattened())
}

pub fn board_array(py: Python<'_>, board: Grid) -> BoardArray<'_> {
    array(py, [board.size().rows(), board.size().columns()], board.exponents().into())
}
