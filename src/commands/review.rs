//! `tilemax review`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use tilemax_engine::{Grid, Language, PlayerSettings, Review, Reviewer, say, words};

use crate::error::bad_input;
use crate::game_file;
use crate::options::load_net;
use crate::progress::Progress;
use crate::review::{Collection, report, reviewer, simulate};

const EXAMPLES: &str = "\
Examples:
  tilemax review game.vrs          Why the game was lost
  tilemax review game.vrs --all    Every move, with the best one and what the difference cost
  tilemax review games/            The trend and the recurring habit of many games";

/// Find a game's mistakes, and say why it was lost
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct ReviewCommand {
    /// Games in any format that tilemax reads, or folders of them; - for standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    /// If the file is damaged, use the moves before the damage
    #[arg(long)]
    partial: bool,
    /// List every move, and not only the costliest mistakes
    #[arg(long)]
    all: bool,
    /// Have the endgame solver check the costliest moves on the way to this tile
    #[arg(long, value_name = "TILE")]
    endgame: Vec<u32>,
    /// Print each review as one JSON object, and the trend of several on a last line
    #[arg(long)]
    json: bool,
    /// A net made by `tilemax train`, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
}

impl ReviewCommand {
    pub fn run(self, language: Language) -> Result<()> {
        match &self.paths[..] {
            [path] if !path.is_dir() => self.print_one(path, language),
            _ if self.all || !self.endgame.is_empty() => Err(bad_input(words!(one_game_only))),
            paths => {
                Collection::read(paths, self.partial, language)?.print(&self.settings()?, self.json, language)
            }
        }
    }

    /// Where the judges come from. A net that is given judges the games of its own size.
    fn settings(&self) -> Result<PlayerSettings> {
        let mut settings = PlayerSettings::default();
        self.net.iter().try_for_each(|path| load_net(path, &mut settings).map(drop))?;
        Ok(settings)
    }

    fn print_one(&self, path: &Path, language: Language) -> Result<()> {
        let ((record, _), settings) =
            (game_file::read(path, self.partial, None, language)?, self.settings()?);
        let mut reviewer = reviewer(&record, &settings)?;
        for &target in &self.endgame {
            reviewer.check_endgame(target, settings.net()?).map_err(bad_input)?;
        }
        let review = with_progress(reviewer, language);
        let text = match self.json {
            true => review.to_json(language),
            false => report(&review, &simulate(&review, &record, &settings), self.all, language),
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn with_progress(mut reviewer: Reviewer<Grid>, language: Language) -> Review<Grid> {
    let progress = Progress::new(0.0, language);
    while let done @ ..1.0 = reviewer.step() {
        progress.update(done, say!(language, review_title).into());
    }
    reviewer.finish()
}
