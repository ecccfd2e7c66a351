//! The commands, one in each file.

mod autoplay;
mod bench;
mod compare;
mod completions;
mod convert;
mod play;
mod practice;
mod review;
mod run_files;
mod serve;
mod solve;
mod train;
mod tune;

use anyhow::Result;
use clap::{Parser, Subcommand};
use tilemax_engine::Language;

use crate::options::one_of;

const EXAMPLES: &str = "\
Examples:
  tilemax                                            Play in the terminal
  tilemax autoplay                                   Watch the engine play a game
  tilemax solve '2 4 8 16/0 0 4 2/0 0 0 2/0 0 0 0'   Each move's chance, and why
  tilemax bench --level fast --games 100             Many games and their statistics

Exit status: 0, 1 for a failure, 2 for bad input.";

/// 2048, with an engine that plays it at world class
#[derive(Parser)]
#[command(name = "tilemax", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language [default: the system's]
    #[arg(long, global = true, ignore_case = true, value_parser = one_of(Language::ALL))]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Play(play::Play),
    Practice(practice::Practice),
    Autoplay(autoplay::Autoplay),
    Solve(solve::Solve),
    Bench(bench::Bench),
    Compare(compare::Compare),
    Review(review::ReviewCommand),
    Convert(convert::Convert),
    Serve(serve::Serve),
    Train(train::Train),
    Tune(tune::Tune),
    Completions(completions::Completions),
}

impl Cli {
    pub fn run(self, language: Language) -> Result<()> {
        match self.command.unwrap_or_else(|| Command::Play(play::Play::default())) {
            Command::Play(command) => command.run(self.lang, language),
            Command::Practice(command) => command.run(self.lang, language),
            Command::Autoplay(command) => command.run(language),
            Command::Solve(command) => command.run(language),
            Command::Bench(command) => command.run(language),
            Command::Compare(command) => command.run(language),
            Command::Review(command) => command.run(language),
            Command::Convert(command) => command.run(language),
            Command::Serve(command) => command.run(language),
            Command::Train(command) => command.run(language),
            Command::Tune(command) => command.run(language),
            Command::Completions(command) => command.run(),
        }
    }
}
