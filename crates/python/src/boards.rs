//! The rules, on batches of boards.

use pyo3::prelude::*;
use tilemax_engine::{Board, Direction};

use crate::arrays::{BoardArray, Exponents, Flat, board_array, flat, legal, read_board, read_boards};
use crate::parallel::{self, Spread};
use crate::value_error;

/// A 2 and a 4 for each cell.
const SPAWNS: usize = 32;
const TRIFLE: usize = 4096;

#[pyfunction]
pub fn parse_board<'py>(py: Python<'py>, text: &str) -> PyResult<BoardArray<'py>> {
    Ok(board_array(py, Board::read(text).map_err(value_error)?))
}

#[pyfunction]
pub fn format_board(board: Exponents) -> PyResult<String> {
    Ok(read_board(&board)?.to_string())
}

/// For each board and move: the board after it, its points, and whether it is legal.
#[pyfunction]
pub fn afterstates<'py>(
    py: Python<'py>,
    boards: Exponents,
    threads: Option<usize>,
) -> PyResult<(Flat<'py, u8>, Flat<'py, i64>, Flat<'py, bool>)> {
    let (after, (points, legal)): (Vec<_>, (Vec<_>, Vec<_>)) = each(py, &boards, threads, |board| {
        let slides = Direction::ALL.map(|direction| board.slide(direction));
        let after = slides.map(|slide| slide.map_or(board, |slide| slide.board).exponents());
        (after, (slides.map(|slide| slide.map_or(0, |slide| slide.points.into())), legal(&board)))
    })?;
    Ok((flat(py, after.into_flattened()), flat(py, points), flat(py, legal)))
}

/// For each board, cell and new tile: the board with it, and its probability.
#[pyfunction]
pub fn spawns<'py>(
    py: Python<'py>,
    boards: Exponents,
    threads: Option<usize>,
) -> PyResult<(Flat<'py, u8>, Flat<'py, f64>)> {
    let (next, chances): (Vec<_>, Vec<_>) = each(py, &boards, threads, |board| {
        let (mut next, mut chances) = ([board.exponents(); SPAWNS], [0.0; SPAWNS]);
        for (spawn, chance) in board.spawns() {
            let at = 2 * usize::from(spawn.cell) + usize::from(spawn.four);
            (next[at][usize::from(spawn.cell)], chances[at]) = (spawn.exponent(), chance);
        }
        (next, chances)
    })?;
    Ok((flat(py, next.into_flattened()), flat(py, chances)))
}

fn each<T: Send + 'static, C>(
    py: Python<'_>,
    boards: &Exponents,
    threads: Option<usize>,
    work: impl Fn(Board) -> T + Send + Sync + 'static,
) -> PyResult<C>
where
    C: FromIterator<T> + rayon::iter::FromParallelIterator<T> + Send + 'static,
{
    let spread = Spread { threads, trifle: TRIFLE };
    parallel::map(py, read_boards(boards)?, spread, || (), move |(), board, _| work(board))
}
