//! A small net while it learns, in floats.

use std::array::from_fn;

use fastrand::Rng;
use tilemax_engine::Board;
use tilemax_engine::internals::risk::{LOGIT_ONE, risk};
use tilemax_engine::internals::small::ceiling::{Ceiling, worth};
use tilemax_engine::internals::small::shape::{Keys, Shape, WIDTH};

/// Below about this risk, errors count by their size alone.
const SOFTNESS: f32 = 0.005;
/// The step of a head, beside that of a row.
const HEAD_RATE: f32 = 0.02;
/// The visits that a row counts as having had at the start. What is found by hash moves less, as boards share it.
const CAUTION: u32 = 30;
const HASHED_CAUTION: u32 = 1000;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Row(pub [f32; WIDTH]);

pub(super) struct Model {
    pub shape: Shape,
    pub rows: Vec<Row>,
    pub visits: Vec<u32>,
    /// Each correction, and its visits.
    pub corrections: Vec<(f32, u32)>,
    pub ceiling: Ceiling,
}

/// An afterstate, ready to be judged.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub board: Board,
    pub sum: u32,
    /// Its final score if the game ends there.
    pub worth: f32,
    keys: Keys,
}

impl Model {
    pub fn new(shape: Shape, ceiling: Ceiling, rng: &mut Rng) -> Model {
        let mut rows = vec![Row::default(); shape.keys()];
        // Every unit starts out firing, and each head with as many that raise the risk as lower it.
        for row in &mut rows[shape.sum_keys()..shape.head_keys()] {
            *row = Row(from_fn(|_| 0.15 + 0.1 * (rng.f32() - 0.5)));
        }
        let head = Row(from_fn(|unit| (0.3 + 0.4 * rng.f32()) * if unit % 2 == 0 { 1.0 } else { -1.0 }));
        rows[shape.head_keys()..].fill(head);
        Model {
            rows,
            visits: vec![0; shape.keys()],
            corrections: vec![(0.0, 0); shape.corrections()],
            ceiling,
            shape,
        }
    }

    #[inline(always)]
    pub fn read(&self, board: Board, sum: u32) -> Reading {
        Reading { board, sum, worth: worth(&board, sum), keys: self.shape.keys_of(&board, sum) }
    }

    /// The final score to expect.
    #[inline(always)]
    pub fn score(&self, reading: &Reading) -> f32 {
        self.score_at(reading, self.think(&reading.keys).1)
    }

    /// The final score that a risk stands for.
    #[inline(always)]
    pub fn score_at(&self, reading: &Reading, risk: f32) -> f32 {
        let ceiling = self.ceiling.at(reading.sum);
        ceiling - risk * (ceiling - reading.worth)
    }

    /// The risk that a final score stands for.
    pub fn risk_at(&self, reading: &Reading, score: f32) -> f32 {
        let ceiling = self.ceiling.at(reading.sum);
        (ceiling - score) / (ceiling - reading.worth)
    }

    /// The units, and the risk.
    #[inline(always)]
    fn think(&self, keys: &Keys) -> (Row, f32) {
        let mut units = [0.0; WIDTH];
        for &key in &keys.rows[..self.shape.rows()] {
            let row = &self.rows[key as usize].0;
            units = from_fn(|unit| units[unit] + row[unit]);
        }
        let (units, head) =
            (units.map(|it| if it > 0.0 { it } else { 0.0 }), &self.rows[keys.head as usize].0);
        // Four sums side by side, which one vector can hold.
        let sums: [f32; 4] =
            from_fn(|lane| (0..WIDTH / 4).map(|at| units[4 * at + lane] * head[4 * at + lane]).sum());
        let logit = sums.iter().sum::<f32>() + self.corrections[keys.correction as usize].0;
        (Row(units), risk((logit * LOGIT_ONE as f32) as i32))
    }

    /// One step on the error relative to the risk, so that a risk of 0.01 is learnt as well as 0.3.
    pub fn learn(&mut self, Reading { keys, .. }: &Reading, target: f32, rate: f32) {
        let (units, risk) = self.think(keys);
        // No output reaches a target below 0, so the pull towards one must fade.
        let step =
            rate * ((target.clamp(-risk, 1.0) - risk) / (risk * (1.0 - risk) + SOFTNESS)).clamp(-4.0, 4.0);
        let head = self.rows[keys.head as usize].0;
        let slope = Row(from_fn(|unit| if units.0[unit] > 0.0 { head[unit] } else { 0.0 }));
        self.change(keys.head, &units, |_| HEAD_RATE * step);
        let hashed = self.shape.band_keys() as u32..self.shape.sum_keys() as u32;
        for &key in &keys.rows[..self.shape.rows()] {
            let caution = if hashed.contains(&key) { HASHED_CAUTION } else { CAUTION };
            self.change(key, &slope, |visits| step * boldness(visits, caution));
        }
        let (correction, visits) = &mut self.corrections[keys.correction as usize];
        *visits = visits.saturating_add(1);
        *correction = (*correction + step * boldness(*visits, HASHED_CAUTION)).clamp(-1.98, 1.98);
    }

    #[inline(always)]
    fn change(&mut self, key: u32, direction: &Row, step: impl Fn(u32) -> f32) {
        let (Row(row), visits) = (&mut self.rows[key as usize], &mut self.visits[key as usize]);
        *visits = visits.saturating_add(1);
        let step = step(*visits);
        *row = from_fn(|unit| row[unit] + step * direction.0[unit]);
    }
}

/// A rare number takes longer steps than a common one.
#[inline(always)]
fn boldness(visits: u32, caution: u32) -> f32 {
    (10_000.0 / (visits.min(1 << 24) + caution) as f32).sqrt().sqrt()
}
