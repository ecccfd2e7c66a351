//! The weights of the evaluation.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::features::Features;
use super::{Feature, WeightsError};
use crate::{Board, Grid};

/// A weight for each [`Feature`]. It parses from the text of a weights file, and displays and
/// serialises as that text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights(pub(super) [f64; Feature::ALL.len()]);

/// One feature's part in a board's evaluation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Term {
    /// Which feature.
    #[serde(serialize_with = "by_name")]
    pub feature: Feature,
    /// What it measures on the board.
    pub value: i32,
    /// Its weight.
    pub weight: f64,
    /// The product of the two.
    pub contribution: f64,
}

impl Weights {
    /// The largest size of a weight: small enough that no evaluation rounds to a win or a loss.
    pub const LIMIT: f64 = 1e12;

    /// The default weights, found by `tilemax tune`.
    pub fn tuned() -> Weights {
        include_str!("../../weights/tuned.toml").parse().expect("the built-in weights are valid")
    }

    /// Round numbers of the kind that a tutorial starts from, with `lost` at 0.
    pub fn untuned() -> Weights {
        include_str!("../../weights/untuned.toml").parse().expect("the built-in weights are valid")
    }

    /// The weight of one feature.
    pub fn get(&self, feature: Feature) -> f64 {
        self.0[feature as usize]
    }

    /// Sets the weight of one feature, to a number within the [`LIMIT`](Weights::LIMIT).
    pub fn set(&mut self, feature: Feature, weight: f64) -> Result<(), WeightsError> {
        if !(-Weights::LIMIT..=Weights::LIMIT).contains(&weight) {
            return Err(WeightsError::Number { feature, text: weight.to_string() });
        }
        self.0[feature as usize] = weight;
        Ok(())
    }

    /// The evaluation of a board: the sum of its [`terms`](Weights::terms).
    pub fn evaluate(&self, board: &Board) -> f64 {
        self.sum(Features::of(&Grid::from(*board)))
    }

    /// Each feature's part in the evaluation of a board.
    pub fn terms(&self, board: &Board) -> Vec<Term> {
        let features = Features::of(&Grid::from(*board));
        let term = |&feature: &Feature| {
            let (value, weight) = (i32::from(features[feature]), self.get(feature));
            // Adding 0 turns a −0 into 0.
            Term { feature, value, weight, contribution: weight * f64::from(value) + 0.0 }
        };
        Feature::ALL.iter().map(term).collect()
    }

    #[inline(always)]
    pub(super) fn sum(&self, features: Features) -> f64 {
        Feature::ALL.iter().map(|&feature| self.get(feature) * f64::from(features[feature])).sum()
    }
}

impl Serialize for Weights {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Weights {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Weights, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

fn by_name<S: Serializer>(feature: &Feature, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(feature.name())
}
