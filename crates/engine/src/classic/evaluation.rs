//! An evaluation from outside, as the search calls it.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use crate::{Board, Language, PlayerError, say};

/// The largest size of an evaluation. The search adds them up, and the sum must stay finite.
const LIMIT: f64 = 1e300;

type Function = dyn FnMut(&Board) -> f64 + Send;

pub(super) enum Evaluation {
    /// A function, which is not called again once it has failed.
    Function {
        /// The mutex is never locked. It keeps a search `Sync` though the function need not be.
        evaluate: Mutex<Box<Function>>,
        failure: Option<PlayerError>,
    },
    /// Looks boards up. One that is not there yet is listed, and is worth 0 until it is given a value.
    Listed { boards: Vec<Board>, values: HashMap<Board, f64> },
}

impl Evaluation {
    pub fn function(evaluate: impl FnMut(&Board) -> f64 + Send + 'static) -> Evaluation {
        Evaluation::Function { evaluate: Mutex::new(Box::new(evaluate)), failure: None }
    }

    pub fn of(&mut self, board: &Board) -> f64 {
        match self {
            Evaluation::Function { failure: Some(_), .. } => 0.0,
            Evaluation::Function { evaluate, failure } => {
                let value = evaluate.get_mut().unwrap_or_else(PoisonError::into_inner)(board);
                *failure = checked(board, value).err();
                value
            }
            Evaluation::Listed { boards, values } => *values.entry(*board).or_insert_with(|| {
                boards.push(*board);
                0.0
            }),
        }
    }

    pub fn failure(&self) -> Option<&PlayerError> {
        match self {
            Evaluation::Function { failure, .. } => failure.as_ref(),
            Evaluation::Listed { .. } => None,
        }
    }

    pub fn forget_failure(&mut self) {
        if let Evaluation::Function { failure, .. } = self {
            *failure = None;
        }
    }
}

/// The value of a board, if the search can work with it.
pub(super) fn checked(board: &Board, value: f64) -> Result<f64, PlayerError> {
    if value.abs() <= LIMIT {
        return Ok(value);
    }
    Err(PlayerError::Failed(say!(Language::English, bad_evaluation(board.code(), format!("{value:e}")))))
}
