//! Where a command's games begin: with two tiles on a board of some size, or on a board that is given.

use std::fs::File;

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use tilemax_engine::{Board, BoardError, Game, Grid, Size, words};

use crate::error::bad_input;
use crate::input::playable;

#[derive(Args, Clone, Copy, Default)]
pub struct SizeOption {
    /// The board's rows and columns: 2x4, 3x3, 3x4, 4x4 or 5x5 [default: 4x4]
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = SizeParser, hide_possible_values = true)]
    pub size: Option<Size>,
}

#[derive(Clone, Copy)]
pub struct Start {
    pub size: Size,
    pub board: Option<Grid>,
}

impl SizeOption {
    /// The start that `--from` gives, if it is there: a board, or a file that holds one.
    pub fn start(self, from: Option<&str>) -> Result<Start> {
        let read = |text| self.board(text).map_err(|error| bad_input(words!(caused("--from", error))));
        let board = from.map(read).transpose()?;
        Ok(Start { size: board.map(|board| board.size()).or(self.size).unwrap_or_default(), board })
    }

    fn board(self, text: &str) -> Result<Grid, BoardError> {
        let in_file = || {
            let mut boards = Grid::read_all(File::open(text).ok()?, self.size).map_while(Result::ok);
            Some(match (boards.next()?.board, boards.next()) {
                (Ok(_), Some(next)) => next.board.and(Err(BoardError::Several)),
                (first, _) => first,
            })
        };
        playable(Grid::read(text, self.size).or_else(|error| in_file().unwrap_or(Err(error))))
    }
}

/// The board of a `--from` that takes only 4×4.
pub fn standard_board(text: &str) -> Result<Board, BoardError> {
    SizeOption { size: Some(Size::STANDARD) }.board(text)?.try_into()
}

impl Start {
    pub fn game(self, seed: u64) -> Game<Grid> {
        self.board.map_or_else(|| Game::of_size(self.size, seed), |board| Game::from_grid(board, seed))
    }

    /// The same game as the 4×4 type, if it has that size.
    pub fn standard_game(self, seed: u64) -> Option<Game> {
        match self.board {
            Some(grid) => grid.board().map(|board| Game::from_board(board, seed)),
            None => (self.size == Size::STANDARD).then(|| Game::new(seed)),
        }
    }
}

/// Refuses any other size by its name, and offers those that there are to completions.
#[derive(Clone)]
struct SizeParser;

impl TypedValueParser for SizeParser {
    type Value = Size;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        text: &std::ffi::OsStr,
    ) -> Result<Size, clap::Error> {
        StringValueParser::new().try_map(|text| text.parse::<Size>()).parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Size::ALL.into_iter().map(|size| PossibleValue::new(size.to_string()))))
    }
}
