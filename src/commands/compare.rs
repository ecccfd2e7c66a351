//! `tilemax compare`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use serde_json::Value;
use tilemax_engine::{Language, Level, words};
use tilemax_train::{Existing, write_file};

use crate::bench::games::GameOptions;
use crate::compare::{Comparison, MOST_PLAYERS, StageComparison, chart};
use crate::contender::{FieldOptions, NameParser, PlayerName};
use crate::error::bad_input;
use crate::options::ThreadOptions;

const EXAMPLES: &str = "\
Examples:
  tilemax compare greedy 'exec:python3 bot.py'            Is your bot better than greedy?
  tilemax compare greedy 'exec:python3 bot.py' --review   And where it goes wrong
  tilemax compare classic:0 classic:2 --chart depth.svg   What looking ahead gains
  tilemax compare net:instant net:fast --stage 32768      Only the deadliest stage";

/// Play several players on the same seeds, and say which is stronger
#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("record", |record| {
    record.help("Write each game's record to DIR/N/SEED.json, where N is the player's number")
}))]
pub struct Compare {
    /// The players, such as greedy, net:fast, classic:4, exec:COMMAND or http://HOST:PORT; each is compared with the first
    #[arg(value_name = "PLAYER", required = true, value_parser = NameParser, hide_possible_values = true)]
    players: Vec<PlayerName>,
    #[command(flatten)]
    games: GameOptions,
    /// Print the results as one JSON object
    #[arg(long)]
    json: bool,
    /// Draw the scores and the tiles reached in an SVG file
    #[arg(long, value_name = "FILE", conflicts_with = "stage")]
    chart: Option<PathBuf>,
    /// Replace the chart if it exists
    #[arg(long, requires = "chart")]
    force: bool,
    /// Show each player's accuracy, its commonest kind of mistake and its worst boards
    #[arg(long, conflicts_with = "stage")]
    review: bool,
    /// How many of each player's games to review
    #[arg(long, value_name = "N", default_value_t = 10, requires = "review", value_parser = clap::value_parser!(u16).range(1..=1000))]
    review_games: u16,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    field: FieldOptions,
}

impl Compare {
    pub fn run(self, language: Language) -> Result<()> {
        if !(2..=MOST_PLAYERS).contains(&self.players.len()) {
            return Err(bad_input(words!(player_count(MOST_PLAYERS))));
        }
        self.chart.as_deref().map_or(Ok(()), |path| self.check_chart(path))?;
        self.threads.apply()?;
        let start = self.games.start()?;
        let contenders = self.field.contenders(&self.players, start.size, Level::Strong, language)?;
        if let Some(reports) = self.games.play_stages(&contenders, language)? {
            let comparison = StageComparison { contenders, reports };
            return self.print(comparison.to_json(), comparison.in_words(language));
        }
        let reviewed = if self.review { self.review_games.into() } else { 0 };
        let games = self.games.play(&contenders, start, reviewed, language)?;
        let comparison = Comparison::new(contenders, games, language)?;
        // Neither is lost if the other cannot be written.
        let printed = self.print(comparison.to_json(language), comparison.in_words(language));
        if let Some(path) = &self.chart {
            write_file(path, chart(&comparison, language).as_bytes(), Existing::replace_if(self.force))?;
        }
        printed
    }

    /// Refuses before the games what would be refused after them.
    fn check_chart(&self, path: &Path) -> Result<()> {
        if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
            return Err(bad_input(words!(chart_is_svg(path))));
        }
        if path.is_file() && !self.force {
            return Err(bad_input(words!(chart_exists(path))));
        }
        let folder = path.with_file_name(".").metadata();
        folder.map(drop).map_err(|error| bad_input(words!(cannot_use(path, error))))
    }

    fn print(&self, json: Value, words: String) -> Result<()> {
        Ok(writeln!(io::stdout(), "{}", if self.json { json.to_string() } else { words })?)
    }
}
