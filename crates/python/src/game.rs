//! A game with its history, and its review.

use numpy::PyArray1;
use pyo3::prelude::*;
use tilemax_engine::{self as engine, Grid, Record, Review, Reviewer, Size, Trend};

use crate::arrays::{BoardArray, Exponents, Flat, board_array, read_action, read_board};
use crate::player::{Net, settings_with};
use crate::sizes::read_size;
use crate::value_error;

#[pyclass(module = "tilemax._native")]
pub struct Game(pub engine::Game<Grid>);

#[pymethods]
impl Game {
    #[new]
    fn new(seed: u64, size: &str, board: Option<Exponents>) -> PyResult<Game> {
        Ok(Game(start(seed, read_size(size)?, board.as_ref().map(read_board).transpose()?)))
    }

    #[staticmethod]
    fn read(file: &[u8], spare_seed: u64) -> PyResult<Game> {
        let record = Record::import_sized(file, None).map_err(value_error)?.record;
        engine::Game::from_record(&record, spare_seed).map(Game).map_err(value_error)
    }

    fn record(&self) -> String {
        self.0.record().to_json()
    }

    fn play(&mut self, action: i64) -> PyResult<Option<u32>> {
        Ok(self.0.play(read_action(action).map_err(value_error)?).map(|outcome| outcome.points))
    }

    fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }

    fn board<'py>(&self, py: Python<'py>) -> BoardArray<'py> {
        board_array(py, self.0.board())
    }

    fn legal<'py>(&self, py: Python<'py>) -> Flat<'py, bool> {
        PyArray1::from_slice(py, &self.0.board().afterstates().map(|after| after.is_some()))
    }

    fn size(&self) -> String {
        self.0.board().size().to_string()
    }

    fn score(&self) -> u32 {
        self.0.score()
    }

    fn max_tile(&self) -> u32 {
        self.0.board().max_tile()
    }

    fn moves(&self) -> usize {
        self.0.moves()
    }

    fn seed(&self) -> u64 {
        self.0.seed()
    }

    fn is_won(&self) -> bool {
        self.0.is_won()
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The review, as JSON.
    fn review(
        &self,
        py: Python<'_>,
        language: &str,
        net: Option<&Net>,
        endgames: Vec<u32>,
    ) -> PyResult<String> {
        let language = language.parse().map_err(value_error)?;
        let nets = settings_with(net, self.0.board().size())?;
        let judge = nets.evaluator(nets.size).map_err(value_error)?;
        let mut reviewer = Reviewer::with_evaluator(&self.0.record(), judge).map_err(value_error)?;
        for target in endgames {
            reviewer.check_endgame(target, nets.net().map_err(value_error)?).map_err(value_error)?;
        }
        while py.detach(|| reviewer.step()) < 1.0 {
            py.check_signals()?;
        }
        Ok(reviewer.finish().to_json(language))
    }
}

/// The trend of a JSON list of reviews, as JSON.
#[pyfunction]
pub fn trend(reviews: &str, language: &str) -> PyResult<String> {
    let reviews: Vec<Review<Grid>> = serde_json::from_str(reviews).map_err(value_error)?;
    Ok(Trend::new(&reviews).to_json(language.parse().map_err(value_error)?))
}

/// A new game, or one that goes on from `board`.
pub fn start(seed: u64, size: Size, board: Option<Grid>) -> engine::Game<Grid> {
    board.map_or_else(|| engine::Game::of_size(size, seed), |board| engine::Game::from_grid(board, seed))
}
