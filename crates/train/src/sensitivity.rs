//! How an error in each row would move the gaps of close calls.
//!
//! A row is read by few kinds of board, on which most units are off. So it can be far wrong in most directions
//! without harm. And where both moves of a close call read it, most of its error cancels.

use std::array::from_fn;

use rayon::prelude::*;
use tilemax_engine::Board;
use tilemax_engine::internals::Backend;
use tilemax_engine::internals::shape::{
    HASHED_KEYS, KEYS, OUTLINE_KEYS, SLICE_KEYS, STAGE_KEYS, WALL_KEYS, WIDTH,
};
use tilemax_engine::internals::weights::Row;

use crate::axes::Axes;
use crate::model::{FloatRow, Learnt};
use crate::survey::CloseCall;
use crate::think::Reading;

/// The first key of each table of rows.
const TABLES: [usize; 6] = [0, HASHED_KEYS, STAGE_KEYS, OUTLINE_KEYS, WALL_KEYS, SLICE_KEYS];
/// The close calls that are kept for one row.
const MOST_READS: u8 = 48;
/// A row will meet boards unlike those seen. They count as so many calls, and so many more for each one seen.
const UNSEEN_CALLS: f32 = 6.0;
const UNSEEN_SHARE: f32 = 0.15;
/// An error that moves both afterstates alike still misleads a search, by this much.
const SHARED_HARM: f32 = 0.1;
/// The close calls that the axes are found from.
const AXES_CALLS: usize = 20_000;

/// A close call in which a row is read.
#[derive(Clone, Copy)]
struct Read {
    key: u32,
    call: u32,
    /// Whether each of the two afterstates reads it.
    by: [bool; 2],
}

pub(crate) struct Sensitivity {
    pub axes: Axes,
    /// For each close call, the slopes of both afterstates along the axes.
    slopes: Vec<[Row; 2]>,
    /// In order of key.
    reads: Vec<Read>,
    /// For each table, how much a visit to one of its rows matters, beside one to a pattern's.
    worths: [f32; TABLES.len()],
}

impl Sensitivity {
    pub fn new(learnt: &Learnt, calls: &[CloseCall]) -> Sensitivity {
        let slope = |board: Board| reading(board).think(|key| learnt.rows[key]).slopes[0];
        let axes = Axes::new(calls.iter().take(AXES_CALLS).flat_map(|call| call.map(slope)));
        let along_axes = |call: &CloseCall| call.map(|board| axes.steepness(&slope(board)).fixed());
        let slopes: Vec<[Row; 2]> = calls.par_iter().map(along_axes).collect();

        let (mut reads, mut counts, mut harms) = (Vec::new(), vec![0u8; KEYS], [0.0f64; TABLES.len()]);
        for (call, (boards, slopes)) in calls.iter().zip(&slopes).enumerate() {
            let harm_by = [[true, false], [false, true], [true, true]].map(|by| f64::from(harm(slopes, by)));
            for read in reads_of(boards, call as u32) {
                let key = read.key as usize;
                harms[table(key)] += harm_by[usize::from(read.by[0]) + 2 * usize::from(read.by[1]) - 1];
                if counts[key] < MOST_READS {
                    counts[key] += 1;
                    reads.push(read);
                }
            }
        }
        reads.par_sort_unstable_by_key(|read| (read.key, read.call));

        let mut visits = [1.0; TABLES.len()];
        learnt.visits.iter().enumerate().for_each(|(key, &count)| visits[table(key)] += f64::from(count));
        let worths = from_fn(|table| (harms[table] / visits[table] * visits[0] / harms[0]) as f32);
        Sensitivity { axes, slopes, reads, worths }
    }

    /// How much a visit to this row matters.
    pub fn worth(&self, key: usize) -> f32 {
        self.worths[table(key)]
    }

    /// The matrix whose quadratic form is the harm of an error in this row. Its diagonal averages 1.
    pub fn curvature(&self, key: usize) -> [FloatRow; WIDTH] {
        let first = self.reads.partition_point(|read| (read.key as usize) < key);
        let reads = self.reads[first..].iter().take_while(|read| read.key as usize == key);
        let (mut matrix, mut count) = ([FloatRow::ZERO; WIDTH], 0.0);
        for read in reads {
            for (slope, weight) in directions(&self.slopes[read.call as usize], read.by) {
                matrix.iter_mut().zip(slope.0).for_each(|(row, x)| row.add(&slope, weight * x));
            }
            count += 1.0;
        }
        let mean = (0..WIDTH).map(|axis| matrix[axis].0[axis]).sum::<f32>() / WIDTH as f32;
        let doubt = UNSEEN_CALLS + UNSEEN_SHARE * count;
        let seen = if mean > 0.0 { count / (count + doubt) } else { 0.0 };
        for (axis, row) in matrix.iter_mut().enumerate() {
            *row = row.times(seen / mean.max(f32::MIN_POSITIVE));
            row.0[axis] += 1.0 - seen;
        }
        matrix
    }
}

fn table(key: usize) -> usize {
    TABLES.iter().filter(|&&first| first <= key).count() - 1
}

fn reading(afterstate: Board) -> Reading {
    let mut reading = Reading::blank();
    reading.set(&Backend::fastest().keys(&afterstate), afterstate.sum());
    reading
}

/// The rows that a close call reads.
fn reads_of(afterstates: &CloseCall, call: u32) -> impl Iterator<Item = Read> {
    let readings = afterstates.map(reading);
    let sides = (0..2).flat_map(move |side| (0..readings[side].summed().len()).map(move |at| (side, at)));
    sides.filter_map(move |(side, at)| {
        let key = readings[side].summed()[at];
        let by = [0, 1].map(|it| it == side || readings[it].summed().contains(&key));
        (side == 0 || !by[0]).then_some(Read { key, call, by })
    })
}

/// The slopes along which an error in a row that is read `by` these afterstates does harm, and how much each counts.
fn directions(slopes: &[Row; 2], by: [bool; 2]) -> impl Iterator<Item = (FloatRow, f32)> {
    let ([best, rival], mut gap) = (slopes.each_ref().map(FloatRow::from_fixed), FloatRow::ZERO);
    gap.add(&best, f32::from(by[0]));
    gap.add(&rival, -f32::from(by[1]));
    [(gap, 1.0), (best, SHARED_HARM)].into_iter().take(1 + usize::from(by == [true; 2]))
}

/// The mean harm of an error in any direction.
fn harm(slopes: &[Row; 2], by: [bool; 2]) -> f32 {
    directions(slopes, by).map(|(slope, weight)| weight * slope.dot(&slope)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_that_both_moves_read_counts_once_and_its_error_mostly_cancels() {
        let call = ["edcb789a21000000", "edcb789a00210000"].map(|code| code.parse().unwrap());
        let reads = Vec::from_iter(reads_of(&call, 0));
        let by = |key: u32| Vec::from_iter(reads.iter().filter(|read| read.key == key).map(|read| read.by));
        let keys = call.map(|board| Backend::fastest().keys(&board).rows);
        assert_eq!(
            [keys[0][0], keys[0][2], keys[1][2]].map(by),
            [[[true, true]], [[true, false]], [[false, true]]]
        );

        let slopes = [FloatRow([1.0; WIDTH]).fixed(); 2];
        assert_eq!(harm(&slopes, [true, true]), SHARED_HARM * harm(&slopes, [false, true]));
    }
}
