//! A board's own notations: its code, and the grid that it displays as.

use std::fmt;
use std::str::FromStr;

use crate::{Board, Grid, ReadError, Size};

/// No board needs more text than this.
pub(crate) const MAX_BYTES: usize = 4096;

/// Why some text or exponents are not a board. Cells and rows count from 0, and from 1 in messages.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum BoardError {
    Empty,
    TooLong,
    CodeLength {
        text: String,
        length: usize,
    },
    CodeCharacter {
        cell: usize,
        character: char,
    },
    NotATile {
        cell: usize,
        text: String,
    },
    RowLength {
        row: usize,
        cells: usize,
    },
    RowCount {
        rows: usize,
    },
    CellCount {
        cells: usize,
    },
    ImpossibleSum {
        sum: u32,
    },
    /// Every cell is empty, where a board to play on is needed.
    NoTiles,
    /// Words, with no board among them.
    NotABoard {
        text: String,
    },
    /// A cell is no tile, and all could be exponents. `code` is the board that they would make.
    Exponents {
        cell: usize,
        text: String,
        code: String,
    },
    /// Blank rows may be empty cells or spacers.
    BlankRows,
    /// Blank columns may be empty cells or margins.
    BlankColumns,
    /// A code after `0x`, which programs write from either end.
    UnknownOrder,
    /// A code with so many `f`s, which endgame tools write for any large tile.
    Placeholders {
        count: usize,
    },
    /// A link that does not hold a board.
    Link,
    /// The text was saved in an encoding that is not read.
    Encoding,
    /// More than one board or game, where one is needed.
    Several,
    /// A game that cannot be read.
    Game(ReadError),
    /// Three rows of four, which may be a 3×4 board, or a 4×4 one that has lost a row.
    WhichSize,
    /// A size that is not one of [`Size::ALL`].
    UnknownSize {
        rows: usize,
        columns: usize,
    },
    NotASize {
        text: String,
    },
    /// A board of another size, where only 4×4 will do.
    NotStandard(Size),
    /// What is wrong with a board that is not 4×4.
    OnSize {
        size: Size,
        error: Box<BoardError>,
    },
}

impl Board {
    /// One character a cell from the top left: `0` empty, `1` for 2, `a` for 1024, `h` for 131072.
    pub fn code(&self) -> String {
        Grid::from(*self).code()
    }

    /// The board of a [code](Board::code), in either case.
    pub fn from_code(code: &str) -> Result<Board, BoardError> {
        Grid::from_code(code, Size::STANDARD)?.try_into()
    }
}

impl Grid {
    /// One character a cell from the top left, as for a [`Board`], and on from `i` for 262144.
    /// Any size but 4×4 comes first: `3x3:121763a85`.
    pub fn code(&self) -> String {
        let prefix = if self.size() == Size::STANDARD { String::new() } else { format!("{}:", self.size()) };
        let digits = self.exponents().iter().filter_map(|&exponent| char::from_digit(exponent.into(), 36));
        prefix.chars().chain(digits).collect()
    }

    /// The board of a [code](Grid::code), in either case. One that does not name its size has `size`.
    pub fn from_code(code: &str, size: Size) -> Result<Grid, BoardError> {
        let (size, code) = Size::prefix(code).unwrap_or((Ok(size), code));
        let (size, length) = (size?, code.chars().count());
        if length != size.cells() {
            return Err(size.blame(BoardError::CodeLength { text: code.chars().take(40).collect(), length }));
        }
        let exponents = code.chars().enumerate().map(|(cell, character)| {
            let digit = character.to_digit(u32::from(size.largest_exponent()) + 1);
            digit
                .map(|digit| digit as u8)
                .ok_or_else(|| size.blame(BoardError::CodeCharacter { cell, character }))
        });
        Grid::from_exponents(size, &exponents.collect::<Result<Vec<u8>, _>>()?)
    }
}

/// Takes a [code](Board::code) as it stands, and any other text as [`Board::read`] does.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        Board::from_code(text).or_else(|_| Board::read(text))
    }
}

/// Takes a [code](Grid::code) as it stands, and any other text as [`Grid::read`] does when it is given no size.
impl FromStr for Grid {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Grid, BoardError> {
        Grid::from_code(text, Size::STANDARD).or_else(|_| Grid::read(text, None))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Grid::from(*self).fmt(f)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.max_tile().to_string().len().max(f.width().unwrap_or(4));
        let cells =
            self.tiles().into_iter().map(|tile| if tile == 0 { ".".into() } else { tile.to_string() });
        let cells = Vec::from_iter(cells.map(|cell| format!("{cell:>width$}")));
        f.write_str(&Vec::from_iter(cells.chunks(self.size().columns()).map(|row| row.join(" "))).join("\n"))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({})", self.code())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.code())
    }
}

impl serde::Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.code())
    }
}

impl<'de> serde::Deserialize<'de> for Board {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Board, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

impl serde::Serialize for Grid {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.code())
    }
}

/// From a code alone, which keeps the reader out of programs that only store games.
impl<'de> serde::Deserialize<'de> for Grid {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Grid, D::Error> {
        Grid::from_code(&String::deserialize(deserializer)?, Size::STANDARD)
            .map_err(|_| serde::de::Error::custom("not a board's code"))
    }
}
