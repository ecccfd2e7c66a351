//! The statistics of whole games.

use serde_json::{Value, json};
use tilemax_engine::{Ending, Language, Share, Size, Summary, say};
use tilemax_train::stage;

use super::log::Played;
use super::stages::{StageResult, table};
use crate::contender::Contender;

/// In words, a stage is shown only if it ended this share of all games.
const DEADLY_SHARE: f64 = 0.02;

pub struct Report {
    player: String,
    /// A bot is timed by the clock, and any other player by the CPU.
    is_bot: bool,
    size: Size,
    pub summary: Summary,
    cpu_seconds_per_game: f64,
    /// Moves for each second of CPU, so that it does not depend on the number of threads.
    moves_per_second: f64,
    stages: Vec<StageResult>,
}

impl Report {
    pub fn new(contender: &Contender, games: &[Played], first_stage: usize) -> Report {
        let endings: Vec<Ending> =
            games.iter().map(|game| Ending { score: game.score, max_tile: game.max_tile }).collect();
        let seconds: f64 = games.iter().map(|game| game.cpu_seconds).sum();
        let size = contender.settings.size;
        Report {
            size,
            player: contender.description.clone(),
            is_bot: contender.is_bot(),
            summary: Summary::new(&endings).expect("there is at least one game"),
            cpu_seconds_per_game: seconds / games.len() as f64,
            moves_per_second: games.iter().map(|game| game.moves).sum::<u64>() as f64 / seconds.max(1e-9),
            stages: if size == Size::STANDARD { stages(games, first_stage) } else { Vec::new() },
        }
    }

    pub fn to_json(&self) -> Value {
        json!({
            "player": self.player,
            "size": self.size,
            "games": self.summary.games,
            "mean_score": self.summary.mean_score,
            "ci95": self.summary.ci95,
            "median_score": self.summary.median_score,
            "reached": Value::from_iter(self.size.benched_tiles().map(|tile| (tile.to_string(), self.summary.reached(tile)))),
            "cpu_seconds_per_game": self.cpu_seconds_per_game,
            "moves_per_second": self.moves_per_second,
            "stages": Value::from_iter(self.stages.iter().map(StageResult::to_json)),
        })
    }

    /// The tiles that are news about any of these players: the largest that all their games reached, and
    /// the larger ones that some did.
    pub fn telling_tiles(reports: &[&Report]) -> Vec<u32> {
        let shares = |tile| reports.iter().map(move |report| report.summary.reached(tile));
        let is_news = |&tile: &u32| shares(tile).any(|it| it > 0.0) && shares(2 * tile).any(|it| it < 1.0);
        reports[0].size.benched_tiles().filter(is_news).collect()
    }

    /// Each figure with its label, for these tiles.
    pub fn rows(&self, tiles: &[u32], language: Language) -> Vec<(String, String)> {
        let number = |x: f64| language.number(x.round() as u64);
        let interval = self.summary.ci95.map_or(String::new(), |ci95| format!(" ± {} (95%)", number(ci95)));
        let mut rows = vec![
            (say!(language, games_label).into(), number(self.summary.games as f64)),
            (say!(language, mean_label).into(), number(self.summary.mean_score) + &interval),
            (say!(language, median_label).into(), number(self.summary.median_score)),
        ];
        for &tile in tiles {
            rows.push((say!(language, reached_label(tile)), language.chance(self.summary.reached(tile))));
        }
        let time =
            if self.is_bot { say!(language, game_clock_label) } else { say!(language, game_time_label) };
        rows.push((time.into(), language.decimal(self.cpu_seconds_per_game, 4) + " s"));
        rows.push((say!(language, speed_label).into(), number(self.moves_per_second)));
        rows
    }

    pub fn in_words(&self, language: Language) -> String {
        let mut rows = self.rows(&Report::telling_tiles(&[self]), language);
        rows.insert(0, (say!(language, player_label).into(), self.player.clone()));
        let mut text =
            rows.iter().map(|(label, value)| format!("{label:<17}{value}")).collect::<Vec<_>>().join("\n");
        let is_deadly = |stage: &&StageResult| {
            stage.tries as f64 * (1.0 - stage.survival.estimate) >= DEADLY_SHARE * self.summary.games as f64
        };
        if self.stages.len() > 1 {
            text += &format!("\n\n{}", table(self.stages.iter().filter(is_deadly), language));
        }
        text
    }
}

fn stages(games: &[Played], first: usize) -> Vec<StageResult> {
    let mut deaths = Vec::new();
    for last in games.iter().map(|game| stage(game.tile_sum)) {
        deaths.resize(deaths.len().max(last + 1), 0);
        deaths[last] += 1;
    }
    let mut alive = games.len();
    let result = |(stage, &deaths): (usize, &usize)| {
        let tries = alive;
        alive -= deaths;
        let survival = Share::new(alive as f64 / tries as f64, tries as f64);
        StageResult { stage, tries, survival, cpu_seconds: None }
    };
    deaths.iter().enumerate().skip(first).map(result).collect()
}
