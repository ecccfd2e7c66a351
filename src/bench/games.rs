//! The games of `bench` and `compare`: which are played, and what is kept of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result};
use clap::Args;
use tilemax_engine::{Ending, Game, Grid, Language, Position, Size, say, words};
use tilemax_train::{Existing, stage, write_file};

use super::log::{BenchLog, Played};
use super::referee::Referee;
use super::report::Report;
use super::stages::{self, StageReport};
use crate::contender::Contender;
use crate::error::bad_input;
use crate::options::read_up_to;
use crate::progress::Progress;
use crate::start::{SizeOption, Start};

pub const MOST_GAMES: u32 = 10_000_000;

#[derive(Args)]
pub struct GameOptions {
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_GAMES)))]
    games: u32,
    /// The seed of the first game; each further game takes the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Start every game from this board
    #[arg(long, value_name = "BOARD")]
    from: Option<String>,
    #[command(flatten)]
    size: SizeOption,
    /// Write each game's record to DIR/SEED.json
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Append a line for each game; a rerun with the same settings skips the seeds already there
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Play only the stages that end at these tile sums, each --games times
    #[arg(long, value_name = "SUM,…", value_delimiter = ',', value_parser = stages::parse, conflicts_with_all = ["from", "record", "log"])]
    stage: Vec<usize>,
}

/// One contender's games, in the order of their seeds.
pub struct Games {
    pub report: Report,
    pub scores: Vec<u32>,
    /// The first few, whole.
    pub kept: Vec<Game<Grid>>,
}

/// Where one contender's games are written.
struct Books {
    folder: Option<PathBuf>,
    log: Option<BenchLog>,
}

impl GameOptions {
    pub fn start(&self) -> Result<Start> {
        let start = self.size.start(self.from.as_deref())?;
        if !self.stage.is_empty() && start.size != Size::STANDARD {
            return Err(bad_input(words!(standard_only("--stage"))));
        }
        Ok(start)
    }

    /// Each contender's results in the stages, if it is stages that are asked for.
    pub fn play_stages(
        &self,
        contenders: &[Contender],
        language: Language,
    ) -> Result<Option<Vec<StageReport>>> {
        let play = || StageReport::play(contenders, &self.stage, self.games as usize, self.seed, language);
        (!self.stage.is_empty()).then(play).transpose()
    }

    /// Plays each contender on the same seeds, and keeps its first `keep` games whole.
    pub fn play(
        &self,
        contenders: &[Contender],
        start: Start,
        keep: usize,
        language: Language,
    ) -> Result<Vec<Games>> {
        let books = contenders.iter().zip(1..).map(|(contender, number)| {
            self.open_books(contender, start, (contenders.len() > 1).then_some(number))
        });
        let books: Vec<Books> = books.collect::<Result<_>>()?;
        let (progress, tally) = (Progress::new(0.0, language), Mutex::new((0u32, 0u64)));
        let all = self.games * contenders.len() as u32;
        let results = Referee::run(contenders, self.games as usize, |referee, at, index| {
            let (seed, is_kept) = (self.seed.wrapping_add(index as u64), index < keep);
            let (books, player) = (&books[at], &*contenders[at].description);
            // The 4×4 type plays the same game faster.
            let (played, game) = match (books.earlier(seed), start.standard_game(seed)) {
                (Some(played), _) if !is_kept => (played, None),
                (_, Some(mut game)) if !is_kept => (books.play(&mut game, referee, at, player)?, None),
                _ => {
                    let mut game = start.game(seed);
                    (books.play(&mut game, referee, at, player)?, is_kept.then(|| Box::new(game)))
                }
            };
            let (games, points) = &mut *tally.lock().expect("no thread panics with the tally");
            (*games, *points) = (*games + 1, *points + u64::from(played.score));
            let message = match contenders {
                [_] => {
                    say!(language, bench_progress(*games, all, language.number(*points / u64::from(*games))))
                }
                _ => format!("{games}/{all}"),
            };
            progress.update(f64::from(*games) / f64::from(all), message);
            Ok((played, game))
        })?;
        let first_stage = start.board.map_or(0, |board| stage(board.sum()));
        let games = contenders.iter().zip(results).map(|(contender, results)| {
            let (played, kept): (Vec<Played>, Vec<_>) = results.into_iter().unzip();
            Games {
                report: Report::new(contender, &played, first_stage),
                scores: played.iter().map(|game| game.score).collect(),
                kept: kept.into_iter().flatten().map(|game| *game).collect(),
            }
        });
        Ok(games.collect())
    }

    /// One of several contenders has a `number`, which names its own folder.
    fn open_books(&self, contender: &Contender, start: Start, number: Option<usize>) -> Result<Books> {
        let player = &contender.description;
        let key = start.board.map_or(player.clone(), |board| format!("{player}, from {}", board.code()));
        let log = self.log.as_deref().map(|path| BenchLog::open(path, key)).transpose()?;
        let own = |folder: &PathBuf| number.map_or(folder.clone(), |number| folder.join(number.to_string()));
        let folder = self.record.as_ref().map(own);
        if let Some(folder) = &folder {
            fs::create_dir_all(folder).with_context(|| words!(cannot_make(folder)))?;
        }
        Ok(Books { folder, log })
    }
}

fn played<B: Position>(game: &Game<B>, cpu_seconds: f64) -> Played {
    let Ending { score, max_tile } = Ending::from(game);
    Played { score, max_tile, tile_sum: game.board().grid().sum(), moves: game.moves() as u64, cpu_seconds }
}

impl Books {
    fn record_path(&self, seed: u64) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.join(format!("{seed}.json")))
    }

    /// The result of an earlier run, unless the game must be played again for its record.
    fn earlier(&self, seed: u64) -> Option<Played> {
        self.log.as_ref()?.earlier(seed).filter(|_| self.record_path(seed).is_none_or(|path| path.exists()))
    }

    /// Has the contender `at`, which is described as `player`, play a game out, and enters the result.
    fn play<B: Position>(
        &self,
        game: &mut Game<B>,
        referee: &Referee,
        at: usize,
        player: &str,
    ) -> Result<Played> {
        // The referee says how the player failed, if it did.
        let (_, cpu_seconds) = referee.play(at, game.seed(), |player| game.try_play_out(player))?;
        let played = played(game, cpu_seconds);
        self.enter(game, played, player).map(|()| played)
    }

    fn enter<B: Position>(&self, game: &Game<B>, played: Played, player: &str) -> Result<()> {
        if let Some(path) = self.record_path(game.seed()) {
            let mut record = game.record();
            record.player = Some(player.into());
            write_record(&path, &(record.to_json() + "\n"))?;
        }
        let log = self.log.as_ref().filter(|log| log.earlier(game.seed()).is_none());
        log.map_or(Ok(()), |log| log.append(game.seed(), played))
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
