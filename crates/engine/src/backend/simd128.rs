//! The back end for WebAssembly with SIMD. A module that uses SIMD cannot load without it, so there
//! is nothing to detect.

use std::arch::wasm32::*;

use bytemuck::{cast, cast_ref};

use super::constants::{BATCH, BITS, TABLES, TURNS};
use crate::Board;
use crate::net::shape::{ARMS, CELLS, Keys, LAST_SMALL, LOOKUPS, MASS, RANKS, SYMMETRIES, WIDTH, symmetry};
use crate::net::weights::{Row, Weights};

pub fn name() -> &'static str {
    "simd128"
}

#[inline]
pub fn slide_all(board: &Board) -> [Board; 4] {
    let [there, back]: [[v128; 4]; 2] = cast(TURNS);
    let slide =
        |to: usize| Board(cast(u8x16_swizzle(slide_rows(u8x16_swizzle(cast(board.0), there[to])), back[to])));
    [slide(0), slide(1), slide(2), slide(3)]
}

/// Slides four rows, one in each 32-bit lane, towards their low byte.
#[inline(always)]
fn slide_rows(mut rows: v128) -> v128 {
    let zero = u32x4_splat(0);
    let cell = |rows, at: u32| v128_and(rows, u32x4_splat(0xff << (8 * at)));
    let without = |rows, at: u32| v128_bitselect(rows, u32x4_shr(rows, 8), u32x4_splat((1 << (8 * at)) - 1));
    for at in [2, 1, 0] {
        rows = v128_bitselect(without(rows, at), rows, u32x4_eq(cell(rows, at), zero));
    }
    for at in [0, 1, 2] {
        let equal = u32x4_eq(cell(rows, at), cell(u32x4_shr(rows, 8), at));
        let merges = v128_andnot(equal, u32x4_eq(cell(rows, at), zero));
        rows = v128_bitselect(u32x4_add(without(rows, at), u32x4_splat(1 << (8 * at))), rows, merges);
    }
    rows
}

#[inline(always)]
fn total(lanes: v128) -> i32 {
    let halves = i32x4_add(lanes, i32x4_shuffle::<2, 3, 0, 1>(lanes, lanes));
    i32x4_extract_lane::<0>(halves).wrapping_add(i32x4_extract_lane::<1>(halves))
}

#[inline(always)]
pub fn view(board: &Board) -> [u8; 16] {
    let (cells, last_small) = (cast(board.0), u8x16_splat(LAST_SMALL));
    let large = u8x16_sub_sat(cells, last_small);
    let bits = u8x16_swizzle(cast(BITS), large);
    let bits = u64x2_extract_lane::<0>(bits) | u64x2_extract_lane::<1>(bits);
    let present = [32, 16, 8].iter().fold(bits, |bits, by| bits | bits >> by) as u8;
    let ranks = u8x16_swizzle(cast(RANKS[usize::from(present)]), large);
    let codes = u8x16_max(u8x16_min(cells, last_small), ranks);

    let mass = u8x16_swizzle(cast(MASS), codes);
    let moment = |arms: v128| {
        let sums = i16x8_add(i16x8_extmul_low_i8x16(mass, arms), i16x8_extmul_high_i8x16(mass, arms));
        total(i32x4_extadd_pairwise_i16x8(sums)) as i16
    };
    cast(u8x16_swizzle(codes, cast(SYMMETRIES[symmetry(moment(cast(ARMS[0])), moment(cast(ARMS[1])))])))
}

#[inline(always)]
pub fn keys(board: &Board) -> Keys {
    let (codes, cells): (v128, [v128; 4]) = (cast(view(board)), cast(CELLS));
    let tables: [v128; 4] = cast(TABLES);
    let quarter = |quarter: usize| {
        let bytes = u8x16_swizzle(codes, cells[quarter]);
        let pairs = v128_and(v128_or(bytes, u16x8_shr(bytes, 4)), u16x8_splat(0xff));
        u32x4_add(i32x4_dot_i16x8(pairs, u32x4_splat(0x0100_0001)), tables[quarter])
    };
    Keys::new(cast(codes), cast([quarter(0), quarter(1), quarter(2), quarter(3)]))
}

pub fn logits(weights: &Weights, sum: u32, afterstates: &[Board], logits: &mut [i32]) {
    type Lanes = [v128; WIDTH / 8];
    let context = weights.context(sum);
    let mut keys_found = [Keys::default(); BATCH];
    let mut batch = [[&Row::ZERO; LOOKUPS]; BATCH];
    for (boards, logits) in afterstates.chunks(BATCH).zip(logits.chunks_mut(BATCH)) {
        boards.iter().zip(&mut keys_found).for_each(|(board, out)| *out = keys(board));
        // There is no prefetch here, but a tight loop that reads from each row overlaps their misses.
        let mut read = 0;
        for ((rows, keys), logit) in batch.iter_mut().zip(&keys_found[..boards.len()]).zip(&mut *logits) {
            *logit = weights.correction(keys.correction);
            for (row, &key) in rows.iter_mut().zip(&keys.rows) {
                *row = weights.row(key as usize);
                read ^= row.0[0];
            }
        }
        std::hint::black_box(read);
        for (rows, logit) in batch[..boards.len()].iter().zip(logits) {
            let mut hidden: Lanes = cast(context.base);
            for &row in rows {
                for (lanes, &row) in hidden.iter_mut().zip(cast_ref::<Row, Lanes>(row)) {
                    *lanes = i16x8_add_sat(*lanes, row);
                }
            }
            *logit = logit.wrapping_add(super::portable::read(&context, &cast(hidden)));
        }
    }
}
