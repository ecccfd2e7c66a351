//! The back end for x86-64 with AVX2.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::constants::{BATCH, BITS, TABLES, TURNS};
use crate::Board;
use crate::net::shape::{ARMS, CELLS, Keys, LAST_SMALL, MASS, RANKS, SYMMETRIES, WIDTH, symmetry};
use crate::net::weights::{Context, FRACTION_BITS, Row, Weights, place};

/// Proof that the CPU has AVX2: only `detect` makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx2(());

impl Avx2 {
    #[inline]
    pub fn detect() -> Option<Avx2> {
        is_x86_feature_detected!("avx2").then_some(Avx2(()))
    }

    pub fn name(self) -> &'static str {
        "avx2"
    }

    #[inline]
    pub fn slide_all(self, board: &Board) -> [Board; 4] {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { slide_all(board) }
    }

    #[inline]
    pub fn view(self, board: &Board) -> [u8; 16] {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { view(board) }
    }

    #[inline]
    pub fn keys(self, board: &Board) -> Keys {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { keys(board) }
    }

    #[inline]
    pub fn logits(self, weights: &Weights, sum: u32, afterstates: &[Board], out: &mut [i32]) {
        // SAFETY: `self` proves that the CPU has AVX2.
        unsafe { logits(weights, sum, afterstates, out) }
    }
}

#[target_feature(enable = "avx2")]
fn slide_all(board: &Board) -> [Board; 4] {
    let twice = _mm256_broadcastsi128_si256(cast(board.0));
    let [there, back]: [[__m256i; 2]; 2] = cast(TURNS);
    let slide =
        |half: usize| _mm256_shuffle_epi8(slide_rows(_mm256_shuffle_epi8(twice, there[half])), back[half]);
    let [up, right, down, left]: [[u8; 16]; 4] = cast([slide(0), slide(1)]);
    [Board(up), Board(right), Board(down), Board(left)]
}

/// Slides eight rows, one in each 32-bit lane, towards their low byte.
#[inline]
#[target_feature(enable = "avx2")]
fn slide_rows(mut rows: __m256i) -> __m256i {
    let zero = _mm256_setzero_si256();
    let cell = |rows, at: i32| _mm256_and_si256(rows, _mm256_set1_epi32(0xff << (8 * at)));
    let without = |rows, at: i32| {
        _mm256_blendv_epi8(_mm256_srli_epi32(rows, 8), rows, _mm256_set1_epi32((1 << (8 * at)) - 1))
    };
    for at in [2, 1, 0] {
        rows = _mm256_blendv_epi8(rows, without(rows, at), _mm256_cmpeq_epi32(cell(rows, at), zero));
    }
    for at in [0, 1, 2] {
        let equal = _mm256_cmpeq_epi32(cell(rows, at), cell(_mm256_srli_epi32(rows, 8), at));
        let merges = _mm256_andnot_si256(_mm256_cmpeq_epi32(cell(rows, at), zero), equal);
        let merged = _mm256_add_epi32(without(rows, at), _mm256_set1_epi32(1 << (8 * at)));
        rows = _mm256_blendv_epi8(rows, merged, merges);
    }
    rows
}

#[inline]
#[target_feature(enable = "avx2")]
fn view(board: &Board) -> [u8; 16] {
    let (cells, last_small) = (cast(board.0), _mm_set1_epi8(LAST_SMALL as i8));
    let large = _mm_subs_epu8(cells, last_small);
    let [low, high]: [u64; 2] = cast(_mm_shuffle_epi8(cast(BITS), large));
    let present = [32, 16, 8].iter().fold(low | high, |bits, by| bits | bits >> by) as u8;
    let ranks = _mm_shuffle_epi8(cast(RANKS[usize::from(present)]), large);
    let codes = _mm_max_epu8(_mm_min_epu8(cells, last_small), ranks);

    let mass = _mm_shuffle_epi8(cast(MASS), codes);
    let (x, y) = (_mm_maddubs_epi16(mass, cast(ARMS[0])), _mm_maddubs_epi16(mass, cast(ARMS[1])));
    let sums = _mm_add_epi16(_mm_unpacklo_epi16(x, y), _mm_unpackhi_epi16(x, y));
    let sums = _mm_add_epi16(sums, _mm_srli_si128(sums, 8));
    let [x, y, ..]: [i16; 8] = cast(_mm_add_epi16(sums, _mm_srli_si128(sums, 4)));
    cast(_mm_shuffle_epi8(codes, cast(SYMMETRIES[symmetry(x, y)])))
}

#[inline]
#[target_feature(enable = "avx2")]
fn keys(board: &Board) -> Keys {
    let view = view(board);
    let codes = _mm256_broadcastsi128_si256(cast(view));
    let cells: [__m256i; 2] = cast(CELLS);
    let tables: [__m256i; 2] = cast(TABLES);
    let half = |half: usize| {
        let pairs = _mm256_maddubs_epi16(_mm256_shuffle_epi8(codes, cells[half]), _mm256_set1_epi16(0x1001));
        _mm256_add_epi32(_mm256_madd_epi16(pairs, _mm256_set1_epi32(0x0100_0001)), tables[half])
    };
    Keys::new(view, cast([half(0), half(1)]))
}

/// Replaces each key with the place of its row, and starts to load all that the boards will read.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn fetch(weights: &Weights, batch: &mut [Keys]) {
    #[allow(unused_unsafe, reason = "the oldest Rust that builds tilemax needs it")]
    // SAFETY: a prefetch is only a hint: it changes nothing, and never faults.
    let prefetch = |address: *const i8| unsafe { _mm_prefetch::<_MM_HINT_T0>(address) };
    let load = |place: u32| prefetch(weights.rows.as_ptr().wrapping_add(place as usize).cast());
    for keys in batch {
        prefetch(weights.corrections.as_ptr().wrapping_add(keys.correction as usize));
        match &weights.index {
            Some(index) => keys.rows.iter_mut().for_each(|key| {
                *key = place(index, *key);
                load(*key);
            }),
            None => keys.rows.into_iter().for_each(load),
        }
    }
}

#[target_feature(enable = "avx2")]
fn logits(weights: &Weights, sum: u32, afterstates: &[Board], logits: &mut [i32]) {
    type Lanes = [__m256i; WIDTH / 16];
    const SHIFT: i32 = FRACTION_BITS as i32;
    let Context { base, mixer, bias, heads } = weights.context(sum);
    let (lanes, zero) = (|row: &Row| cast::<Row, Lanes>(*row), _mm256_setzero_si256());
    let (mut batch, mut firsts) = ([Keys::default(); BATCH], [[0i32; WIDTH / 2]; BATCH]);
    for (boards, logits) in afterstates.chunks(BATCH).zip(logits.chunks_mut(BATCH)) {
        boards.iter().zip(&mut batch).for_each(|(board, out)| *out = keys(board));
        fetch(weights, &mut batch[..boards.len()]);
        for (places, first) in batch[..boards.len()].iter().zip(&mut firsts) {
            let mut total = lanes(&base);
            for &place in &places.rows {
                for (total, row) in total.iter_mut().zip(lanes(&weights.rows[place as usize])) {
                    *total = _mm256_adds_epi16(*total, row);
                }
            }
            *first = cast([_mm256_max_epi16(total[0], zero), _mm256_max_epi16(total[1], zero)]);
        }
        for ((places, first), logit) in batch.iter().zip(&firsts).zip(logits) {
            let mut dot = zero;
            for at in 0..WIDTH / 16 {
                let (mut low, mut high) = (zero, zero);
                for (&pair, rows) in first.iter().zip(mixer) {
                    low = _mm256_add_epi32(
                        low,
                        _mm256_madd_epi16(_mm256_set1_epi32(pair), lanes(&rows[0])[at]),
                    );
                    high = _mm256_add_epi32(
                        high,
                        _mm256_madd_epi16(_mm256_set1_epi32(pair), lanes(&rows[1])[at]),
                    );
                }
                let mixed =
                    _mm256_packs_epi32(_mm256_srai_epi32::<SHIFT>(low), _mm256_srai_epi32::<SHIFT>(high));
                let second = _mm256_max_epi16(_mm256_adds_epi16(mixed, lanes(bias)[at]), zero);
                dot = _mm256_add_epi32(
                    dot,
                    _mm256_madd_epi16(cast::<_, Lanes>(*first)[at], lanes(heads[0])[at]),
                );
                dot = _mm256_add_epi32(dot, _mm256_madd_epi16(second, lanes(heads[1])[at]));
            }
            let dot = _mm_add_epi32(_mm256_castsi256_si128(dot), _mm256_extracti128_si256(dot, 1));
            let dot = _mm_add_epi32(dot, _mm_srli_si128(dot, 8));
            let dot = _mm_cvtsi128_si32(_mm_add_epi32(dot, _mm_srli_si128(dot, 4)));
            *logit = dot.wrapping_add(weights.correction(places.correction));
        }
    }
}
