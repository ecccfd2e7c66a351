//! The net's numbers, in fixed point, laid out for look-ups.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};

use super::pages::Pages;
use super::shape::{CORRECTIONS, ContextKeys, MIXER_KEYS, OUTLINE_KEYS, WIDTH};

/// The bits of a row's numbers that lie after the point.
pub const FRACTION_BITS: u32 = 11;
/// What 1.0 is in a row.
pub const ONE: i32 = 1 << FRACTION_BITS;
/// What 1.0 is in a correction.
pub const CORRECTION_ONE: i32 = 64;

/// One row of the net.
///
/// A unit's sum stops at the end of its range, in every back end alike. The deadliest boards have the largest sums, and
/// one that wrapped would look like the safest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    /// The row that adds nothing.
    pub const ZERO: Row = Row([0; WIDTH]);

    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Row) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, &x)| *sum = sum.saturating_add(x));
    }
}

/// A mixer's rows in pairs, interleaved for instructions that multiply two numbers and add them.
///
/// Of every eight units, a pair's first row has the first four, so packing the two sums restores their order.
pub(crate) type Mixer = [[Row; 2]; WIDTH / 2];

/// What all boards with one tile sum share.
pub(crate) struct Context<'a> {
    /// The row that their sums start from.
    pub base: Row,
    pub mixer: &'a Mixer,
    pub bias: &'a Row,
    pub heads: [&'a Row; 2],
}

/// Every number that a board looks up.
#[derive(Clone)]
pub struct Weights {
    /// For each key, the place of its row, since most keys have none. A trainer has all rows, in key order.
    pub index: Option<Pages<u32>>,
    /// The rows, the most used first, so that they share few pages.
    pub rows: Pages<Row>,
    /// What the rows get wrong about single boards, in log-odds.
    pub corrections: Pages<i8>,
    mixers: Vec<Mixer>,
}

/// The place of a key's row. The index of an older net ends early, and the keys that it lacks have the zero row.
#[inline(always)]
pub(crate) fn place(index: &[u32], key: u32) -> u32 {
    index.get(key as usize).copied().unwrap_or(0)
}

impl Weights {
    /// The weights with these parts.
    pub fn new(index: Option<Pages<u32>>, rows: Pages<Row>, corrections: Pages<i8>) -> Weights {
        let mut weights = Weights { index, rows, corrections, mixers: Vec::new() };
        weights.arrange_mixers();
        weights
    }

    /// Lays the mixers out for the back ends. It must follow any change to their rows.
    pub fn arrange_mixers(&mut self) {
        let interleave = |key: usize, half: usize| {
            Row(from_fn(|lane| self.row(key + lane % 2).0[lane / 8 * 8 + 4 * half + lane % 8 / 2]))
        };
        let arrange = |key: usize| from_fn(|pair| from_fn(|half| interleave(key + 2 * pair, half)));
        self.mixers = (MIXER_KEYS..OUTLINE_KEYS).step_by(WIDTH).map(arrange).collect();
    }

    /// The row with this key.
    #[inline(always)]
    pub fn row(&self, key: usize) -> &Row {
        &self.rows[self.index.as_ref().map_or(key, |index| place(index, key as u32) as usize)]
    }

    /// The correction in this slot, on the scale of the net's output.
    #[inline(always)]
    pub(crate) fn correction(&self, slot: u32) -> i32 {
        i32::from(self.corrections[slot as usize % CORRECTIONS]) * (ONE * ONE / CORRECTION_ONE)
    }

    #[inline(always)]
    pub(crate) fn context(&self, sum: u32) -> Context<'_> {
        let (keys, mut base) = (ContextKeys::new(sum), Row::ZERO);
        keys.base.into_iter().for_each(|key| base.add(self.row(key)));
        let (mixer, bias) = (&self.mixers[(keys.mixer - MIXER_KEYS) / WIDTH], self.row(keys.bias));
        Context { base, mixer, bias, heads: [self.row(keys.heads[0]), self.row(keys.heads[1])] }
    }
}
