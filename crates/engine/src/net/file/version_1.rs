//! The rows of a version 1 file, which holds each number of a row as a multiple of its step.

use std::array::from_fn;

use super::NetError;
use super::classes::{Group, unzigzag};
use super::sections::DOES_NOT_UNPACK;
use crate::net::shape::WIDTH;
use crate::net::weights::Row;

/// For each size, the bytes of a row.
const BYTES: [usize; 8] = [16, 16, 16, 32, 32, 32, 32, 64];

/// Writes the rows of the groups to `rows`, which has room for them.
pub(super) fn unpack(groups: &[Group], mut multiples: &[u8], rows: &mut [Row]) -> Result<(), NetError> {
    let mut rows = rows.iter_mut();
    for &Group { step, size, count } in groups {
        let stored = multiples.split_off(..count * BYTES[size]).ok_or(DOES_NOT_UNPACK)?;
        for (bytes, row) in stored.chunks_exact(BYTES[size]).zip(&mut rows) {
            let number = |unit: usize| match bytes.len() {
                ..WIDTH => (bytes[unit % 16] >> (unit / 16 * 4) & 15).into(),
                WIDTH => bytes[unit].into(),
                _ => u16::from_le_bytes([bytes[2 * unit], bytes[2 * unit + 1]]),
            };
            *row = Row(from_fn(|unit| unzigzag(number(unit)).wrapping_mul(step)));
        }
    }
    Ok(())
}
