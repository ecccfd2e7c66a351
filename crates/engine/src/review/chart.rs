//! The chance over a game, as every front end draws it.

use super::Review;
use crate::Position;

/// The chances at the foot and at the top of the chart.
const RANGE: [f64; 2] = [0.005, 0.9999];

impl Review {
    /// The height at which a chance is drawn, from 0 to 1. The scale is of log-odds, as on a plain one a
    /// beginner's game would lie along the top until its last move.
    pub fn height(chance: f64) -> f64 {
        let [foot, top, here] =
            [RANGE[0], RANGE[1], chance.clamp(RANGE[0], RANGE[1])].map(|it| libm::log(it / (1.0 - it)));
        (here - foot) / (top - foot)
    }
}

impl<B: Position> Review<B> {
    /// The height of the chance in each of so many equal stretches of the game, or at each move if it has fewer.
    /// A stretch shows its lowest, so that no fall is lost in a long game.
    pub fn chart(&self, columns: usize) -> Vec<f64> {
        let (moves, columns) = (self.verdicts.len(), columns.min(self.verdicts.len()));
        let lowest = |column: usize| {
            let verdicts = self.verdicts[column * moves / columns..(column + 1) * moves / columns].iter();
            // A review of version 1 has only risks.
            let chances = verdicts.map(|it| if it.target > 0 { it.chance } else { 1.0 - it.risk });
            let has_ended = column + 1 == columns && self.board.grid().is_over();
            chances.fold(if has_ended { 0.0 } else { 1.0 }, f64::min)
        };
        (0..columns).map(|column| Review::height(lowest(column))).collect()
    }
}
