//! Boards as text: the 16-character code, and grids of values as people type or paste them.

use std::fmt;
use std::str::FromStr;

use crate::Board;
use crate::board::{MAX_EXPONENT, MAX_SUM};

/// No board needs more text than this.
const MAX_BYTES: usize = 4096;

/// Why some text or exponents are not a board. Cells and rows count from 0, and from 1 in messages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum BoardError {
    #[error("there is no board: give a 16-character code, or four rows of four values")]
    Empty,
    #[error("the text is longer than {MAX_BYTES} bytes, too long for a board")]
    TooLong,
    #[error("a code has 16 characters, and {text:?} has {length}")]
    CodeLength { text: String, length: usize },
    #[error("{}: {character:?} is not a tile in a code, which uses 0-9 and a-h", place(*cell))]
    CodeCharacter { cell: usize, character: char },
    #[error("{}: {text:?} is not a tile; tiles are 2, 4, 8 and so on up to 131072", place(*cell))]
    NotATile { cell: usize, text: String },
    #[error("row {} needs 4 cells and has {cells}; write an empty cell as 0", row + 1)]
    RowLength { row: usize, cells: usize },
    #[error("a board needs 4 rows, and this has {rows}")]
    RowCount { rows: usize },
    #[error("a board needs 16 cells, and this has {cells}; write an empty cell as 0")]
    CellCount { cells: usize },
    #[error("the tiles sum to {sum}, and no game can pass {MAX_SUM}")]
    ImpossibleSum { sum: u32 },
}

fn place(cell: usize) -> String {
    format!("row {}, column {}", cell / 4 + 1, cell % 4 + 1)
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

    /// How many cells this text spells out, so that a reader of many boards knows where one ends.
    #[doc(hidden)]
    pub fn cells_in(text: &str) -> usize {
        match rows(text).concat()[..] {
            [word] if is_code(word) => 16,
            ref cells => cells.len(),
        }
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        if text.len() > MAX_BYTES {
            return Err(BoardError::TooLong);
        }
        let rows = rows(text);
        let cells = rows.concat();
        match cells[..] {
            [] => return Err(BoardError::Empty),
            [word] if is_code(word) => return Board::from_code(word),
            _ if cells.len() == 16 && [1, 16].contains(&rows.len()) => {}
            _ if rows.len() == 1 => return Err(BoardError::CellCount { cells: cells.len() }),
            _ => {
                if let Some(row) = rows.iter().position(|row| row.len() != 4) {
                    return Err(BoardError::RowLength { row, cells: rows[row].len() });
                }
                if rows.len() != 4 {
                    return Err(BoardError::RowCount { rows: rows.len() });
                }
            }
        }
        let mut exponents = [0; 16];
        for (cell, word) in cells.into_iter().enumerate() {
            exponents[cell] =
                exponent(word).ok_or_else(|| BoardError::NotATile { cell, text: word.into() })?;
        }
        Board::from_exponents(exponents)
    }
}

/// Whether a word that stands alone is meant as a code, as it is too long for a value.
fn is_code(word: &str) -> bool {
    word.chars().count() > 6
}

fn exponent(word: &str) -> Option<u8> {
    if word.chars().all(|c| ".-_·–—".contains(c)) || ["null", "None"].contains(&word) {
        return Some(0);
    }
    // NumPy and spreadsheets write whole numbers as `2.` and `2.0`.
    let whole = word.split_once('.').filter(|(_, rest)| ["", "0", "00"].contains(rest));
    match whole.map_or(word, |(digits, _)| digits).parse::<u32>().ok()? {
        0 => Some(0),
        tile @ 2..=131_072 if tile.is_power_of_two() => Some(tile.ilog2() as u8),
        _ => None,
    }
}

/// The words of each row. A row ends with its line, a `/` or a closing bracket.
fn rows(text: &str) -> Vec<Vec<&str>> {
    let lines = text.split(['\n', '\r', '/', ']', ')', '}']).filter(|line| !is_rule(line));
    lines.flat_map(rows_of_line).filter(|row| !row.is_empty()).collect()
}

/// Whether a line is only drawn between rows, as `-----`, `+--+--+` and `├──┼──┤` are.
fn is_rule(line: &str) -> bool {
    let drawn = |c: char| "-+=|: \t".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    line.chars().all(drawn) && ["--", "-+", "==", "─", "━", "═"].iter().any(|run| line.contains(run))
}

fn rows_of_line(line: &str) -> Vec<Vec<&str>> {
    for separators in [&['|', '│', '┃', '║'][..], &[';'], &[','], &['\t']] {
        let fields: Vec<Vec<&str>> = line.split(separators).map(words).collect();
        if fields.iter().filter(|field| field.len() > 1).count() > 1 {
            return fields;
        }
        // Between separators a blank is an empty cell; a frame adds a blank field on either side.
        let framed =
            [6, 18].contains(&fields.len()) && fields[0].is_empty() && fields[fields.len() - 1].is_empty();
        let cells = if framed { &fields[1..fields.len() - 1] } else { &fields[..] };
        if [4, 16].contains(&cells.len()) && cells.iter().all(|cell| cell.len() <= 1) {
            return vec![cells.iter().map(|cell| cell.first().copied().unwrap_or("0")).collect()];
        }
    }
    vec![words(line)]
}

fn words(text: &str) -> Vec<&str> {
    let separates = |c: char| c.is_whitespace() || ",;|│┃║[({<>\"'`“”‘’\u{feff}\u{200b}".contains(c);
    text.split(separates).filter(|word| !word.is_empty()).collect()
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
