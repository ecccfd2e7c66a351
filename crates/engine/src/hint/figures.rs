//! The figures of a hint, with no more digits than they deserve.

use serde_json::{Value, json};

use super::Hint;
use crate::{Direction, Language, Slide, say};

/// A game's score varies by half its size, so its expectation is known to about this many digits.
const POINTS_DIGITS: u32 = 3;

impl Hint {
    /// A legal move's headline figure: its chance of the target, or its value if the player states no such chance.
    pub fn figure(&self, direction: Direction, language: Language) -> Option<String> {
        let chance = self.advice.chance(direction).map(|chance| language.rough_chance(chance));
        chance.or_else(|| self.advice.figure(direction, language))
    }

    /// The points to expect from a legal move on, if the player states them.
    pub fn points(&self, direction: Direction, language: Language) -> Option<String> {
        let points = self.advice.points(direction)?;
        let unit =
            10_u64.pow(((points as u64).checked_ilog10().unwrap_or(0) + 1).saturating_sub(POINTS_DIGITS));
        Some(language.number((points / unit as f64).round() as u64 * unit))
    }

    /// A few words on what the figures are, or `None` if they are not chances.
    pub fn heading(&self, language: Language) -> Option<String> {
        let target = self.advice.target().map(|tile| say!(language, target_heading(tile)));
        target.or_else(|| self.advice.meaning.heading(language))
    }

    /// A sentence on what the figures are.
    pub fn legend(&self, language: Language) -> String {
        let target = self.advice.target().map(|tile| say!(language, chance_of_target(tile)));
        target.unwrap_or_else(|| self.advice.meaning.describe(language))
    }

    /// The fields of `tilemax solve --json`.
    #[doc(hidden)]
    pub fn fields(&self, language: Language) -> Value {
        let Hint { board, advice, simulated } = self;
        let describe = |direction| {
            let (Slide { board, points }, value) =
                board.slide(direction).zip(advice.values.get(direction))?;
            let mut fields = json!({
                "board": board,
                "points": points,
                "value": value,
                "standing": advice.standing(direction),
                "chance": advice.chance(direction),
                "reason": self.reason(direction).map(|reason| reason.describe(language)),
            });
            if let Some(points) = advice.points(direction) {
                fields["expected_points"] = points.into();
            }
            if let Some(simulated) = simulated {
                fields["simulated_chance"] = simulated.chances.get(direction).into();
            }
            Some(fields)
        };
        let mut fields = json!({
            "board": board,
            "best": advice.best(),
            "moves": Value::from_iter(Direction::ALL.map(|direction| (direction.name(), describe(direction)))),
            "meaning": advice.meaning,
            "target": advice.target(),
            "unsure": advice.is_unsure(),
        });
        if let Some(it) = simulated {
            fields["simulation"] = json!({"skill": it.skill.share(), "tile": it.tile, "games": it.games});
        }
        fields
    }
}
