//! The board that rows of cells make, whatever columns a table has beside them.

use super::cells::{Cells, exponent, is_numeric};
use crate::{BoardError, Grid, Size};

/// Whether a row numbers columns, from 0 or from 1, as pandas and spreadsheets do.
pub(super) fn is_header(row: &[String]) -> bool {
    let numbers = Vec::from_iter(row.iter().filter(|cell| is_numeric(cell) && !cell.is_empty()));
    numbers.len() >= 4 && ["0", "1"].contains(&numbers[0].as_str()) && counts_up(&numbers)
}

/// Whether a row is too long for a grid, and so stands for a board by itself.
pub(super) fn is_whole(row: &[String], size: Size) -> bool {
    filled(row).count() >= 8 || row.len() == size.cells() && filled(row).next().is_some()
}

pub(super) fn filled(row: &[String]) -> impl Iterator<Item = &String> {
    row.iter().filter(|cell| !cell.is_empty())
}

/// The size to read these rows as: the one asked for, or else a square as wide as they all are.
pub(super) fn size_of<'a>(rows: impl Iterator<Item = &'a Cells>, asked: Option<Size>) -> Size {
    // The first rows tell, so a long run costs no more.
    let rows = Vec::from_iter(rows.take(8));
    let width = rows.first().map_or(0, |row| row.len());
    let column = |at: usize| Vec::from_iter(rows.iter().map(|row| &row[at]));
    // A fifth column may only be a margin, labels or the rows' numbers.
    let holds_tiles = |at: usize| {
        let cells = column(at);
        cells.iter().all(|cell| is_numeric(cell))
            && cells.iter().any(|cell| !cell.is_empty())
            && !counts_up(&cells)
    };
    let is_even = width > 0 && rows.iter().all(|row| row.len() == width);
    let square = Size::new(width, width).ok();
    asked
        .or_else(|| square.filter(|_| is_even && (width <= 4 || holds_tiles(0) && holds_tiles(4))))
        .unwrap_or_default()
}

/// The board of one row that has all its cells.
pub(super) fn flat_board(row: &[String], size: Size) -> Result<Grid, BoardError> {
    let (count, row) = (size.cells(), without_labels(row, size.cells()));
    let first = if row.len() == count { 0 } else { row.iter().take_while(|cell| cell.is_empty()).count() };
    match row[first..].split_at_checked(count) {
        Some((cells, rest))
            if filled(rest).next().is_none() && (row.len() == count || !cells[count - 1].is_empty()) =>
        {
            tiles(cells, size)
        }
        _ => Err(BoardError::CellCount { cells: filled(&row).count() }),
    }
    .map_err(|error| size.blame(error))
}

pub(super) fn board(rows: &[Cells], asked: Option<Size>) -> Result<Grid, BoardError> {
    if let [row] = rows {
        return flat_board(row, asked.unwrap_or_default());
    }
    let size = size_of(rows.iter(), asked);
    match board_of_size(rows, size) {
        Err(BoardError::RowCount { rows: 3 }) if asked.is_none() && size == Size::STANDARD => {
            Err(BoardError::WhichSize)
        }
        // A shape that is whole, though of no size here, is refused by its name.
        Err(BoardError::RowLength { cells, .. })
            if asked.is_none()
                && rows.len() > 4
                && cells > 4
                && rows.iter().all(|row| filled(row).count() == cells) =>
        {
            Err(BoardError::UnknownSize { rows: rows.len(), columns: cells })
        }
        result => result.map_err(|error| size.blame(error)),
    }
}

fn board_of_size(rows: &[Cells], size: Size) -> Result<Grid, BoardError> {
    let width = size.columns();
    let mut rows = Vec::from_iter(rows.iter().map(|row| without_labels(row, width)));
    let is_indexed = rows.iter().all(|row| row.len() > width)
        && counts_up(&Vec::from_iter(rows.iter().map(|row| &row[0])));
    for row in &mut rows {
        row.drain(..usize::from(is_indexed));
    }
    let cells = columns(&rows, width)?;
    if rows.len() == size.rows() {
        tiles(&cells, size)
    } else {
        Err(BoardError::RowCount { rows: rows.len() })
    }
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

/// So many cells of each row, leaving out only blanks.
fn columns(rows: &[Cells], count: usize) -> Result<Cells, BoardError> {
    let fits = |row: &Cells| row.len() == count || [0, count].contains(&filled(row).count());
    let Some(misfit) = rows.iter().position(|row| !fits(row)) else {
        let cells = |row: &Cells| match row.len() == count {
            true => row.clone(),
            false => filled(row).cloned().chain(std::iter::repeat(String::new())).take(count).collect(),
        };
        return Ok(rows.iter().flat_map(cells).collect());
    };
    let width = rows.iter().map(Vec::len).min().unwrap_or(0);
    let holds_all = |&first: &usize| {
        rows.iter().all(|row| filled(&row[first..first + count]).count() == filled(row).count())
    };
    let mut choices = (0..(width + 1).saturating_sub(count)).filter(holds_all);
    match (choices.next(), choices.next()) {
        (Some(first), None) => Ok(rows.iter().flat_map(|row| row[first..first + count].to_vec()).collect()),
        (Some(_), Some(_)) => Err(BoardError::BlankColumns),
        (None, _) => Err(BoardError::RowLength { row: misfit, cells: filled(&rows[misfit]).count() }),
    }
}

/// Whether these are whole numbers, each one more than the last. No four tiles are.
fn counts_up(cells: &[&String]) -> bool {
    let number = |cell: &String| cell.parse::<u32>().ok().map(u64::from);
    cells.windows(2).all(|pair| number(pair[0]).is_some_and(|first| number(pair[1]) == Some(first + 1)))
}

fn tiles(cells: &[String], size: Size) -> Result<Grid, BoardError> {
    let mut exponents = vec![0; cells.len()];
    for (cell, text) in cells.iter().enumerate() {
        let fitting = exponent(text).filter(|&exponent| exponent <= size.largest_exponent());
        exponents[cell] = fitting.ok_or_else(|| match (text.clone(), as_exponents(cells, size)) {
            (text, _) if text.contains(char::REPLACEMENT_CHARACTER) => BoardError::Encoding,
            (text, Some(code)) => BoardError::Exponents { cell, text, code },
            (text, None) => BoardError::NotATile { cell, text },
        })?;
    }
    Grid::from_exponents(size, &exponents)
}

/// The code that the cells would have if they were exponents, if they can be.
fn as_exponents(cells: &[String], size: Size) -> Option<String> {
    let digit = |cell: &String| {
        let whole = cell.parse().ok().filter(|value: &f32| value.fract() == 0.0 && *value >= 0.0);
        let value = if exponent(cell) == Some(0) { 0 } else { whole? as u32 };
        char::from_digit(value, u32::from(size.largest_exponent()) + 1)
    };
    let code: String = cells.iter().map(digit).collect::<Option<_>>()?;
    Some(if size == Size::STANDARD { code } else { format!("{size}:{code}") })
}
