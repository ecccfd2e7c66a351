//! The one scale that hints and reviews measure moves on.

use serde::{Deserialize, Serialize};

/// Added to every risk. This is about the risk of a safe board, and ratios of smaller ones are noise.
const LEAST_RISK: f64 = 0.00003;
/// Added to every chance of surviving, so that the last moves of a lost game are not all blunders.
const LEAST_HOPE: f64 = 0.05;
/// In a hard endgame a move can add this much risk and hardly change the odds.
pub(crate) const GRADED_RISE: f64 = 0.05;

/// How bad a mistake is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Grade {
    /// It multiplied the odds of losing by 1.5 or more, or added 5 points to the risk.
    Inaccuracy,
    /// By 2 or more.
    Mistake,
    /// By 4 or more.
    Blunder,
}

impl Grade {
    /// Every grade, the mildest first.
    pub const ALL: [Grade; 3] = [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder];

    pub(crate) fn of(cost: f64) -> Option<Grade> {
        Grade::ALL.into_iter().rfind(|grade| cost >= grade.least_cost())
    }

    /// The grade of a move, from its raw risk and the best move's.
    pub(crate) fn between(risk: f64, best_risk: f64) -> Option<Grade> {
        let by_rise = (risk - best_risk >= GRADED_RISE).then_some(Grade::Inaccuracy);
        Grade::of(log_odds(risk) - log_odds(best_risk)).or(by_rise)
    }

    pub(crate) fn least_cost(self) -> f64 {
        libm::log([1.5, 2.0, 4.0][self as usize])
    }
}

/// How a legal move compares with the best one. Moves are graded only where their values are chances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Standing {
    /// No move is better. Moves with equal values are all the best.
    Best,
    /// It costs too little for any [`Grade`].
    Good,
    /// Its value is lower, on a scale that does not say how much that matters.
    Worse,
    /// It would be a [`Grade::Inaccuracy`].
    Inaccuracy,
    /// It would be a [`Grade::Mistake`].
    Mistake,
    /// It would be a [`Grade::Blunder`].
    Blunder,
}

impl Standing {
    /// The standing of a move that is not the best, from its raw risk and the best move's.
    pub(crate) fn of(risk: f64, best_risk: f64) -> Standing {
        match Grade::between(risk, best_risk) {
            None => Standing::Good,
            Some(Grade::Inaccuracy) => Standing::Inaccuracy,
            Some(Grade::Mistake) => Standing::Mistake,
            Some(Grade::Blunder) => Standing::Blunder,
        }
    }
}

/// A cost for adding up. No move counts for more than a blunder, or the fatal one would drown the rest.
pub(crate) fn capped(cost: f64) -> f64 {
    cost.min(Grade::Blunder.least_cost())
}

/// Of all that the worst moves would have cost, the percentage that was not lost, from each move's cost and
/// its worst alternative's. It is `None` if no choice mattered.
pub(crate) fn accuracy(moves: impl Iterator<Item = (f64, f64)>) -> Option<f64> {
    let (lost, at_stake) = moves
        .fold((0.0, 0.0), |(lost, at_stake), (cost, stake)| (lost + capped(cost), at_stake + capped(stake)));
    (at_stake > 0.0).then(|| 100.0 * (1.0 - lost / at_stake))
}

/// The log-odds of a raw risk. Long before a move can lose the game, it shows here.
pub(crate) fn log_odds(risk: f64) -> f64 {
    libm::log((risk + LEAST_RISK) / (1.0 - risk + LEAST_HOPE))
}
