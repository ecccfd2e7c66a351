//! `tilemax bench`.

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use tilemax_engine::{Language, Level};

use crate::bench::games::GameOptions;
use crate::contender::ContenderOptions;
use crate::options::ThreadOptions;

const EXAMPLES: &str = "\
Examples:
  tilemax bench --level fast --games 1000            The mean score, to about 13,000 points
  tilemax bench --games 1000 --log strong.jsonl      A long run that goes on after Ctrl-C
  tilemax bench --player greedy --record games/      Keep each game's record
  tilemax bench --player 'exec:python3 bot.py'       A bot of your own
  tilemax bench --stage 32768 --games 500            Only the deadliest stage, to compare two players";

/// Play many games and print their statistics
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Bench {
    #[command(flatten)]
    games: GameOptions,
    /// Print the statistics as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    player: ContenderOptions,
}

impl Bench {
    pub fn run(self, language: Language) -> Result<()> {
        self.threads.apply()?;
        let start = self.games.start()?;
        let alone = [self.player.contender(start.size, Level::Strong, language)?];
        let (json, words) = match self.games.play_stages(&alone, language)? {
            Some(reports) => (reports[0].to_json(), reports[0].in_words(language)),
            None => {
                let report = self.games.play(&alone, start, 0, language)?.remove(0).report;
                (report.to_json(), report.in_words(language))
            }
        };
        Ok(writeln!(io::stdout(), "{}", if self.json { json.to_string() } else { words })?)
    }
}
