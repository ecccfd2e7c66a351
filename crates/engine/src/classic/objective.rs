//! What each goal makes of a move and of a leaf.

use crate::{Goal, Position};

/// With a tile as the goal, an evaluation of this is worth 3/4, and its negative 1/4.
const SQUASH: f64 = 10_000.0;

/// A goal, as it applies to one search.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Objective(Goal);

impl Objective {
    pub fn new(goal: Goal, root: &impl Position) -> Objective {
        Objective(if Objective(goal).is_won(root) { Goal::Survive } else { goal })
    }

    #[inline(always)]
    pub fn is_won(self, board: &impl Position) -> bool {
        matches!(self.0, Goal::Tile(tile) if largest_tile(board) >= tile)
    }

    /// What a move adds to the value of the line that it is on.
    #[inline(always)]
    pub fn reward<B: Position>(self, before: &B, after: &B) -> f64 {
        if matches!(self.0, Goal::Score) { points(before, after) } else { 0.0 }
    }

    /// The value of a board that the search does not look past.
    #[inline(always)]
    pub fn leaf(self, board: &impl Position, evaluation: f64, is_lost: bool) -> f64 {
        match self.0 {
            Goal::Survive | Goal::Score => evaluation,
            Goal::MaxTile => evaluation + f64::from(largest_tile(board)),
            Goal::Tile(_) if self.is_won(board) => 1.0,
            Goal::Tile(_) if is_lost => 0.0,
            Goal::Tile(_) => 0.5 + 0.5 * evaluation / (evaluation.abs() + SQUASH),
        }
    }
}

// These two are kept out of line: inlined, they slow the search for every other goal.

#[inline(never)]
fn largest_tile(board: &impl Position) -> u32 {
    board.max_tile()
}

#[inline(never)]
fn points<B: Position>(before: &B, after: &B) -> f64 {
    f64::from(after.points_built() - before.points_built())
}
