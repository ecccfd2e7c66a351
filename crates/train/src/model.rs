//! The weights being learnt, in floating point, and their integer copy that plays.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;
use rayon::prelude::*;
use tilemax_engine::Board;
use tilemax_engine::internals::pages::{Pages, zeroed};
use tilemax_engine::internals::shape::{
    CELLS, CORRECTIONS, HASHED_KEYS, HEAD_KEYS, KEYS, MIXER_KEYS, OUTLINE_KEYS, PATTERN_STRIDE, SECOND_KEYS,
    STAGE_KEYS, STAGES, WIDTH, wall_key,
};
use tilemax_engine::internals::weights::{CORRECTION_ONE, ONE, Row, Weights};

/// The refreshes after which every pattern has been copied.
pub(crate) const TURNS: usize = 8;

/// An afterstate, and the risk that the net should give it.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub board: Board,
    pub sum: u32,
    pub target: f32,
    /// Whether play from the opening led to it. Other boards are seldom seen twice.
    pub is_own: bool,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(128))]
pub(crate) struct FloatRow(pub [f32; WIDTH]);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Correction {
    pub value: f32,
    /// How often it has been learnt.
    pub visits: u32,
}

pub(crate) struct Learnt {
    pub rows: Pages<FloatRow>,
    /// How often each row has been learnt.
    pub visits: Pages<u32>,
    pub corrections: Pages<Correction>,
    /// A bit for each row, and one for each correction, that has changed since it was copied.
    pub stale: [Vec<u64>; 2],
}

pub(crate) struct Model {
    pub learnt: Learnt,
    /// The copy in integers, for self-play: less memory to read, and the engine's own code.
    pub weights: Weights,
    refreshes: usize,
}

impl Model {
    pub fn blank() -> Model {
        let stale = [KEYS, CORRECTIONS].map(|count| vec![u64::MAX; count.div_ceil(64)]);
        let (rows, visits, corrections) = (zeroed(KEYS), zeroed(KEYS), zeroed(CORRECTIONS));
        Model {
            refreshes: 0,
            learnt: Learnt { rows, visits, corrections, stale },
            weights: Weights::new(None, zeroed(KEYS), zeroed(CORRECTIONS)),
        }
    }

    /// Each pattern starts as the sum of one random vector for each of its cells and tiles.
    pub fn random(rng: &mut Rng) -> Model {
        let mut model = Model::blank();
        let rows = &mut model.learnt.rows;
        let vectors: Vec<FloatRow> =
            (0..16 * 16).map(|_| FloatRow(from_fn(|_| (rng.f32() - 0.5) * 0.02))).collect();
        for (table, cells) in rows[..HASHED_KEYS].chunks_mut(PATTERN_STRIDE).zip(CELLS) {
            for (codes, row) in table.iter_mut().enumerate() {
                for (at, cell) in cells.into_iter().enumerate() {
                    row.add(&vectors[16 * usize::from(cell) + (codes >> (4 * at) & 15)], 1.0);
                }
            }
        }
        rows[STAGE_KEYS..][..STAGES].fill(FloatRow([0.1; WIDTH]));
        let size = (1.0 / WIDTH as f32).sqrt();
        rows[HEAD_KEYS..][..STAGES].fill(FloatRow(from_fn(|unit| if unit % 2 == 0 { size } else { -size })));
        model.add_second_layer(rng);
        model
    }

    /// Starts the second layer. Its units come in twins whose outputs cancel, so the net plays as before.
    pub fn add_second_layer(&mut self, rng: &mut Rng) {
        let rows = &mut self.learnt.rows;
        let mixer = [(); WIDTH].map(|_| {
            let weights: [f32; WIDTH / 2] = from_fn(|_| (rng.f32() - 0.5) * 0.8);
            FloatRow(from_fn(|unit| weights[unit / 2]))
        });
        rows[MIXER_KEYS..OUTLINE_KEYS].chunks_mut(WIDTH).for_each(|rows| rows.copy_from_slice(&mixer));
        rows[SECOND_KEYS + STAGES..MIXER_KEYS].fill(FloatRow(from_fn(|unit| [0.2, -0.2][unit % 2])));
        self.learnt.visits[SECOND_KEYS..OUTLINE_KEYS].fill(1);
    }

    /// Brings the integer copy up to date.
    pub fn refresh(&mut self) {
        let Learnt { rows, corrections, stale: [stale_rows, stale_corrections], .. } = &mut self.learnt;
        // A wall row changes all the rows that add to it, so a share of all patterns is copied each time.
        const SHARE: usize = HASHED_KEYS.div_ceil(64 * TURNS);
        self.refreshes += 1;
        stale_rows[self.refreshes % TURNS * SHARE..][..SHARE].fill(u64::MAX);
        stale_rows[HEAD_KEYS / 64..=OUTLINE_KEYS / 64].fill(u64::MAX);
        copy(&mut self.weights.rows, stale_rows, |key| {
            let mut row = rows[key];
            wall_key(key).inspect(|&wall| row.add(&rows[wall], 1.0));
            row.fixed()
        });
        self.weights.arrange_mixers();
        copy(&mut self.weights.corrections, stale_corrections, |slot| {
            round((corrections[slot].value * CORRECTION_ONE as f32).clamp(-127.0, 127.0)) as i8
        });
    }
}

/// Adding 1.5 × 2^23 leaves the rounded value in the low bits; unlike `f32::round`, this vectorises.
#[inline(always)]
fn round(x: f32) -> i16 {
    (x.clamp(i16::MIN.into(), i16::MAX.into()) + 12_582_912.0).to_bits() as i16
}

/// Converts the entries whose bits are set, and clears the bits.
fn copy<T: Send>(to: &mut [T], stale: &mut [u64], convert: impl Fn(usize) -> T + Sync) {
    const CHUNK: usize = 1 << 15;
    let chunks = to.par_chunks_mut(CHUNK).zip(stale.par_chunks_mut(CHUNK / 64)).enumerate();
    chunks.for_each_init(Vec::new, |listed, (chunk, (to, stale))| {
        // Listing them first lets the copies overlap their cache misses.
        for (word, bits) in stale.iter_mut().enumerate() {
            while *bits != 0 {
                listed.push(64 * word + bits.trailing_zeros() as usize);
                *bits &= *bits - 1;
            }
        }
        let length = to.len();
        listed.drain(..).filter(|&at| at < length).for_each(|at| to[at] = convert(CHUNK * chunk + at));
    });
}

impl FloatRow {
    pub const ZERO: FloatRow = FloatRow([0.0; WIDTH]);

    pub fn from_fixed(row: &Row) -> FloatRow {
        FloatRow(row.0.map(|x| f32::from(x) / ONE as f32))
    }

    /// The row in the engine's fixed point.
    #[inline(always)]
    pub fn fixed(&self) -> Row {
        Row(from_fn(|unit| round(self.0[unit] * ONE as f32)))
    }

    #[inline(always)]
    pub fn add(&mut self, row: &FloatRow, times: f32) {
        self.0.iter_mut().zip(&row.0).for_each(|(sum, x)| *sum += times * x);
    }

    pub fn times(&self, by: f32) -> FloatRow {
        FloatRow(self.0.map(|x| x * by))
    }

    /// These numbers where `gate` has a positive one, and 0 elsewhere.
    #[inline(always)]
    pub fn gated(mut self, gate: &FloatRow) -> FloatRow {
        self.0.iter_mut().zip(&gate.0).for_each(|(x, &gate)| *x = if gate > 0.0 { *x } else { 0.0 });
        self
    }

    /// It adds in halves, as a plain sum of floats cannot be vectorised.
    #[inline(always)]
    pub fn dot(&self, other: &FloatRow) -> f32 {
        let mut lanes = [0.0; 8];
        for (these, those) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            (0..8).for_each(|lane| lanes[lane] += these[lane] * those[lane]);
        }
        let lanes = std::hint::black_box(lanes);
        ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]))
    }
}
