//! From a model to a net file of a given size, and back.

use anyhow::Result;
use bytemuck::Zeroable;
use fastrand::Rng;
use tilemax_engine::Net;
use tilemax_engine::internals::Backend;
use tilemax_engine::internals::calibration::Calibration;
use tilemax_engine::internals::file::{self, EXACT_KEYS, Stored};
use tilemax_engine::internals::forecast::Forecast;
use tilemax_engine::internals::shape::{KEYS, PATTERN_STRIDE, wall_key};
use tilemax_engine::internals::weights::CORRECTION_ONE;

use crate::axes::Axes;
use crate::calibrate::calibrate;
use crate::forecast;
use crate::model::{Correction, FloatRow, Model};
use crate::recipe::Recipe;
use crate::rounding::{self, Rounding};
use crate::think::Reading;
use crate::trainer::{State, Trainer};

/// The largest net file that `export` is usually asked for.
pub const NET_BYTES: usize = 9_900_000;
/// The visits that a resumed training grants a stored correction.
const CORRECTION_VISITS: u32 = 300;

impl Trainer {
    /// The finest net file of at most `max_bytes`, calibrated by playing it.
    pub fn export(&self, max_bytes: usize) -> Result<Vec<u8>> {
        const ROOM: usize = 256 + size_of::<Forecast>();
        let (axes, plain) = (&self.axes(), &Calibration::default());
        let (mut too_fine, mut fits) = (1e2f32, 1e5f32);
        for _ in 0..10 {
            let middle = (too_fine * fits).sqrt();
            let does_fit = self.encode(axes, middle, plain, None).len() + ROOM <= max_bytes;
            *if does_fit { &mut fits } else { &mut too_fine } = middle;
        }
        let net = Net::from_bytes(&self.encode(axes, fits, plain, None))?;
        // A short training should not wait longer for these games than for itself.
        let runs = |samples_each: u64, most| (self.state.spent.samples / samples_each).clamp(100, most);
        let calibration = &calibrate(&net, runs(10_000, 40_000));
        let observed = forecast::observe(&net, runs(100_000, 15_000));
        let start = Forecast { usual: observed.usual, ..Zeroable::zeroed() };
        let net = Net::from_bytes(&self.encode(axes, fits, calibration, Some(&start)))?;
        Ok(self.encode(axes, fits, calibration, Some(&forecast::fit(&net, start, &observed.cases))))
    }

    pub(crate) fn axes(&self) -> Axes {
        let (backend, mut reading) = (Backend::fastest(), Reading::blank());
        let samples = self.survey((self.state.spent.samples / 10_000_000).clamp(1, 10));
        Axes::new(samples.iter().step_by(8).map(|sample| {
            reading.set(&backend.keys(&sample.board), sample.sum);
            reading.think(|key| self.model.learnt.rows[key]).slopes[0]
        }))
    }

    pub(crate) fn encode(
        &self,
        axes: &Axes,
        coarseness: f32,
        calibration: &Calibration,
        forecast: Option<&Forecast>,
    ) -> Vec<u8> {
        let rounding = Rounding { learnt: &self.model.learnt, axes, coarseness };
        file::encode(Stored {
            axes: &axes.rows,
            rows: &rounding.rows(),
            exact: &self.model.weights.rows[EXACT_KEYS],
            corrections: &rounding.corrections(),
            baseline: &self.state.baseline(),
            calibration,
            forecast,
            coarseness,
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
    use std::collections::HashMap;

    use tilemax_engine::internals::shape::{HASHED_KEYS, SLICE_KEYS, WIDTH};
    use tilemax_engine::internals::weights::Weights;

    use super::*;
    use crate::model::Sample;
    use crate::{Budget, Recipe};

    const RECIPE: Recipe = Recipe { budget: Budget::Samples(1), seed: 1, rate: 0.01, experience: 1 << 30 };

    /// The mean gap between two nets' outputs.
    fn gap(samples: &[Sample], weights: [&Weights; 2]) -> f64 {
        let gaps = samples.iter().map(|sample| {
            let [a, b] = weights.map(|weights| {
                let mut logit = [0];
                Backend::fastest().logits(weights, sample.sum, &[sample.board], &mut logit);
                f64::from(logit[0]) / f64::from(tilemax_engine::internals::risk::LOGIT_ONE)
            });
            (a - b).abs()
        });
        gaps.sum::<f64>() / samples.len() as f64
    }

    #[test]
    fn a_resumed_net_plays_as_its_file_did_and_a_coarser_export_is_smaller_and_further_off() {
        let file = file::decode(Net::embedded_bytes()).unwrap();
        let trainer = Trainer::from_net(Net::embedded_bytes(), RECIPE).unwrap();
        let (samples, weights, axes) = (trainer.survey(1), &trainer.model.weights, trainer.axes());
        assert_eq!(gap(&samples, [&file.weights, weights]), 0.0);
        let experience = trainer.state.recipe.experience;
        assert!((5e9..3e10).contains(&(experience as f64)), "{experience}");

        let [fine, coarse] = [0.5, 4.0].map(|times| {
            let bytes = trainer.encode(&axes, times * file.coarseness, &Calibration::default(), None);
            (bytes.len(), gap(&samples, [&file::decode(&bytes).unwrap().weights, weights]))
        });
        assert!(coarse.0 < fine.0 && fine.1 < 0.05 && coarse.1 > 2.0 * fine.1, "{fine:?}, {coarse:?}");
    }

    #[test]
    fn a_resumed_row_has_about_the_visits_that_it_had_in_every_table() {
        let (mut trainer, keys) = (Trainer::new(RECIPE), [HASHED_KEYS, SLICE_KEYS, KEYS - 1]);
        for key in keys {
            trainer.model.learnt.rows[key] = FloatRow([0.5; WIDTH]);
            trainer.model.learnt.visits[key] = 10_000;
        }
        let axes = Axes::new([FloatRow([1.0; WIDTH])].into_iter());
        let net = file::decode(&trainer.encode(&axes, 1000.0, &Calibration::default(), None)).unwrap();
        let steps = HashMap::<_, _>::from_iter(net.steps());
        assert!(steps[&SLICE_KEYS] < steps[&HASHED_KEYS]);
        let visits = HashMap::<_, _>::from_iter(rounding::visits(&net));
        for visits in keys.map(|key| visits[&key]) {
            assert!((5000..20_000).contains(&visits), "{visits}");
        }
    }

    #[test]
    fn a_version_1_net_plays_as_before_when_it_gains_a_second_layer() {
        let bytes = include_bytes!("../../engine/tests/fixtures/net-v1.net");
        let trainer = Trainer::from_net(bytes, RECIPE).unwrap();
        assert_eq!(
            gap(&trainer.survey(1), [&file::decode(bytes).unwrap().weights, &trainer.model.weights]),
            0.0
        );
    }
}
