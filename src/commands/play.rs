//! `tilemax play`, which is also `tilemax` alone.

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::Args;
use tilemax_engine::session::Session;
use tilemax_engine::{Language, Level, words};

use crate::error::bad_input;
use crate::game_file::GameFile;
use crate::options::PlayerOptions;
use crate::start::{SizeOption, Start};
use crate::tui::{self, Setup};

const FILE_HELP: &str = "Go on from the end of a game, in any format that `review` reads";

const EXAMPLES: &str = "\
Examples:
  tilemax                                Go on with the saved game; ? lists the keys
  tilemax play --size 3x3                The same on another board
  tilemax play --seed 7                  A new game that repeats
  tilemax play --from 1234002100010000   A new game from a board
  tilemax play game.vrs                  Go on with a game from elsewhere, or review it
  tilemax play --player classic          Another player for hints and auto-play";

/// Play in the terminal (the default)
#[derive(Args, Default)]
#[command(after_help = EXAMPLES, mut_arg("partial", |partial| partial.requires("path")))]
#[command(mut_arg("path", |file| {
    file.required(false).conflicts_with_all(["from", "seed"]).help(FILE_HELP)
}))]
pub struct Play {
    #[command(flatten)]
    file: Option<GameFile>,
    /// Start a new game whose tiles come from this seed
    #[arg(long)]
    seed: Option<u64>,
    /// Start a new game from this board
    #[arg(long, value_name = "BOARD")]
    from: Option<String>,
    #[command(flatten)]
    size: SizeOption,
    #[command(flatten)]
    player: PlayerOptions,
}

impl Play {
    /// `asked` is the language that the command line asks for, if it does.
    pub fn run(self, asked: Option<Language>, language: Language) -> Result<()> {
        let session = self.session(language)?;
        let size = session.as_ref().map(|session| session.game().board().size()).or(self.size.size);
        let setup = Setup {
            session,
            size,
            hinter: self.player.settings(size.unwrap_or_default(), Level::Analyse)?,
            pilot: self.player.settings(size.unwrap_or_default(), Level::Strong)?,
            language: asked,
            system_language: language,
        };
        if tui::is_dumb() || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(bad_input(words!(needs_a_terminal)));
        }
        tui::run(setup)
    }

    fn session(&self, language: Language) -> Result<Option<Session>> {
        let Start { size, board } = self.size.start(self.from.as_deref())?;
        Ok(match (&self.file, board) {
            (Some(file), _) => {
                Some(Session::import(&file.read(self.size.size, language)?.0).map_err(bad_input)?)
            }
            (_, Some(board)) => {
                Some(Session::from_board(board, self.seed.unwrap_or_else(|| fastrand::u64(..))))
            }
            (None, None) => self.seed.map(|seed| Session::of_size(size, seed)),
        })
    }
}
