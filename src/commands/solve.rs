//! `tilemax solve`.

use std::io::{self, Write};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde_json::{Value, json};
use tilemax_engine::{
    Advice, Board, BoardError, Direction, Language, Level, Player, PlayerSettings, Slide, say, words,
};

use crate::classic::{ExplainOptions, Explanation};
use crate::contender::ContenderOptions;
use crate::endgame::WatchedEndgames;
use crate::error::bad_input;
use crate::input::{self, BoardList, Entry};
use crate::options::ThreadOptions;

const EXAMPLES: &str = "\
Examples:
  tilemax solve '2 4 8 16/0 0 4 2/0 0 0 2/0 0 0 0'   Rows of values; empty cells are 0 . - or _
  tilemax solve 1234002100010000                     The same board as a code: 1 is 2, a is 1024
  tilemax solve --json --file boards.txt             Many boards, each a line or a four-line grid
  tilemax solve -                                    Answer boards as they are typed or piped in";

/// Give the value of each move on a board
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    boards: BoardList,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    player: ContenderOptions,
    #[command(flatten)]
    explain: ExplainOptions,
}

impl Solve {
    pub fn run(self, language: Language) -> Result<()> {
        let contender = self.threads.share(self.player.contender(Level::Analyse, language)?)?;
        let settings = contender.settings.clone();
        let explain = self.explain.layers(&settings)?;
        let mut solver = Solver {
            player: contender.build()?,
            endgames: settings.uses_endgame().then(|| WatchedEndgames::new(language)).transpose()?,
            settings,
            explain,
            json: self.json,
            language,
            good: 0,
            bad: 0,
        };
        self.boards.for_each(|entry| solver.answer(entry))?;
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

    fn solve(&mut self, board: &Board) -> Result<()> {
        let working =
            self.explain.map(|layers| Explanation::new(&self.settings, board, layers)).transpose()?;
        let (advice, is_finished) = match (&working, &self.endgames) {
            (Some(working), _) => (working.advice(), true),
            (None, Some(endgames)) => endgames.solve(&self.settings, board)?,
            (None, None) => {
                (self.player.advise(board).with_context(|| words!(board_number(board.code())))?, true)
            }
        };
        match working {
            Some(working) if self.json => working.print_json(to_json(board, &advice))?,
            None if self.json => writeln!(io::stdout(), "{}", to_json(board, &advice))?,
            _ => {
                let gap = if self.good > 1 { "\n" } else { "" };
                writeln!(io::stdout(), "{gap}{board}\n\n{}", in_words(&advice, self.language))?;
                working.map_or(Ok(()), |working| working.print_words(self.language))?;
            }
        }
        ensure!(is_finished, words!(solve_stopped));
        Ok(())
    }
}

fn in_words(advice: &Advice, language: Language) -> String {
    if advice.best().is_none() {
        return say!(language, no_legal_move).into();
    }
    let line = |direction| {
        let name = language.direction(direction);
        match advice.figure(direction, language).zip(advice.standing(direction)) {
            Some((figure, standing)) => format!("{name:<6}{figure:>13}  {}\n", standing.describe(language)),
            None => format!("{name:<6}{:>13}\n", say!(language, illegal)),
        }
    };
    Direction::ALL.map(line).concat() + "\n" + &advice.meaning.describe(language)
}

fn to_json(board: &Board, advice: &Advice) -> Value {
    let describe = |direction| {
        let (Slide { board, points }, value) = board.slide(direction).zip(advice.values.get(direction))?;
        Some(
            json!({"board": board, "points": points, "value": value, "standing": advice.standing(direction)}),
        )
    };
    let moves = Value::from_iter(Direction::ALL.map(|direction| (direction.name(), describe(direction))));
    json!({"board": board, "best": advice.best(), "moves": moves, "meaning": advice.meaning})
}
