//! Rows as sums of small whole multiples of a few shared *axes*.
//!
//! The net's output is far more sensitive to some mixes of units than to others. The axes are those mixes,
//! the most telling first, so a rare row needs only its first few multiples.

use std::array::from_fn;

use miniz_oxide::deflate::core::CompressionStrategy;

use super::classes::{Group, unzigzag, zigzag};
use super::sections::{DOES_NOT_UNPACK, deflate};
use super::sparse::Sparse;
use super::{NetError, both};
use crate::net::shape::{KEYS, WIDTH};
use crate::net::weights::Row;

/// What 1.0 is in an axis.
pub const AXIS_ONE: i32 = 1 << 11;
/// For each size, the multiples that are stored. The rest are 0.
pub const LENGTHS: [usize; 8] = [2, 4, 6, 10, 14, 20, 26, WIDTH];

/// A multiple takes half a byte. This value there says that the rest of it is among the overflows.
const OVERFLOWS: u16 = 15;
/// Fewer bytes than this are not worth a Huffman code of their own.
const LEAST_PART: usize = 3000;

/// A row as it is stored.
pub struct StoredRow {
    /// Its key.
    pub key: usize,
    /// The number of its step, from 1.
    pub step: u8,
    /// How many steps it goes along each axis.
    pub multiples: [i16; WIDTH],
}

impl StoredRow {
    fn class(&self) -> u8 {
        let length = self.multiples.iter().rposition(|&multiple| multiple != 0).map_or(0, |last| last + 1);
        self.step << 3 | LENGTHS.partition_point(|&room| room < length) as u8
    }
}

/// The sections of classes, of multiples and of overflows.
///
/// A class has a column for each pair of axes, with a byte from each of its rows, since those bytes are alike.
pub(super) fn pack(rows: &[StoredRow]) -> [Vec<u8>; 3] {
    let mut classes = vec![0; KEYS];
    rows.iter().for_each(|row| classes[row.key] = row.class());
    let mut rows = Vec::from_iter(rows);
    rows.sort_unstable_by_key(|row| (classes[row.key], row.key));
    let (mut parts, mut overflows) = (vec![Vec::new()], Vec::new());
    for group in rows.chunk_by(|a, b| classes[a.key] == classes[b.key]) {
        for pair in 0..LENGTHS[usize::from(group[0].class() & 7)] / 2 {
            let half = |row: &StoredRow, at: usize| zigzag(row.multiples[2 * pair + at]).min(OVERFLOWS) as u8;
            let mut part = parts.pop_if(|part| part.len() < LEAST_PART).unwrap_or_default();
            part.extend(group.iter().map(|row| half(row, 0) | half(row, 1) << 4));
            parts.push(part);
        }
        for rest in
            group.iter().flat_map(|row| row.multiples).filter_map(|it| zigzag(it).checked_sub(OVERFLOWS))
        {
            overflows.push(rest.min(255) as u8);
            overflows.extend(rest.to_le_bytes().into_iter().filter(|_| rest >= 255));
        }
    }
    [
        Sparse::new(&classes).section(),
        deflate(&parts, CompressionStrategy::HuffmanOnly),
        deflate(&[overflows], CompressionStrategy::HuffmanOnly),
    ]
}

/// Writes the rows of the groups to `rows`, which has room for them.
pub(super) fn unpack(
    groups: &[Group],
    axes: &[Row],
    [multiples, overflows]: [&[u8]; 2],
    rows: &mut [Row],
) -> Result<(), NetError> {
    // The groups are halved by their bytes, as the time goes with those.
    let (mut bytes, mut count) = (0, 0);
    let is_early = |group: &&Group| {
        let is_early = bytes < multiples.len() / 2;
        if is_early {
            (bytes, count) = (bytes + group.count * LENGTHS[group.size] / 2, count + group.count);
        }
        is_early
    };
    let (early, late) = groups.split_at(groups.iter().take_while(is_early).count());
    let (early_multiples, late_multiples) = multiples.split_at_checked(bytes).ok_or(DOES_NOT_UNPACK)?;
    let (early_rows, late_rows) = rows.split_at_mut(count);
    let overflowing = |&byte: &u8| halves(byte).into_iter().filter(|&half| half == OVERFLOWS).count();
    let (early, late) = both(
        || unpack_part(early, axes, early_multiples, rests(overflows), early_rows),
        || {
            let rests = rests(overflows).skip(early_multiples.iter().map(overflowing).sum());
            unpack_part(late, axes, late_multiples, rests, late_rows)
        },
    );
    early.and(late)
}

fn unpack_part(
    groups: &[Group],
    axes: &[Row],
    mut multiples: &[u8],
    mut rests: impl Iterator<Item = u16>,
    mut rows: &mut [Row],
) -> Result<(), NetError> {
    for group in groups {
        let term = |axis: usize, number: u16| {
            scaled(&axes[axis], i32::from(unzigzag(number)) * i32::from(group.step))
        };
        let terms = Vec::from_iter(
            (0..LENGTHS[group.size]).map(|axis| from_fn::<_, 16, _>(|it| term(axis, it as u16))),
        );
        let columns = multiples.split_off(..group.count * terms.len() / 2).ok_or(DOES_NOT_UNPACK)?;
        for (at, out) in rows.split_off_mut(..group.count).ok_or(DOES_NOT_UNPACK)?.iter_mut().enumerate() {
            let mut row = Row::ZERO;
            for (pair, terms) in terms.as_chunks::<2>().0.iter().enumerate() {
                for (half, number) in halves(columns[pair * group.count + at]).into_iter().enumerate() {
                    let term = match number {
                        OVERFLOWS => {
                            term(2 * pair + half, rests.next().ok_or(DOES_NOT_UNPACK)?.wrapping_add(number))
                        }
                        _ => terms[half][usize::from(number)],
                    };
                    // Terms may be far larger than their sum, which wrapping leaves right.
                    row.0.iter_mut().zip(term.0).for_each(|(sum, x)| *sum = sum.wrapping_add(x));
                }
            }
            *out = row;
        }
    }
    Ok(())
}

#[inline]
fn halves(byte: u8) -> [u16; 2] {
    [(byte & 15).into(), (byte >> 4).into()]
}

/// The numbers in the section of overflows.
fn rests(overflows: &[u8]) -> impl Iterator<Item = u16> {
    let mut bytes = overflows.iter().copied();
    std::iter::from_fn(move || match bytes.next()? {
        255 => Some(u16::from_le_bytes([bytes.next()?, bytes.next()?])),
        rest => Some(rest.into()),
    })
}

#[inline]
fn scaled(axis: &Row, by: i32) -> Row {
    // Wrapping spoils only bits that a row does not keep.
    let times = |x: i16| i32::from(x).wrapping_mul(by).wrapping_add(AXIS_ONE / 2);
    Row(from_fn(|unit| (times(axis.0[unit]) >> AXIS_ONE.ilog2()) as i16))
}
