//! `tilemax bench`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result};
use clap::Args;
use cpu_time::ThreadTime;
use rayon::prelude::*;
use tilemax_engine::{Board, Ending, Game, Language, Level, PlayerSettings, say, words};
use tilemax_train::{Existing, stage, write_file};

use crate::bench::log::{BenchLog, Played};
use crate::bench::report::Report;
use crate::bench::stages::{self, StageReport};
use crate::error::bad_input;
use crate::options::{PlayerOptions, ThreadOptions, describe, read_up_to};
use crate::progress::Progress;

const EXAMPLES: &str = "\
Examples:
  tilemax bench --level fast --games 1000            The mean score, to about 13,000 points
  tilemax bench --games 1000 --log strong.jsonl      A long run that goes on after Ctrl-C
  tilemax bench --player greedy --record games/      Keep each game's record
  tilemax bench --stage 32768 --games 500            Only the deadliest stage, to compare two players";

/// Play many games and print their statistics
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Bench {
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// The seed of the first game; each further game takes the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Start every game from this board
    #[arg(long, value_name = "BOARD", value_parser = crate::input::start)]
    from: Option<Board>,
    /// Write each game's record to DIR/SEED.json
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Append a line for each game; a rerun with the same settings skips the seeds already there
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Play only the stages that end at these tile sums, each --games times
    #[arg(long, value_name = "SUM,…", value_delimiter = ',', value_parser = stages::parse, conflicts_with_all = ["from", "record", "log"])]
    stage: Vec<usize>,
    /// Print the statistics as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    player: PlayerOptions,
}

impl Bench {
    pub fn run(self, language: Language) -> Result<()> {
        self.threads.apply()?;
        let settings = self.player.settings(Level::Strong)?;
        let player = describe(&settings)?;
        if !self.stage.is_empty() {
            let report =
                StageReport::play(player, &settings, self.stage, self.games as usize, self.seed, language)?;
            let text = if self.json { report.to_json().to_string() } else { report.in_words(language) };
            return Ok(writeln!(io::stdout(), "{text}")?);
        }
        let key = self.from.map_or(player.clone(), |board| format!("{player}, from {}", board.code()));
        let log = self.log.as_deref().map(|path| BenchLog::open(path, key)).transpose()?;
        if let Some(folder) = &self.record {
            fs::create_dir_all(folder).with_context(|| words!(cannot_make(folder)))?;
        }

        let (progress, tally) = (Progress::new(0.0, language), Mutex::new((0u32, 0u64)));
        let one_game = |index: u32| {
            let played =
                self.result(self.seed.wrapping_add(index.into()), &settings, &player, log.as_ref())?;
            let (games, points) = &mut *tally.lock().expect("no thread panics with the tally");
            (*games, *points) = (*games + 1, *points + u64::from(played.score));
            let mean = language.number(*points / u64::from(*games));
            let message = say!(language, bench_progress(*games, self.games, mean));
            progress.update(f64::from(*games) / f64::from(self.games), message);
            Ok(played)
        };
        let games: Vec<Played> =
            (0..self.games).into_par_iter().with_max_len(1).map(one_game).collect::<Result<_>>()?;
        drop(progress);

        let report = Report::new(player, &games, self.from.map_or(0, |board| stage(board.sum())));
        let text = if self.json { report.to_json().to_string() } else { report.in_words(language) };
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    /// The result for one seed: from the log, or by playing it.
    fn result(
        &self,
        seed: u64,
        settings: &PlayerSettings,
        name: &str,
        log: Option<&BenchLog>,
    ) -> Result<Played> {
        let record_path = self.record.as_ref().map(|folder| folder.join(format!("{seed}.json")));
        let earlier = log.and_then(|log| log.earlier(seed));
        if let Some(played) = earlier.filter(|_| record_path.as_ref().is_none_or(|path| path.exists())) {
            return Ok(played);
        }
        let (clock, mut player) = (ThreadTime::now(), settings.build()?);
        let mut game = self.from.map_or_else(|| Game::new(seed), |board| Game::from_board(board, seed));
        game.try_play_out(&mut *player).with_context(|| words!(seed_number(seed)))?;
        let Ending { score, max_tile } = Ending::from(&game);
        let played = Played {
            score,
            max_tile,
            tile_sum: game.board().sum(),
            moves: game.moves() as u64,
            cpu_seconds: clock.elapsed().as_secs_f64(),
        };
        if let Some(path) = record_path {
            let mut record = game.record();
            record.player = Some(name.into());
            write_record(&path, &(record.to_json() + "\n"))?;
        }
        if let Some(log) = log.filter(|_| earlier.is_none()) {
            log.append(seed, played)?;
        }
        Ok(played)
    }
}

/// Writes a record, unless that would replace another game. One that was cut short is completed.
fn write_record(path: &Path, json: &str) -> Result<()> {
    match read_up_to(path, json.len()) {
        Err(_) => write_file(path, json.as_bytes(), Existing::Keep),
        Ok(found) if json.as_bytes().starts_with(&found) => {
            write_file(path, json.as_bytes(), Existing::Replace)
        }
        Ok(_) => Err(bad_input(words!(holds_another_game(path)))),
    }
}
