//! The final score that the best boards with each tile sum can expect. A small net learns only how far a board
//! falls short of it.

use crate::Board;
use crate::grid::points_to_build;
use crate::outlook::POINTS_SKIPPED;

/// The points that even a board with no future is taken to have ahead, so that no span is 0.
const LEAST_SPAN: f32 = 4.0;

/// The score that a game with these tiles can be expected to have, which is its final score if it ends there.
#[inline]
pub fn worth(afterstate: &Board, sum: u32) -> f32 {
    afterstate.points_built() as f32 - POINTS_SKIPPED as f32 * sum as f32
}

/// For each even tile sum, the best boards' chance of dying before the next, and the final score that this gives.
#[derive(Clone, Debug, PartialEq)]
pub struct Ceiling {
    hazards: Vec<f32>,
    scores: Vec<f32>,
    /// The sum of the hazards of all earlier tile sums.
    passed: Vec<f32>,
}

impl Ceiling {
    /// The ceiling with these hazards, if each is a chance below 1.
    pub fn new(hazards: Vec<f32>) -> Option<Ceiling> {
        let mut scores = vec![merged(hazards.len()); hazards.len() + 1];
        for (at, hazard) in hazards.iter().enumerate().rev() {
            scores[at] = (scores[at + 1] - hazard * (scores[at + 1] - merged(at))).max(merged(at));
        }
        let passed =
            hazards.iter().scan(0.0, |total, hazard| Some(std::mem::replace(total, *total + hazard)));
        let passed = passed.collect();
        hazards.iter().all(|hazard| (0.0..1.0).contains(hazard)).then_some(Ceiling {
            hazards,
            scores,
            passed,
        })
    }

    /// The lowest ceiling that leaves the share `margin` of the points ahead above a score for each even tile sum.
    pub fn above(scores: &[f32], margin: f32) -> Ceiling {
        let (mut hazards, mut later) = (vec![0.0; scores.len()], merged(scores.len()));
        for at in (0..scores.len()).rev() {
            // With no hazard below 0 a ceiling never falls, so it must clear all earlier scores too.
            let highest = scores[..=at].iter().fold(merged(at), |highest, &score| highest.max(score));
            let span = (later - merged(at)).max(LEAST_SPAN);
            hazards[at] = ((later - highest - margin * (highest - merged(at))) / span).clamp(0.0, 0.99);
            later = (later - hazards[at] * (later - merged(at))).max(merged(at));
        }
        Ceiling::new(hazards).expect("the hazards are clamped")
    }

    /// The hazard of each even tile sum.
    pub fn hazards(&self) -> &[f32] {
        &self.hazards
    }

    /// The final score to expect of the best boards with this tile sum.
    #[inline]
    pub fn at(&self, sum: u32) -> f32 {
        self.scores[(sum as usize / 2).min(self.hazards.len())]
    }

    /// The hazard of the best boards on the way from one tile sum to another.
    pub(crate) fn between(&self, from: u32, to: u32) -> f64 {
        let passed = |sum: u32| self.passed[(sum as usize / 2).min(self.passed.len() - 1)];
        f64::from(passed(to.max(from)) - passed(from))
    }
}

/// Just above the most that a board can be worth with twice this tile sum, which is when its tiles have all merged.
fn merged(half_sum: usize) -> f32 {
    let tiles = (1..16).filter(|exponent| (2 * half_sum) >> exponent & 1 == 1);
    tiles.map(points_to_build).sum::<u32>() as f32 - POINTS_SKIPPED as f32 * (2 * half_sum) as f32
        + LEAST_SPAN
}
