//! Hands the engine's reader what a command is given: arguments, files and standard input.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use tilemax_engine::catalogue::{Say, Words};
use tilemax_engine::{BoardError, Grid, Size, decode_text, words};

use crate::error::bad_input;
use crate::options::read_up_to;

#[derive(Args)]
pub struct BoardList {
    /// Boards, files of boards or games, or - to read them from standard input
    #[arg(value_name = "BOARD", required_unless_present = "file")]
    boards: Vec<String>,
    /// Read boards from a file
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
}

/// A board or why there is none, and where it was given.
pub struct Entry<'a> {
    /// The file, which is `-` for standard input. An argument has none.
    pub file: Option<&'a Path>,
    /// The line of the file, or the argument's place, from 1.
    pub number: usize,
    pub board: Result<Grid, BoardError>,
}

impl BoardList {
    /// Passes on each board as soon as it is read.
    pub fn for_each(&self, size: Option<Size>, mut answer: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        for (text, number) in self.joined(size).iter().zip(1..) {
            let mut give = |board| answer(Entry { file: None, number, board: playable(board) });
            match Grid::read(text, size) {
                Err(_) if text == "-" || Path::new(text).is_file() => {
                    for_each_in(text.as_ref(), size, &mut answer)?
                }
                Err(BoardError::Several) => {
                    Grid::read_all(text.as_bytes(), size).try_for_each(|found| give(found?.board))?
                }
                board => give(board)?,
            }
        }
        self.file.as_ref().map_or(Ok(()), |path| for_each_in(path, size, &mut answer))
    }

    /// The arguments. A board that was typed without quotes arrives as its rows or its cells, and is one.
    fn joined(&self, size: Option<Size>) -> Vec<String> {
        let fault = |text: &str| match Grid::read(text, size).err() {
            Some(BoardError::OnSize { error, .. }) => Some(*error),
            fault => fault,
        };
        let is_cell = |text: &String| {
            matches!(fault(text), Some(BoardError::NotABoard { .. })) && !Path::new(text).is_file()
        };
        let is_row = |text: &String| matches!(fault(text), Some(BoardError::CellCount { cells: ..8 }));
        match self.boards.len() {
            3.. if self.boards.iter().all(is_cell) => vec![self.boards.join(" ")],
            2.. if self.boards.iter().all(|text| is_row(text) || fault(text) == Some(BoardError::Empty)) => {
                vec![self.boards.join("\n")]
            }
            _ => self.boards.clone(),
        }
    }
}

fn for_each_in(path: &Path, size: Option<Size>, answer: &mut impl FnMut(Entry) -> Result<()>) -> Result<()> {
    for found in Grid::read_all(open(path)?, size) {
        let found = found.map_err(|error| unreadable(path, error))?;
        answer(Entry { file: Some(path), number: found.line, board: playable(found.board) })?;
    }
    Ok(())
}

pub fn playable(board: Result<Grid, BoardError>) -> Result<Grid, BoardError> {
    board.and_then(|board| if board.max_tile() == 0 { Err(BoardError::NoTiles) } else { Ok(board) })
}

/// Keeps a board whose first cell is written `-` from being taken for a flag.
pub fn shield_board(argument: OsString) -> OsString {
    let is_board = |text: &str| text.matches([' ', '\t', ',', ';', '|']).count() >= 3;
    match argument.to_str() {
        Some(text) if text.starts_with('-') && !text.starts_with("--") && is_board(text) => {
            format!(" {text}").into()
        }
        _ => argument,
    }
}

/// The text of a file of at most `limit` bytes.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    let bytes = read_up_to(path, limit)?;
    if bytes.len() > limit {
        return Err(bad_input(words!(over_the_limit(path, limit))));
    }
    Ok(decode_text(&bytes))
}

/// The first `limit` bytes of a file or of standard input, and one more, so that a longer one can be refused.
pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(|error| unreadable(path, error))?;
    Ok(bytes)
}

fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path.as_os_str() == "-" {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| unreadable(path, error))?))
}

pub fn name(path: &Path) -> Words {
    if path.as_os_str() == "-" { words!(standard_input) } else { Words::new(|language| path.say(language)) }
}

fn unreadable(path: &Path, error: io::Error) -> anyhow::Error {
    bad_input(words!(cannot_read(name(path), error)))
}
