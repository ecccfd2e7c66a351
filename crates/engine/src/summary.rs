//! The statistics of many games.

use crate::{Game, Position};

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Its score.
    pub score: u32,
    /// Its largest tile.
    pub max_tile: u32,
}

impl<B: Position> From<&Game<B>> for Ending {
    fn from(game: &Game<B>) -> Ending {
        Ending { score: game.score(), max_tile: game.board().max_tile() }
    }
}

/// The statistics of many games. They do not depend on the order of the games.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The number of games.
    pub games: usize,
    /// The mean score.
    pub mean_score: f64,
    /// Half the width of the mean's 95% interval, which is Student's; `None` for one game.
    pub ci95: Option<f64>,
    /// The median score.
    pub median_score: f64,
    max_tiles: Vec<u32>,
}

impl Summary {
    /// The statistics of these games, or `None` if there are none.
    pub fn new(endings: &[Ending]) -> Option<Summary> {
        let mut scores: Vec<f64> = endings.iter().map(|ending| ending.score.into()).collect();
        scores.sort_by(f64::total_cmp);
        let (games, count) = (scores.len(), scores.len() as f64);
        let median_score = (scores.get(games / 2)? + scores[(games - 1) / 2]) / 2.0;
        let mean_score = scores.iter().sum::<f64>() / count;
        let squares: f64 = scores.iter().map(|score| (score - mean_score) * (score - mean_score)).sum();
        let ci95 = (games > 1).then(|| t95(games) * (squares / (count - 1.0) / count).sqrt());
        let mut max_tiles: Vec<u32> = endings.iter().map(|ending| ending.max_tile).collect();
        max_tiles.sort_unstable();
        Some(Summary { games, mean_score, ci95, median_score, max_tiles })
    }

    /// The share of games that made `tile` or a larger one.
    pub fn reached(&self, tile: u32) -> f64 {
        (self.games - self.max_tiles.partition_point(|&largest| largest < tile)) as f64 / self.games as f64
    }
}

/// The standard errors on each side of the 95% interval of a mean of so many samples: Student's t.
pub fn t95(samples: usize) -> f64 {
    /// Fisher's series in one over the degrees of freedom, which from five on is right to three digits.
    const SERIES: [f64; 4] = [1.959_964, 2.372_271, 2.822_499, 2.555_850];
    match samples {
        0 | 1 => f64::INFINITY,
        2 => 12.7062,
        3 => 4.3027,
        4 => 3.1824,
        5 => 2.7764,
        _ => SERIES.iter().rfold(0.0, |rest, term| term + rest / (samples - 1) as f64),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_factor_leaves_5_percent_outside() {
        for freedom in [1, 2, 3, 4, 5, 9, 30, 1000] {
            // With t = √n tan(angle), the density of the angle is its cosine to the power n - 1.
            let area = |end: f64| {
                end * (0..10_000)
                    .map(|at| (end * (at as f64 + 0.5) / 1e4).cos().powi(freedom as i32 - 1))
                    .sum::<f64>()
            };
            let inside =
                area((t95(freedom + 1) / (freedom as f64).sqrt()).atan()) / area(std::f64::consts::FRAC_PI_2);
            assert!((inside - 0.95).abs() < 2e-4, "{freedom}: {inside}");
        }
    }
}
