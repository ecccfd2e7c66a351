//! A whole review in a few sentences.

use super::{Review, Verdict};
use crate::{Grade, Language, say};

/// A game is safe while its risk is below this.
const SAFE: f64 = 0.01;
/// A beginner who holds a corner for fewer of the moves than this is told to.
const LEAST_CORNER_SHARE: f64 = 0.6;

impl Review {
    /// The review in a few lines: accuracy, skill and luck, how the game was lost, and last the habit.
    pub fn summary(&self, language: Language) -> Vec<String> {
        let lines = [Self::tally, Self::skill_and_luck, Self::ending, Self::corner, Self::lesson];
        lines.iter().filter_map(|line| line(self, language)).collect()
    }

    fn tally(&self, language: Language) -> Option<String> {
        let Some(accuracy) = self.accuracy.map(|accuracy| language.decimal(accuracy, 1)) else {
            return Some(say!(language, nothing_to_judge).into());
        };
        let [inaccuracies, mistakes, blunders] =
            Grade::ALL.map(|grade| say!(language, count_graded(self.count(grade), grade)));
        Some(say!(language, tally(accuracy, blunders, mistakes, inaccuracies)))
    }

    fn skill_and_luck(&self, language: Language) -> Option<String> {
        let shares =
            self.accuracy.map(|_| shares(self.risk_from_choices, self.risk_from_spawns, language))?;
        Some(say!(language, over_the_game(shares)))
    }

    /// Whether choices or tiles took a lost game from its last safe move to its end.
    fn ending(&self, language: Language) -> Option<String> {
        let safe = self.verdicts.iter().rposition(|verdict| verdict.best_risk < SAFE);
        let (from, last) = safe.filter(|_| self.board.is_over()).map(|at| (at + 1, &self.verdicts[at..]))?;
        let choices: f64 = last.iter().map(Verdict::choice_risk).sum();
        let spawns: f64 = last.iter().map(|verdict| verdict.spawn_risk).sum();
        let cause = if choices >= spawns { say!(language, by_choices) } else { say!(language, by_luck) };
        let whole = shares(self.risk_from_choices, self.risk_from_spawns, language);
        let shares = Some(shares(choices, spawns, language)).filter(|shares| *shares != whole);
        let cause = shares.map_or(cause.into(), |shares| say!(language, caused(cause, shares)));
        Some(say!(language, lost_from(from, cause)))
    }

    /// A player who never holds a corner cannot be seen to leave one, and needs the advice most.
    fn corner(&self, language: Language) -> Option<String> {
        let is_beginner = self.board.is_over() && self.board.max_tile() < 2048;
        let share = self.corner_share.filter(|&share| is_beginner && share < LEAST_CORNER_SHARE)?;
        Some(say!(language, hold_a_corner(language.decimal(100.0 * share, 0))))
    }

    fn lesson(&self, language: Language) -> Option<String> {
        let habit = self.habit?;
        let count = self.mistakes.iter().filter(|mistake| mistake.kind == habit).count();
        let (moves, cure) = (say!(language, count_moves(count)), say!(language, cure(habit))?);
        Some(say!(language, costliest_habit(habit.describe(language), moves, cure)))
    }
}

fn shares(choices: f64, spawns: f64, language: Language) -> String {
    let points = |risk: f64| libm::round(100.0 * risk.abs()) as usize;
    let (choices, tiles) =
        (say!(language, count_points(points(choices))), language.number(points(spawns) as u64));
    match spawns < 0.0 && points(spawns) > 0 {
        true => say!(language, tiles_took_risk(choices, tiles)),
        false => say!(language, tiles_added_risk(choices, tiles)),
    }
}
