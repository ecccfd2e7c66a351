//! `tilemax play`, which is also `tilemax` alone.

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::Args;
use tilemax_engine::session::Session;
use tilemax_engine::{Board, Language, Level};

use crate::error::bad_input;
use crate::game_file::GameFile;
use crate::options::PlayerOptions;
use crate::tui::{self, Setup};

const FILE_HELP: &str = "Go on from the end of a game, in any format that `review` reads";

const EXAMPLES: &str = "\
Examples:
  tilemax                                Go on with the saved game; ? lists the keys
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
    #[arg(long, value_name = "BOARD", value_parser = crate::input::start)]
    from: Option<Board>,
    #[command(flatten)]
    player: PlayerOptions,
}

impl Play {
    /// `language` is the one that the command line asks for, if it does.
    pub fn run(self, language: Option<Language>, system_language: Language) -> Result<()> {
        let spoken = language.unwrap_or(system_language);
        let setup = Setup {
            session: self.session(spoken)?,
            hinter: self.player.settings(Level::Analyse)?,
            pilot: self.player.settings(Level::Strong)?,
            language,
            system_language,
        };
        if tui::is_dumb() || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(bad_input(without_a_terminal(spoken)));
        }
        tui::run(setup)
    }

    fn session(&self, language: Language) -> Result<Option<Session>> {
        Ok(match (&self.file, self.from) {
            (Some(file), _) => Some(Session::import(&file.read(language)?.0).map_err(bad_input)?),
            (_, Some(board)) => {
                Some(Session::from_board(board, self.seed.unwrap_or_else(|| fastrand::u64(..))))
            }
            (None, None) => self.seed.map(Session::new),
        })
    }
}

fn without_a_terminal(language: Language) -> &'static str {
    language.pick(
        "the game needs a terminal. Without one, try:
  tilemax autoplay      the engine plays a game
  tilemax solve BOARD   the value of each move
  tilemax serve         play in a browser
  tilemax --help        every command",
        "trò chơi cần một cửa sổ dòng lệnh (terminal). Nếu không có, hãy thử:
  tilemax autoplay      máy tự chơi một ván
  tilemax solve BOARD   giá trị của từng nước đi
  tilemax serve         chơi trong trình duyệt
  tilemax --help        tất cả các lệnh",
    )
}
