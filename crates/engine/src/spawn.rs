//! New tiles, and the seeded generator behind them.

use crate::{Board, Position};

/// Random bits below this choose a 4.
const FOURS: u32 = (Spawn::chance(true) * (1u64 << 32) as f64) as u32;

/// A new tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spawn {
    /// Its cell, counted row by row from 0.
    pub cell: u8,
    /// Whether it is a 4 and not a 2.
    pub four: bool,
}

impl Spawn {
    /// The probability that a new tile is a 4 (0.1), or that it is a 2 (0.9).
    pub const fn chance(four: bool) -> f64 {
        if four { 0.1 } else { 0.9 }
    }

    /// 1 for a 2, and 2 for a 4.
    pub const fn exponent(self) -> u8 {
        1 + self.four as u8
    }

    /// Every new tile that can appear on these empty cells, with its probability.
    pub(crate) fn all_on(cells: impl ExactSizeIterator<Item = usize>) -> impl Iterator<Item = (Spawn, f64)> {
        let count = cells.len() as f64;
        cells.flat_map(move |cell| {
            [false, true].map(|four| (Spawn { cell: cell as u8, four }, Spawn::chance(four) / count))
        })
    }

    /// The new tile that 64 random bits choose on these empty cells, of which there must be one.
    #[inline]
    pub(crate) fn among(mut cells: impl ExactSizeIterator<Item = usize>, bits: u64) -> Spawn {
        let nth = ((bits >> 32) * cells.len() as u64) >> 32;
        let cell = cells.nth(nth as usize).expect("a new tile needs an empty cell");
        Spawn { cell: cell as u8, four: (bits as u32) < FOURS }
    }

    /// The new tile that [`Spawn::among`] chooses on a board's empty cells, found faster.
    #[inline]
    #[doc(hidden)]
    pub fn from_bits(board: &Board, bits: u64) -> Spawn {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        // A loop to a random cell would be mispredicted, so each byte counts the empty cells up to its own.
        let [low, high] = board.empty_flags().map(|flags| (flags >> 7).wrapping_mul(BYTES));
        let high = high + (low >> 56) * BYTES;
        assert!(high > 0, "a new tile needs an empty cell");
        let nth = ((bits >> 32) * (high >> 56)) >> 32;
        let before = |counts: u64| ((0x80 + nth) * BYTES - counts) >> 7 & BYTES;
        let cell = (before(low) + before(high)).wrapping_mul(BYTES) >> 56;
        Spawn { cell: cell as u8, four: (bits as u32) < FOURS }
    }

    /// The `index`th new tile of the game with this seed.
    ///
    /// It depends on no earlier draw, so undo has nothing to rewind. Seeds must give the same games
    /// in every release, which is why the generator is not a library's.
    #[inline]
    pub(crate) fn seeded(board: &impl Position, seed: u64, index: usize) -> Spawn {
        let offset = (index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        board.draw_spawn(mix(mix(seed).wrapping_add(offset)))
    }
}

/// The output function of SplitMix64.
#[inline]
pub(crate) fn mix(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
