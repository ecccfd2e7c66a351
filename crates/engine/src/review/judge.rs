//! Asks the evaluator about a move, and about the new tile that followed it.

use super::kind::sudden_death;
use super::{Care, Evaluator, Verdict, rounded};
use crate::grade::{Grade, log_odds};
use crate::{Board, Direction, Spawn, Turn};

/// A move stays a suspect while it costs this share of an inaccuracy.
const SUSPICION: f64 = 0.6;
const LEGAL: &str = "the game was replayed, so its moves are legal and each has a risk";

pub(super) struct Judge {
    pub evaluator: Box<dyn Evaluator>,
}

/// A turn, and what the evaluator made of it.
pub(super) struct Judged {
    pub board: Board,
    pub turn: Turn,
    pub choice: Choice,
    pub verdict: Verdict,
}

/// The evaluator's raw risks of a choice.
pub(super) struct Choice {
    pub best: Direction,
    pub best_risk: f64,
    pub played_risk: f64,
    pub worst_risk: f64,
}

impl Choice {
    pub fn cost(&self) -> f64 {
        log_odds(self.played_risk) - log_odds(self.best_risk)
    }

    /// What the worst move would have cost.
    pub fn stake(&self) -> f64 {
        log_odds(self.worst_risk) - log_odds(self.best_risk)
    }
}

impl Judge {
    /// Judges a legal turn.
    pub fn judge(&mut self, board: Board, turn: Turn) -> Judged {
        let choice = self.weigh(&board, turn.direction);
        let [played, best] = [turn.direction, choice.best].map(|way| board.slide(way).expect(LEGAL).board);
        let risk = self.chance_after(&played, choice.played_risk);
        let verdict = Verdict {
            played: turn.direction,
            best: choice.best,
            cost: rounded(choice.cost()),
            risk: rounded(risk),
            best_risk: rounded(self.chance_after(&best, choice.best_risk).min(risk)),
            spawn_risk: rounded(self.spawn_risk(&played, turn.spawn)),
        };
        Judged { board, turn, choice, verdict }
    }

    /// The chance of losing that a move's raw risk stands for. The chance that its new tile ends the game is
    /// exact, so only the rest of the risk is calibrated.
    fn chance_after(&self, afterstate: &Board, risk: f64) -> f64 {
        match sudden_death(afterstate) {
            1.0.. => 1.0,
            death => death + (1.0 - death) * self.evaluator.chance(((risk - death) / (1.0 - death)).max(0.0)),
        }
    }

    /// Weighs a legal move with a quick search, and with deeper ones for as long as it looks bad.
    fn weigh(&mut self, board: &Board, played: Direction) -> Choice {
        let mut choice = self.compare(board, played, Care::Quick);
        for care in [Care::Careful, Care::Thorough] {
            if choice.cost() < SUSPICION * Grade::Inaccuracy.least_cost() {
                break;
            }
            choice = self.compare(board, played, care);
        }
        choice
    }

    /// The risk that a new tile added, against the mean of all that could have come.
    ///
    /// Every tile is judged alike, so this averages exactly 0 over fair tiles, however wrong the evaluator is.
    fn spawn_risk(&mut self, afterstate: &Board, came: Spawn) -> f64 {
        let weighted = afterstate.spawns().map(|(spawn, probability)| {
            let board = afterstate.with(spawn.cell.into(), spawn.exponent());
            let risks = self.evaluator.risks(&board, Care::Glance);
            let least = risks.iter().map(|(_, risk)| risk).fold(1.0, f64::min);
            (f64::from(spawn == came) - probability) * self.evaluator.chance(least)
        });
        weighted.sum()
    }

    fn compare(&mut self, board: &Board, played: Direction, care: Care) -> Choice {
        let risks = self.evaluator.risks(board, care);
        let risk = risks.get(played).expect(LEGAL);
        let mut choice = Choice { best: played, best_risk: risk, played_risk: risk, worst_risk: risk };
        for (direction, risk) in risks.iter() {
            if risk < choice.best_risk {
                (choice.best, choice.best_risk) = (direction, risk);
            }
            choice.worst_risk = choice.worst_risk.max(risk);
        }
        choice
    }
}
