//! The save of GNOME 2048: the size, a line of values for each row, and the score.

use super::error::check_size;
use super::{Imported, Problem, ReadError};
use crate::Board;

/// The rows and columns, if this is a save's first line.
pub(crate) fn size(line: &str) -> Option<(u64, u64)> {
    let (rows, columns) = line.trim().split_once(' ')?;
    let side = rows.parse().ok().filter(|side| (3..=6).contains(side) && rows == columns.trim())?;
    Some((side, side))
}

/// Reads the text, if it is in this format.
pub(super) fn read(text: &str) -> Option<Result<Imported, ReadError>> {
    let mut lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let (rows, columns) = size(lines.next()?)?;
    Some(check_size(rows, columns).and_then(|()| {
        let mut imported = Imported::from(Board::read(&Vec::from_iter(lines.by_ref().take(4)).join("/"))?);
        imported.record.start_score = match (lines.next().map_or(Ok(0), str::parse), lines.next()) {
            (Ok(score), None) => score,
            _ => return Err(Problem::Score.into()),
        };
        Ok(imported)
    }))
}
