//! The transposition table: the values of chance nodes that another order of play has already reached.

use crate::Position;

/// Everything that shapes a node's value, so that a hit never changes a result.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Key<B> {
    pub board: B,
    /// Never 0, which marks a free slot.
    pub depth: u8,
    /// The probability of getting there, or 0 where it does not matter.
    pub reach: f32,
}

/// Laid out flat, to take half a cache line on 4×4.
#[derive(Clone, Copy, Default)]
struct Slot<B> {
    board: B,
    value: f64,
    reach: f32,
    depth: u8,
}

/// Each key has one slot, and the newest entry takes it. Without slots, it remembers nothing.
#[derive(Default)]
pub(super) struct Cache<B>(Vec<Slot<B>>);

impl<B: Position> Cache<B> {
    /// Makes room for a search to `depth`: from 32 kB at depth 4 to 32 MB at depth 12.
    pub fn reserve(&mut self, depth: u8) {
        let slots = match depth {
            ..=2 => 0,
            3..=4 => 1 << 10,
            5..=6 => 1 << 13,
            7..=8 => 1 << 16,
            9..=10 => 1 << 18,
            _ => 1 << 20,
        };
        if slots > self.0.len() {
            self.0 = vec![Slot::default(); slots];
        }
    }

    #[inline]
    pub fn get(&self, key: Key<B>) -> Option<f64> {
        let &Slot { board, value, reach, depth } = self.0.get(self.place(key))?;
        (Key { board, depth, reach } == key).then_some(value)
    }

    #[inline]
    pub fn insert(&mut self, key: Key<B>, value: f64) {
        let place = self.place(key);
        if let Some(slot) = self.0.get_mut(place) {
            *slot = Slot { board: key.board, value, reach: key.reach, depth: key.depth };
        }
    }

    #[inline]
    fn place(&self, key: Key<B>) -> usize {
        let rest = (key.reach.to_bits() ^ u32::from(key.depth)).wrapping_mul(0x9e37_79b9);
        let hash = (key.board.fingerprint() >> 32) as u32 ^ rest;
        ((u64::from(hash) * self.0.len() as u64) >> 32) as usize
    }
}
