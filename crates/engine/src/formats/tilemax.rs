//! Our own record as a file that may be damaged.

use super::error::{Fault, Problem};
use super::playback::Playback;
use super::{Format, Imported, Read, ReadError};
use crate::{Game, Grid, Record, RecordError, Size, Turn};

/// Reads the text, if it is a JSON object.
pub(super) fn read(text: &str) -> Option<Read> {
    let read = || match Record::from_sized_json(text)
        .and_then(|record| Game::from_record(&record, 0).and(Ok(record)))
    {
        Ok(record) => Ok(Imported::new(record, Format::Tilemax)),
        Err(RecordError::NotARecord) => Err(Problem::Unrecognised.into()),
        Err(error @ RecordError::UnknownVersion(_)) => Err(Problem::Record(error).into()),
        Err(error) => Err(find_damage(text).unwrap_or_else(|| Problem::Record(error).into())),
    };
    text.starts_with('{').then(read)
}

/// Replays the turns straight from the text, as JSON that is cut short does not parse.
fn find_damage(text: &str) -> Option<ReadError> {
    let mut playback =
        Playback::from_board(Grid::from_code(string_field(text, "start")?.1, Size::STANDARD).ok()?);
    let (first, turns) = string_field(text, "turns")?;
    let mut characters = turns.char_indices();
    while let Some((at, letter)) = characters.next() {
        let turn = match characters.next() {
            Some((_, cell)) => Turn::from_characters(&[letter, cell]).ok_or(Fault::Meaningless),
            None => Err(Fault::CutShort),
        };
        if let Err(fault) = turn.and_then(|turn| playback.step(turn, None)) {
            return Some(playback.broken(first + at, fault));
        }
    }
    let is_cut =
        serde_json::from_str::<serde::de::IgnoredAny>(text.trim_end()).is_err_and(|error| error.is_eof());
    is_cut.then(|| playback.broken(text.len(), Fault::CutShort))
}

/// Where a field's string begins, and the string up to its closing quote or the end of the text.
fn string_field<'a>(text: &'a str, name: &str) -> Option<(usize, &'a str)> {
    let (_, rest) = text.split_once(&format!("\"{name}\""))?;
    let rest = rest.trim_start().strip_prefix(':')?.trim_start().strip_prefix('"')?;
    Some((text.len() - rest.len(), rest.split('"').next()?.trim_end()))
}
