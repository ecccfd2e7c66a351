//! Rounds rows and corrections so that each bit of the file prevents about as much error as any other.
//!
//! An error costs in proportion to how often it is read, so common rows get fine steps and rare ones coarse steps.

use rayon::prelude::*;
use tilemax_engine::internals::file::{Decoded, EXACT_KEYS, LENGTHS, STEPS, StoredRow};
use tilemax_engine::internals::shape::{KEYS, SLICE_KEYS, WIDTH};
use tilemax_engine::internals::weights::CORRECTION_ONE;

use crate::axes::Axes;
use crate::model::{Correction, Learnt};

/// A step is `coarseness / visits^POWER`. The square root would be best for self-play alone, but a
/// search and a person's board read the rare rows more often than self-play does.
const POWER: f32 = 0.33;
const VERSION_1_POWER: f32 = 0.4;
/// A correction's step, beside a row's. The moves on a board share most of their rows, and so the errors of those.
const CORRECTION_STEP: f32 = 0.3;
/// A slice's step, beside another row's. Nearly every move changes the slices, so their errors seldom cancel.
const SLICE_STEP: f32 = 0.5;
/// The squared error, in steps, that one bit is worth: a bit more quarters the usual error of a twelfth.
const BIT: f32 = 0.1155;
/// About the bits that say that a row or a correction is there.
const ROW_BITS: f32 = 10.0;
const CORRECTION_BITS: f32 = 12.0;
/// About the bits of a multiple that is 0.
const ZERO_BITS: f32 = 0.8;
/// Small multiples take fewer bits, so numbers round down more often than up.
const ROUND_UP_FROM: f32 = 0.58;

pub(crate) struct Rounding<'a> {
    pub learnt: &'a Learnt,
    pub axes: &'a Axes,
    pub coarseness: f32,
}

/// The key of each rounded row in a net file, with the visits that earned it its step.
pub(crate) fn visits(net: &Decoded) -> impl Iterator<Item = (usize, u32)> {
    let power = if net.version == 1 { VERSION_1_POWER } else { POWER };
    let visits = move |key, step| (scale(key) * net.coarseness / f32::from(step)).powf(1.0 / power) as u32;
    net.steps().map(move |(key, step)| (key, visits(key, step).max(1)))
}

fn scale(key: usize) -> f32 {
    if key < SLICE_KEYS { 1.0 } else { SLICE_STEP }
}

impl Rounding<'_> {
    pub fn rows(&self) -> Vec<StoredRow> {
        let learnt =
            (0..KEYS).into_par_iter().filter(|key| self.learnt.visits[*key] > 0 && !EXACT_KEYS.contains(key));
        learnt.filter_map(|key| self.row(key)).collect()
    }

    pub fn corrections(&self) -> Vec<i8> {
        let round = |&Correction { value, visits }: &Correction| {
            let value = value * CORRECTION_ONE as f32;
            let wanted = CORRECTION_STEP * self.step(visits) * self.axes.effect * CORRECTION_ONE as f32;
            if value * value <= BIT * CORRECTION_BITS * wanted * wanted {
                return 0;
            }
            let step = (wanted as u32).max(1).next_power_of_two() as f32;
            ((value / step).round() * step) as i8
        };
        self.learnt.corrections.par_iter().map(round).collect()
    }

    fn step(&self, visits: u32) -> f32 {
        self.coarseness / (visits as f32).powf(POWER)
    }

    /// The row up to the last axis that is worth its bits, if any is.
    fn row(&self, key: usize) -> Option<StoredRow> {
        let wanted = scale(key) * self.step(self.learnt.visits[key]);
        let distances = self.axes.measure(&self.learnt.rows[key]);
        // The longest multiple must fit in 16 bits.
        let wanted = distances.iter().fold(wanted, |wanted, distance| wanted.max(distance.abs() / 16_000.0));
        // The steps lie a factor of √2 apart, so this is the nearest.
        let step = STEPS.partition_point(|&step| f32::from(step) < 0.84 * wanted).clamp(1, STEPS.len() - 1);
        let (size, mut multiples) = (f32::from(STEPS[step]), [0; WIDTH]);
        let (mut gain, mut best) = (-BIT * ROW_BITS, (0.0, 0));
        for (axis, distance) in distances.into_iter().enumerate() {
            let multiple = (distance.abs() / size + 1.0 - ROUND_UP_FROM).floor();
            let (error, bits) = (distance.abs() - multiple * size, ZERO_BITS + 2.0 * (1.0 + multiple).log2());
            gain += (distance * distance - error * error) / (wanted * wanted) - BIT * bits;
            multiples[axis] = multiple.copysign(distance) as i16;
            if gain > best.0 && LENGTHS.contains(&(axis + 1)) {
                best = (gain, axis + 1);
            }
        }
        multiples[best.1..].fill(0);
        (best.1 > 0).then_some(StoredRow { key, step: step as u8, multiples })
    }
}
