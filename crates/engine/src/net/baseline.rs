//! The part of the risk that even the best boards run, which depends on the tile sum alone.
//!
//! The net learns only a board's excess over it. Otherwise the deadly end of a stage would drown the small
//! differences between the moves that lead there. Each stage has its own, since one whose large tiles all merge
//! at its end is far easier than one that must leave them in order.

use super::Net;
use super::shape::{MOMENTS, moment};
use crate::Size;

const MAX_SUM: u32 = Size::STANDARD.largest_sum();
/// The points that a risk looks ahead: a move adds 2.2 to the tile sum, on average.
const AHEAD: u32 = Net::HORIZON as u32 * 22 / 10;

/// For each moment, the baseline's chance of dying before the tile sum has risen by 2.
#[derive(Clone, Debug, PartialEq)]
pub struct Baseline {
    hazards: Vec<f32>,
    /// The logarithm of the chance of getting to each even tile sum.
    log_survival: Vec<f64>,
}

impl Baseline {
    /// The baseline with these hazards, if there is a chance below 1 for each moment.
    pub fn new(hazards: Vec<f32>) -> Option<Baseline> {
        if hazards.len() != MOMENTS || !hazards.iter().all(|hazard| (0.0..1.0).contains(hazard)) {
            return None;
        }
        let logs = Vec::from_iter(hazards.iter().map(|&hazard| libm::log1p(-f64::from(hazard))));
        let sums = (0..=MAX_SUM + AHEAD).step_by(2);
        let pass = |total: &mut f64, sum| Some(std::mem::replace(total, *total + logs[moment(sum)]));
        Some(Baseline { log_survival: sums.scan(0.0, pass).collect(), hazards })
    }

    /// The hazard of each moment.
    pub fn hazards(&self) -> &[f32] {
        &self.hazards
    }

    /// The least risk of an afterstate with the tile sum `sum`, in a search from the tile sum `root`.
    ///
    /// All of a search's risks end at one tile sum, so that lines of different lengths compare fairly.
    #[inline]
    pub fn floor(&self, root: u32, sum: u32) -> f32 {
        self.between(sum, root + AHEAD)
    }

    /// The baseline's chance of dying on the way from one tile sum to another.
    #[inline]
    pub fn between(&self, from: u32, to: u32) -> f32 {
        let log_survival = |sum: u32| self.log_survival[sum.min(MAX_SUM + AHEAD) as usize / 2];
        -libm::expm1f((log_survival(to) - log_survival(from.min(to))) as f32)
    }
}
