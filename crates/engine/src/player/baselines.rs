//! The two players that do not look ahead.

use super::{Advice, Meaning, Player, PlayerError, Values};
use crate::Board;
use crate::spawn::mix;

/// Values a move by its merge points.
pub(super) struct Greedy;

impl Player for Greedy {
    fn values(&mut self, board: &Board) -> Values {
        Values::from_fn(|direction| Some(board.slide(direction)?.points.into()))
    }

    fn advise(&mut self, board: &Board) -> Result<Advice, PlayerError> {
        Ok(Advice::new(self.values(board), Meaning::Points))
    }
}

/// Values a move by a hash of it and the board, from 0 to 1.
///
/// No board comes twice in a game, so this is as good as a generator, and it repeats exactly.
pub(super) struct Random;

impl Player for Random {
    fn values(&mut self, board: &Board) -> Values {
        let afterstates = board.afterstates();
        Values::from_fn(|direction| {
            let bits = mix(mix(board.fingerprint()).wrapping_add(direction as u64));
            afterstates[direction as usize].map(|_| f64::from((bits >> 32) as u32) / f64::from(u32::MAX))
        })
    }

    fn advise(&mut self, board: &Board) -> Result<Advice, PlayerError> {
        Ok(Advice::new(self.values(board), Meaning::Random))
    }
}
