//! The player's rating, and the difficulty that goes with it.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use crate::named::named;

/// How far a puzzle's stated difficulty may be out.
const PUZZLE_DEVIATION: f64 = 100.0;
/// How far a player's strength may drift from one puzzle to the next. An answer then settles at about 12 points.
const DRIFT: f64 = 12.0;
/// Puzzles this far below a rating are solved two times in three.
const ENCOURAGEMENT: f64 = 120.0;

/// A player's Glicko rating: the difficulty at which they solve half of the puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rating {
    /// A whole number.
    pub rating: f64,
    /// How far that may be out.
    pub deviation: f64,
}

impl Default for Rating {
    fn default() -> Rating {
        Rating { rating: 1000.0, deviation: 250.0 }
    }
}

impl Rating {
    /// The rating after an answer to a puzzle of this difficulty.
    pub fn after(self, difficulty: u32, right: bool) -> Rating {
        let player = GlickoRating { rating: self.rating, deviation: self.deviation };
        let puzzle = GlickoRating { rating: difficulty.into(), deviation: PUZZLE_DEVIATION };
        let outcome = if right { Outcomes::WIN } else { Outcomes::LOSS };
        let (player, _) = glicko(&player, &puzzle, &outcome, &GlickoConfig { c: DRIFT });
        Rating { rating: player.rating.round(), deviation: player.deviation }
    }

    /// The difficulty of the next puzzle: the middle of the chosen band, or else one that suits the rating.
    pub fn aim(self, chosen: Option<Difficulty>) -> f64 {
        chosen.map_or(self.rating - ENCOURAGEMENT, |band| [800.0, 1200.0, 1600.0, 2100.0][band as usize])
    }
}

named! {
    /// A band of difficulty.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    Difficulty, "difficulty" {
        /// Below 1000.
        #[default]
        Easy = "easy",
        /// From 1000.
        Medium = "medium",
        /// From 1400.
        Hard = "hard",
        /// From 1800.
        Expert = "expert",
    }
}

impl Difficulty {
    /// The band that a puzzle's difficulty lies in.
    pub fn of(difficulty: u32) -> Difficulty {
        match difficulty {
            ..1000 => Difficulty::Easy,
            1000..1400 => Difficulty::Medium,
            1400..1800 => Difficulty::Hard,
            1800.. => Difficulty::Expert,
        }
    }
}
