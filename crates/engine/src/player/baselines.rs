//! The two players that do not look ahead.

use super::{Advice, Meaning, Player, PlayerError, Values};
use crate::backend::Backend;
use crate::spawn::mix;
use crate::{Board, Direction, Grid, Position};

#[derive(Clone, Copy)]
pub(super) enum Baseline {
    /// Values a move by its merge points.
    Greedy,
    /// Values a move by a hash of it and the board, from 0 to 1.
    ///
    /// No board comes twice in a game, so this is as good as a generator, and it repeats exactly.
    Random,
}

impl Baseline {
    fn advice<B: Position>(self, board: &B) -> Advice {
        let afterstates = board.slide_all(Backend::fastest());
        let value = |direction: Direction| {
            let after = Some(afterstates[direction as usize]).filter(|after| after != board)?;
            Some(match self {
                Baseline::Greedy => (after.points_built() - board.points_built()).into(),
                Baseline::Random => {
                    let bits = mix(mix(board.fingerprint()).wrapping_add(direction as u64));
                    f64::from((bits >> 32) as u32) / f64::from(u32::MAX)
                }
            })
        };
        let meaning = if matches!(self, Baseline::Greedy) { Meaning::Points } else { Meaning::Random };
        Advice::new(Values::from_fn(value), meaning)
    }
}

impl Player for Baseline {
    fn values(&mut self, board: &Board) -> Values {
        self.advice(board).values
    }

    fn advise(&mut self, board: &Board) -> Result<Advice, PlayerError> {
        Ok(self.advice(board))
    }

    fn advise_on(&mut self, grid: &Grid) -> Result<Advice, PlayerError> {
        Ok(self.advice(grid))
    }
}
