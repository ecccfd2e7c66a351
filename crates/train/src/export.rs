//! From a model to a net file of a given size, and back.
//!
//! Rounding a row costs in proportion to how often it is read, so common rows get fine steps and rare
//! ones coarse steps. A row that is small beside its step is dropped.

use anyhow::Result;
use rayon::prelude::*;
use tilemax_engine::Net;
use tilemax_engine::internals::calibration::Calibration;
use tilemax_engine::internals::file::{self, STEPS, Stored, StoredRow};
use tilemax_engine::internals::shape::{KEYS, STAGE_KEYS, WIDTH};
use tilemax_engine::internals::weights::{CORRECTION_ONE, ONE};

use crate::calibrate::calibrate;
use crate::model::{Correction, FloatRow, Learnt, Model};
use crate::recipe::Recipe;
use crate::trainer::{State, Trainer};

/// The largest net file that `export` is usually asked for.
pub const NET_BYTES: usize = 9_900_000;
/// A step is `coarseness / visits^POWER`. The square root would be best for self-play alone, but a
/// search and a person's board read the rare rows more often than self-play does.
const POWER: f32 = 0.4;
/// A row whose numbers are, at their root mean square, less than this many steps is not worth its bits.
const FLOOR: f32 = 0.6;
/// A correction's step, beside that of a row with as many visits.
const CORRECTION_STEP: f32 = 0.005;
/// The visits that a resumed training grants a stored correction.
const CORRECTION_VISITS: u32 = 300;

impl Trainer {
    /// The finest net file of at most `max_bytes`, calibrated by playing it.
    pub fn export(&self, max_bytes: usize) -> Result<Vec<u8>> {
        const CALIBRATION_ROOM: usize = 256;
        let (learnt, baseline) = (&self.model.learnt, &self.state.baseline());
        let encode = |coarseness, calibration| {
            let (rows, corrections) =
                (&round_rows(learnt, coarseness), &round_corrections(learnt, coarseness));
            file::encode(Stored { rows, corrections, baseline, calibration, coarseness })
        };
        let plain = Calibration::default();
        let (mut too_fine, mut fits) = (1e2f32, 1e5f32);
        for _ in 0..10 {
            let middle = (too_fine * fits).sqrt();
            *if encode(middle, &plain).len() + CALIBRATION_ROOM <= max_bytes {
                &mut fits
            } else {
                &mut too_fine
            } = middle;
        }
        let calibration = calibrate(&Net::from_bytes(&encode(fits, &plain))?, &self.state);
        Ok(encode(fits, &calibration))
    }

    /// Goes on from an exported net.
    pub fn from_net(bytes: &[u8], recipe: Recipe) -> Result<Trainer> {
        let net = file::decode(bytes)?;
        let mut model = Model::blank();
        for (key, &step) in net.steps.iter().enumerate().filter(|(_, step)| **step > 0) {
            let row = FloatRow(net.weights.row(key).0.map(|x| f32::from(x) / ONE as f32));
            let visits = (net.coarseness / f32::from(STEPS[usize::from(step)])).powf(1.0 / POWER);
            (model.learnt.rows[key], model.learnt.visits[key]) = (row, (visits as u32).max(1));
        }
        for (correction, &value) in model.learnt.corrections.iter_mut().zip(&net.weights.corrections) {
            let visits = if value == 0 { 0 } else { CORRECTION_VISITS };
            *correction = Correction { value: f32::from(value) / CORRECTION_ONE as f32, visits };
        }
        let hazards = net.baseline.hazards().to_vec();
        Ok(Trainer::assemble(State { hazards, ..State::new(recipe) }, model))
    }
}

fn round_corrections(learnt: &Learnt, coarseness: f32) -> Vec<i8> {
    let round = |correction: &Correction| {
        let value = correction.value * CORRECTION_ONE as f32;
        let wanted = CORRECTION_STEP * coarseness / (correction.visits as f32).powf(POWER);
        if value.abs() <= wanted {
            return 0;
        }
        let step = (wanted as u32).max(1).next_power_of_two() as f32;
        ((value / step).round() * step) as i8
    };
    learnt.corrections.par_iter().map(round).collect()
}

fn round_rows(learnt: &Learnt, coarseness: f32) -> Vec<StoredRow> {
    let store = |key: usize| {
        let (row, visits) = (&learnt.rows[key], learnt.visits[key]);
        let row = row.0.map(|x| x * ONE as f32);
        let wanted = if key < STAGE_KEYS { coarseness / (visits as f32).powf(POWER) } else { 1.0 };
        let size = (row.iter().map(|x| x * x).sum::<f32>() / WIDTH as f32).sqrt();
        if size <= FLOOR * wanted {
            return None;
        }
        let distance = |step: &usize| (f32::from(STEPS[*step]) / wanted).ln().abs();
        let step = (1..STEPS.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let multiples = row.map(|x| (x / f32::from(STEPS[step])).round() as i16);
        Some(StoredRow { key, step: step as u8, multiples })
    };
    (0..KEYS).into_par_iter().filter_map(store).collect()
}
