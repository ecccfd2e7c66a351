//! The statistics of many games.

use crate::Game;
use crate::chance::Z95;

/// How one game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Its score.
    pub score: u32,
    /// Its largest tile.
    pub max_tile: u32,
}

impl From<&Game> for Ending {
    fn from(game: &Game) -> Ending {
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
    /// Half the width of the mean's 95% interval, by the normal approximation; `None` for one game.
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
        let ci95 = (games > 1).then(|| Z95 * (squares / (count - 1.0) / count).sqrt());
        let mut max_tiles: Vec<u32> = endings.iter().map(|ending| ending.max_tile).collect();
        max_tiles.sort_unstable();
        Some(Summary { games, mean_score, ci95, median_score, max_tiles })
    }

    /// The share of games that made `tile` or a larger one.
    pub fn reached(&self, tile: u32) -> f64 {
        (self.games - self.max_tiles.partition_point(|&largest| largest < tile)) as f64 / self.games as f64
    }
}
