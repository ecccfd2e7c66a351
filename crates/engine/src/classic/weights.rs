//! The weights of the evaluation, and their file: lines of `name = number`, which are also TOML.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Feature;
use super::features::Features;
use crate::Board;

const FORMAT: &str = "tilemax-weights";
const VERSION: &str = "1";

/// A weight for each [`Feature`]. It parses from the text of a weights file, and displays and
/// serialises as that text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights([f64; Feature::ALL.len()]);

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

/// Why some text or number does not make weights.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum WeightsError {
    #[error("it is not a weights file, which has the line: format = \"{FORMAT}\"")]
    NotWeights,
    #[error("it is of version {0}, and this release reads version {VERSION}")]
    Version(String),
    #[error("{0} is missing; add a line `{0} = NUMBER`")]
    Missing(&'static str),
    #[error("{0} is given twice")]
    Twice(String),
    #[error("{0:?} is not of the form `name = number`")]
    Syntax(String),
    #[error(transparent)]
    Unknown(#[from] crate::SettingsError),
    #[error("{feature} is {text:?}, and must be a number such as -2.5, of size at most {:e}", Weights::LIMIT)]
    Number { feature: Feature, text: String },
    #[error("line {0}: {1}")]
    OnLine(usize, Box<WeightsError>),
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
        self.sum(Features::of(board))
    }

    /// Each feature's part in the evaluation of a board.
    pub fn terms(&self, board: &Board) -> Vec<Term> {
        let features = Features::of(board);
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

    /// Takes in one line of a file.
    fn read(&mut self, name: &str, text: &str) -> Result<(), WeightsError> {
        let feature = name.parse()?;
        let not_a_number = || WeightsError::Number { feature, text: text.into() };
        let weight = text.replace('−', "-").parse().map_err(|_| not_a_number())?;
        self.set(feature, weight).map_err(|_| not_a_number())
    }
}

impl FromStr for Weights {
    type Err = WeightsError;

    fn from_str(text: &str) -> Result<Weights, WeightsError> {
        let lines = text.trim_start_matches('\u{feff}').lines().map(without_comment).zip(1..);
        let lines: Vec<(&str, usize)> = lines.filter(|(line, _)| !line.is_empty()).collect();
        let find = |name| lines.iter().find_map(|(line, _)| entry(line).filter(|entry| entry.0 == name));
        if find("format").is_none_or(|(_, format)| format != FORMAT) {
            return Err(WeightsError::NotWeights);
        }
        let (_, version) = find("version").ok_or(WeightsError::Missing("version"))?;
        if version != VERSION {
            return Err(WeightsError::Version(version.into()));
        }

        let (mut weights, mut seen) = (Weights([0.0; Feature::ALL.len()]), Vec::new());
        for &(line, number) in &lines {
            let on_line = |error| WeightsError::OnLine(number, Box::new(error));
            let (name, text) = entry(line).ok_or_else(|| on_line(WeightsError::Syntax(line.into())))?;
            if seen.contains(&name) {
                return Err(on_line(WeightsError::Twice(name)));
            }
            if name != "format" && name != "version" {
                weights.read(&name, text).map_err(on_line)?;
            }
            seen.push(name);
        }
        let missing = Feature::ALL.iter().find(|feature| !seen.iter().any(|name| name == feature.name()));
        missing.map_or(Ok(weights), |feature| Err(WeightsError::Missing(feature.name())))
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "format = \"{FORMAT}\"\nversion = {VERSION}\n")?;
        Feature::ALL.iter().try_for_each(|&feature| writeln!(f, "{feature} = {}", self.get(feature)))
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

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

/// A line's name, in lower case, and its value.
fn entry(line: &str) -> Option<(String, &str)> {
    fn bare(text: &str) -> &str {
        text.trim().trim_matches(['"', '\'', '“', '”'])
    }
    line.split_once('=').map(|(name, value)| (bare(name).to_lowercase(), bare(value)))
}

fn by_name<S: Serializer>(feature: &Feature, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(feature.name())
}
