//! What to practise after a review.

use serde::Serialize;

use super::{Drill, Lesson, Theme};
use crate::practice::WINNING_TILE;
use crate::{Position, Review};

/// The one thing to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum NextStep {
    Lesson { lesson: Lesson },
    Mistakes { due: usize },
    Puzzles { theme: Theme },
    Drill { goal: u32 },
}

impl NextStep {
    /// The path for one who has not made 2048, then their own mistakes, their costliest habit, or their next tile.
    pub fn after(review: &Review<impl Position>, passed: &[Lesson], due: usize) -> NextStep {
        // Lessons and drills are on 4×4, so a tile counts as the one that is as near to winning there.
        let share = f64::from(review.board.max_tile()) / f64::from(review.board.size().winning_tile());
        let largest = (share * f64::from(WINNING_TILE)) as u32;
        // Whoever has a game to review has merged tiles.
        let lesson = Lesson::next(&[passed, &[Lesson::Merge]].concat()).filter(|_| largest < WINNING_TILE);
        if let Some(lesson) = lesson {
            NextStep::Lesson { lesson }
        } else if due > 0 {
            NextStep::Mistakes { due }
        } else if let Some(theme) = review.habit.and_then(Theme::of_kind) {
            NextStep::Puzzles { theme }
        } else {
            let [least, .., most] = Drill::GOALS;
            NextStep::Drill { goal: (2 * largest).clamp(least, most) }
        }
    }
}
