//! Rows as sums of small whole multiples of a few shared *axes*.
//!
//! The net's output is far more sensitive to some mixes of units than to others. The axes are those mixes,
//! the most telling first, so a rare row needs only its first few multiples.

use std::array::from_fn;

use miniz_oxide::deflate::core::CompressionStrategy;

use super::NetError;
use super::classes::{Group, unzigzag, zigzag};
use super::sections::{DOES_NOT_UNPACK, deflate};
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
        deflate(&[classes], CompressionStrategy::RLE),
        deflate(&parts, CompressionStrategy::HuffmanOnly),
        deflate(&[overflows], CompressionStrategy::HuffmanOnly),
    ]
}

/// The zero row, the rows of the groups, and then the `last` ones as they are.
pub(super) fn unpack(
    groups: &[Group],
    axes: &[Row],
    [mut multiples, overflows]: [&[u8]; 2],
    last: &[Row],
) -> Result<Vec<Row>, NetError> {
    let mut overflows = overflows.iter().copied();
    let mut overflow = || match overflows.next()? {
        255 => Some(u16::from_le_bytes([overflows.next()?, overflows.next()?])),
        rest => Some(rest.into()),
    };
    let mut rows = Vec::with_capacity(1 + groups.iter().map(|group| group.count).sum::<usize>() + last.len());
    rows.push(Row::ZERO);
    for group in groups {
        let term = |axis: usize, number: u16| {
            scaled(&axes[axis], i32::from(unzigzag(number)) * i32::from(group.step))
        };
        let terms = Vec::from_iter(
            (0..LENGTHS[group.size]).map(|axis| from_fn::<_, 16, _>(|it| term(axis, it as u16))),
        );
        let columns = multiples.split_off(..group.count * terms.len() / 2).ok_or(DOES_NOT_UNPACK)?;
        for at in 0..group.count {
            let mut row = Row::ZERO;
            for (pair, terms) in terms.as_chunks::<2>().0.iter().enumerate() {
                let byte = u16::from(columns[pair * group.count + at]);
                for (half, number) in [byte & 15, byte >> 4].into_iter().enumerate() {
                    match number {
                        OVERFLOWS => row.add(&term(
                            2 * pair + half,
                            overflow().ok_or(DOES_NOT_UNPACK)?.wrapping_add(number),
                        )),
                        _ => row.add(&terms[half][usize::from(number)]),
                    }
                }
            }
            rows.push(row);
        }
    }
    rows.extend(last);
    Ok(rows)
}

#[inline]
fn scaled(axis: &Row, by: i32) -> Row {
    // Wrapping spoils only bits that a row does not keep.
    let times = |x: i16| i32::from(x).wrapping_mul(by).wrapping_add(AXIS_ONE / 2);
    Row(from_fn(|unit| (times(axis.0[unit]) >> AXIS_ONE.ilog2()) as i16))
}
