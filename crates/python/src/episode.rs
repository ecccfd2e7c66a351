//! One environment: a game without its history, and what ends it.

use numpy::PyArray1;
use pyo3::prelude::*;
use tilemax_engine::{BareGame, Board, Direction};

use crate::arrays::{BoardArray, Exponents, Flat, board_array, read_action, read_board};
use crate::value_error;

/// The board's code, the seed, the moves, the score and the run of illegal actions.
pub type State = (String, u64, usize, u32, u32);

#[pyclass(module = "tilemax._native")]
#[derive(Clone)]
pub struct Episode {
    pub game: BareGame,
    pub illegal_run: u32,
    /// The actions taken, illegal ones included.
    pub steps: u64,
    pub max_steps: u64,
    target_tile: u32,
    max_illegal_run: u32,
}

#[pymethods]
impl Episode {
    /// An episode that is yet to be reset.
    #[new]
    pub fn new(target_tile: Option<u32>, max_illegal_run: Option<u32>) -> Episode {
        Episode {
            game: BareGame::resume(Board::default(), 0, 0, 0),
            illegal_run: 0,
            steps: 0,
            max_steps: u64::MAX,
            target_tile: target_tile.unwrap_or(u32::MAX),
            max_illegal_run: max_illegal_run.unwrap_or(u32::MAX),
        }
    }

    fn reset(&mut self, seed: Option<u64>, board: Option<Exponents>) -> PyResult<()> {
        let board = board.as_ref().map(read_board).transpose()?;
        board.map(|board| self.check_start(&board)).transpose().map_err(value_error)?;
        self.restart(seed, board);
        Ok(())
    }

    /// The reward, and whether the episode is terminated and truncated.
    fn step(&mut self, action: i64) -> PyResult<(f64, bool, bool)> {
        let direction = read_action(action).map_err(value_error)?;
        self.count(direction);
        Ok((self.game.play(direction).unwrap_or(0).into(), self.is_terminated(), self.is_truncated()))
    }

    /// The board, the action mask, the score, the largest tile, and whether the last action was illegal.
    fn view<'py>(&self, py: Python<'py>) -> (BoardArray<'py>, Flat<'py, i8>, u32, u32, bool) {
        let (game, mask) = (&self.game, PyArray1::from_slice(py, &self.game.legal().map(i8::from)));
        (board_array(py, game.board()), mask, game.score(), game.max_tile(), self.illegal_run > 0)
    }

    pub fn state(&self) -> State {
        let game = &self.game;
        (game.board().code(), game.seed(), game.moves(), game.score(), self.illegal_run)
    }

    pub fn restore(&mut self, state: State) -> PyResult<()> {
        let (code, seed, moves, score, illegal_run) = state;
        self.game = BareGame::resume(Board::from_code(&code).map_err(value_error)?, seed, moves, score);
        self.illegal_run = illegal_run;
        Ok(())
    }
}

impl Episode {
    pub fn check_start(&self, board: &Board) -> Result<(), &'static str> {
        if board.is_over() {
            Err("an episode cannot start from a board with no legal move")
        } else if board.max_tile() >= self.target_tile {
            Err("an episode cannot start from a board that has reached target_tile")
        } else {
            Ok(())
        }
    }

    /// Starts the game with this seed, or else with the one that follows the last game's.
    pub fn restart(&mut self, seed: Option<u64>, board: Option<Board>) {
        // A full-period congruential step. Adding 1 would replay the games of the next environment.
        let following =
            self.game.seed().wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        let seed = seed.unwrap_or(following);
        self.game = board.map_or_else(|| BareGame::new(seed), |board| BareGame::resume(board, seed, 0, 0));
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
}

impl AsMut<BareGame> for Episode {
    fn as_mut(&mut self) -> &mut BareGame {
        &mut self.game
    }
}
