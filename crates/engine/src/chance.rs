//! How a chance and its interval are worked out and shown, in every front end.

use crate::{Language, say};

/// The decimal places of a percentage stop at one in a million.
const MOST_PLACES: usize = 4;
const FINEST: f64 = 1e-6;
/// The standard deviations on each side of a 95% interval.
pub(crate) const Z95: f64 = 1.96;

/// A chance as measured by some tries, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Share {
    /// The share of tries that succeeded.
    pub estimate: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Share {
    /// The share `estimate` of so many independent tries, which are more than 0.
    ///
    /// The interval is Wilson's. The plain one has no width when every try ends alike.
    pub fn new(estimate: f64, tries: f64) -> Share {
        let pull = Z95 * Z95 / tries;
        let middle = (estimate + pull / 2.0) / (1.0 + pull);
        let half = (pull * estimate * (1.0 - estimate) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        // Rounding must not move an end off an estimate of exactly 0 or 1.
        let low = if estimate > 0.0 { middle - half } else { 0.0 };
        let high = if estimate < 1.0 { middle + half } else { 1.0 };
        Share { estimate, low, high }
    }

    /// An estimate whose plain 95% interval is known to reach `ci95` each way. It counts as the number of
    /// independent tries that would be as sure, or as `tries` if they all ended alike.
    pub fn with_ci95(estimate: f64, ci95: f64, tries: usize) -> Share {
        let worth = Z95 * Z95 * estimate * (1.0 - estimate) / (ci95 * ci95);
        Share::new(estimate, if worth.is_normal() { worth } else { tries as f64 })
    }

    /// The distance from the estimate to the further end of the interval.
    pub fn margin(&self) -> f64 {
        (self.estimate - self.low).max(self.high - self.estimate)
    }
}

impl Language {
    /// A chance as a percentage. It has the places that show two digits of its distance from the nearer of
    /// 0% and 100%, and reads as one of those only if it is exactly so.
    pub fn chance(self, chance: f64) -> String {
        let percent = |chance: f64, places| self.decimal(100.0 * chance, places) + "%";
        match chance.min(1.0 - chance) {
            ..=0.0 => percent(chance, 0),
            ..FINEST if chance < 0.5 => format!("<{}", percent(FINEST, MOST_PLACES)),
            ..FINEST => format!(">{}", percent(1.0 - FINEST, MOST_PLACES)),
            ..0.0001 => percent(chance, MOST_PLACES),
            ..0.001 => percent(chance, 3),
            ..0.01 => percent(chance, 2),
            _ => percent(chance, 1),
        }
    }

    /// An estimated chance, to the nearest percent. It too reads as 0% or 100% only if it is exactly so.
    pub fn rough_chance(self, chance: f64) -> String {
        match (100.0 * chance).round() {
            ..1.0 if chance > 0.0 => "<1%".into(),
            100.0.. if chance < 1.0 => ">99%".into(),
            percent => self.decimal(percent.abs(), 0) + "%",
        }
    }

    /// The two ends of a share's interval.
    pub fn interval(self, share: Share) -> String {
        say!(self, interval(self.chance(share.low), self.chance(share.high)))
    }
}
