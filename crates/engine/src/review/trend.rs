//! What several of one player's games have in common.

use serde::Serialize;

use super::conclusions::cost_of_kind;
use super::{LostBy, MistakeKind, Review, rounded};
use crate::summary::t95;
use crate::{Language, Position, say};

/// Each half of the games needs this many for its spread to mean anything.
const LEAST_HALF: usize = 3;

/// Which way a player's accuracy is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Course {
    /// The later half of the games is better than the earlier, by more than games differ anyway.
    Rising,
    /// The halves differ by no more than that.
    Steady,
    /// The later half is worse, by more than that.
    Falling,
}

/// The reviews of several games, taken together.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "TrendFacts"))]
pub struct Trend {
    /// The number of games.
    pub games: usize,
    /// The mean accuracy of those in which a choice mattered.
    pub accuracy: Option<f64>,
    /// The same for the earlier half of them and for the later; `None` with fewer than six.
    pub halves: Option<[f64; 2]>,
    /// What the halves show.
    pub course: Option<Course>,
    /// The number of games that were lost by choices.
    pub lost_by_choices: usize,
    /// The number that were lost by luck.
    pub lost_by_luck: usize,
    /// The kind of mistake that was the costliest in the most games.
    pub habit: Option<MistakeKind>,
    /// The number of those games.
    pub habit_games: usize,
    /// Whether any game is [an expert's](Review::is_expert).
    pub expert: bool,
}

impl Trend {
    /// The trend of reviews in the order of play. It does not read their `verdicts`, which may be left out.
    pub fn new<B: Position>(reviews: &[Review<B>]) -> Trend {
        let accuracies = Vec::from_iter(reviews.iter().filter_map(|review| review.accuracy));
        let (earlier, later) = accuracies.split_at(accuracies.len() / 2);
        let halves = (earlier.len() >= LEAST_HALF).then(|| [earlier, later].map(mean));
        let course = halves.map(|[before, after]| {
            let noise =
                t95(accuracies.len() - 1) * (variance_of_mean(earlier) + variance_of_mean(later)).sqrt();
            match after - before {
                change if change.abs() <= noise => Course::Steady,
                ..0.0 => Course::Falling,
                _ => Course::Rising,
            }
        });
        let lost_by = |cause| reviews.iter().filter(|review| review.lost_by == Some(cause)).count();
        let habits = MistakeKind::HABITS.map(|kind| {
            let games = reviews.iter().filter(|review| review.habit == Some(kind)).count();
            (kind, games, reviews.iter().map(|review| cost_of_kind(&review.mistakes, kind)).sum::<f64>())
        });
        let habit =
            habits.into_iter().filter(|it| it.1 > 0).max_by(|a, b| a.1.cmp(&b.1).then(a.2.total_cmp(&b.2)));
        Trend {
            games: reviews.len(),
            accuracy: (!accuracies.is_empty()).then(|| mean(&accuracies)),
            halves,
            course,
            lost_by_choices: lost_by(LostBy::Choices),
            lost_by_luck: lost_by(LostBy::Luck),
            habit: habit.map(|(kind, ..)| kind),
            habit_games: habit.map_or(0, |(_, games, _)| games),
            expert: reviews.iter().any(Review::is_expert),
        }
    }

    /// The trend in a few lines: accuracy and its course, how the games were lost, and last the habit.
    pub fn summary(&self, language: Language) -> Vec<String> {
        let (games, percent) =
            (|count: usize| say!(language, count_games(count)), |it| language.decimal(it, 1));
        let Some(accuracy) = self.accuracy else { return vec![say!(language, nothing_to_judge).into()] };
        let course = match self.course.zip(self.halves.map(|halves| halves.map(percent))) {
            Some((Course::Rising, [before, after])) => say!(language, accuracy_rises(before, after)),
            Some((Course::Falling, [before, after])) => say!(language, accuracy_falls(before, after)),
            Some((Course::Steady, [before, after])) => say!(language, accuracy_is_steady(before, after)),
            None => say!(language, too_few_for_a_trend(2 * LEAST_HALF)),
        };
        let mut lines =
            vec![format!("{} {course}", say!(language, accuracy_over(games(self.games), percent(accuracy))))];
        if self.lost_by_choices + self.lost_by_luck > 0 {
            lines.push(say!(language, games_lost(games(self.lost_by_choices), games(self.lost_by_luck))));
        }
        lines.push(match self.habit {
            Some(habit) if self.habit_games > 1 || self.games == 1 => {
                let line = say!(
                    language,
                    recurring_habit(habit.describe(language), self.habit_games, games(self.games))
                );
                habit
                    .cure(language)
                    .filter(|_| !self.expert)
                    .map_or(line.clone(), |cure| format!("{line} {cure}"))
            }
            _ => say!(language, no_recurring_habit).into(),
        });
        lines
    }

    /// The trend as one line of JSON, with its `summary` in a language.
    pub fn to_json(&self, language: Language) -> String {
        let mut object = serde_json::json!(self);
        object["summary"] = self.summary(language).into();
        object.to_string()
    }
}

fn mean(values: &[f64]) -> f64 {
    rounded(values.iter().sum::<f64>() / values.len() as f64)
}

fn variance_of_mean(values: &[f64]) -> f64 {
    let (middle, count) = (mean(values), values.len() as f64);
    values.iter().map(|value| (value - middle) * (value - middle)).sum::<f64>() / (count * (count - 1.0))
}
