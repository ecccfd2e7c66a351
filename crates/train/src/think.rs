//! The net in floating point: forwards to its output, and back again for the slopes.

use std::hint::black_box;

use tilemax_engine::internals::shape::{ContextKeys, Keys, LOOKUPS, PATTERNS, WIDTH, wall_key};

use crate::model::FloatRow;

/// Room for the rows that a board sums: its look-ups, its context and its walls.
pub(crate) const ROWS: usize = 48;

/// What a board reads.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    keys: [u32; ROWS],
    count: usize,
    /// Whether each pattern has a wall row.
    pub is_walled: [bool; PATTERNS],
    pub context: ContextKeys,
    pub correction: usize,
}

/// What the net makes of a board.
pub(crate) struct Thought {
    pub layers: [FloatRow; 2],
    /// A bit for each unit of the first layer that is above 0.
    pub firing: u32,
    /// How the log-odds change with each layer's sum.
    pub slopes: [FloatRow; 2],
    /// The log-odds, before the board's correction.
    pub logit: f32,
}

impl Reading {
    pub fn blank() -> Reading {
        let context = ContextKeys::default();
        Reading { keys: [0; ROWS], count: 0, is_walled: [false; PATTERNS], context, correction: 0 }
    }

    /// Makes it the reading of a board with these keys and this tile sum.
    #[inline(always)]
    pub fn set(&mut self, keys: &Keys, sum: u32) {
        self.context = ContextKeys::new(sum);
        self.keys[..LOOKUPS].copy_from_slice(&keys.rows);
        self.keys[LOOKUPS..][..3].copy_from_slice(&self.context.base.map(|key| key as u32));
        (self.count, self.correction) = (LOOKUPS + 3, keys.correction as usize);
        for at in 0..PATTERNS {
            let wall = wall_key(keys.rows[at] as usize);
            (self.keys[self.count], self.is_walled[at]) = (wall.unwrap_or(0) as u32, wall.is_some());
            self.count += usize::from(wall.is_some());
        }
    }

    /// The keys of the rows that are summed, the look-ups first.
    #[inline(always)]
    pub fn summed(&self) -> &[u32] {
        &self.keys[..self.count]
    }

    /// Runs the net that has these rows.
    #[inline(always)]
    pub fn think(&self, row: impl Fn(usize) -> FloatRow) -> Thought {
        let (context, mut first) = (&self.context, FloatRow::ZERO);
        for &key in self.summed() {
            first.add(&row(key as usize), 1.0);
        }
        // The barriers keep each row whole: seeing single numbers read, the compiler would split its registers.
        let first = black_box(first.gated(&first));
        let firing = (0..WIDTH).fold(0, |bits, unit| bits | u32::from(first.0[unit] > 0.0) << unit);
        let mut second = row(context.bias);
        for unit in ones(firing) {
            second.add(&row(context.mixer + unit), first.0[unit]);
        }
        let second = black_box(second.gated(&second));
        let heads = [row(context.heads[0]), row(context.heads[1])];
        let mut slopes = [heads[0].gated(&first), heads[1].gated(&second)];
        for unit in ones(firing) {
            slopes[0].0[unit] += row(context.mixer + unit).dot(&slopes[1]);
        }
        Thought {
            layers: [first, second],
            firing,
            slopes,
            logit: first.dot(&heads[0]) + second.dot(&heads[1]),
        }
    }
}

/// The places of the set bits.
#[inline(always)]
pub(crate) fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        lowest % WIDTH
    })
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use tilemax_engine::internals::Backend;
    use tilemax_engine::internals::risk::LOGIT_ONE;

    use super::*;
    use crate::loose;
    use crate::model::{Model, TURNS};

    #[test]
    fn it_agrees_with_the_engine_and_its_slopes_are_true() {
        let (rng, backend) = (&mut Rng::with_seed(1), Backend::fastest());
        let mut model = Model::random(rng);
        model.learnt.rows.iter_mut().for_each(|row| row.0[rng.usize(..WIDTH)] += 0.3 * (rng.f32() - 0.5));
        (0..TURNS).for_each(|_| model.refresh());
        let (mut reading, mut true_slopes) = (Reading::blank(), 0);
        for board in (0..100).map(|_| loose::with_sum(loose::tile_sum(rng), rng)) {
            reading.set(&backend.keys(&board), board.sum());
            let (thought, mut logit) = (reading.think(|key| model.learnt.rows[key]), [0]);
            backend.logits(&model.weights, board.sum(), &[board], &mut logit);
            assert!((thought.logit - logit[0] as f32 / LOGIT_ONE as f32).abs() < 0.01, "{board:?}");

            let (nudge, slope) = (FloatRow([1e-3; WIDTH]), thought.slopes[0]);
            let nudged = reading.think(|key| {
                let mut row = model.learnt.rows[key];
                row.add(&nudge, f32::from(key == reading.context.base[0]));
                row
            });
            true_slopes += usize::from((nudged.logit - thought.logit - slope.dot(&nudge)).abs() < 1e-5);
        }
        // Now and then the nudge makes a unit start or stop firing.
        assert!(true_slopes > 60, "{true_slopes}");
    }
}
