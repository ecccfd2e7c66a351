//! The `.vrs` text of 2048verse: a header, then three 7-bit digits a turn.

use super::error::Fault;
use super::loss::starting_tiles;
use super::playback::Playback;
use super::{Format, Imported, Read, WriteError};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::{Grid, Record, Size, Turn};

const DIRECTIONS: [Direction; 4] = [Up, Down, Left, Right];
/// The base and the step of each range of times, in milliseconds.
const RANGES: [(u32, u32); 8] = [
    (0, 1),
    (256, 3),
    (1024, 12),
    (4096, 48),
    (16384, 192),
    (65536, 768),
    (266_734, 3072),
    (1_053_166, 12288),
];
/// A time's code is its count of steps, then three bits for its range.
const UNKNOWN_TIME: u32 = 255 << 3 | 7;
/// Readers ignore the times of the starting tiles. This one is written `Ü` and a figure, which is not valid in
/// UTF-8, UTF-16, GB18030, Big5 or EUC-KR: 2048EndgameTablebase tries those before Latin-1.
const START_TIME_MS: u32 = 180;

/// The digits as Latin-1 bytes, in order of value.
fn digits() -> impl Iterator<Item = u8> {
    (b'0'..=b'9').chain(b'a'..=b'z').chain(b'A'..=b'Z').chain(0xc0..=0xff).chain([0xa4, 0xbe])
}

/// The rows and columns in the header, if the text begins with one.
pub(super) fn size(text: &str) -> Option<(usize, usize)> {
    let (rows, rest) = text.split_once('x')?;
    let (columns, _) = rest.split_once('-')?;
    rows.parse().ok().zip(columns.parse().ok())
}

pub(super) fn is_file(bytes: &[u8]) -> bool {
    size(&String::from_iter(unmarked(bytes).trim_ascii_start().iter().take(8).copied().map(char::from)))
        .is_some()
}

/// The length of any byte order mark and the text after it, if this is a file in the format's own encoding,
/// Latin-1. No turn in Latin-1 is also UTF-8, so the first letter beyond ASCII tells it from a pasted copy.
pub(crate) fn latin1(bytes: &[u8]) -> Option<(usize, String)> {
    let text = unmarked(bytes);
    let is_latin1 = is_file(text) && text.utf8_chunks().next()?.valid().is_ascii();
    is_latin1.then(|| (bytes.len() - text.len(), text.iter().copied().map(char::from).collect()))
}

/// Some tools put UTF-8's mark before any text.
fn unmarked(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Reads the text, if it is in this format.
pub(super) fn read(text: &str) -> Option<Read> {
    size(text).map(|(rows, columns)| read_turns(text, Size::new(rows, columns)?))
}

fn read_turns(text: &str, size: Size) -> Read {
    let body = text.find('_').map_or(text.len(), |at| at + 1);
    let mut characters = text.char_indices().filter(|&(at, c)| at >= body && !c.is_whitespace()).peekable();
    let mut playback = Playback::awaiting(size, 2);
    while let Some(&(at, _)) = characters.peek() {
        let bits = (0..3).try_fold(0, |bits, _| {
            let (_, character) = characters.next().ok_or(Fault::CutShort)?;
            let digit = digits().position(|digit| char::from(digit) == character);
            Ok(bits << 7 | digit.ok_or(Fault::Character(character))? as u32)
        });
        let played = bits.and_then(|bits| playback.step(turn(bits, &playback)?, time(bits >> 10)));
        played.map_err(|fault| playback.broken(at, fault))?;
    }
    Ok(Imported::new(playback.finish(text.len())?, Format::Vrs))
}

fn turn(bits: u32, playback: &Playback) -> Result<Turn, Fault> {
    let (tile, x, y) = (bits >> 2 & 3, bits >> 4 & 7, bits >> 7 & 7);
    if tile > 1 {
        return Err(Fault::Meaningless);
    }
    let spawn = playback.spawn_at(x as usize, y as usize, tile == 1)?;
    Ok(Turn { direction: DIRECTIONS[bits as usize & 3], spawn })
}

fn time(code: u32) -> Option<u32> {
    let (base, step) = RANGES[code as usize & 7];
    (code != UNKNOWN_TIME).then_some(base + step * (code >> 3))
}

/// The code of the nearest time that the format has.
fn time_code(time_ms: u32) -> u32 {
    let nearest_in_each_range = (0..).zip(RANGES).map(|(range, (base, step))| {
        let most = if range == 7 { 254 } else { 255 };
        (time_ms.saturating_sub(base).saturating_add(step / 2) / step).min(most) << 3 | range
    });
    let error = |&code: &u32| time(code).map(|time| time.abs_diff(time_ms));
    nearest_in_each_range.min_by_key(error).unwrap_or(UNKNOWN_TIME)
}

pub(super) fn holds_time(time_ms: u32) -> bool {
    time(time_code(time_ms)) == Some(time_ms)
}

pub(super) fn write(record: &Record<Grid>) -> Result<Vec<u8>, WriteError> {
    let start = starting_tiles(record, Format::Vrs)?
        .into_iter()
        .map(|spawn| (Turn { direction: Up, spawn }, Some(START_TIME_MS)));
    let size = record.start.size();
    let (digits, mut bytes) = (Vec::from_iter(digits()), format!("{size}-1_").into_bytes());
    for (Turn { direction, spawn }, time_ms) in start.chain(record.timed_turns()) {
        let direction = DIRECTIONS.iter().take_while(|&&other| other != direction).count() as u32;
        let (x, y) =
            (u32::from(spawn.cell) % size.columns() as u32, u32::from(spawn.cell) / size.columns() as u32);
        let time = time_ms.map_or(UNKNOWN_TIME, time_code);
        let bits = time << 10 | y << 7 | x << 4 | u32::from(spawn.four) << 2 | direction;
        bytes.extend([14, 7, 0].map(|shift| digits[(bits >> shift & 127) as usize]));
    }
    Ok(bytes)
}
