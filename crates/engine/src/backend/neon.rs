//! The back end for 64-bit ARM with NEON.

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

use bytemuck::{cast, cast_ref};

use super::constants::{BATCH, BITS, TABLES, TURNS};
use crate::Board;
use crate::net::shape::{ARMS, CELLS, Keys, LAST_SMALL, MASS, RANKS, SYMMETRIES, WIDTH, symmetry};
use crate::net::weights::{Context, FRACTION_BITS, Row, Weights, place};

type Lanes = [int16x8_t; WIDTH / 8];

/// Proof that the CPU has NEON: only `detect` makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neon(());

impl Neon {
    /// The usual targets promise NEON, so this costs nothing at run time.
    #[inline]
    pub fn detect() -> Option<Neon> {
        (cfg!(target_endian = "little") && is_aarch64_feature_detected!("neon")).then_some(Neon(()))
    }

    pub fn name(self) -> &'static str {
        "neon"
    }

    #[inline]
    pub fn slide_all(self, board: &Board) -> [Board; 4] {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { slide_all(board) }
    }

    #[inline]
    pub fn view(self, board: &Board) -> [u8; 16] {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { view(board) }
    }

    #[inline]
    pub fn keys(self, board: &Board) -> Keys {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { keys(board) }
    }

    #[inline]
    pub fn logits(self, weights: &Weights, sum: u32, afterstates: &[Board], out: &mut [i32]) {
        // SAFETY: `self` proves that the CPU has NEON.
        unsafe { logits(weights, sum, afterstates, out) }
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn slide_all(board: &Board) -> [Board; 4] {
    let [there, mut back]: [[uint8x16_t; 4]; 2] = cast(TURNS);
    for (&there, back) in there.iter().zip(&mut back) {
        *back = vqtbl1q_u8(cast(slide_rows(cast(vqtbl1q_u8(cast(board.0), there)))), *back);
    }
    cast::<_, [[u8; 16]; 4]>(back).map(Board)
}

/// Slides four rows, one in each 32-bit lane, towards their low byte.
#[inline]
#[target_feature(enable = "neon")]
fn slide_rows(mut rows: uint32x4_t) -> uint32x4_t {
    let is_set = |rows, at: u32| vtstq_u32(rows, vdupq_n_u32(0xff << (8 * at)));
    let without = |rows, at: u32| vbslq_u32(vdupq_n_u32((1 << (8 * at)) - 1), rows, vshrq_n_u32::<8>(rows));
    for at in [2, 1, 0] {
        rows = vbslq_u32(is_set(rows, at), rows, without(rows, at));
    }
    for at in [0, 1, 2] {
        let merges = vbicq_u32(is_set(rows, at), is_set(veorq_u32(rows, vshrq_n_u32::<8>(rows)), at));
        rows = vbslq_u32(merges, vaddq_u32(without(rows, at), vdupq_n_u32(1 << (8 * at))), rows);
    }
    rows
}

#[inline]
#[target_feature(enable = "neon")]
fn view(board: &Board) -> [u8; 16] {
    let (cells, last_small) = (cast(board.0), vdupq_n_u8(LAST_SMALL));
    let large = vqsubq_u8(cells, last_small);
    let [low, high]: [u64; 2] = cast(vqtbl1q_u8(cast(BITS), large));
    let present = [32, 16, 8].iter().fold(low | high, |bits, by| bits | bits >> by) as u8;
    let ranks = vqtbl1q_u8(cast(RANKS[usize::from(present)]), large);
    let codes = vmaxq_u8(vminq_u8(cells, last_small), ranks);

    let mass: int8x16_t = cast(vqtbl1q_u8(cast(MASS), codes));
    let moment = |arms| vaddvq_s16(vmlal_high_s8(vmull_s8(vget_low_s8(mass), vget_low_s8(arms)), mass, arms));
    cast(vqtbl1q_u8(codes, cast(SYMMETRIES[symmetry(moment(cast(ARMS[0])), moment(cast(ARMS[1])))])))
}

#[inline]
#[target_feature(enable = "neon")]
fn keys(board: &Board) -> Keys {
    let view = view(board);
    let cells: [uint8x16_t; 4] = cast(CELLS);
    let mut keys: [uint32x4_t; 4] = cast(TABLES);
    for (keys, cells) in keys.iter_mut().zip(cells) {
        // Each step joins neighbours: four codes become two bytes, and those one number.
        let codes: uint16x8_t = cast(vqtbl1q_u8(cast(view), cells));
        let pairs: uint32x4_t = cast(vandq_u16(vsraq_n_u16::<4>(codes, codes), vdupq_n_u16(0xff)));
        *keys = vaddq_u32(*keys, vandq_u32(vsraq_n_u32::<8>(pairs, pairs), vdupq_n_u32(0xffff)));
    }
    Keys::new(view, cast(keys))
}

/// Starts to load an address. The intrinsic for this is not yet stable.
#[inline(always)]
fn prefetch<T>(address: *const T) {
    // SAFETY: a prefetch is only a hint: it changes nothing, and never faults.
    unsafe { asm!("prfm pldl1keep, [{}]", in(reg) address, options(readonly, nostack, preserves_flags)) }
}

#[target_feature(enable = "neon")]
fn logits(weights: &Weights, sum: u32, afterstates: &[Board], logits: &mut [i32]) {
    let (context, mut batch) = (weights.context(sum), [Keys::default(); BATCH]);
    for (boards, logits) in afterstates.chunks(BATCH).zip(logits.chunks_mut(BATCH)) {
        boards.iter().zip(&mut batch).for_each(|(board, out)| *out = keys(board));
        for keys in &mut batch[..boards.len()] {
            prefetch(weights.corrections.as_ptr().wrapping_add(keys.correction as usize));
            for key in &mut keys.rows {
                *key = weights.index.as_ref().map_or(*key, |index| place(index, *key));
                prefetch(weights.rows.as_ptr().wrapping_add(*key as usize));
            }
        }
        for (places, logit) in batch.iter().zip(logits) {
            let mut total: Lanes = cast(context.base);
            for &place in &places.rows {
                let row = lanes(&weights.rows[place as usize]);
                total.iter_mut().zip(row).for_each(|(total, &row)| *total = vqaddq_s16(*total, row));
            }
            *logit = read(&context, total).wrapping_add(weights.correction(places.correction));
        }
    }
}

/// The log-odds that both layers make of the sum of a board's rows.
#[inline]
#[target_feature(enable = "neon")]
fn read(Context { mixer, bias, heads, .. }: &Context, mut first: Lanes) -> i32 {
    const SHIFT: i32 = FRACTION_BITS as i32;
    let zero = vdupq_n_s16(0);
    let add_products = |[low, high]: [int32x4_t; 2], a: int16x8_t, b: int16x8_t| {
        [vmlal_s16(low, vget_low_s16(a), vget_low_s16(b)), vmlal_high_s16(high, a, b)]
    };
    first.iter_mut().for_each(|units| *units = vmaxq_s16(*units, zero));
    // No instruction multiplies and adds neighbours, so a pair's two products stay apart until the end.
    let mut sums = [[[vdupq_n_s32(0); 2]; WIDTH / 8]; 2];
    for (&pair, rows) in cast_ref::<Lanes, [i32; WIDTH / 2]>(&first).iter().zip(*mixer) {
        for (sums, row) in sums.iter_mut().zip(rows) {
            for (sums, &row) in sums.iter_mut().zip(lanes(row)) {
                *sums = add_products(*sums, row, cast(vdupq_n_s32(pair)));
            }
        }
    }
    let narrow = |[low, high]: [int32x4_t; 2]| vqshrn_n_s32::<SHIFT>(vpaddq_s32(low, high));
    let mut dot = [vdupq_n_s32(0); 2];
    for at in 0..WIDTH / 8 {
        let mixed = vcombine_s16(narrow(sums[0][at]), narrow(sums[1][at]));
        let second = vmaxq_s16(vqaddq_s16(mixed, lanes(bias)[at]), zero);
        dot = add_products(add_products(dot, first[at], lanes(heads[0])[at]), second, lanes(heads[1])[at]);
    }
    vaddvq_s32(vaddq_s32(dot[0], dot[1]))
}

#[inline(always)]
fn lanes(row: &Row) -> &Lanes {
    cast_ref(row)
}
