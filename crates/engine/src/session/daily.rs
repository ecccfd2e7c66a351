//! The daily game: one seed for each date, and the streak of days played.

use serde::Serialize;

/// A date from 2000 to 9999, which has one game for everyone.
///
/// ```
/// use tilemax_engine::session::Day;
///
/// let day = Day::new(2028, 2, 29).unwrap();
/// assert_eq!(day.seed(), 20280229);
/// assert_eq!(Day::of_seed(20280229), Some(day));
/// assert_eq!(Day::of_seed(20270229), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Day {
    year: u32,
    month: u32,
    day: u32,
}

impl Day {
    /// The date, if the calendar has it. Months and days count from 1.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Day> {
        let exists = (2000..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then_some(Day { year, month, day })
    }

    /// The seed of its game: the date's digits, so that anyone can type it. It is the same in every release.
    pub fn seed(self) -> u64 {
        (self.year * 10_000 + self.month * 100 + self.day).into()
    }

    /// The date whose game has this seed.
    pub fn of_seed(seed: u64) -> Option<Day> {
        let digits = u32::try_from(seed).ok()?;
        Day::new(digits / 10_000, digits / 100 % 100, digits % 100)
    }

    fn before(self) -> Day {
        match self {
            Day { year, month: 1, day: 1 } => Day { year: year - 1, month: 12, day: 31 },
            Day { year, month, day: 1 } => Day { year, month: month - 1, day: days_in(year, month - 1) },
            Day { day, .. } => Day { day: day - 1, ..self },
        }
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// Runs of days on which the daily game was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Streak {
    /// The run that ends today, or yesterday while today's game can still be played.
    pub current: usize,
    /// The longest run.
    pub longest: usize,
}

impl Streak {
    /// Counts the days played, in any order.
    pub fn of(played: impl IntoIterator<Item = Day>, today: Day) -> Streak {
        let mut days: Vec<Day> = Vec::new();
        for day in played {
            if let Err(place) = days.binary_search(&day) {
                days.insert(place, day);
            }
        }
        let mut streak = Streak::default();
        for run in days.chunk_by(|earlier, later| later.before() == *earlier) {
            streak.longest = streak.longest.max(run.len());
            // A run may reach past today, after a journey west.
            if run.contains(&today) || run.contains(&today.before()) {
                streak.current = run.len();
            }
        }
        streak
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn streak(played: &[u64], today: u64) -> (usize, usize) {
        let day = |&seed: &u64| Day::of_seed(seed).unwrap();
        let Streak { current, longest } = Streak::of(played.iter().map(day), day(&today));
        (current, longest)
    }

    #[test]
    fn four_hundred_years_have_the_calendar_s_days_each_after_the_last() {
        let days: Vec<Day> = (20000000..24000000).filter_map(Day::of_seed).collect();
        assert_eq!(days.len(), 146_097);
        assert!(days.windows(2).all(|pair| pair[1].before() == pair[0]));
    }

    #[test]
    fn other_seeds_are_no_day() {
        for seed in [0, 7, 19991231, 20261301, 20260431, 21000229, (1 << 32) + 20260101] {
            assert_eq!(Day::of_seed(seed), None, "{seed}");
        }
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let played = [20270101, 20261230, 20261231, 20261231, 20260228, 20260301];
        assert_eq!(streak(&played, 20261231), (3, 3));
        assert_eq!(streak(&played, 20270102), (3, 3));
        assert_eq!(streak(&played, 20270103), (0, 3));
        assert_eq!(streak(&played, 20260301), (2, 3));
        assert_eq!(streak(&[], 20260301), (0, 0));
    }
}
