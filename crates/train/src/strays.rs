//! Boards on which the net's own play has pushed a large tile out of its formation.
//!
//! They are a small share of play and half of its deaths. Few are seen twice, so they need far more practice than
//! a sweep gives them.

use fastrand::Rng;
use tilemax_engine::Board;
use tilemax_engine::internals::Backend;
use tilemax_engine::internals::order::Order;

use crate::backup::Followed;

/// Enough to span several stages of one sweep.
const CAPACITY: usize = 300;
/// With more risk than this, a board has little left to teach.
const HOPELESS: f32 = 0.7;

/// A sample of the strays that a sweep has met lately.
#[derive(Default)]
pub(crate) struct Strays(Vec<Board>);

pub(crate) fn is_stray(board: &Board) -> bool {
    Order::FROM_1024.disorder(&Backend::fastest().view(board)) > 0.0
}

impl Strays {
    /// Keeps some of the strays among these afterstates: more of the likely and risky, and more where more is at `stake`.
    pub fn gather(&mut self, followed: &[Followed], stake: f32, rng: &mut Rng) {
        for &Followed { board, risk, reach, .. } in followed {
            if risk < HOPELESS && rng.f32() < 2.0 * stake * reach * risk.sqrt() && is_stray(&board) {
                if self.0.len() == CAPACITY {
                    self.0.swap_remove(rng.usize(..CAPACITY));
                }
                self.0.push(board);
            }
        }
    }

    pub fn draw(&self, rng: &mut Rng) -> Option<Board> {
        rng.choice(&self.0).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_strays_with_some_hope_are_kept_and_new_ones_replace_the_old() {
        let (rng, mut strays) = (&mut Rng::with_seed(1), Strays::default());
        let mut gather = |code: &str, risk, times| {
            let board = code.parse().unwrap();
            let followed = [Followed { board, place: 1, risk, reach: 1.0, penalty: 0.0, ahead: 0.0 }];
            (0..times).for_each(|_| strays.gather(&followed, 1.0, rng));
            (strays.0.iter().filter(|&&kept| kept == board).count(), strays.0.len())
        };
        assert_eq!(gather("dcba987621000000", 0.5, 10), (0, 0));
        assert_eq!(gather("1cbad78921000000", 0.9, 10), (0, 0));
        assert_eq!(gather("1cbad78921000000", 0.5, 1000), (CAPACITY, CAPACITY));
        assert_eq!(gather("dcb1678a21000000", 0.5, 5000), (CAPACITY, CAPACITY));
    }
}
