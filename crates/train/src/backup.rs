//! The backward pass over a stretch of a sweep, which turns what it followed into targets.

use tilemax_engine::Board;
use tilemax_engine::internals::shape::moment;

use crate::model::Sample;
use crate::sweep::Round;

/// The share of a later error that corrects a target.
const LAMBDA: f32 = 0.75;
/// The risk that the baseline leaves to the best boards, so that the net can still tell them apart.
pub(crate) const MARGIN: f32 = 0.0035;

/// An afterstate that a sweep looked past.
pub(crate) struct Followed {
    pub board: Board,
    pub place: u32,
    /// The net's risk, above the baseline as all risks are in training.
    pub risk: f32,
    pub reach: f32,
    /// The risk that its disorder stands for.
    pub penalty: f32,
    /// The mean risk of the replies to its new tiles.
    pub ahead: f32,
}

/// From a followed afterstate to the place of the net's reply to one new tile.
pub(crate) struct Link {
    pub parent: u32,
    pub place: u32,
    pub weight: f32,
}

/// What a sweep did in one layer.
#[derive(Default)]
pub(crate) struct Trace {
    sum: u32,
    pub followed: Vec<Followed>,
    /// The links for a 2, and those for a 4.
    pub links: [Vec<Link>; 2],
    /// For each place, the net's error there; 0 if it was not followed.
    errors: Vec<f32>,
}

/// A wish to raise the baseline's hazard at one moment, by a share from -8 to 1.
pub(crate) struct Nudge {
    pub sum: u32,
    pub share: f32,
}

impl Trace {
    pub fn reset(&mut self, sum: u32, places: usize) {
        self.sum = sum;
        self.followed.clear();
        self.links.iter_mut().for_each(Vec::clear);
        self.errors.clear();
        self.errors.resize(places, 0.0);
    }

    /// Gives each followed afterstate its target, corrected by the errors that were found in `later` layers.
    pub fn back_up(
        &mut self,
        later: &[Trace],
        round: &Round,
        is_own: bool,
        samples: &mut Vec<Sample>,
    ) -> Nudge {
        for (links, later) in self.links.iter().zip(later) {
            for link in links {
                let error = later.errors[link.place as usize];
                self.followed[link.parent as usize].ahead += LAMBDA * link.weight * error;
            }
        }
        let hazard = round.hazards[moment(self.sum)];
        let (mut wish, mut reach) = (0.0, f32::MIN_POSITIVE);
        for followed in &self.followed {
            let excess = (followed.ahead - hazard) / (1.0 - hazard);
            let target = (excess + followed.penalty * (1.0 - excess)).clamp(-followed.risk, 1.0);
            self.errors[followed.place as usize] = target - followed.risk;
            samples.push(Sample { board: followed.board, sum: self.sum, target, is_own });
            // This holds the best boards near the margin. Doomed ones have no say, or the hazard would run away.
            let ratio = (target / MARGIN).max(0.05);
            wish += followed.reach * (1.0 - 1.0 / ratio) / (1.0 + 0.1 * ratio);
            reach += followed.reach;
        }
        let count = self.followed.len() as f32;
        Nudge { sum: self.sum, share: (wish / reach).max(-8.0) * count / (count + 50.0) }
    }
}

#[cfg(test)]
mod tests {
    use tilemax_engine::internals::shape::MOMENTS;

    use super::*;
    use crate::model::Model;
    use crate::{Budget, Recipe};

    fn trace(risk: f32, ahead: f32, penalty: f32) -> Trace {
        let mut trace = Trace::default();
        trace.reset(100, 2);
        trace.followed.push(Followed { board: Board::default(), place: 1, risk, reach: 1.0, penalty, ahead });
        trace
    }

    #[test]
    fn a_target_counts_later_errors_and_disorder_but_not_the_baseline() {
        let (weights, schedule) = (&Model::blank().weights, &Recipe::new(Budget::Samples(1), 1).at(0.0, 0));
        let targets = |hazard, penalty| {
            let (round, mut samples) = (Round { weights, hazards: &[hazard; MOMENTS], schedule }, Vec::new());
            let (mut earlier, mut later) = (trace(0.3, 0.2, penalty), trace(0.1, 0.5, 0.0));
            earlier.links[0].push(Link { parent: 0, place: 1, weight: 0.5 });
            later.back_up(&[], &round, true, &mut samples);
            earlier.back_up(&[later], &round, true, &mut samples);
            [samples[0].target, samples[1].target]
        };
        for (found, expected) in [
            (targets(0.0, 0.0), [0.5, 0.2 + LAMBDA * 0.5 * 0.4]),
            (targets(0.0, 0.1), [0.5, 1.0 - 0.9 * (0.8 - LAMBDA * 0.5 * 0.4)]),
            (targets(0.2, 0.0), [0.375, LAMBDA * 0.5 * 0.275 / 0.8]),
        ] {
            assert!((0..2).all(|at| (found[at] - expected[at]).abs() < 1e-6), "{found:?}, not {expected:?}");
        }
    }
}
