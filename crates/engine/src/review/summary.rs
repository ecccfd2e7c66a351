//! A whole review in a few sentences, which all follow from its one story.

use super::fall::Fall;
use super::{EndgameReview, LostBy, Mistake, MistakeKind, Review};
use crate::endgame::Target;
use crate::grade::capped;
use crate::{Goal, Grade, Language, Net, Position, say};

/// A beginner who holds a corner for fewer of the moves than this is told to.
const LEAST_CORNER_SHARE: f64 = 0.6;
/// An accuracy below this needs a reason, if the mistakes are not it.
const PLAINLY_IMPERFECT: f64 = 95.0;
/// An expert is told how few of the mistakes added this much risk, if there are at least so many.
const POINT: f64 = 0.01;
const MANY_MISTAKES: usize = 10;

impl<B: Position> Review<B> {
    /// The review in a few lines: the [`tally`](Self::tally), the [`headline`](Self::headline), and then its
    /// [`notes`](Self::notes).
    pub fn summary(&self, language: Language) -> Vec<String> {
        [self.tally(language)]
            .into_iter()
            .chain(self.headline(language))
            .chain(self.notes(language))
            .collect()
    }

    /// The accuracy, and the count of each grade.
    pub fn tally(&self, language: Language) -> String {
        let Some(accuracy) = self.accuracy.map(|accuracy| language.decimal(accuracy, 1)) else {
            return say!(language, nothing_to_judge).into();
        };
        let [inaccuracies, mistakes, blunders] =
            Grade::ALL.map(|grade| say!(language, count_graded(self.count(grade), grade)));
        say!(language, tally(accuracy, blunders, mistakes, inaccuracies))
    }

    /// One sentence on where the game turned. It does not give away the better move.
    ///
    /// For a game with no mistake to show, it may instead say where the accuracy went.
    pub fn headline(&self, language: Language) -> Option<String> {
        let Some((lost_by, number)) = self.lost_by.zip(self.turning_point) else {
            let Some(costliest) = self.key_moments.first().and_then(|&number| self.mistake(number)) else {
                let has_none = self.accuracy.map(|_| say!(language, no_mistakes).into());
                return self.small_choices(language).or(has_none);
            };
            let (number, effect) = (language.number(costliest.number as u64), costliest.effect(language));
            return Some(match self.board.grid().is_over() {
                true => say!(language, costliest_move(number, costliest.played, effect)),
                false => say!(language, costliest_so_far(number, costliest.played, effect)),
            });
        };
        Some(match self.mistake(number).filter(|_| lost_by == LostBy::Choices) {
            Some(mistake) => self.turned_by_choice(mistake, language),
            None => self.turned_by_luck(number, language),
        })
    }

    /// What else there is to say: where the accuracy went, and for a beginner the lessons, the habit last.
    pub fn notes(&self, language: Language) -> Vec<String> {
        let small_choices =
            self.small_choices(language).filter(|it| Some(it) != self.headline(language).as_ref());
        [small_choices, self.cheap_mistakes(language), self.corner(language), self.lesson(language)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The anchor of the part of the strategy page that the lessons are about.
    pub fn topic(&self) -> Option<&'static str> {
        let kind = self.habit.filter(|_| !self.is_expert());
        kind.or(self.low_corner_share().map(|_| MistakeKind::Corner))?.topic()
    }

    /// One endgame as a sentence.
    pub fn describe_endgame(&self, endgame: &EndgameReview, language: Language) -> String {
        let [first, last] = [endgame.first_move, endgame.last_move].map(|it| language.number(it as u64));
        let (formation, chance) =
            (endgame.formation.describe(language), language.rough_chance(endgame.chance));
        let outcome = match (endgame.made, endgame.time_ms.map(clock)) {
            (true, Some(time)) => say!(language, made_at(time)),
            (true, None) => say!(language, made).into(),
            (false, _) if self.board.grid().is_over() => say!(language, not_made).into(),
            (false, _) => say!(language, not_made_yet).into(),
        };
        let mut parts = vec![say!(language, endgame_facts(outcome, first, last, formation, chance))];
        parts.extend(endgame.accuracy.map(|it| say!(language, endgame_accuracy(language.decimal(it, 1)))));
        let building =
            self.board.standard().map_or(endgame.target, |board| Target::after(&board, Goal::Survive).tile());
        let fell_short = !endgame.made && self.board.grid().is_over() && building < endgame.target;
        parts.extend(fell_short.then(|| say!(language, ended_building(building))));
        parts.extend(endgame.checks.as_ref().map(|checks| {
            let upheld = checks.iter().filter(|check| self.mistake(check.number).is_some()).count();
            match checks.len() {
                0 => say!(language, nothing_to_check).into(),
                all => say!(language, solver_checked(say!(language, count_moves(all)), upheld)),
            }
        }));
        parts.join(" ")
    }

    fn turned_by_choice(&self, mistake: &Mistake<B>, language: Language) -> String {
        let (number, played) = (language.number(mistake.number as u64), mistake.played);
        match (mistake.number == self.moves, mistake.is_needless_risk()) {
            (true, true) if mistake.risk < 1.0 => say!(language, lost_by_needless_risk(number, played)),
            (true, _) => say!(language, lost_by_last_choice(number, played, mistake.effect(language))),
            (false, _) => say!(language, turned_by_choice(number, played, mistake.effect(language))),
        }
    }

    fn turned_by_luck(&self, number: usize, language: Language) -> String {
        let fall = self.verdicts.get(number - 1).map(|it| Fall::of_new_tile(it, self.verdicts.get(number)));
        let shown = language.number(number as u64);
        match fall.and_then(|fall| fall.describe(language)) {
            Some(effect) => say!(language, turned_by_luck(shown, effect)),
            None => say!(language, lost_by_luck(shown)),
        }
    }

    /// Why the accuracy is low, where most of it went on moves that have no grade.
    fn small_choices(&self, language: Language) -> Option<String> {
        let lost: f64 = self.verdicts.iter().map(|verdict| capped(verdict.cost)).sum();
        let graded: f64 = self.mistakes.iter().map(|mistake| capped(mistake.cost)).sum();
        self.accuracy.filter(|&accuracy| accuracy < PLAINLY_IMPERFECT && graded < lost / 2.0)?;
        let slips = self.verdicts.iter().filter(|verdict| verdict.cost > 0.0).count() - self.mistakes.len();
        let slips = say!(language, count_moves(slips));
        Some(match self.mistakes.is_empty() {
            true => say!(language, only_small_choices(slips)),
            false => say!(language, mostly_small_choices(slips)),
        })
    }

    /// A long game has many grades on boards that stayed safe, which its player would not call blunders.
    fn cheap_mistakes(&self, language: Language) -> Option<String> {
        let all = self.mistakes.len();
        let dear = self.mistakes.iter().filter(|mistake| mistake.fall().size() >= POINT).count();
        let has_many = self.is_expert() && all >= MANY_MISTAKES && 2 * dear < all;
        has_many.then(|| say!(language, mostly_cheap(dear, say!(language, count_moves(all)))))
    }

    /// A player who never holds a corner cannot be seen to leave one, and needs the advice most.
    fn low_corner_share(&self) -> Option<f64> {
        let is_beginner =
            self.board.max_tile() < self.board.size().winning_tile() && self.moves > Net::HORIZON / 2;
        self.corner_share.filter(|&share| is_beginner && share < LEAST_CORNER_SHARE)
    }

    fn corner(&self, language: Language) -> Option<String> {
        Some(say!(language, hold_a_corner(language.decimal(100.0 * self.low_corner_share()?, 0))))
    }

    fn lesson(&self, language: Language) -> Option<String> {
        let habit = self.habit.filter(|_| !self.is_expert())?;
        let count = self.mistakes.iter().filter(|mistake| mistake.kind == habit).count();
        let (moves, cure) = (say!(language, count_moves(count)), habit.cure(language)?);
        Some(say!(language, costliest_habit(habit.describe(language), moves, cure)))
    }
}

fn clock(time_ms: u64) -> String {
    let seconds = time_ms / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
