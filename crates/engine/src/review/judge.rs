//! Asks the evaluator about a move, and about the new tile that followed it.

use super::prospect::Foresight;
use super::{Care, Check, Evaluator, Verdict, rounded, rounded_chance};
use crate::grade::{GRADED_RISE, Grade, log_odds};
use crate::{Direction, Goal, Grid, Spawn, Turn, Values};

/// A move stays a suspect while it costs this share of an inaccuracy.
const SUSPICION: f64 = 0.6;
/// A long game has hundreds of suspects. From the winning tile on, the deepest search is for those that add this much risk.
const NOTABLE_RISE: f64 = 0.005;
const LEGAL: &str = "the game was replayed, so its moves are legal and each has a risk";

pub(super) struct Judge {
    pub evaluator: Box<dyn Evaluator>,
}

/// A turn, and what the evaluator made of it.
pub(super) struct Judged {
    pub board: Grid,
    pub turn: Turn,
    pub choice: Choice,
    pub verdict: Verdict,
}

/// The evaluator's raw risks of a choice.
pub(super) struct Choice {
    risks: Values,
    pub best: Direction,
    pub best_risk: f64,
    played_risk: f64,
}

impl Choice {
    fn new(risks: Values, played: Direction) -> Choice {
        let played_risk = risks.get(played).expect(LEGAL);
        let (best, best_risk) =
            risks.iter().fold((played, played_risk), |best, next| if next.1 < best.1 { next } else { best });
        Choice { risks, best, best_risk, played_risk }
    }

    fn cost_of(&self, risk: f64) -> f64 {
        log_odds(risk) - log_odds(self.best_risk)
    }

    pub fn cost(&self) -> f64 {
        self.cost_of(self.played_risk)
    }

    /// What the worst move would have cost.
    pub fn stake(&self) -> f64 {
        self.cost_of(self.risks.iter().map(|(_, risk)| risk).fold(0.0, f64::max))
    }

    fn grade(&self) -> Option<Grade> {
        Grade::between(self.played_risk, self.best_risk)
    }

    /// The moves that have no grade, and are nearer to the best than to the one played.
    pub fn sound(&self) -> [bool; 4] {
        let is_sound =
            |risk| Grade::between(risk, self.best_risk).is_none() && self.cost_of(risk) < self.cost() / 2.0;
        self.risks.0.map(|risk| risk.is_some_and(is_sound))
    }
}

impl Judged {
    /// A move that visibly cost 5 points has a grade, however little it changed the raw risk.
    pub fn grade(&self) -> Option<Grade> {
        self.choice.grade().or((self.verdict.fall().size() >= GRADED_RISE).then_some(Grade::Inaccuracy))
    }

    fn is_suspect(&self) -> bool {
        self.choice.cost() >= SUSPICION * Grade::Inaccuracy.least_cost()
            || self.rise() >= SUSPICION * GRADED_RISE
    }

    fn rise(&self) -> f64 {
        (self.choice.played_risk - self.choice.best_risk).max(self.verdict.fall().size())
    }
}

impl Judge {
    /// Judges a legal turn with a quick search, and with deeper ones for as long as it looks bad.
    pub fn judge(&mut self, board: Grid, turn: Turn) -> Judged {
        let spawn_risk = self.spawn_risk(&board.slide(turn.direction).expect(LEGAL).board, turn.spawn);
        let mut weigh = |care| {
            let choice = Choice::new(self.evaluator.risks(&board, care), turn.direction);
            let verdict = self.verdict(&board, turn.direction, &choice, spawn_risk);
            Judged { board, turn, choice, verdict }
        };
        let mut judged = weigh(Care::Quick);
        if judged.is_suspect() {
            judged = weigh(Care::Careful);
        }
        if judged.is_suspect()
            && (board.max_tile() < board.size().winning_tile() || judged.rise() >= NOTABLE_RISE)
        {
            judged = weigh(Care::Thorough);
        }
        judged
    }

    /// Takes the endgame solver's word on a move over the evaluator's.
    pub fn overrule(&mut self, judged: &mut Judged, check: &Check) {
        let (chances, played) = (Values(check.chances), judged.turn.direction);
        let most = chances.iter().map(|(_, chance)| chance).fold(0.0, f64::max);
        let Some(chance) = chances.get(played).filter(|_| most > 0.0) else { return };
        // The solver looks further than a risk does, so only the share of the hope that each move keeps carries over.
        let hope = 1.0 - judged.choice.best_risk;
        let risks = Values::from_fn(|direction| Some(1.0 - hope * (chances.get(direction)? / most)));
        judged.choice = Choice::new(risks, played);
        let verdict = self.verdict(&judged.board, played, &judged.choice, judged.verdict.spawn_risk);
        judged.verdict = Verdict { chance, best_chance: most, ..verdict };
    }

    fn verdict(&mut self, board: &Grid, played: Direction, choice: &Choice, spawn_risk: f64) -> Verdict {
        let target = Goal::Survive.target(board);
        let moves = if played == choice.best { &[played][..] } else { &[played, choice.best] };
        let prospects = Foresight { evaluator: &mut *self.evaluator, target }.of(board, choice.risks, moves);
        let both = [prospects.first(), prospects.last()].map(|prospect| prospect.expect(LEGAL));
        let ([risk, best_risk], [chance, best_chance]) =
            (both.map(|it| 1.0 - it.survival), both.map(|it| it.chance));
        Verdict {
            played,
            best: choice.best,
            cost: rounded(choice.cost()),
            risk: rounded(risk),
            best_risk: rounded(best_risk.min(risk)),
            spawn_risk: rounded(spawn_risk),
            target,
            chance: rounded_chance(chance),
            best_chance: rounded_chance(best_chance.max(chance)),
        }
    }

    /// The risk that a new tile added, against the mean of all that could have come.
    ///
    /// Every tile is judged alike, so this averages exactly 0 over fair tiles, however wrong the evaluator is.
    fn spawn_risk(&mut self, afterstate: &Grid, came: Spawn) -> f64 {
        let weighted = afterstate.spawns().map(|(spawn, probability)| {
            let board = afterstate.with(spawn.cell.into(), spawn.exponent());
            let risks = self.evaluator.risks(&board, Care::Glance);
            let least = risks.iter().map(|(_, risk)| risk).fold(1.0, f64::min);
            (f64::from(spawn == came) - probability) * self.evaluator.chance(least)
        });
        weighted.sum()
    }
}
