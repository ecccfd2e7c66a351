//! Options that several commands share.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::thread::available_parallelism;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tilemax_engine::catalogue::Words;
use tilemax_engine::{Effort, Goal, Level, Net, PlayerKind, PlayerSettings, SettingsError, Size, words};

use crate::classic::{self, ClassicOptions};
use crate::contender::Contender;
use crate::error::bad_input;

/// More threads than this only take turns, and rayon's idle ones spin while they look for work.
const MOST_THREADS_PER_CORE: usize = 4;

#[derive(Args, Default)]
#[command(next_help_heading = "Player")]
pub struct PlayerOptions {
    /// Who plays
    #[arg(long, default_value_t, ignore_case = true, value_parser = one_of(PlayerKind::ALL))]
    player: PlayerKind,
    #[command(flatten)]
    search: SearchOptions,
}

impl PlayerOptions {
    /// The settings asked for, which are sure to build.
    pub fn settings(&self, size: Size, default_level: Level) -> Result<PlayerSettings> {
        let mut settings = self.search.settings(&[self.player], size, default_level)?;
        settings.kind = self.player;
        settings.build().map_err(bad_input)?;
        Ok(settings)
    }
}

#[derive(Args, Default)]
#[command(next_help_heading = "Player")]
pub struct SearchOptions {
    /// How much it thinks [default: strong for whole games, analyse for single boards]
    #[arg(long, group = "effort", ignore_case = true, value_parser = one_of(Level::ALL))]
    level: Option<Level>,
    /// Search every line to this depth, in place of a level
    #[arg(long, group = "effort", value_name = "N")]
    depth: Option<u8>,
    /// Think this long a move, in place of a level; results then vary from run to run
    #[arg(long, group = "effort", value_name = "MS")]
    time: Option<u32>,
    /// What it plays for: survive, score, max-tile, or a tile such as 2048
    #[arg(long, default_value_t)]
    goal: Goal,
    /// A net made by `tilemax train`, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
    #[command(flatten)]
    classic: ClassicOptions,
}

impl SearchOptions {
    /// The settings that players of these kinds share, which is all but the kind.
    pub fn settings(&self, kinds: &[PlayerKind], size: Size, default_level: Level) -> Result<PlayerSettings> {
        let mut settings = PlayerSettings::default();
        (settings.size, settings.goal) = (size, self.goal);
        let time = self.time.map(|time| Duration::from_millis(time.into()));
        settings.effort = Effort::chosen(self.level, self.depth, time, default_level).map_err(bad_input)?;
        if let Some(path) = &self.net {
            let its_size = load_net(path, &mut settings)?;
            if its_size != size {
                return Err(bad_input(words!(cannot_use(path, words!(net_of_another_size(its_size, size))))));
            }
        }
        settings.classic = self.classic.options(kinds)?;
        Ok(settings)
    }

    pub fn shapes_the_search(&self) -> bool {
        self.level.is_some() || self.depth.is_some() || self.time.is_some() || self.goal != Goal::default()
    }
}

/// Names everything that shapes a player's moves, for reports, records and logs.
pub fn describe(settings: &PlayerSettings) -> Result<String> {
    let effort = match settings.effort {
        Effort::Level(level) => format!("level {level}"),
        Effort::Depth(depth) => format!("depth {depth}"),
        Effort::Time(time) => format!("time {} ms", time.as_millis()),
        other => format!("{other:?}"),
    };
    Ok(match settings.kind {
        PlayerKind::Net if settings.needs_net() => {
            let is_small = settings.size.is_small();
            let id = if is_small { settings.small_net(settings.size)?.id() } else { settings.net()?.id() };
            format!("net {id}, {effort}, goal {}", settings.goal)
        }
        PlayerKind::Net => format!("net as classic, {effort}, goal {}", settings.goal),
        PlayerKind::Classic => {
            format!("classic, {effort}, goal {}, {}", settings.goal, classic::describe(&settings.classic))
        }
        other => other.to_string(),
    })
}

#[derive(Args)]
pub struct ThreadOptions {
    /// Threads to use, up to four for each core [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl ThreadOptions {
    /// Sizes the pool that all parallel work runs on.
    pub fn apply(&self) -> Result<()> {
        let most = MOST_THREADS_PER_CORE * available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or(0, |threads| most.min(threads.into()));
        Ok(rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?)
    }

    /// Gives all the threads to one player.
    pub fn share(&self, mut contender: Contender) -> Result<Contender> {
        self.apply()?;
        contender.settings.parallel = rayon::current_num_threads() > 1;
        Ok(contender)
    }
}

/// Parses one of a list of names, which help and completions then show.
pub fn one_of<T>(choices: &'static [T]) -> impl TypedValueParser<Value = T>
where
    T: Display + FromStr<Err = SettingsError> + Clone + Send + Sync,
{
    PossibleValuesParser::new(choices.iter().map(T::to_string)).try_map(|name| name.parse::<T>())
}

pub fn parse_tile(text: &str) -> Result<u32, Words> {
    match text.parse() {
        Ok(Goal::Tile(tile)) => Ok(tile),
        _ => Err(words!(not_a_tile)),
    }
}

/// Reads the first `limit` bytes of a file and one more, so that its parser can refuse a longer one.
pub fn read_up_to(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| bad_input(words!(cannot_read(path, error))))?;
    Ok(bytes)
}

/// Has the settings use the net in a file, and gives the size that it is for.
pub fn load_net(path: &Path, settings: &mut PlayerSettings) -> Result<Size> {
    settings
        .load_net(&read_up_to(path, Net::MAX_BYTES)?)
        .map_err(|error| bad_input(words!(cannot_use(path, error))))
}
