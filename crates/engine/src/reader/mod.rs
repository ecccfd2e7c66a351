//! The one reader of boards and games, behind every command, page and binding.
//!
//! Bytes become [`text`]. The [`finder`] takes it line by line, and hands each [`document`] to the
//! formats and each row of [`cells`] to a [`run`], which divides them into [`grid`]s.
//! A board is a game with no moves.

mod cells;
mod document;
mod finder;
mod grid;
mod line;
mod run;
mod text;

use std::io::{self, BufReader, Read};

pub use text::decode_text;

use crate::formats::{self, Problem};
use crate::{Board, BoardError, Game, Grid, Imported, ReadError, Record, Size};
use finder::Finder;

/// A board in a text of many, or why what stands there is not one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found<B = Board> {
    /// The line where it begins or goes wrong, from 1.
    pub line: usize,
    /// The board. For a game, it is the last one.
    pub board: Result<B, BoardError>,
}

impl Board {
    /// Reads a board as people type or paste it: a code, a grid, a printed array, a link, or a game in
    /// any format, which gives its last board. Text that can be read in two ways is refused.
    pub fn read(text: &str) -> Result<Board, BoardError> {
        Grid::read(text, Some(Size::STANDARD))?.try_into()
    }

    /// Reads any number of boards, and gives each as soon as no later line can change it.
    pub fn read_all<'a>(input: impl Read + 'a) -> impl Iterator<Item = io::Result<Found>> + 'a {
        let standard =
            |Found { line, board }: Found<Grid>| Found { line, board: board.and_then(Board::try_from) };
        Grid::read_all(input, Some(Size::STANDARD)).map(move |found| found.map(standard))
    }
}

impl Grid {
    /// Reads a board of any size, in the forms that [`Board::read`] does.
    ///
    /// A game, or a board after a prefix such as `3x3:`, has the size that it names. Any other has `size`. Without
    /// that, a code is 4×4 and a grid has the size of its shape, but three rows of four are refused, as they may
    /// be a 4×4 board that has lost a row.
    pub fn read(text: &str, size: Option<Size>) -> Result<Grid, BoardError> {
        last_board(only_game(text, size))
    }

    /// Reads any number of boards, and gives each as soon as no later line can change it.
    pub fn read_all<'a>(
        input: impl Read + 'a,
        size: Option<Size>,
    ) -> impl Iterator<Item = io::Result<Found<Grid>>> + 'a {
        let opened = std::iter::once_with(move || games_in(input, size));
        let games = opened.flat_map(|games| games.unwrap_or_else(|error| Box::new([Err(error)].into_iter())));
        games.map(|game| game.map(|(line, game)| Found { line, board: last_board(game) }))
    }
}

impl Record {
    /// Reads a 4×4 game in any format, or a board as [`Board::read`] does, from a file or from pasted text.
    pub fn import(bytes: &[u8]) -> Result<Imported, ReadError> {
        Ok(Record::import_sized(bytes, Some(Size::STANDARD))?.standard()?)
    }
}

impl Record<Grid> {
    /// Reads a game of any size in any format, or a board as [`Grid::read`] does.
    pub fn import_sized(bytes: &[u8], size: Option<Size>) -> Result<Imported<Grid>, ReadError> {
        if bytes.len() > Record::MAX_BYTES {
            return Err(Problem::TooLarge.into());
        }
        if let Some(result) = formats::read_binary(bytes) {
            return result;
        }
        let result = match formats::vrs::latin1(bytes) {
            Some((mark, text)) => {
                only_game(&text, size).map_err(|error| error.relocate(|at| mark + text[..at].chars().count()))
            }
            None => {
                let text = decode_text(bytes);
                only_game(&text, size).map_err(|error| error.relocate(|at| text::locate(bytes, &text[..at])))
            }
        };
        result.map_err(|error| match error.problem() {
            Problem::Board(BoardError::Empty) => Problem::Empty.into(),
            Problem::Board(BoardError::NotABoard { .. }) => Problem::Unrecognised.into(),
            _ => error,
        })
    }
}

/// A game or why there is none, with its line.
type Entry = (usize, formats::Read);

/// The game in a text that should hold one. Stray words around it do no harm.
fn only_game(text: &str, size: Option<Size>) -> formats::Read {
    if let Some(save) = formats::gnome::read_2x4(text) {
        return Ok(save);
    }
    let (mut game, mut stray) = (None, None);
    for entry in Finder::search(text.split_inclusive(['\r', '\n']).map(Ok::<_, ReadError>), size) {
        match entry?.1 {
            Ok(_) if game.is_some() => return Err(BoardError::Several.into()),
            Ok(found) => game = Some(found),
            Err(error) if matches!(error.problem(), Problem::Board(BoardError::NotABoard { .. })) => {
                stray.get_or_insert(error);
            }
            Err(error) => return Err(error),
        }
    }
    game.ok_or_else(|| stray.unwrap_or_else(|| BoardError::Empty.into()))
}

fn games_in<'a>(
    input: impl Read + 'a,
    size: Option<Size>,
) -> io::Result<Box<dyn Iterator<Item = io::Result<Entry>> + 'a>> {
    const ENOUGH_TO_TELL: usize = 64;
    let (mut input, mut head) = (BufReader::new(input), Vec::new());
    let has_a_line = |head: &[u8]| head.trim_ascii_start().iter().any(|byte| matches!(byte, b'\r' | b'\n'));
    let mut has_more = true;
    while has_more && head.len() < ENOUGH_TO_TELL && !has_a_line(&head) {
        has_more = input.by_ref().take(1).read_to_end(&mut head)? > 0;
    }
    // A terminal would wait again if it were read after its end.
    let input = input.take(if has_more { u64::MAX } else { 0 });
    if formats::needs_bytes(&head) {
        input.take(Record::MAX_BYTES as u64).read_to_end(&mut head)?;
        return Ok(Box::new([Ok((1, Record::import_sized(&head, size)))].into_iter()));
    }
    Ok(Box::new(Finder::search(text::lines(io::Cursor::new(head).chain(input)), size)))
}

fn last_board(game: formats::Read) -> Result<Grid, BoardError> {
    let game = game.and_then(|game| Ok(Game::from_record(&game.record, 0).map_err(Problem::Record)?));
    game.map(|game| game.board()).map_err(|error| match error.problem() {
        Problem::Board(error) => error.clone(),
        _ => BoardError::Game(error),
    })
}
