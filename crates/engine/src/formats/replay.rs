//! The `replay_` text of 2048league: a prefix, then one 7-bit digit a turn.

use super::error::{Fault, check_size};
use super::loss::starting_tiles;
use super::playback::Playback;
use super::{Format, Imported, ReadError, WriteError};
use crate::{Direction, Record, Spawn, Turn};

pub(super) const PREFIX: &str = "replay";

/// The digits in order of value. The first is a space.
fn digits() -> impl Iterator<Item = char> {
    (' '..='~').chain("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá".chars())
}

/// Reads the text, if it is in this format.
pub(super) fn read(text: &str) -> Option<Result<Imported, ReadError>> {
    let rest = text.strip_prefix(PREFIX)?;
    let rest = rest.strip_prefix(['_', ':']).unwrap_or(rest);
    let body = text.len() - rest.len();
    // No starting tile is written `x`, so a size cannot be mistaken for turns.
    Some(match *rest.as_bytes() {
        [rows @ b'0'..=b'9', b'x', columns @ b'0'..=b'9', ..] => {
            check_size((rows - b'0').into(), (columns - b'0').into())
                .and_then(|()| read_turns(text, body + 3))
        }
        _ => read_turns(text, body),
    })
}

fn read_turns(text: &str, body: usize) -> Result<Imported, ReadError> {
    let is_break = |character| matches!(character, '\r' | '\n');
    let padding = text.trim_end().len();
    let end = text[padding..].find(is_break).map_or(text.len(), |at| padding + at);
    let mut playback = Playback::awaiting(2);
    for (at, character) in text[..end].char_indices().filter(|&(at, c)| at >= body && !is_break(c)) {
        let digit = digits().position(|digit| digit == character).ok_or(Fault::Character(character));
        match digit.and_then(|digit| playback.step(turn(digit as u8), None)) {
            Ok(()) => {}
            // A space at the end is a turn if it can be one, and otherwise came from copying.
            Err(_) if at >= padding => break,
            Err(fault) => return Err(playback.broken(at, fault)),
        }
    }
    Ok(Imported::new(playback.finish(end)?, Format::Replay))
}

fn turn(digit: u8) -> Turn {
    let spawn = Spawn { cell: transpose(digit & 15), four: digit & 16 != 0 };
    Turn { direction: Direction::ALL[usize::from(digit >> 5)], spawn }
}

/// This format numbers cells column by column.
fn transpose(cell: u8) -> u8 {
    cell % 4 * 4 + cell / 4
}

pub(super) fn write(record: &Record) -> Result<String, WriteError> {
    let start = starting_tiles(record, Format::Replay)?.into_iter();
    let turns =
        start.map(|spawn| Turn { direction: Direction::Up, spawn }).chain(record.turns.iter().copied());
    let digits = Vec::from_iter(digits());
    let digit = |Turn { direction, spawn }| {
        digits[usize::from((direction as u8) << 5 | u8::from(spawn.four) << 4 | transpose(spawn.cell))]
    };
    Ok("replay_".chars().chain(turns.map(digit)).collect())
}
