//! A small model, fitted to games of the level `fast`, of what a risk means on each kind of board.
//!
//! It works in *hazards*: a chance of getting through is e to the minus hazard, so hazards add up.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};

use super::signs::{SIGNS, Signs};
use crate::net::shape::STAGES;

/// The units of its hidden layer.
pub const UNITS: usize = 24;
/// A hazard is a constant and straight pieces of the net's own hazard, which start at these points.
pub const KNOTS: [f64; 6] = [0.0, 0.01, 0.04, 0.12, 0.35, 1.0];
/// The constant and the pieces.
pub const TERMS: usize = 1 + KNOTS.len();

/// The stretches of a game that have a hazard.
#[derive(Clone, Copy)]
pub enum Span {
    /// The next [`Net::HORIZON`](crate::Net::HORIZON) moves.
    Horizon,
    /// Up to the next merge of large tiles.
    Stage,
    /// From that merge to the next largest tile.
    Onward,
}

/// The number of spans.
pub const SPANS: usize = 3;
/// A hazard for each span.
pub type Hazards = [f64; SPANS];
/// What each term of each span's hazard is multiplied by. All are above 0, so more risk is always more hazard.
pub type Rates = [[f64; TERMS]; SPANS];

/// The model's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Forecast {
    /// The hazard of each stage in whole games.
    pub usual: [f32; STAGES],
    /// The weights of the hidden layer.
    pub hidden: [[f32; SIGNS]; UNITS],
    /// The weights that give the logarithm of each rate.
    pub output: [[[f32; UNITS]; TERMS]; SPANS],
}

impl Forecast {
    /// The forecast with these numbers, if there are as many as it needs and each is in its range.
    pub fn new(numbers: &[f32]) -> Option<Forecast> {
        let &[forecast]: &[Forecast] = bytemuck::try_cast_slice(numbers).ok()? else { return None };
        let is_sound = numbers.iter().all(|it| it.abs() < 1e3) && forecast.usual.iter().all(|&it| it >= 0.0);
        is_sound.then_some(forecast)
    }

    /// The hidden layer on a board with these signs.
    pub fn units(&self, signs: &Signs) -> [f32; UNITS] {
        self.hidden.map(|weights| dot(&weights, signs).max(0.0))
    }

    /// The rates on a board with these signs.
    pub fn rates(&self, signs: &Signs) -> Rates {
        let units = self.units(signs);
        let rate = |weights| libm::expf(dot(weights, &units).clamp(-9.0, 5.0)).into();
        from_fn(|span| from_fn(|term| rate(&self.output[span][term])))
    }
}

fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
