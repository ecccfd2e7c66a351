//! `tilemax solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::json;
use tilemax_engine::{BoardError, Grid, Hint, Language, Level, Player, PlayerSettings, Record};
use tilemax_engine::{Simulation, Skill, say, words};

use crate::classic::{ExplainOptions, Explanation};
use crate::contender::ContenderOptions;
use crate::endgame::WatchedEndgames;
use crate::error::bad_input;
use crate::hint_text;
use crate::input::{self, BoardList, Entry};
use crate::options::ThreadOptions;
use crate::start::SizeOption;

const EXAMPLES: &str = "\
Examples:
  tilemax solve '2 4 8 16/0 0 4 2/0 0 0 2/0 0 0 0'   Rows of values; empty cells are 0 . - or _
  tilemax solve 1234002100010000                     The same board as a code: 1 is 2, a is 1024
  tilemax solve --json --file boards.txt             Many boards, each a line or a four-line grid
  tilemax solve 3x3:121763a00                        A code of another size
  tilemax solve -                                    Answer boards as they are typed or piped in";

/// Give the chance of each move on a board, and say why
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    boards: BoardList,
    #[command(flatten)]
    size: SizeOption,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    /// Also simulate the chances at the level that these games show, with the latest last
    #[arg(long, value_name = "FILE", num_args = 1..)]
    own_games: Vec<PathBuf>,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    player: ContenderOptions,
    #[command(flatten)]
    explain: ExplainOptions,
}

impl Solve {
    pub fn run(self, language: Language) -> Result<()> {
        let contender = self.threads.share(self.player.contender(
            self.size.size.unwrap_or_default(),
            Level::Analyse,
            language,
        )?)?;
        let settings = contender.settings.clone();
        let explain = self.explain.layers(&settings)?;
        let mut solver = Solver {
            player: contender.build()?,
            endgames: settings.uses_endgame().then(|| WatchedEndgames::new(language)).transpose()?,
            skill: (!self.own_games.is_empty()).then(|| skill_in(&self.own_games, &settings)).transpose()?,
            settings,
            explain,
            json: self.json,
            language,
            good: 0,
            bad: 0,
        };
        self.boards.for_each(self.size.size, |entry| solver.answer(entry))?;
        match (solver.bad, solver.good) {
            (0, 0) => Err(bad_input(BoardError::Empty)),
            (0, _) => Ok(()),
            (bad, good) => Err(bad_input(words!(unread_boards(bad, bad + good)))),
        }
    }
}

struct Solver {
    player: Box<dyn Player>,
    /// What answers in its place at the level `endgame`.
    endgames: Option<WatchedEndgames>,
    settings: PlayerSettings,
    skill: Option<Skill>,
    /// The layers of the tree to show, if the working is asked for.
    explain: Option<u8>,
    json: bool,
    language: Language,
    good: usize,
    bad: usize,
}

impl Solver {
    /// Prints the values of a board, or its error.
    fn answer(&mut self, Entry { file, number, board }: Entry) -> Result<()> {
        *if board.is_ok() { &mut self.good } else { &mut self.bad } += 1;
        match board.map_err(|error| error.describe(self.language)) {
            Ok(board) => self.solve(&board)?,
            Err(error) if self.json => writeln!(io::stdout(), "{}", json!({"line": number, "error": error}))?,
            Err(error) => {
                let place = match file {
                    Some(file) => say!(self.language, on_line(input::name(file), number)),
                    None => say!(self.language, board_number(number)),
                };
                writeln!(io::stderr(), "{}", say!(self.language, caused(place, error)))?;
            }
        }
        Ok(())
    }

    fn solve(&mut self, board: &Grid) -> Result<()> {
        let standard = board.board();
        let explain = |layers| {
            let board = standard.ok_or_else(|| bad_input(words!(standard_only("--explain"))))?;
            Explanation::new(&self.settings, &board, layers)
        };
        let working = self.explain.map(explain).transpose()?;
        let (advice, is_finished) = match (&working, self.endgames.as_ref().zip(standard)) {
            (Some(working), _) => (working.advice(), true),
            (None, Some((endgames, board))) => endgames.solve(&self.settings, &board)?,
            (None, None) => {
                (self.player.advise_on(board).with_context(|| words!(board_number(board.code())))?, true)
            }
        };
        let mut hint = Hint::new(board, advice);
        if let Some((skill, board)) = self.skill.zip(standard) {
            let simulation = Simulation::new(&self.settings.net()?, skill, &board, self.settings.goal);
            hint.simulated = simulation.map(Simulation::finish);
        }
        match working {
            Some(working) if self.json => working.print_json(hint.fields(self.language))?,
            None if self.json => writeln!(io::stdout(), "{}", hint.fields(self.language))?,
            _ => {
                let gap = if self.good > 1 { "\n" } else { "" };
                writeln!(io::stdout(), "{gap}{board}\n\n{}", hint_text::whole(&hint, self.language))?;
                working.map_or(Ok(()), |working| working.print_words(self.language))?;
            }
        }
        ensure!(is_finished, words!(solve_stopped));
        Ok(())
    }
}

/// The skill that the games in these files show.
fn skill_in(files: &[PathBuf], settings: &PlayerSettings) -> Result<Skill> {
    let read = |path: &PathBuf| {
        let imported = Record::import(&input::read_bytes(path, Record::MAX_BYTES)?);
        Ok(imported.map_err(|error| bad_input(words!(caused(input::name(path), error))))?.record)
    };
    let records = files.iter().rev().map(read).collect::<Result<Vec<_>>>()?;
    Skill::of(&records, &settings.net()?).ok_or_else(|| bad_input(words!(too_few_moves)))
}
