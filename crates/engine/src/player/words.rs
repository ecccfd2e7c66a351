//! A player's answers in words.

use super::{Advice, Meaning};
use crate::{Direction, Language, Standing, say};

impl Advice {
    /// A move's value as it is shown, or `None` if the move is illegal.
    pub fn figure(&self, direction: Direction, language: Language) -> Option<String> {
        let value = self.values.get(direction)?;
        Some(match self.meaning {
            Meaning::Survival { .. } | Meaning::Tile { .. } => language.chance(value),
            // These lie between 0 and 1, and close together.
            Meaning::TileRating { .. } => language.decimal(value, 6),
            Meaning::Rating | Meaning::Random => language.decimal(value, 3),
            Meaning::Points => language.decimal(value, 0),
        })
    }
}

impl Meaning {
    /// A sentence that says what the figures are.
    pub fn describe(self, language: Language) -> String {
        match self {
            Meaning::Survival { moves, tile: Some(tile) } => {
                say!(language, chance_of_tile_or_survival(tile, moves))
            }
            Meaning::Survival { moves, tile: None } => say!(language, chance_of_survival(moves)),
            Meaning::Tile { tile } => say!(language, chance_of_tile(tile)),
            Meaning::TileRating { tile } => say!(language, figures_rate_tile(tile)),
            Meaning::Rating => say!(language, figures_are_ratings).into(),
            Meaning::Points => say!(language, figures_are_points).into(),
            Meaning::Random => say!(language, figures_are_random).into(),
        }
    }

    /// A short heading for a list of chances, or `None` if the values are not chances.
    pub fn heading(self, language: Language) -> Option<String> {
        Some(match self {
            Meaning::Survival { moves, tile: Some(tile) } => {
                say!(language, tile_or_survival_heading(tile, moves))
            }
            Meaning::Survival { moves, tile: None } => say!(language, survival_heading(moves)),
            Meaning::Tile { tile } => say!(language, tile_heading(tile)),
            Meaning::TileRating { .. } | Meaning::Rating | Meaning::Points | Meaning::Random => return None,
        })
    }
}

impl Standing {
    /// Its name, in lower case.
    pub fn describe(self, language: Language) -> &'static str {
        say!(language, standing(self))
    }
}
