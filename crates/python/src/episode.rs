//! One environment: a game without its history, and what ends it.

use numpy::PyArray1;
use pyo3::prelude::*;
use tilemax_engine::{BareGame, Board, Direction, Grid, Size};

use crate::arrays::{BoardArray, Exponents, Flat, board_array, read_action, read_board};
use crate::sizes::{BySize, Cells, either, fastest, read_size};
use crate::value_error;

/// The board's code, the seed, the moves, the score and the run of illegal actions.
pub type State = (String, u64, usize, u32, u32);

#[pyclass(module = "tilemax._native")]
pub struct Episode(pub BySize<Run<Board>, Run<Grid>>);

#[pymethods]
impl Episode {
    /// An episode that is yet to be reset.
    #[new]
    pub fn new(size: &str, target_tile: Option<u32>, max_illegal_run: Option<u32>) -> PyResult<Episode> {
        Ok(Episode(match fastest(Grid::empty(read_size(size)?)) {
            BySize::Standard(empty) => BySize::Standard(Run::new(empty, target_tile, max_illegal_run)),
            BySize::Other(empty) => BySize::Other(Run::new(empty, target_tile, max_illegal_run)),
        }))
    }

    fn reset(&mut self, seed: Option<u64>, board: Option<Exponents>) -> PyResult<()> {
        either!(&mut self.0, run => {
            let board = board.as_ref().map(read_board).transpose()?;
            board.map(|board| run.check_start(board)).transpose().map_err(value_error)?;
            run.restart(seed, board);
            Ok(())
        })
    }

    /// The reward, and whether the episode is terminated and truncated.
    fn step(&mut self, action: i64) -> PyResult<(f64, bool, bool)> {
        let direction = read_action(action).map_err(value_error)?;
        either!(&mut self.0, run => {
            run.count(direction);
            Ok((run.game.play(direction).unwrap_or(0).into(), run.is_terminated(), run.is_truncated()))
        })
    }

    /// The board, the action mask, the score, the largest tile, and whether the last action was illegal.
    fn view<'py>(&self, py: Python<'py>) -> (BoardArray<'py>, Flat<'py, i8>, u32, u32, bool) {
        either!(&self.0, run => run.view(py))
    }

    fn state(&self) -> State {
        either!(&self.0, run => run.state())
    }

    fn restore(&mut self, state: State) -> PyResult<()> {
        either!(&mut self.0, run => run.restore(state))
    }
}

/// An episode on one type of board.
#[derive(Clone)]
pub struct Run<B> {
    pub game: BareGame<B>,
    pub illegal_run: u32,
    /// The actions taken, illegal ones included.
    pub steps: u64,
    pub max_steps: u64,
    empty: B,
    target_tile: u32,
    max_illegal_run: u32,
}

impl<B: Cells> Run<B> {
    fn new(empty: B, target_tile: Option<u32>, max_illegal_run: Option<u32>) -> Run<B> {
        Run {
            game: BareGame::resume(empty, 0, 0, 0),
            illegal_run: 0,
            steps: 0,
            max_steps: u64::MAX,
            empty,
            target_tile: target_tile.unwrap_or(u32::MAX),
            max_illegal_run: max_illegal_run.unwrap_or(u32::MAX),
        }
    }

    pub fn check_start(&self, board: B) -> Result<(), &'static str> {
        if board.grid().is_over() {
            Err("an episode cannot start from a board with no legal move")
        } else if board.max_tile() >= self.target_tile {
            Err("an episode cannot start from a board that has reached target_tile")
        } else {
            Ok(())
        }
    }

    /// Starts the game with this seed, or else with the one that follows the last game's.
    pub fn restart(&mut self, seed: Option<u64>, board: Option<B>) {
        // A full-period congruential step. Adding 1 would replay the games of the next environment.
        let following =
            self.game.seed().wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let seed = seed.unwrap_or(following);
        self.game = match board {
            Some(board) => BareGame::resume(board, seed, 0, 0),
            None => BareGame::opened_on(self.empty, seed),
        };
        (self.illegal_run, self.steps) = (0, 0);
    }

    /// Notes the action that is about to be taken.
    #[inline(always)]
    pub fn count(&mut self, direction: Direction) {
        let is_legal = self.game.is_legal(direction);
        self.illegal_run = if is_legal { 0 } else { self.illegal_run.saturating_add(1) };
        self.steps += 1;
    }

    pub fn is_terminated(&self) -> bool {
        self.game.is_over() || self.game.max_tile() >= self.target_tile
    }

    pub fn is_truncated(&self) -> bool {
        self.illegal_run >= self.max_illegal_run || self.steps >= self.max_steps
    }

    fn view<'py>(&self, py: Python<'py>) -> (BoardArray<'py>, Flat<'py, i8>, u32, u32, bool) {
        let (game, mask) = (&self.game, PyArray1::from_slice(py, &self.game.legal().map(i8::from)));
        (board_array(py, game.board().grid()), mask, game.score(), game.max_tile(), self.illegal_run > 0)
    }

    pub fn state(&self) -> State {
        let game = &self.game;
        (game.board().grid().code(), game.seed(), game.moves(), game.score(), self.illegal_run)
    }

    pub fn restore(&mut self, state: State) -> PyResult<()> {
        let (code, seed, moves, score, illegal_run) = state;
        let board = Grid::from_code(&code, Size::STANDARD).and_then(B::from_grid).map_err(value_error)?;
        (self.game, self.illegal_run) = (BareGame::resume(board, seed, moves, score), illegal_run);
        Ok(())
    }
}

impl<B> AsMut<BareGame<B>> for Run<B> {
    fn as_mut(&mut self) -> &mut BareGame<B> {
        &mut self.game
    }
}
