//! Rounds a small net to the bytes that its size may have.

use bytemuck::Zeroable;
use tilemax_engine::SmallNet;
use tilemax_engine::internals::forecast::Forecast;
use tilemax_engine::internals::small::file::{CLASSES, Stored, StoredRow, encode};
use tilemax_engine::internals::weights::{CORRECTION_ONE, ONE};

use super::model::Model;
use super::{SmallTrainer, forecast};

/// The halvings that find how coarse the steps must be.
const HALVINGS: usize = 8;

impl SmallTrainer {
    /// The net's file, with a forecast that is fitted to its play.
    pub fn export(&self) -> Vec<u8> {
        let size = self.model.shape.inlay.size();
        let (most_bytes, games) = match size.cells() {
            ..=8 => (200_000, 2000.0),
            9 => (900_000, 1500.0),
            _ => (1_750_000, 1000.0),
        };
        // A short training is not worth a long fit.
        let games = (games * (self.samples() as f64 / SmallTrainer::usual_samples(size) as f64).min(1.0))
            .ceil() as u64;
        let (mut fine, mut coarse) = (-6_f32, 6.0);
        for _ in 0..HALVINGS {
            let middle = (fine + coarse) / 2.0;
            let fits = self.model.file(middle.exp2(), &Forecast::zeroed()).len() <= most_bytes;
            *if fits { &mut coarse } else { &mut fine } = middle;
        }
        let plain = |forecast: &Forecast| {
            SmallNet::from_bytes(&self.model.file(coarse.exp2(), forecast)).expect("it was just written")
        };
        self.model.file(coarse.exp2(), &forecast::fit(&plain(&Forecast::zeroed()), games))
    }
}

impl Model {
    /// An error costs as often as its number is read, so the best step falls with the root of the visits.
    fn file(&self, coarseness: f32, forecast: &Forecast) -> Vec<u8> {
        let step = |visits: u32, one: i32| coarseness * one as f32 * 4.0 / (visits as f32 + 1.0).sqrt();
        let power = |step: f32, most: u8| step.log2().round().clamp(0.0, most.into()) as u8;
        let rows = self.rows.iter().zip(&self.visits).enumerate().map(|(key, (row, &visits))| {
            let power = if key < self.shape.sum_keys() { power(step(visits, ONE), CLASSES - 1) } else { 0 };
            let multiples = row.0.map(|it| (it * (ONE >> power) as f32).round() as i16);
            StoredRow { class: if multiples.iter().all(|&it| it == 0) { 0 } else { power + 1 }, multiples }
        });
        let corrections = self.corrections.iter().map(|&(correction, visits)| {
            let step = f32::from(1_u8 << power(step(visits, CORRECTION_ONE), 7));
            ((correction * CORRECTION_ONE as f32 / step).round() * step) as i8
        });
        let (rows, corrections) = (&Vec::from_iter(rows), &Vec::from_iter(corrections));
        encode(Stored { size: self.shape.inlay.size(), rows, corrections, ceiling: &self.ceiling, forecast })
    }
}
