//! The rules, on batches of boards.

use numpy::PyArray1;
use pyo3::prelude::*;
use tilemax_engine::internals::Backend;
use tilemax_engine::{Board, Grid, Size, Spawn};

use crate::arrays::{BoardArray, Exponents, Flat, board_array, flat, read_board, read_boards, size_of};
use crate::parallel::{self, Spread};
use crate::sizes::{Cells, read_size};
use crate::value_error;

const TRIFLE: usize = 4096;

type Afterstates<'py> = (Flat<'py, u8>, Flat<'py, i64>, Flat<'py, bool>);
type Spawns<'py> = (Flat<'py, u8>, Flat<'py, f64>);

#[pyfunction]
pub fn parse_board<'py>(py: Python<'py>, text: &str, size: Option<&str>) -> PyResult<BoardArray<'py>> {
    Ok(board_array(py, Grid::read(text, size.map(read_size).transpose()?).map_err(value_error)?))
}

#[pyfunction]
pub fn format_board(board: Exponents) -> PyResult<String> {
    Ok(read_board::<Grid>(&board)?.to_string())
}

/// For each board and move: the board after it, its points, and whether it is legal.
#[pyfunction]
pub fn afterstates<'py>(
    py: Python<'py>,
    boards: Exponents,
    threads: Option<usize>,
) -> PyResult<Afterstates<'py>> {
    match size_of(&boards)? {
        Size::STANDARD => afterstates_of::<Board>(py, &boards, threads),
        _ => afterstates_of::<Grid>(py, &boards, threads),
    }
}

fn afterstates_of<'py, B: Cells>(
    py: Python<'py>,
    boards: &Exponents,
    threads: Option<usize>,
) -> PyResult<Afterstates<'py>> {
    let backend = Backend::fastest();
    let (after, (points, legal)): (Vec<_>, (Vec<_>, Vec<_>)) = each(py, boards, threads, move |board: B| {
        let (after, built) = (board.slide_all(backend), board.points_built());
        (after, (after.map(|it| (it.points_built() - built).into()), after.map(|it| it != board)))
    })?;
    Ok((PyArray1::from_vec(py, B::bytes(after.into_flattened())), flat(py, points), flat(py, legal)))
}

/// For each board, cell and new tile: the board with it, and its probability.
#[pyfunction]
pub fn spawns<'py>(py: Python<'py>, boards: Exponents, threads: Option<usize>) -> PyResult<Spawns<'py>> {
    match size_of(&boards)?.cells() {
        8 => spawns_of::<Grid, 16>(py, &boards, threads),
        9 => spawns_of::<Grid, 18>(py, &boards, threads),
        12 => spawns_of::<Grid, 24>(py, &boards, threads),
        16 => spawns_of::<Board, 32>(py, &boards, threads),
        _ => spawns_of::<Grid, 50>(py, &boards, threads),
    }
}

/// `SPAWNS` counts a 2 and a 4 for each cell.
fn spawns_of<'py, B: Cells, const SPAWNS: usize>(
    py: Python<'py>,
    boards: &Exponents,
    threads: Option<usize>,
) -> PyResult<Spawns<'py>> {
    let (next, chances): (Vec<_>, Vec<_>) = each(py, boards, threads, |board: B| {
        let (mut next, mut chances) = ([board; SPAWNS], [0.0; SPAWNS]);
        for (spawn @ Spawn { cell, four }, chance) in board.grid().spawns() {
            let at = 2 * usize::from(cell) + usize::from(four);
            (next[at], chances[at]) = (board.with(cell.into(), spawn.exponent()), chance);
        }
        (next, chances)
    })?;
    Ok((PyArray1::from_vec(py, B::bytes(next.into_flattened())), flat(py, chances)))
}

fn each<B: Cells, T: Send + 'static, C>(
    py: Python<'_>,
    boards: &Exponents,
    threads: Option<usize>,
    work: impl Fn(B) -> T + Send + Sync + 'static,
) -> PyResult<C>
where
    C: FromIterator<T> + rayon::iter::FromParallelIterator<T> + Send + 'static,
{
    let spread = Spread { threads, trifle: TRIFLE };
    parallel::map(py, read_boards(boards)?, spread, || (), move |(), board, _| work(board))
}
