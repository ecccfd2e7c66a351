//! From a model to a net file of a given size, and back.

use anyhow::Result;
use bytemuck::Zeroable;
use fastrand::Rng;
use tilemax_engine::Net;
use tilemax_engine::internals::calibration::Calibration;
use tilemax_engine::internals::file::{self, EXACT_KEYS, Stored};
use tilemax_engine::internals::forecast::Forecast;
use tilemax_engine::internals::shape::{KEYS, PATTERN_STRIDE, wall_key};
use tilemax_engine::internals::weights::CORRECTION_ONE;

use crate::calibrate::calibrate;
use crate::forecast;
use crate::model::{Correction, FloatRow, Model};
use crate::recipe::Recipe;
use crate::rounding::{self, Rounded, Rounding};
use crate::sensitivity::Sensitivity;
use crate::trainer::{State, Trainer};

/// The largest net file that `export` is usually asked for.
pub const NET_BYTES: usize = 9_990_000;
/// The bytes that a calibration and a forecast add to a file.
const ROOM: usize = 256 + size_of::<Forecast>();
/// The share of its size that a file may leave unused. It grows with each try, so that the tries end.
const SLACK: f32 = 0.002;
/// The coarseness that an export tries first, and its bounds.
const FIRST_COARSENESS: f32 = 7e3;
const FINEST: f32 = 1e2;
const COARSEST: f32 = 1e6;
/// The visits that a resumed training grants a stored correction.
const CORRECTION_VISITS: u32 = 300;

impl Trainer {
    /// The finest net file of at most `max_bytes`, calibrated by playing it.
    pub fn export(&self, max_bytes: usize) -> Result<Vec<u8>> {
        let rounded = self.round_to_fit(&self.sensitivity(), max_bytes.saturating_sub(ROOM));
        let net = Net::from_bytes(&self.encode(&rounded, &Calibration::default(), None))?;
        let calibration = &calibrate(&net, self.afford(10_000, 100, 40_000));
        let observed = forecast::observe(&net, self.afford(100_000, 100, 15_000));
        let start = Forecast { usual: observed.usual, ..Zeroable::zeroed() };
        let net = Net::from_bytes(&self.encode(&rounded, calibration, Some(&start)))?;
        Ok(self.encode(&rounded, calibration, Some(&forecast::fit(&net, start, &observed.cases))))
    }

    /// One for so many samples, within bounds: a short training should not wait longer for its export than for itself.
    fn afford(&self, samples_each: u64, least: u64, most: u64) -> u64 {
        (self.state.spent.samples / samples_each).clamp(least, most)
    }

    pub(crate) fn sensitivity(&self) -> Sensitivity {
        Sensitivity::new(&self.model.learnt, &self.survey(self.afford(100, 20_000, 12_000_000) as usize))
    }

    /// The finest rounding whose file has at most `max_bytes`, to within `SLACK`, or else the coarsest.
    pub(crate) fn round_to_fit(&self, sensitivity: &Sensitivity, max_bytes: usize) -> Rounded {
        let (mut coarseness, mut slack) = (FIRST_COARSENESS, SLACK);
        loop {
            let rounded = Rounding { learnt: &self.model.learnt, sensitivity, coarseness }.round();
            let fullness =
                self.encode(&rounded, &Calibration::default(), None).len() as f32 / max_bytes as f32;
            // The size goes about inversely with the coarseness.
            let next = (coarseness * fullness / (1.0 - slack / 2.0)).clamp(FINEST, COARSEST);
            if (1.0 - slack..=1.0).contains(&fullness) || next == coarseness {
                return rounded;
            }
            (coarseness, slack) = (next, (1.5 * slack).min(1.0));
        }
    }

    fn encode(&self, rounded: &Rounded, calibration: &Calibration, forecast: Option<&Forecast>) -> Vec<u8> {
        file::encode(Stored {
            axes: &rounded.axes,
            rows: &rounded.rows,
            exact: &self.model.weights.rows[EXACT_KEYS],
            corrections: &rounded.corrections,
            baseline: &self.state.baseline(),
            calibration,
            forecast,
            coarseness: rounded.coarseness,
        })
    }

    /// Goes on from an exported net.
    pub fn from_net(bytes: &[u8], recipe: Recipe) -> Result<Trainer> {
        let (net, mut model) = (file::decode(bytes)?, Model::blank());
        for key in 0..KEYS {
            let row = &mut model.learnt.rows[key];
            *row = FloatRow::from_fixed(net.weights.row(key));
            wall_key(key).inspect(|&wall| row.add(&FloatRow::from_fixed(net.weights.row(wall)), -1.0));
        }
        model.learnt.visits[EXACT_KEYS].fill(1);
        rounding::visits(&net).for_each(|(key, visits)| model.learnt.visits[key] = visits);
        for (correction, &value) in model.learnt.corrections.iter_mut().zip(net.weights.corrections.iter()) {
            let visits = if value == 0 { 0 } else { CORRECTION_VISITS };
            *correction = Correction { value: f32::from(value) / CORRECTION_ONE as f32, visits };
        }
        if net.version == 1 {
            model.add_second_layer(&mut Rng::with_seed(recipe.seed));
        }
        // Every position visits one row of each pattern, so any one's visits add up to about all that the net has learnt.
        let bottom_line = &model.learnt.visits[3 * PATTERN_STRIDE..][..PATTERN_STRIDE];
        let experience = bottom_line.iter().copied().map(u64::from).sum::<u64>().max(recipe.experience);
        let (hazards, recipe) = (net.baseline.hazards().to_vec(), Recipe { experience, ..recipe });
        Ok(Trainer::assemble(State { hazards, ..State::new(recipe) }, model))
    }
}

#[cfg(test)]
mod tests {
    use tilemax_engine::internals::Backend;
    use tilemax_engine::internals::risk::LOGIT_ONE;
    use tilemax_engine::internals::shape::{HASHED_KEYS, SLICE_KEYS, WIDTH};
    use tilemax_engine::internals::weights::Weights;

    use super::*;
    use crate::survey::CloseCall;
    use crate::{Budget, Recipe};

    const RECIPE: Recipe = Recipe { budget: Budget::Samples(1), seed: 1, rate: 0.01, experience: 1 << 30 };

    /// The mean gap between two nets' outputs.
    fn gap(calls: &[CloseCall], weights: [&Weights; 2]) -> f64 {
        let gaps = calls.iter().map(|&[board, _]| {
            let [a, b] = weights.map(|weights| {
                let mut logit = [0];
                Backend::fastest().logits(weights, board.sum(), &[board], &mut logit);
                f64::from(logit[0]) / f64::from(LOGIT_ONE)
            });
            (a - b).abs()
        });
        gaps.sum::<f64>() / calls.len() as f64
    }

    #[test]
    fn a_resumed_net_plays_as_its_file_did() {
        let file = file::decode(Net::embedded_bytes()).unwrap();
        let trainer = Trainer::from_net(Net::embedded_bytes(), RECIPE).unwrap();
        let (calls, weights) = (trainer.survey(20_000), &trainer.model.weights);
        assert_eq!(gap(&calls, [&file.weights, weights]), 0.0);
        let experience = trainer.state.recipe.experience;
        assert!((5e9..3e10).contains(&(experience as f64)), "{experience}");
    }

    #[test]
    fn an_export_nearly_fills_its_size_and_a_smaller_one_is_further_off() {
        let mut trainer = Trainer::new(Recipe::new(Budget::Samples(50_000), 1));
        trainer.train(std::time::Duration::MAX);
        let (calls, weights) = (trainer.survey(2000), &trainer.model.weights);
        let sensitivity = Sensitivity::new(&trainer.model.learnt, &calls);
        let [fine, coarse] = [170_000, 60_000].map(|size| {
            let bytes =
                trainer.encode(&trainer.round_to_fit(&sensitivity, size), &Calibration::default(), None);
            assert!((size / 10 * 9..=size).contains(&bytes.len()), "{}", bytes.len());
            gap(&calls, [&file::decode(&bytes).unwrap().weights, weights])
        });
        assert!(fine < 0.03 && coarse > 2.0 * fine, "{fine}, {coarse}");
    }

    #[test]
    fn a_resumed_row_has_about_the_visits_that_it_had() {
        let (mut trainer, keys) = (Trainer::new(RECIPE), [0x1234, HASHED_KEYS + 5, SLICE_KEYS + 5]);
        for key in keys {
            (trainer.model.learnt.rows[key], trainer.model.learnt.visits[key]) =
                (FloatRow([0.1; WIDTH]), 10_000);
        }
        let (learnt, calls) = (&trainer.model.learnt, trainer.survey(100));
        let rounded =
            Rounding { learnt, sensitivity: &Sensitivity::new(learnt, &calls), coarseness: 400.0 }.round();
        let resumed =
            Trainer::from_net(&trainer.encode(&rounded, &Calibration::default(), None), RECIPE).unwrap();
        let visits = keys.map(|key| resumed.model.learnt.visits[key]);
        assert!((5000..20_000).contains(&visits[0]), "{visits:?}");
        assert!(visits.iter().all(|visits| (2000..200_000).contains(visits)), "{visits:?}");
    }

    #[test]
    fn a_version_1_net_plays_as_before_when_it_gains_a_second_layer() {
        let bytes = include_bytes!("../../engine/tests/fixtures/net-v1.net");
        let trainer = Trainer::from_net(bytes, RECIPE).unwrap();
        assert_eq!(
            gap(&trainer.survey(2000), [&file::decode(bytes).unwrap().weights, &trainer.model.weights]),
            0.0
        );
    }
}
