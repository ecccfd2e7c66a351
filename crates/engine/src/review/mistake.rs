//! A move that cost enough to be graded.

use serde::{Deserialize, Serialize};

use super::MistakeKind;
use crate::{Board, Direction, Grade};

/// A move that a deeper search confirmed to be clearly worse than the best.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "StoredMistake", type_params = ""))]
pub struct Mistake<B = Board> {
    /// Which move it was, from 1.
    #[serde(rename = "move")]
    pub number: usize,
    /// The board that it was played on.
    #[cfg_attr(feature = "typescript", tsify(type = "Board"))]
    pub board: B,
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
    /// The next tile: twice the largest, and on 4×4 at least 2048.
    #[serde(default)]
    pub target: u32,
    /// The chance of making it, after the move.
    #[serde(default)]
    pub chance: f64,
    /// That chance had the best move been played.
    #[serde(default)]
    pub best_chance: f64,
    /// For up, right, down and left, whether that move was the best or about as good.
    #[serde(default)]
    pub sound: [bool; 4],
    /// Whether it put the game in danger, and the danger passed.
    #[serde(default)]
    pub escaped: bool,
    /// Whether it is from [an expert's game](super::Review::is_expert), and so comes with no lesson.
    #[serde(default)]
    pub expert: bool,
}
