//! The four moves.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A move. Directions are numbered up, right, down, left, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Direction {
    /// Towards the top row.
    Up,
    /// Towards the last column.
    Right,
    /// Towards the bottom row.
    Down,
    /// Towards the first column.
    Left,
}

impl Direction {
    /// Every direction, in order of number.
    pub const ALL: [Direction; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// `"up"`, `"right"`, `"down"` or `"left"`.
    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// The first letter of the name.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// The cell that is `step` cells from the destination edge, in the `line`th row or column.
    pub(crate) const fn cell(self, line: usize, step: usize) -> usize {
        match self {
            Self::Up => 4 * step + line,
            Self::Right => 4 * line + 3 - step,
            Self::Down => 4 * (3 - step) + line,
            Self::Left => 4 * line + step,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
