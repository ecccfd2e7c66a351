//! A mistake in words, for a beginner.

use super::kind::{pulled_off_edge, sudden_death};
use super::{Mistake, MistakeKind};
use crate::{Direction, Grade, Language, say};

impl Grade {
    /// Its name, in lower case.
    pub fn describe(self, language: Language) -> &'static str {
        say!(language, grade(self))
    }
}

impl MistakeKind {
    /// Its name, in lower case.
    pub fn describe(self, language: Language) -> &'static str {
        say!(language, habit(self))
    }
}

impl Mistake {
    /// What went wrong, what was better, and what to do next time.
    pub fn sentence(&self, language: Language) -> String {
        let (reason, hurry) = (self.reason(language), self.hurried.then_some(say!(language, hurried)));
        let parts = [Some(reason.as_str()), hurry, say!(language, cure(self.kind))];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// What it cost, as a sentence.
    pub fn consequence(&self, language: Language) -> String {
        let (from, to) = (percent(self.best_risk, language), percent(self.risk, language));
        let times = language.decimal(libm::exp(self.cost), 1);
        let cost = match self.risk - self.best_risk {
            0.005.. => say!(language, risk_rose(from, to)),
            _ => say!(language, trouble_likelier(times)),
        };
        let cost = if self.decisive { say!(language, never_made_up(cost)) } else { cost };
        cost + "."
    }

    fn reason(&self, language: Language) -> String {
        let Mistake { played, best, .. } = *self;
        match (self.kind, self.tile) {
            (MistakeKind::Corner, Some(tile)) => say!(language, left_corner(played, best, tile)),
            (MistakeKind::Corner, None) => say!(language, left_edge(played, best)),
            (MistakeKind::Trap, Some(tile)) => say!(language, trapped(played, best, tile)),
            (MistakeKind::Chase, Some(tile)) => say!(language, chased_into_trap(played, best, tile)),
            (MistakeKind::Chase, _) if pulled_off_edge(&self.board, played).is_some() => {
                say!(language, chased_off_edge(played, best))
            }
            (MistakeKind::Chase, _) => say!(language, chased(played, best)),
            (MistakeKind::Crowded, _) if self.is_fatal(played) && !self.is_fatal(best) => {
                say!(language, risked_the_end(played, best))
            }
            (MistakeKind::Crowded, _) => say!(language, wrong_way_out(played, best)),
            _ => say!(language, riskier(played, best)),
        }
    }

    fn is_fatal(&self, direction: Direction) -> bool {
        self.board.slide(direction).is_some_and(|slide| sudden_death(&slide.board) > 0.0)
    }
}

fn percent(chance: f64, language: Language) -> String {
    match chance {
        ..0.0005 => say!(language, almost_none).into(),
        _ => language.chance(chance),
    }
}
