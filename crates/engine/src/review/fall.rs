//! How much worse a game stood after a choice, or after a new tile.

use super::{Mistake, Verdict};
use crate::{Language, say};

/// On a board that is not in danger, a tile with less chance than this is too far off to measure a move by.
const REMOTE: f64 = 0.1;
const DANGER: f64 = 0.5;
/// A smaller change is lost in the rounding of the two figures.
pub(super) const VISIBLE: f64 = 0.02;

/// The chance of a target and the risk, each before and after.
#[derive(Clone, Copy)]
pub(super) struct Fall {
    pub target: u32,
    pub chances: [f64; 2],
    pub risks: [f64; 2],
}

impl Fall {
    /// What the new tile after a move did, given the next move. With none, it ended the game.
    pub fn of_new_tile(verdict: &Verdict, next: Option<&Verdict>) -> Fall {
        let (chance, risk) = match next {
            Some(next) if next.target == verdict.target => (next.best_chance, next.best_risk),
            Some(next) => (verdict.chance, next.best_risk),
            None => (0.0, 1.0),
        };
        // No tile can take back a target that the move has made.
        let chance = if verdict.chance < 1.0 { chance } else { 1.0 };
        Fall { target: verdict.target, chances: [verdict.chance, chance], risks: [verdict.risk, risk] }
    }

    pub fn of_chance(&self) -> f64 {
        self.chances[0] - self.chances[1]
    }

    pub fn rise_in_risk(&self) -> f64 {
        self.risks[1] - self.risks[0]
    }

    pub fn size(&self) -> f64 {
        self.of_chance().max(self.rise_in_risk())
    }

    pub fn is_visible(&self) -> bool {
        self.size() >= VISIBLE
    }

    /// What it did, as the rest of a sentence; `None` if neither figure shows it.
    pub fn describe(&self, language: Language) -> Option<String> {
        let is_remote = self.chances[0] < REMOTE && self.risks[0] < DANGER;
        let shown = |figures: [f64; 2]| figures.map(|figure| language.rough_chance(figure));
        if !is_remote && self.of_chance() >= VISIBLE {
            let [from, to] = shown(self.chances);
            return Some(say!(language, took_the_chance(self.target, from, to)));
        }
        // A review rounds its risks, and none is really 0.
        let [from, to] = shown(self.risks.map(|risk| risk.max(f64::MIN_POSITIVE)));
        (self.rise_in_risk() >= VISIBLE).then(|| say!(language, raised_the_risk(from, to)))
    }
}

impl Verdict {
    pub(super) fn fall(&self) -> Fall {
        Fall {
            target: self.target,
            chances: [self.best_chance, self.chance],
            risks: [self.best_risk, self.risk],
        }
    }
}

impl<B> Mistake<B> {
    pub(super) fn fall(&self) -> Fall {
        Fall {
            target: self.target,
            chances: [self.best_chance, self.chance],
            risks: [self.best_risk, self.risk],
        }
    }
}
