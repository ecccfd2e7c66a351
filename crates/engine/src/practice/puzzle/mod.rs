//! Puzzles: boards with one clearly best move.

mod finder;
mod games;
mod jury;
mod rating;
mod theme;

use serde::{Deserialize, Serialize};

pub(super) use finder::Finder;
pub use rating::{Difficulty, Rating};
pub use theme::Theme;

use super::Assessment;
use crate::Direction;

/// A board to find the move on. An answer is right if the assessment approves of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Puzzle {
    /// The board and its moves.
    pub assessment: Assessment,
    /// The most tempting wrong move. In a player's own mistake, the one that they made.
    pub lure: Direction,
    /// What it is about. A player's own mistake may fit no theme.
    pub theme: Option<Theme>,
    /// On the scale of a [`Rating`]. A player's own mistake is not rated.
    pub difficulty: Option<u32>,
}
