//! A move that cost enough to be graded.

use serde::{Deserialize, Serialize};

use super::MistakeKind;
use crate::{Board, Direction, Grade};

/// A move that a deeper search confirmed to be clearly worse than the best.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Mistake {
    /// Which move it was, from 1.
    #[serde(rename = "move")]
    pub number: usize,
    /// The board that it was played on.
    pub board: Board,
    /// The move that was played.
    pub played: Direction,
    /// The best move.
    pub best: Direction,
    /// How bad it was.
    pub grade: Grade,
    /// What sort of mistake it was.
    pub kind: MistakeKind,
    /// The tile that left its corner or was trapped.
    pub tile: Option<u32>,
    /// How much it raised the log-odds of losing.
    pub cost: f64,
    /// The risk after it.
    pub risk: f64,
    /// The risk had the best move been played.
    pub best_risk: f64,
    /// Whether it was made on a crowded board, in under a second and no slower than the player's median.
    pub hurried: bool,
    /// Whether the game was lost without ever making up half of this move's cost.
    pub decisive: bool,
}
