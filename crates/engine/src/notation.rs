//! A board's own notations: the 16-character code, and the grid that it displays as.

use std::fmt;
use std::str::FromStr;

use crate::board::MAX_EXPONENT;
use crate::{Board, ReadError};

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
}

impl Board {
    /// One character a cell from the top left: `0` empty, `1` for 2, `a` for 1024, `h` for 131072.
    pub fn code(&self) -> String {
        self.0.iter().map(|&exponent| char::from(b"0123456789abcdefgh"[usize::from(exponent)])).collect()
    }

    /// The board of a [code](Board::code), in either case.
    pub fn from_code(code: &str) -> Result<Board, BoardError> {
        let length = code.chars().count();
        if length != 16 {
            return Err(BoardError::CodeLength { text: code.chars().take(40).collect(), length });
        }
        let mut exponents = [0; 16];
        for (cell, character) in code.chars().enumerate() {
            let digit = character.to_digit(u32::from(MAX_EXPONENT) + 1);
            exponents[cell] = digit.ok_or(BoardError::CodeCharacter { cell, character })? as u8;
        }
        Board::from_exponents(exponents)
    }
}

/// Takes a [code](Board::code) as it stands, and any other text as [`Board::read`] does.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        Board::from_code(text).or_else(|_| Board::read(text))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.max_tile().to_string().len().max(f.width().unwrap_or(4));
        let cells = self.tiles().map(|tile| if tile == 0 { ".".into() } else { tile.to_string() });
        let rows: Vec<String> =
            cells.map(|cell| format!("{cell:>width$}")).chunks(4).map(|row| row.join(" ")).collect();
        f.write_str(&rows.join("\n"))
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
