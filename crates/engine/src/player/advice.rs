//! A player's values, with what they mean and how the moves compare.

use serde::Serialize;

use super::Values;
use crate::{Direction, Standing};

/// Values this close, for their size, differ only by the order in which their parts were added up.
const ROUNDING: f64 = 1e-11;

/// What a player's values are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Meaning {
    /// The chance of still being in the game some moves later.
    Survival {
        /// How many moves.
        moves: usize,
        /// A tile whose making counts as surviving, whatever follows.
        tile: Option<u32>,
    },
    /// The chance of making a tile.
    Tile {
        /// Which tile.
        tile: u32,
    },
    /// A rating from 0 for a lost game to 1 for making a tile. It is not a chance.
    TileRating {
        /// Which tile.
        tile: u32,
    },
    /// A rating on the player's own scale.
    Rating,
    /// The points that the move scores now.
    Points,
    /// Nothing: the values are drawn at random.
    Random,
}

impl Meaning {
    /// Whether the values are chances of success, from 0 to 1.
    pub fn is_chance(self) -> bool {
        matches!(self, Meaning::Survival { .. } | Meaning::Tile { .. })
    }
}

/// A player's whole answer about a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    /// The value of each move; higher is better.
    pub values: Values,
    /// What the values are.
    pub meaning: Meaning,
    /// What the moves are graded on, if that is not the values' distance from 1.
    raw_risks: Option<Values>,
    prospects: Option<Prospects>,
}

/// What the net player adds to its values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Prospects {
    pub target: u32,
    pub chances: Values,
    pub points: Option<Values>,
    pub is_unsure: bool,
}

impl Advice {
    /// Values that have this meaning.
    pub fn new(values: Values, meaning: Meaning) -> Advice {
        Advice { values, meaning, raw_risks: None, prospects: None }
    }

    /// Grades the moves on the risks that the chances were calibrated from, as a review does.
    pub(crate) fn graded_on(self, raw_risks: Values) -> Advice {
        Advice { raw_risks: Some(raw_risks), ..self }
    }

    pub(crate) fn with_prospects(self, prospects: Prospects) -> Advice {
        Advice { prospects: Some(prospects), ..self }
    }

    pub(crate) fn with_doubt(self, is_unsure: bool) -> Advice {
        Advice { prospects: self.prospects.map(|it| Prospects { is_unsure, ..it }), ..self }
    }

    /// The tile that [`chance`](Advice::chance) speaks of, if the player states such chances. The net player does.
    pub fn target(&self) -> Option<u32> {
        Some(self.prospects?.target)
    }

    /// The chance of making the target after a legal move, if the engine plays on.
    pub fn chance(&self, direction: Direction) -> Option<f64> {
        self.prospects?.chances.get(direction)
    }

    /// With [`Goal::Score`](crate::Goal::Score), the points to expect from a legal move and all that follow it.
    pub fn points(&self, direction: Direction) -> Option<f64> {
        self.prospects?.points?.get(direction)
    }

    /// Whether this is a hard endgame, whose chances an [`Endgame`](crate::Endgame) would make much truer.
    pub fn is_unsure(&self) -> bool {
        self.prospects.is_some_and(|it| it.is_unsure)
    }

    /// The move to make: the first with the highest value, or `None` if none is legal.
    pub fn best(&self) -> Option<Direction> {
        self.values.best()
    }

    /// How a move compares with the best one, or `None` if it is illegal.
    pub fn standing(&self, direction: Direction) -> Option<Standing> {
        let best = self.best()?;
        let (value, top) = (self.values.get(direction)?, self.values.get(best)?);
        Some(if value == top || top - value < ROUNDING * top.abs().max(1.0) {
            Standing::Best
        } else if self.meaning.is_chance() {
            Standing::of(self.risk(direction)?, self.risk(best)?)
        } else {
            Standing::Worse
        })
    }

    fn risk(&self, direction: Direction) -> Option<f64> {
        match self.raw_risks {
            Some(risks) => risks.get(direction),
            None => Some(1.0 - self.values.get(direction)?),
        }
    }
}
