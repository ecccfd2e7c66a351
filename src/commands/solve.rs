//! `tilemax solve`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde_json::{Value, json};
use tilemax_engine::{Advice, Board, BoardError, Direction, Language, Level, Player, PlayerSettings, Slide};

use crate::board_reader::{Entry, Gatherer, lines};
use crate::classic::{ExplainOptions, Explanation};
use crate::error::bad_input;
use crate::options::{PlayerOptions, ThreadOptions};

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
    /// Boards, or - to read them from standard input
    #[arg(value_name = "BOARD", required_unless_present = "file")]
    boards: Vec<String>,
    /// Read boards from a file
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Print one JSON object for each board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: ThreadOptions,
    #[command(flatten)]
    player: PlayerOptions,
    #[command(flatten)]
    explain: ExplainOptions,
}

impl Solve {
    pub fn run(self, language: Language) -> Result<()> {
        let settings = self.threads.share(self.player.settings(Level::Analyse)?)?;
        let explain = self.explain.layers(&settings)?;
        let mut solver = Solver {
            player: settings.build()?,
            settings,
            explain,
            json: self.json,
            language,
            good: 0,
            bad: 0,
        };
        // A board typed without quotes arrives as its rows or its cells.
        let in_pieces = |cells| self.boards.iter().all(|piece| Board::cells_in(piece) <= cells);
        let boards = match self.boards.len() {
            3.. if in_pieces(1) => vec![self.boards.join(" ")],
            2.. if in_pieces(5) => vec![self.boards.join("\n")],
            _ => self.boards.clone(),
        };
        for (text, number) in boards.iter().zip(1..) {
            match text.as_str() {
                "-" => solver.answer_all(io::stdin(), "standard input")?,
                _ => solver.answer(text.parse().map_err(|error| (number, error)), "board")?,
            }
        }
        match &self.file {
            Some(path) if path.as_os_str() == "-" => solver.answer_all(io::stdin(), "standard input")?,
            Some(path) => {
                let name = path.display().to_string();
                solver.answer_all(File::open(path).map_err(|error| unreadable(&name, error))?, &name)?;
            }
            None => {}
        }
        match (solver.bad, solver.good) {
            (0, 0) => Err(bad_input(BoardError::Empty)),
            (0, _) => Ok(()),
            (bad, good) => Err(bad_input(format!("{bad} of {} boards could not be read", bad + good))),
        }
    }
}

fn unreadable(name: &str, error: io::Error) -> anyhow::Error {
    bad_input(format!("cannot read {name}: {error}"))
}

struct Solver {
    player: Box<dyn Player>,
    settings: PlayerSettings,
    /// The layers of the tree to show, if the working is asked for.
    explain: Option<u8>,
    json: bool,
    language: Language,
    good: usize,
    bad: usize,
}

impl Solver {
    fn answer_all(&mut self, input: impl Read, name: &str) -> Result<()> {
        let (mut gatherer, unit) = (Gatherer::default(), format!("{name}, line"));
        for line in lines(input) {
            for entry in gatherer.push(&line.map_err(|error| unreadable(name, error))?) {
                self.answer(entry, &unit)?;
            }
        }
        gatherer.finish().map_or(Ok(()), |entry| self.answer(entry, &unit))
    }

    /// Prints the values of a board, or its error. `unit` says what an error's number counts.
    fn answer(&mut self, entry: Entry, unit: &str) -> Result<()> {
        *if entry.is_ok() { &mut self.good } else { &mut self.bad } += 1;
        match entry {
            Ok(board) => self.solve(&board)?,
            Err((line, error)) if self.json => {
                writeln!(io::stdout(), "{}", json!({"line": line, "error": error.to_string()}))?;
            }
            Err((number, error)) => writeln!(io::stderr(), "{unit} {number}: {error}")?,
        }
        Ok(())
    }

    fn solve(&mut self, board: &Board) -> Result<()> {
        let working =
            self.explain.map(|layers| Explanation::new(&self.settings, board, layers)).transpose()?;
        let advice = match &working {
            Some(working) => working.advice(),
            None => self.player.advise(board)?,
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
        Ok(())
    }
}

fn in_words(advice: &Advice, language: Language) -> String {
    if advice.best().is_none() {
        return language
            .pick("No move is legal: the game is over.", "Không còn nước đi: ván đã kết thúc.")
            .into();
    }
    let line = |direction| {
        let name = language.direction(direction);
        match advice.figure(direction, language).zip(advice.standing(direction)) {
            Some((figure, standing)) => format!("{name:<6}{figure:>13}  {}\n", standing.describe(language)),
            None => format!("{name:<6}{:>13}\n", language.pick("illegal", "không đi được")),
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
