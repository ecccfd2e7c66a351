//! The save of GNOME 2048: the size, a line of values for each row, and the score.

use super::{Imported, Problem, Read};
use crate::{Grid, Size};

/// The rows and columns, if this is a save's first line.
pub(crate) fn size(line: &str) -> Option<(usize, usize)> {
    let (rows, columns) = line.trim().split_once(' ')?;
    let (rows, columns): (usize, usize) = (rows.parse().ok()?, columns.trim().parse().ok()?);
    // Two tiles, such as `4 8`, are more likely a row that was cut short.
    let are_sides = [rows, columns].iter().all(|side| (2..=9).contains(side))
        && !(rows.is_power_of_two() && columns.is_power_of_two());
    (are_sides || (rows, columns) == (4, 4)).then_some((rows, columns))
}

/// Reads the text, if it is in this format.
pub(super) fn read(text: &str) -> Option<Read> {
    let lines = lines(text);
    size(lines.first()?).map(|(rows, columns)| read_save(&lines[1..], rows, columns))
}

/// A 2×4 save begins as a grid with a short row does, so only the whole of a text shows it to be one.
pub(crate) fn read_2x4(text: &str) -> Option<Imported<Grid>> {
    match lines(Some(text).filter(|text| text.len() < 256)?)[..] {
        ["2 4", top, bottom, score] => read_save(&[top, bottom, score], 2, 4).ok(),
        _ => None,
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty()).collect()
}

fn read_save(lines: &[&str], rows: usize, columns: usize) -> Read {
    let (grid, rest) = lines.split_at(rows.min(lines.len()));
    let mut imported = Imported::from(Grid::read(&grid.join("/"), Some(Size::new(rows, columns)?))?);
    imported.record.start_score = match rest {
        [] => 0,
        [score] => score.parse().map_err(|_| Problem::Score)?,
        _ => return Err(Problem::Score.into()),
    };
    Ok(imported)
}
