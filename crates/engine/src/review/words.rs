//! A mistake in words.

use super::kind::pulled_off_edge;
use super::{Mistake, MistakeKind};
use crate::{Grade, Language, Position, Reason, say};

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

    /// What to do instead, as a sentence. `Other` has none.
    pub fn cure(self, language: Language) -> Option<&'static str> {
        say!(language, cure(self))
    }
}

impl<B: Position> Mistake<B> {
    /// What went wrong, what was better, and for a beginner what to do next time.
    pub fn sentence(&self, language: Language) -> String {
        let hurry = self.hurried.then_some(say!(language, hurried));
        let lessons = [hurry, self.kind.cure(language)].into_iter().flatten().filter(|_| !self.expert);
        lessons.fold(self.reason(language), |sentence, lesson| sentence + " " + lesson)
    }

    /// What it cost, as a sentence.
    pub fn consequence(&self, language: Language) -> String {
        match self.escaped {
            true => say!(language, cost_but_escaped(self.effect(language))),
            false => say!(language, cost(self.effect(language))),
        }
    }

    /// The anchor of the part of the strategy page that is about it. An expert is sent to none.
    pub fn topic(&self) -> Option<&'static str> {
        self.kind.topic().filter(|_| !self.expert)
    }

    /// What it did, as the rest of a sentence.
    pub(super) fn effect(&self, language: Language) -> String {
        self.fall().describe(language).unwrap_or_else(|| {
            if self.expert {
                // A review rounds its risks, and none is really 0.
                let [from, to] =
                    [self.best_risk, self.risk].map(|it| language.chance(it.max(f64::MIN_POSITIVE)));
                return say!(language, raised_the_risk(from, to));
            }
            let times = libm::exp(self.cost);
            say!(language, made_trouble_likelier(language.decimal(times, usize::from(times < 3.0))))
        })
    }

    /// Whether it let one new tile end the game, where the best move did not.
    pub(super) fn is_needless_risk(&self) -> bool {
        self.board.grid().needless_risk(self.played).is_some()
            && self.board.grid().needless_risk(self.best).is_none()
    }

    /// What went wrong and what was better, with no lesson.
    pub fn reason(&self, language: Language) -> String {
        let Mistake { played, best, .. } = *self;
        // Where the kind says little, a hint's reason says what to look at.
        let seen =
            || Reason::between(&self.board.grid(), best, played).map(|reason| reason.describe(language));
        match (self.kind, self.tile) {
            (MistakeKind::Corner, Some(tile)) => say!(language, left_corner(played, best, tile)),
            (MistakeKind::Corner, None) => say!(language, left_edge(played, best)),
            (MistakeKind::Trap, Some(tile)) => say!(language, trapped(played, best, tile)),
            (MistakeKind::Chase, Some(tile)) => say!(language, chased_into_trap(played, best, tile)),
            (MistakeKind::Chase, _) if pulled_off_edge(&self.board.grid(), played).is_some() => {
                say!(language, chased_off_edge(played, best))
            }
            (MistakeKind::Chase, _) => match seen() {
                Some(reason) => say!(language, chased_in_vain(played, reason)),
                None => say!(language, chased(played, best)),
            },
            (MistakeKind::Crowded, _) if self.is_needless_risk() => {
                say!(language, risked_the_end(played, best))
            }
            (MistakeKind::Crowded, _) => {
                seen().unwrap_or_else(|| say!(language, wrong_way_out(played, best)))
            }
            _ => seen().unwrap_or_else(|| say!(language, riskier(played, best))),
        }
    }
}
