//! Rounds rows and corrections so that each bit of the file prevents about as much error as any other.
//!
//! An error costs in proportion to how often it is read, so common rows get fine steps and rare ones coarse steps.

use rayon::prelude::*;
use tilemax_engine::internals::file::{Decoded, EXACT_KEYS, LENGTHS, STEPS, StoredRow};
use tilemax_engine::internals::shape::{KEYS, WIDTH};
use tilemax_engine::internals::weights::{CORRECTION_ONE, Row};

use crate::model::{Correction, FloatRow, Learnt};
use crate::sensitivity::Sensitivity;

/// A step is `coarseness / visits^POWER`. The square root would be best for self-play alone, but a
/// search and a person's board read the rare rows more often than self-play does.
const POWER: f32 = 0.4;
const VERSION_2_POWER: f32 = 0.33;
/// A correction's step, beside a row's. No two moves share a correction, so its error never cancels.
const CORRECTION_STEP: f32 = 0.2;
/// The squared error, in steps, that one bit is worth.
const BIT: f32 = 0.06;
/// About the bits that say that a row or a correction is there.
const ROW_BITS: f32 = 10.0;
const CORRECTION_BITS: f32 = 12.0;
/// About the bits of a multiple that is 0.
const ZERO_BITS: f32 = 0.8;

pub(crate) struct Rounding<'a> {
    pub learnt: &'a Learnt,
    pub sensitivity: &'a Sensitivity,
    pub coarseness: f32,
}

/// What a rounding gives.
pub(crate) struct Rounded {
    pub axes: [Row; WIDTH],
    pub rows: Vec<StoredRow>,
    pub corrections: Vec<i8>,
    pub coarseness: f32,
}

/// The key of each rounded row in a net file, with the visits that earned it its step.
pub(crate) fn visits(net: &Decoded) -> impl Iterator<Item = (usize, u32)> {
    let power = if net.version == 2 { VERSION_2_POWER } else { POWER };
    let visits = move |step| (net.coarseness / f32::from(step)).powf(1.0 / power) as u32;
    net.steps().map(move |(key, step)| (key, visits(step).max(1)))
}

impl Rounding<'_> {
    pub fn round(&self) -> Rounded {
        let (axes, coarseness) = (self.sensitivity.axes.rows, self.coarseness);
        Rounded { axes, rows: self.rows(), corrections: self.corrections(), coarseness }
    }

    fn rows(&self) -> Vec<StoredRow> {
        let learnt =
            (0..KEYS).into_par_iter().filter(|key| self.learnt.visits[*key] > 0 && !EXACT_KEYS.contains(key));
        learnt.filter_map(|key| self.row(key)).collect()
    }

    fn corrections(&self) -> Vec<i8> {
        let round = |&Correction { value, visits }: &Correction| {
            let value = value * CORRECTION_ONE as f32;
            let wanted = CORRECTION_STEP
                * self.step(visits as f32)
                * self.sensitivity.axes.effect
                * CORRECTION_ONE as f32;
            if value * value <= BIT * CORRECTION_BITS * wanted * wanted {
                return 0;
            }
            let step = (wanted as u32).max(1).next_power_of_two() as f32;
            ((value / step).round() * step) as i8
        };
        self.learnt.corrections.par_iter().map(round).collect()
    }

    fn step(&self, visits: f32) -> f32 {
        self.coarseness / visits.powf(POWER)
    }

    /// The row up to the last axis that is worth its bits, if any is.
    fn row(&self, key: usize) -> Option<StoredRow> {
        let wanted = self.step(self.sensitivity.worth(key) * self.learnt.visits[key] as f32);
        let distances = self.sensitivity.axes.measure(&self.learnt.rows[key]);
        // Most rows are far too short to be worth a closer look.
        if distances.dot(&distances) < 0.5 * BIT * ROW_BITS * wanted * wanted {
            return None;
        }
        // The longest multiple must fit in 16 bits, with room to make up for the errors of others.
        let wanted = distances.0.iter().fold(wanted, |wanted, distance| wanted.max(distance.abs() / 8_000.0));
        // The steps lie a factor of √2 apart, so this is the nearest.
        let step = STEPS.partition_point(|&step| f32::from(step) < 0.84 * wanted).clamp(1, STEPS.len() - 1);
        let root = square_root(self.sensitivity.curvature(key)).map(|row| row.times(1.0 / wanted));
        let mut harm_from = [0.0; WIDTH + 1];
        for axis in (0..WIDTH).rev() {
            harm_from[axis] = harm_from[axis + 1] + root[axis].dot(&distances).powi(2);
        }
        let (mut least, mut best) = (harm_from[0], None);
        for length in LENGTHS {
            let floor = harm_from[length] + BIT * (ROW_BITS + ZERO_BITS * length as f32);
            if floor < least
                && let (multiples, cost) = round(&distances, &root[..length], STEPS[step].into())
                && floor + cost < least
            {
                (least, best) = (floor + cost, Some(StoredRow { key, step: step as u8, multiples }));
            }
        }
        best
    }
}

/// The upper triangular matrix whose rows, dotted with an error, have squares that add up to its harm (Cholesky).
fn square_root(mut matrix: [FloatRow; WIDTH]) -> [FloatRow; WIDTH] {
    for axis in 0..WIDTH {
        let mut row = matrix[axis].times(1.0 / matrix[axis].0[axis].sqrt());
        row.0[..axis].fill(0.0);
        matrix[axis] = row;
        (axis + 1..WIDTH).for_each(|later| matrix[later].add(&row, -row.0[later]));
    }
    matrix
}

/// Rounds as many distances as `root` has rows, and gives their cost. It goes from the last to the first, and each
/// makes up for the errors of those after it.
fn round(distances: &FloatRow, root: &[FloatRow], step: f32) -> ([i16; WIDTH], f32) {
    let (mut errors, mut multiples, mut total) = (*distances, [0; WIDTH], 0.0);
    for (axis, row) in root.iter().enumerate().rev() {
        let weight = row.0[axis] * step;
        let ideal = row.dot(&errors) / weight;
        let cost = |size: f32| (weight * (ideal.abs() - size)).powi(2) + BIT * 2.0 * rough_log2(1.0 + size);
        let below = ideal.abs().floor();
        let size = [below, below + 1.0]
            .into_iter()
            .fold(0.0, |best, size| if cost(size) < cost(best) { size } else { best });
        multiples[axis] = size.copysign(ideal) as i16;
        errors.0[axis] -= size.copysign(ideal) * step;
        total += cost(size);
    }
    (multiples, total)
}

/// A float's bits are nearly its logarithm.
fn rough_log2(x: f32) -> f32 {
    (x.to_bits() as i32 - 1f32.to_bits() as i32) as f32 / (1 << 23) as f32
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::*;

    #[test]
    fn rounding_leaves_its_errors_where_they_do_little_harm() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut noise = |size: f32| FloatRow(from_fn(|_| size * (rng.f32() - 0.5)));
        let slope = noise(4.0);
        let mut curvature = slope.0.map(|x| slope.times(x));
        (0..WIDTH).for_each(|axis| curvature[axis].0[axis] += 0.05);
        let (root, mut harms) = (square_root(curvature), [0.0; 2]);
        for distances in (0..100).map(|_| noise(40.0)) {
            let roundings =
                [round(&distances, &root, 2.0).0.map(f32::from), distances.0.map(|x| (x / 2.0).round())];
            for (harm, multiples) in harms.iter_mut().zip(roundings) {
                let mut errors = distances;
                errors.add(&FloatRow(multiples), -2.0);
                let whole = slope.dot(&errors).powi(2) + 0.05 * errors.dot(&errors);
                let by_root: f32 = root.iter().map(|row| row.dot(&errors).powi(2)).sum();
                assert!((by_root / whole - 1.0).abs() < 0.01, "{by_root}, not {whole}");
                *harm += whole;
            }
        }
        assert!(harms[0] < harms[1] / 4.0, "{harms:?}");
    }
}
