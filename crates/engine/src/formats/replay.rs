//! The `replay_` text of 2048league: a prefix, then one 7-bit digit a turn.

use super::error::Fault;
use super::loss::starting_tiles;
use super::playback::Playback;
use super::{Format, Imported, Read, ReadError, WriteError};
use crate::{Direction, Grid, Record, Size, Turn};

pub(super) const PREFIX: &str = "replay";
/// A turn has two bits for its new tile's column, and two for its row.
const LONGEST_SIDE: usize = 4;

/// The digits in order of value. The first is a space.
fn digits() -> impl Iterator<Item = char> {
    (' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars())
}

/// Reads the text, if it is in this format.
pub(super) fn read(text: &str) -> Option<Read> {
    let rest = text.strip_prefix(PREFIX)?;
    let rest = rest.strip_prefix(['_', ':']).unwrap_or(rest);
    let body = text.len() - rest.len();
    // No starting tile is written `x`, so a size cannot be mistaken for turns.
    Some(match *rest.as_bytes() {
        [rows @ b'0'..=b'9', b'x', columns @ b'0'..=b'9', ..] => {
            let size = Size::new((rows - b'0').into(), (columns - b'0').into());
            size.map_err(ReadError::from).and_then(|size| read_turns(text, body + 3, size))
        }
        _ => read_turns(text, body, Size::STANDARD),
    })
}

fn read_turns(text: &str, body: usize, size: Size) -> Read {
    let is_break = |character| matches!(character, '\r' | '\n');
    let padding = text.trim_end().len();
    let end = text[padding..].find(is_break).map_or(text.len(), |at| padding + at);
    let mut playback = Playback::awaiting(size, 2);
    for (at, character) in text[..end].char_indices().filter(|&(at, c)| at >= body && !is_break(c)) {
        let digit = digits().position(|digit| digit == character).ok_or(Fault::Character(character));
        match digit.and_then(|digit| playback.step(turn(digit, &playback)?, None)) {
            Ok(()) => {}
            // A space at the end is a turn if it can be one, and otherwise came from copying.
            Err(_) if at >= padding => break,
            Err(fault) => return Err(playback.broken(at, fault)),
        }
    }
    Ok(Imported::new(playback.finish(end)?, Format::Replay))
}

fn turn(digit: usize, playback: &Playback) -> Result<Turn, Fault> {
    let spawn = playback.spawn_at(digit >> 2 & 3, digit & 3, digit & 16 != 0)?;
    Ok(Turn { direction: Direction::ALL[digit >> 5], spawn })
}

pub(super) fn write(record: &Record<Grid>) -> Result<String, WriteError> {
    let size = record.start.size();
    if size.columns() > LONGEST_SIDE {
        return Err(WriteError::Size(Format::Replay, size));
    }
    let start = starting_tiles(record, Format::Replay)?.into_iter();
    let turns =
        start.map(|spawn| Turn { direction: Direction::Up, spawn }).chain(record.turns.iter().copied());
    let digits = Vec::from_iter(digits());
    let digit = |Turn { direction, spawn }| {
        let (x, y) = (usize::from(spawn.cell) % size.columns(), usize::from(spawn.cell) / size.columns());
        digits[(direction as usize) << 5 | usize::from(spawn.four) << 4 | x << 2 | y]
    };
    let header = if size == Size::STANDARD { format!("{PREFIX}_") } else { format!("{PREFIX}_{size}") };
    Ok(header.chars().chain(turns.map(digit)).collect())
}
