//! The board that rows of cells make, whatever columns a table has beside them.

use super::cells::{Cells, exponent, is_numeric};
use crate::board::MAX_EXPONENT;
use crate::{Board, BoardError};

/// Whether a row numbers columns, from 0 or from 1, as pandas and spreadsheets do.
pub(super) fn is_header(row: &[String]) -> bool {
    let numbers = Vec::from_iter(row.iter().filter(|cell| is_numeric(cell) && !cell.is_empty()));
    numbers.len() >= 4 && ["0", "1"].contains(&numbers[0].as_str()) && counts_up(&numbers)
}

/// Whether a row is too long for a grid, and so stands for a board by itself.
pub(super) fn is_whole(row: &[String]) -> bool {
    filled(row).count() >= 8 || row.len() == 16 && filled(row).next().is_some()
}

pub(super) fn filled(row: &[String]) -> impl Iterator<Item = &String> {
    row.iter().filter(|cell| !cell.is_empty())
}

/// The board of one row of 16 cells.
pub(super) fn flat_board(row: &[String]) -> Result<Board, BoardError> {
    let row = without_labels(row, 16);
    let first = if row.len() == 16 { 0 } else { row.iter().take_while(|cell| cell.is_empty()).count() };
    match row[first..].split_at_checked(16) {
        Some((cells, rest))
            if filled(rest).next().is_none() && (row.len() == 16 || !cells[15].is_empty()) =>
        {
            tiles(cells)
        }
        _ => Err(BoardError::CellCount { cells: filled(&row).count() }),
    }
}

pub(super) fn board(rows: &[Cells]) -> Result<Board, BoardError> {
    if let [row] = rows {
        return flat_board(row);
    }
    let mut rows = Vec::from_iter(rows.iter().map(|row| without_labels(row, 4)));
    let is_indexed =
        rows.iter().all(|row| row.len() > 4) && counts_up(&Vec::from_iter(rows.iter().map(|row| &row[0])));
    for row in &mut rows {
        row.drain(..usize::from(is_indexed));
    }
    let cells = four_columns(&rows)?;
    if rows.len() == 4 { tiles(&cells) } else { Err(BoardError::RowCount { rows: rows.len() }) }
}

/// The row with blanks for any words to the left and right of its cells.
fn without_labels(row: &[String], width: usize) -> Cells {
    let mut row = row.to_vec();
    if row.len() > width {
        let is_label = |cell: &&mut String| {
            cell.is_empty() || !is_numeric(cell) && cell.starts_with(char::is_alphabetic)
        };
        row.iter_mut().take_while(is_label).for_each(String::clear);
        row.iter_mut().rev().take_while(is_label).for_each(String::clear);
    }
    row
}

/// Four cells of each row, leaving out only blanks.
fn four_columns(rows: &[Cells]) -> Result<Cells, BoardError> {
    let fits = |row: &Cells| row.len() == 4 || [0, 4].contains(&filled(row).count());
    let Some(misfit) = rows.iter().position(|row| !fits(row)) else {
        let cells = |row: &Cells| match row.len() {
            4 => row.clone(),
            _ => filled(row).cloned().chain(std::iter::repeat(String::new())).take(4).collect(),
        };
        return Ok(rows.iter().flat_map(cells).collect());
    };
    let width = rows.iter().map(Vec::len).min().unwrap_or(0);
    let holds_all =
        |&first: &usize| rows.iter().all(|row| filled(&row[first..first + 4]).count() == filled(row).count());
    let mut choices = (0..width.saturating_sub(3)).filter(holds_all);
    match (choices.next(), choices.next()) {
        (Some(first), None) => Ok(rows.iter().flat_map(|row| row[first..first + 4].to_vec()).collect()),
        (Some(_), Some(_)) => Err(BoardError::BlankColumns),
        (None, _) => Err(BoardError::RowLength { row: misfit, cells: filled(&rows[misfit]).count() }),
    }
}

/// Whether these are whole numbers, each one more than the last. No four tiles are.
fn counts_up(cells: &[&String]) -> bool {
    let number = |cell: &String| cell.parse::<u32>().ok().map(u64::from);
    cells.windows(2).all(|pair| number(pair[0]).is_some_and(|first| number(pair[1]) == Some(first + 1)))
}

fn tiles(cells: &[String]) -> Result<Board, BoardError> {
    let mut exponents = [0; 16];
    for (cell, text) in cells.iter().enumerate() {
        exponents[cell] = exponent(text).ok_or_else(|| match (text.clone(), as_exponents(cells)) {
            (text, _) if text.contains(char::REPLACEMENT_CHARACTER) => BoardError::Encoding,
            (text, Some(code)) => BoardError::Exponents { cell, text, code },
            (text, None) => BoardError::NotATile { cell, text },
        })?;
    }
    Board::from_exponents(exponents)
}

/// The code that the cells would have if they were exponents, if they can be.
fn as_exponents(cells: &[String]) -> Option<String> {
    let digit = |cell: &String| {
        let whole = cell.parse().ok().filter(|value: &f32| value.fract() == 0.0 && *value >= 0.0);
        let value = if exponent(cell) == Some(0) { 0 } else { whole? as u32 };
        char::from_digit(value, u32::from(MAX_EXPONENT) + 1)
    };
    cells.iter().map(digit).collect()
}
