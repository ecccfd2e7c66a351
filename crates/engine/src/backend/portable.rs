//! The back end for every CPU: branch-free loops over lanes, for the compiler to vectorise.

use std::array::from_fn;

use bytemuck::{cast, cast_ref};
use wide::{i16x8, i32x4};

use crate::net::shape::{
    ARMS, CELLS, Keys, LAST_SMALL, MASS, PATTERN_STRIDE, RANKS, SYMMETRIES, WIDTH, symmetry,
};
use crate::net::weights::{Context, FRACTION_BITS, Row, Weights};
use crate::{Board, Direction};

pub fn name() -> &'static str {
    "portable"
}

pub fn slide_all(board: &Board) -> [Board; 4] {
    // `steps[s]` holds the cell at step `s` of all sixteen lines: four for each direction.
    let mut steps = [[0; 16]; 4];
    for (step, cells) in steps.iter_mut().enumerate() {
        *cells = from_fn(|lane| board.0[Direction::ALL[lane / 4].cell(lane % 4, step)]);
    }
    for step in [2, 1, 0] {
        let gaps = steps[step].map(|cell| mask(cell == 0));
        close_up(&mut steps, step, gaps);
    }
    for step in [0, 1, 2] {
        let (here, behind) = (steps[step], steps[step + 1]);
        let merges: [u8; 16] = from_fn(|lane| mask(here[lane] == behind[lane]) & mask(here[lane] != 0));
        steps[step] = from_fn(|lane| here[lane].wrapping_sub(merges[lane]));
        close_up(&mut steps, step + 1, merges);
    }
    let mut boards = [Board::default(); 4];
    for direction in Direction::ALL {
        for line in 0..4 {
            for (step, cells) in steps.iter().enumerate() {
                boards[direction as usize].0[direction.cell(line, step)] =
                    cells[4 * direction as usize + line];
            }
        }
    }
    boards
}

#[inline(always)]
fn mask(condition: bool) -> u8 {
    u8::from(condition).wrapping_neg()
}

/// In the lanes that `chosen` masks, removes the cell at step `from` and moves those behind it up.
#[inline(always)]
fn close_up(steps: &mut [[u8; 16]; 4], from: usize, chosen: [u8; 16]) {
    for step in from..4 {
        let (here, behind) = (steps[step], steps.get(step + 1).copied().unwrap_or_default());
        steps[step] = from_fn(|lane| behind[lane] & chosen[lane] | here[lane] & !chosen[lane]);
    }
}

#[inline]
pub fn view(board: &Board) -> [u8; 16] {
    let present = board.0.iter().fold(0u32, |present, &exponent| present | 1 << (exponent % 32));
    let ranks = &RANKS[usize::from((present >> (LAST_SMALL + 1)) as u8)];
    let codes = board.0.map(|exponent| {
        exponent.min(LAST_SMALL).max(ranks[usize::from(exponent.saturating_sub(LAST_SMALL)) % 16])
    });
    let mass = codes.map(|code| i16::from(MASS[usize::from(code) % 16]));
    let [x, y] =
        ARMS.map(|arms| (0..16).map(|cell| mass[cell] * i16::from(arms[cell])).fold(0, i16::wrapping_add));
    SYMMETRIES[symmetry(x, y)].map(|cell| codes[usize::from(cell) % 16])
}

#[inline]
pub fn keys(board: &Board) -> Keys {
    let codes = view(board);
    let key = |pattern: usize| {
        let cells = CELLS[pattern].iter().rev();
        (pattern * PATTERN_STRIDE) as u32
            + cells.fold(0, |key, &cell| key << 4 | u32::from(codes[usize::from(cell)]))
    };
    Keys::new(codes, from_fn(key))
}

pub fn logits(weights: &Weights, sum: u32, afterstates: &[Board], logits: &mut [i32]) {
    let context = weights.context(sum);
    for (board, logit) in afterstates.iter().zip(logits) {
        let (keys, mut total) = (keys(board), context.base);
        keys.rows.into_iter().for_each(|key| total.add(weights.row(key as usize)));
        *logit = read(&context, &total).wrapping_add(weights.correction(keys.correction));
    }
}

/// The log-odds that both layers make of the sum of a board's rows.
#[inline(always)]
pub fn read(Context { mixer, bias, heads, .. }: &Context, total: &Row) -> i32 {
    let first = Row(total.0.map(|x| x.max(0)));
    let mut sums = [[i32x4::ZERO; WIDTH / 8]; 2];
    for (&pair, rows) in cast_ref::<Row, [i32; WIDTH / 2]>(&first).iter().zip(*mixer) {
        for (sums, row) in sums.iter_mut().zip(rows) {
            sums.iter_mut().zip(lanes(row)).for_each(|(sum, row)| *sum += row.dot(cast(i32x4::splat(pair))));
        }
    }
    let mut dot = i32x4::ZERO;
    for (at, (&low, &high)) in sums[0].iter().zip(&sums[1]).enumerate() {
        let mixed = i16x8::from_i32x8_saturate(cast([low >> FRACTION_BITS, high >> FRACTION_BITS]));
        let second = mixed.saturating_add(lanes(bias)[at]).max(i16x8::ZERO);
        dot += lanes(&first)[at].dot(lanes(heads[0])[at]) + second.dot(lanes(heads[1])[at]);
    }
    dot.to_array().into_iter().fold(0, i32::wrapping_add)
}

#[inline(always)]
fn lanes(row: &Row) -> &[i16x8; WIDTH / 8] {
    cast_ref(row)
}
