//! What the grades of a drill add up to.

use serde::Serialize;

use crate::grade::accuracy;
use crate::practice::Assessment;
use crate::{Direction, Grade};

/// A drill's figures so far. Only the first try on each board counts, so taking a move back does not mend them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    /// As in a review, from 0 to 100; `None` until a choice has mattered.
    pub accuracy: Option<f64>,
    /// The sound moves since the last that had a grade.
    pub streak: usize,
    /// The longest streak.
    pub best_streak: usize,
    /// The number of moves with each grade, the mildest first.
    pub graded: [usize; 3],
    /// The share of the engine's chance that these moves kept.
    pub kept: f64,
    /// Whether the endgame solver graded any of the moves.
    pub solved: bool,
}

impl Tally {
    pub(super) fn of(tries: &[(Assessment, Direction)]) -> Tally {
        let mut tally = Tally { kept: 1.0, ..Tally::default() };
        let cost = |&(assessment, played): &(Assessment, Direction)| assessment.cost(played).unwrap_or(0.0);
        for attempt in tries {
            let grade = attempt.0.grade(attempt.1);
            grade.into_iter().for_each(|grade| tally.graded[grade as usize] += 1);
            tally.streak = if grade.is_some() { 0 } else { tally.streak + 1 };
            tally.best_streak = tally.best_streak.max(tally.streak);
            tally.kept *= attempt.0.hope_kept(attempt.1);
        }
        tally.solved = tries.iter().any(|(assessment, _)| assessment.solved);
        // On an open board the costs are noise, and so is their ratio.
        let has_mattered = tries.iter().any(|(assessment, _)| Grade::of(assessment.stake()).is_some());
        let choices = tries.iter().map(|attempt| (cost(attempt), attempt.0.stake()));
        tally.accuracy = accuracy(choices).filter(|_| has_mattered);
        tally
    }
}
