//! The axes that an export measures rows along.
//!
//! They are the principal directions of the net's slope, each scaled by how steep it is. So one step of error
//! along any of them harms the net's output alike, and the first few hold most of what a row does.

use std::array::from_fn;

use tilemax_engine::internals::file::AXIS_ONE;
use tilemax_engine::internals::shape::WIDTH;
use tilemax_engine::internals::weights::{ONE, Row};

use crate::model::FloatRow;

/// Every direction counts as at least this steep, beside the mean, as strange boards may lean on it.
const LEAST_STEEPNESS: f32 = 0.01;
const ITERATIONS: usize = 300;

pub(crate) struct Axes {
    /// The axes as they are stored, the steepest first.
    pub rows: [Row; WIDTH],
    /// For each axis, the row whose dot product with another says how far that goes along it.
    rulers: [FloatRow; WIDTH],
    /// The same for a slope.
    gauges: [FloatRow; WIDTH],
    /// The typical change in the log-odds from going 1 along an axis.
    pub effect: f32,
}

impl Axes {
    /// The axes for a net whose log-odds have these slopes on some boards.
    pub fn new(slopes: impl Iterator<Item = FloatRow>) -> Axes {
        let (mut moments, mut count) = ([FloatRow::ZERO; WIDTH], 0.0f64);
        for slope in slopes {
            moments.iter_mut().zip(slope.0).for_each(|(moment, x)| moment.add(&slope, x));
            count += 1.0;
        }
        let mean = (0..WIDTH).map(|unit| moments[unit].0[unit]).sum::<f32>() / WIDTH as f32 + 1e-20;
        for (unit, moment) in moments.iter_mut().enumerate() {
            *moment = moment.times(1.0 / mean);
            moment.0[unit] += LEAST_STEEPNESS;
        }
        let principal = principal_directions(&moments);
        let axis = |(direction, steepness): (FloatRow, f32)| {
            Row(direction.0.map(|x| (x / steepness.sqrt() * AXIS_ONE as f32).round() as i16))
        };
        let typical = (mean / count.max(1.0) as f32).sqrt();
        Axes {
            rows: principal.map(axis),
            gauges: principal
                .map(|(direction, steepness)| direction.times(1.0 / (steepness.sqrt() * typical))),
            rulers: principal.map(|(direction, steepness)| direction.times(steepness.sqrt() * ONE as f32)),
            effect: typical / ONE as f32,
        }
    }

    /// How far a row goes along each axis.
    pub fn measure(&self, row: &FloatRow) -> FloatRow {
        along(&self.rulers, row)
    }

    /// How steep a slope is along each axis, beside the typical one.
    pub fn steepness(&self, slope: &FloatRow) -> FloatRow {
        along(&self.gauges, slope)
    }
}

fn along(directions: &[FloatRow; WIDTH], row: &FloatRow) -> FloatRow {
    FloatRow(from_fn(|axis| directions[axis].dot(row)))
}

/// The eigenvectors of a positive definite matrix with their eigenvalues, the largest first, by power iteration.
fn principal_directions(matrix: &[FloatRow; WIDTH]) -> [(FloatRow, f32); WIDTH] {
    let (mut found, mut rng) = ([(FloatRow::ZERO, 0.0); WIDTH], fastrand::Rng::with_seed(0));
    for at in 0..WIDTH {
        let (mut direction, mut length) = (FloatRow(from_fn(|_| rng.f32() - 0.5)), 0.0);
        for _ in 0..ITERATIONS {
            direction = FloatRow(from_fn(|unit| matrix[unit].dot(&direction)));
            found[..at].iter().for_each(|(earlier, _)| direction.add(earlier, -earlier.dot(&direction)));
            length = direction.dot(&direction).sqrt();
            direction = direction.times(1.0 / length);
        }
        found[at] = (direction, length);
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_axis_is_the_steep_one_and_all_of_them_give_back_a_row() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut noise = || FloatRow(from_fn(|_| rng.f32() - 0.5));
        let (steep, row) = (noise(), noise());
        let axes = Axes::new((0..2000).map(|_| {
            let mut slope = steep;
            slope.add(&noise(), 0.2);
            slope
        }));
        let first = FloatRow(axes.rows[0].0.map(f32::from));
        assert!(first.dot(&steep).powi(2) > 0.999 * first.dot(&first) * steep.dot(&steep));

        let mut error = row;
        for (axis, distance) in axes.rows.iter().zip(axes.measure(&row).0) {
            error.add(&FloatRow::from_fixed(axis), -distance / AXIS_ONE as f32);
        }
        assert!(error.0.iter().all(|x| x.abs() < 0.005), "{:?}", error.0);
    }
}
