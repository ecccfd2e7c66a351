//! Gradient steps on the weights that all threads share.
#![allow(unsafe_code)]

use rayon::prelude::*;
use tilemax_engine::internals::Backend;
use tilemax_engine::internals::risk::{LOGIT_ONE, risk};
use tilemax_engine::internals::shape::{LOOKUPS, PATTERNS};

use crate::model::{Correction, FloatRow, Learnt, Sample};
use crate::recipe::Schedule;
use crate::shared::Shared;
use crate::think::{ROWS, Reading, Thought, ones};

/// Samples whose rows are on their way from memory while an earlier one is learnt.
const AHEAD: usize = 4;
/// Below about this risk, errors count by their size alone.
const SOFTNESS: f32 = 0.003;
/// The steps of a head, a mixer and a hashed row, beside those of a pattern.
const HEAD_RATE: f32 = 0.02;
const MIXER_RATE: f32 = 0.1;
const HASHED_RATE: f32 = 1.5;
/// What is found by hash starts as if it had had these visits, so that a chance board moves it little.
const HASHED_CAUTION: u32 = 1000;
/// So does a pattern that sees a wall, so that its wall row learns what all orders of the tiles share.
const WALLED_CAUTION: u32 = 10_000;
/// The first bands nearly tell single boards apart, as corrections do. A strange board is seldom seen twice,
/// so it moves those by only this share, and does not blur what they hold of the net's own boards.
const FINE_BANDS: usize = 2;
const STRANGE_RATE: f32 = 0.3;

impl Learnt {
    /// Learns the samples. A third of the threads keep up with the rest, which play.
    pub fn learn(&mut self, samples: &[Sample], schedule: &Schedule, is_pruned: bool) {
        let [stale_rows, stale_corrections] = &mut self.stale;
        let learner = Learner {
            rows: Shared::new(&mut self.rows),
            visits: Shared::new(&mut self.visits),
            corrections: Shared::new(&mut self.corrections),
            stale: [Shared::new(stale_rows), Shared::new(stale_corrections)],
            schedule,
            is_pruned,
        };
        let share = samples.len().div_ceil(rayon::current_num_threads().div_ceil(3));
        samples.par_chunks(share.max(1)).for_each(|samples| learner.learn(samples));
    }
}

struct Learner<'a> {
    rows: Shared<'a, FloatRow>,
    visits: Shared<'a, u32>,
    corrections: Shared<'a, Correction>,
    stale: [Shared<'a, u64>; 2],
    schedule: &'a Schedule,
    /// Whether hashed rows without visits stay as they are.
    is_pruned: bool,
}

impl Learner<'_> {
    fn learn(&self, samples: &[Sample]) {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "avx512f")]
            fn with_avx512(learner: &Learner, samples: &[Sample]) {
                learner.learn_all(samples);
            }
            #[target_feature(enable = "avx2")]
            fn with_avx2(learner: &Learner, samples: &[Sample]) {
                learner.learn_all(samples);
            }
            if is_x86_feature_detected!("avx512f") {
                // SAFETY: the CPU has AVX-512.
                return unsafe { with_avx512(self, samples) };
            } else if is_x86_feature_detected!("avx2") {
                // SAFETY: the CPU has AVX2.
                return unsafe { with_avx2(self, samples) };
            }
        }
        self.learn_all(samples);
    }

    #[inline(always)]
    fn learn_all(&self, samples: &[Sample]) {
        let (backend, mut queue) = (Backend::fastest(), [Reading::blank(); AHEAD]);
        for at in 0..samples.len() + AHEAD {
            let reading = &mut queue[at % AHEAD];
            if at >= AHEAD {
                self.learn_one(reading, &samples[at - AHEAD]);
            }
            if let Some(sample) = samples.get(at) {
                reading.set(&backend.keys(&sample.board), sample.sum);
                self.corrections.prefetch(reading.correction);
                for &key in reading.summed() {
                    self.rows.prefetch(key as usize);
                    self.visits.prefetch(key as usize);
                }
            }
        }
    }

    /// One step on the error relative to the risk, so that a risk of 0.01 is learnt as well as 0.3.
    #[inline(always)]
    fn learn_one(&self, reading: &Reading, sample: &Sample) {
        let Thought { layers, firing, slopes, logit } = reading.think(
            #[inline(always)]
            |key| self.rows.get(key),
        );
        let (correction, schedule) = (self.corrections.get(reading.correction), self.schedule);
        let risk = risk(((logit + correction.value) * LOGIT_ONE as f32) as i32);
        // No output reaches a target below 0, so the pull towards one must fade.
        let error = ((sample.target.max(-risk) - risk) / (risk * (1.0 - risk) + SOFTNESS)).clamp(-4.0, 4.0);
        let (step, context) = (schedule.rate * error, &reading.context);

        for (key, direction) in
            [(context.heads[0], &layers[0]), (context.heads[1], &layers[1]), (context.bias, &slopes[1])]
        {
            self.visit(key);
            self.change(key, direction, HEAD_RATE * step);
        }
        for unit in ones(firing) {
            self.change(context.mixer + unit, &slopes[1], MIXER_RATE * step * layers[0].0[unit]);
        }

        let hashed_rate = schedule.stage(sample.sum).hashed_rate;
        let fine_rate = if sample.is_own { hashed_rate } else { STRANGE_RATE * hashed_rate };
        let (mut visits, mut steps) = ([0; ROWS], [step; ROWS]);
        visits[..PATTERNS].copy_from_slice(&reading.is_walled.map(|it| u32::from(it) * WALLED_CAUTION));
        visits[PATTERNS..LOOKUPS].fill(HASHED_CAUTION);
        steps[PATTERNS..][..FINE_BANDS].fill(HASHED_RATE * fine_rate * step);
        steps[PATTERNS + FINE_BANDS..LOOKUPS].fill(HASHED_RATE * hashed_rate * step);
        for (at, &key) in reading.summed().iter().enumerate() {
            if self.is_pruned && (PATTERNS..LOOKUPS).contains(&at) && self.visits.get(key as usize) == 0 {
                steps[at] = 0.0;
            } else {
                visits[at] += self.visit(key as usize).min(1 << 24);
            }
        }
        steps.iter_mut().zip(visits).for_each(|(step, visits)| *step *= boldness(visits));
        for (&key, &step) in reading.summed().iter().zip(&steps) {
            self.change(key as usize, &slopes[0], step);
        }

        let Correction { value, visits } = correction;
        let value = value + fine_rate * step * boldness(visits.min(1 << 24) + HASHED_CAUTION);
        let correction = Correction { value: value.clamp(-1.98, 1.98), visits: visits.saturating_add(1) };
        self.corrections.set(reading.correction, correction);
        mark(&self.stale[1], reading.correction);
    }

    #[inline(always)]
    fn visit(&self, key: usize) -> u32 {
        let visits = self.visits.get(key).saturating_add(1);
        self.visits.set(key, visits);
        mark(&self.stale[0], key);
        visits
    }

    #[inline(always)]
    fn change(&self, key: usize, direction: &FloatRow, step: f32) {
        let mut row = self.rows.get(key);
        row.add(direction, step);
        self.rows.set(key, row);
    }
}

/// A rare number takes longer steps than a common one.
#[inline(always)]
fn boldness(visits: u32) -> f32 {
    (10_000.0 / (visits as i32 + 30) as f32).sqrt().sqrt()
}

#[inline(always)]
fn mark(bits: &Shared<u64>, at: usize) {
    bits.set(at / 64, bits.get(at / 64) | 1 << (at % 64));
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::model::{Model, TURNS};
    use crate::{Budget, Recipe, loose};

    #[test]
    fn small_and_large_risks_are_learnt_alike() {
        let rng = &mut Rng::with_seed(1);
        let sample = |target| {
            let board = loose::with_sum(loose::tile_sum(rng), rng);
            Sample { board, sum: board.sum(), target, is_own: true }
        };
        let samples = [0.003, 0.01, 0.1, 0.5, 0.9].map(sample);
        let (mut model, schedule) = (Model::random(rng), Recipe::new(Budget::Samples(1), 1).at(0.0, 0));
        (0..1000).for_each(|_| model.learnt.learn(&samples, &schedule, false));
        (0..TURNS).for_each(|_| model.refresh());
        for Sample { board, sum, target, .. } in samples {
            let mut logit = [0];
            Backend::fastest().logits(&model.weights, sum, &[board], &mut logit);
            assert!((risk(logit[0]) / target - 1.0).abs() < 0.03, "{target}: {}", risk(logit[0]));
        }
    }
}
