//! Many games, and their statistics.

use std::collections::BTreeMap;

use cpu_time::ThreadTime;
use pyo3::prelude::*;
use tilemax_engine::{Ending, Game, Summary};

use crate::arrays::{Exponents, read_board};
use crate::game::start;
use crate::parallel::{self, Spread};
use crate::player::{Player, play_out};
use crate::sizes::{either, fastest, read_size};
use crate::value_error;

/// For each seed: the score, the largest tile, the moves and the seconds of CPU.
#[pyfunction]
pub fn play_games(
    py: Python<'_>,
    player: &Player,
    seeds: Vec<u64>,
    size: &str,
    board: Option<Exponents>,
    threads: Option<usize>,
) -> PyResult<Vec<(u32, u32, usize, f64)>> {
    let (size, board) = (read_size(size)?, board.as_ref().map(read_board).transpose()?);
    parallel::map(py, seeds, Spread::heavy(threads), player.builder(), move |player, seed, stop| {
        let clock = ThreadTime::now();
        either!(fastest(start(seed, size, board).board()), first => {
            let game = play_out(Game::on(first, seed), &mut **player, stop)?;
            Ok((game.score(), game.board().max_tile(), game.moves(), clock.elapsed().as_secs_f64()))
        })
    })?
}

/// The mean score, its interval, the median, and the share that reached each tile.
type Figures = (f64, Option<f64>, f64, BTreeMap<u32, f64>);

#[pyfunction]
pub fn summarise(endings: Vec<(u32, u32)>, size: &str) -> PyResult<Figures> {
    let endings: Vec<_> = endings.into_iter().map(|(score, max_tile)| Ending { score, max_tile }).collect();
    let summary = Summary::new(&endings).ok_or_else(|| value_error("there are no games"))?;
    let reached = read_size(size)?.benched_tiles().map(|tile| (tile, summary.reached(tile))).collect();
    Ok((summary.mean_score, summary.ci95, summary.median_score, reached))
}
