//! Each key has a class: the number of its row's step × 8, plus a size that says how the row is packed.
//!
//! Rows are stored by class, finest step first. So like numbers lie together, and so do the most used rows.

use super::NetError;
use super::sparse::Sparse;
use crate::net::pages::{Pages, zeroed};

/// The steps that a row may have, by their number. A row with step number 0 is not stored.
pub const STEPS: [i16; 24] =
    [0, 1, 2, 3, 4, 6, 8, 11, 16, 23, 32, 45, 64, 91, 128, 181, 256, 362, 512, 724, 1024, 1448, 2048, 2896];

/// The stored rows of one class.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub step: i16,
    pub size: usize,
    pub count: usize,
}

/// The groups in their order, and each key's place among their rows, counted from 1, or else 0.
pub(super) fn group(classes: &Sparse, keys: usize) -> Result<(Vec<Group>, Pages<u32>), NetError> {
    let mut counts = [0; 256];
    classes.iter().for_each(|(_, class)| counts[usize::from(class)] += 1);
    let (mut groups, mut next_places, mut rows) = (Vec::new(), [0; 256], 1);
    for (class, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
        let step = STEPS.get(class >> 3).filter(|&&step| step > 0);
        let step = *step.ok_or(NetError::Damaged("a row has an unknown step"))?;
        groups.push(Group { step, size: class & 7, count });
        next_places[class] = rows;
        rows += count as u32;
    }
    let mut index = zeroed(keys);
    for (key, class) in classes.iter() {
        index[key] = next_places[usize::from(class)];
        next_places[usize::from(class)] += 1;
    }
    Ok((groups, index))
}

/// Numbers 0, -1, 1, -2 and so on in order, so that small ones of either sign have few bits.
pub(super) fn zigzag(multiple: i16) -> u16 {
    (multiple << 1 ^ multiple >> 15) as u16
}

/// The multiple that [`zigzag`] gives this number.
pub(super) fn unzigzag(number: u16) -> i16 {
    (number >> 1) as i16 ^ -((number & 1) as i16)
}
