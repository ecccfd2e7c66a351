//! What the engine makes of each move on one board.

use serde::{Deserialize, Serialize};

use crate::grade::log_odds;
use crate::{Direction, Grade, Grid, Standing, Values};

/// The moves of a board that has one, on the scale of hints and reviews.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Assessment {
    /// The board.
    #[cfg_attr(feature = "typescript", tsify(type = "Board"))]
    pub board: Grid,
    /// Whether the endgame solver made it. Its risks are then chances of missing the goal.
    pub solved: bool,
    /// The engine's chance of making the goal from here, if a drill starts on this board.
    pub(super) chance: Option<f64>,
    /// In direction order, and `None` for a move that may not be made.
    #[cfg_attr(feature = "typescript", tsify(type = "(number | null)[]"))]
    pub(super) risks: [Option<f64>; 4],
}

impl Assessment {
    /// The first move with the least risk.
    pub fn best(&self) -> Direction {
        Values(self.risks.map(|risk| Some(-risk?))).best().expect("an assessed board has a move")
    }

    /// How a move compares with the best one, or `None` if it may not be made.
    pub fn standing(&self, direction: Direction) -> Option<Standing> {
        let (risk, least) = (self.risks[direction as usize]?, self.least_risk());
        Some(if risk == least { Standing::Best } else { Standing::of(risk, least) })
    }

    /// Whether a move is the best, or costs too little for a grade.
    pub fn approves(&self, direction: Direction) -> bool {
        matches!(self.standing(direction), Some(Standing::Best | Standing::Good))
    }

    pub(super) fn grade(&self, direction: Direction) -> Option<Grade> {
        Grade::between(self.risks[direction as usize]?, self.least_risk())
    }

    pub(super) fn least_risk(&self) -> f64 {
        self.risks.into_iter().flatten().fold(1.0, f64::min)
    }

    /// How much a move raises the log-odds of losing.
    pub(super) fn cost(&self, direction: Direction) -> Option<f64> {
        Some(log_odds(self.risks[direction as usize]?) - log_odds(self.least_risk()))
    }

    /// The moves other than the best, with their costs.
    pub(super) fn rivals(&self) -> impl Iterator<Item = (Direction, f64)> {
        let best = self.best();
        Values::from_fn(|direction| self.cost(direction).filter(|_| direction != best)).iter()
    }

    /// What the worst move costs.
    pub(super) fn stake(&self) -> f64 {
        self.rivals().map(|(_, cost)| cost).fold(0.0, f64::max)
    }

    /// What the second best move costs, or 0 if there is only one.
    pub(super) fn margin(&self) -> f64 {
        self.rivals().map(|(_, cost)| cost).reduce(f64::min).unwrap_or(0.0)
    }

    /// The share of the hope of the best move that another keeps.
    pub(super) fn hope_kept(&self, direction: Direction) -> f64 {
        match (self.risks[direction as usize], self.least_risk()) {
            (Some(risk), least @ ..1.0) => (1.0 - risk) / (1.0 - least),
            _ => 1.0,
        }
    }

    /// The same, among only some of the moves.
    pub(super) fn among(self, is_allowed: impl Fn(Direction) -> bool) -> Assessment {
        let risk = |direction| self.risks[direction as usize].filter(|_| is_allowed(direction));
        Assessment { risks: Direction::ALL.map(risk), ..self }
    }
}
