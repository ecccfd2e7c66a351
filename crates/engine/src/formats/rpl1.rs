//! The RPL1 replays of 2048-next: binary with a checksum, or the same in Base64.

use base64::Engine;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD, STANDARD};

use super::error::{Fault, Problem};
use super::loss::starting_tiles;
use super::playback::Playback;
use super::{Format, Imported, Loss, Read, ReadError, WriteError};
use crate::{BoardError, Direction, Grid, Record, Size, Spawn, Turn};

pub(super) const MAGIC: &[u8] = b"RPL1";
pub(super) const TEXT_PREFIX: &str = "REPLAY_v1RPL_B64_";
/// An unknown time is 0, and in some files the largest number.
const UNKNOWN_TIMES: [u32; 2] = [0, u32::MAX];

const HAS_START_TIME: u8 = 1;
const HAS_WIDE_TILES: u8 = 8;

const UNDO: u8 = 0x80;
const UNDO_SEVERAL: u8 = 0x81;
const CHECKPOINT: u8 = 0x82;
const EXTENSION: u8 = 0x83;
const END: u8 = 0x84;
const LONG_MOVE: u8 = 0x85;

/// The cells that a short move, or a starting tile in one byte, can name.
const SHORT_CELLS: usize = 16;
const RULES_EXTENSION: u64 = 2;
const LARGE_TILE_EXTENSION: u64 = 8;

/// Reads the Base64 form, if the text is in it.
pub(super) fn read_text(text: &str) -> Option<Read> {
    const LENIENT: GeneralPurpose =
        GeneralPurpose::new(&base64::alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
    let body = text.strip_prefix(TEXT_PREFIX)?;
    if body.contains(TEXT_PREFIX) {
        return Some(Err(BoardError::Several.into()));
    }
    // What follows the digits needs no check of its own: if any were lost, the checksum fails.
    let digits = || {
        let unwrapped = body.char_indices().filter(|(_, c)| !c.is_whitespace());
        unwrapped.take_while(|&(_, c)| c.is_ascii_alphanumeric() || c == '+' || c == '/')
    };
    let mut encoded: String = digits().map(|(_, digit)| digit).collect();
    if encoded.len() % 4 == 1 {
        encoded.pop();
    }
    let locate =
        |byte: usize| TEXT_PREFIX.len() + digits().nth(byte * 4 / 3).map_or(body.len(), |(at, _)| at);
    Some(read(&LENIENT.decode(encoded).ok()?).map_err(|error| error.relocate(locate)))
}

pub(super) fn read(bytes: &[u8]) -> Read {
    if holds_several(bytes) {
        return Err(BoardError::Several.into());
    }
    let (body, checksum) = bytes.split_at(bytes.len().saturating_sub(4));
    let mut reader =
        Reader { rest: body, playback: Playback::awaiting(Size::STANDARD, 1), losses: Vec::new() };
    let (mut at, mut step) = (0, reader.header());
    while step.is_ok() && !reader.rest.is_empty() {
        at = body.len() - reader.rest.len();
        step = reader.entry();
    }
    let Reader { playback, losses, .. } = reader;
    match step {
        Err(Stop::Refused(error)) => Err(error),
        Err(Stop::Broken(fault)) => Err(playback.broken(at, fault)),
        Ok(()) if checksum != crc32fast::hash(body).to_le_bytes() => {
            Err(playback.broken(body.len(), Fault::Checksum))
        }
        Ok(()) => Ok(Imported { losses, ..Imported::new(playback.finish(body.len())?, Format::Rpl1) }),
    }
}

/// Whether another file begins just after a whole one, checksum and all.
fn holds_several(bytes: &[u8]) -> bool {
    let (mut hasher, mut hashed) = (crc32fast::Hasher::new(), 0);
    bytes.windows(8).enumerate().filter(|(_, eight)| eight.ends_with(MAGIC)).any(|(at, eight)| {
        hasher.update(&bytes[std::mem::replace(&mut hashed, at)..at]);
        eight.starts_with(&hasher.clone().finalize().to_le_bytes())
    })
}

struct Reader<'a> {
    rest: &'a [u8],
    playback: Playback,
    losses: Vec<Loss>,
}

enum Stop {
    Broken(Fault),
    Refused(ReadError),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Stop {
        Stop::Broken(fault)
    }
}

impl<'a> Reader<'a> {
    fn header(&mut self) -> Result<(), Stop> {
        if self.take(4)? != MAGIC {
            return Err(Fault::Meaningless.into());
        }
        let (size, flags, tiles) = (self.byte()?, self.byte()?, self.byte()?);
        let size =
            Size::new((size >> 4).into(), (size & 15).into()).map_err(|it| Stop::Refused(it.into()))?;
        if flags & HAS_START_TIME != 0 {
            self.number()?;
            self.lose(Loss::SiteNotes);
        }
        self.playback = Playback::awaiting(size, tiles.into());
        for _ in 0..tiles {
            let (cell, four) = match flags & HAS_WIDE_TILES {
                0 => self.byte().map(|tile| (u64::from(tile & 15), tile & 16 != 0))?,
                _ => self.number().map(|tile| (tile >> 1, tile & 1 != 0))?,
            };
            self.playback.place(spawn(cell, four)?)?;
        }
        Ok(())
    }

    fn entry(&mut self) -> Result<(), Stop> {
        match self.byte()? {
            bits @ ..UNDO => self.play(bits & 3, Spawn { cell: bits >> 2 & 15, four: bits & 64 != 0 })?,
            LONG_MOVE => match (self.byte()?, self.number()?, self.byte()?) {
                (direction @ ..4, cell, four @ ..2) => self.play(direction, spawn(cell, four == 1)?)?,
                (4..8, ..) => return Err(other_rules(b"diagonal")),
                _ => return Err(Fault::Meaningless.into()),
            },
            UNDO => self.undo(1)?,
            UNDO_SEVERAL => self.number().and_then(|turns| self.undo(turns))?,
            CHECKPOINT => self.checkpoint()?,
            EXTENSION => match (self.number()?, self.number().and_then(|length| self.take(length))?) {
                (RULES_EXTENSION, b"pow2") => {}
                (RULES_EXTENSION, name) => return Err(other_rules(name)),
                (LARGE_TILE_EXTENSION, _) => return Err(Stop::Refused(Problem::LargeNewTile.into())),
                _ => self.lose(Loss::SiteNotes),
            },
            END => {}
            _ => return Err(Fault::Meaningless.into()),
        }
        Ok(())
    }

    /// A checkpoint is the starting board of a game that has no starting tiles, and otherwise tells nothing new.
    fn checkpoint(&mut self) -> Result<(), Fault> {
        let size = self.playback.board().size();
        let bytes = self.take((5 * size.cells()).div_ceil(8) as u64)?;
        let bits = bytes.iter().rev().fold(0, |bits, &byte| bits << 8 | u128::from(byte));
        if self.playback.is_bare() {
            let exponents = Vec::from_iter((0..size.cells()).map(|cell| (bits >> (5 * cell) & 31) as u8));
            let start = Grid::from_exponents(size, &exponents);
            self.playback = Playback::from_board(start.map_err(|_| Fault::Meaningless)?);
        }
        Ok(())
    }

    fn play(&mut self, direction: u8, spawn: Spawn) -> Result<(), Fault> {
        let time_ms = u32::try_from(self.number()?).ok().filter(|time| !UNKNOWN_TIMES.contains(time));
        self.playback.step(Turn { direction: Direction::ALL[usize::from(direction)], spawn }, time_ms)
    }

    fn undo(&mut self, turns: u64) -> Result<(), Fault> {
        let _time_ms = self.number()?;
        self.lose(Loss::Undos);
        self.playback.undo(turns.try_into().unwrap_or(usize::MAX))
    }

    fn lose(&mut self, loss: Loss) {
        if !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }

    fn take(&mut self, count: u64) -> Result<&'a [u8], Fault> {
        self.rest.split_off(..count.try_into().unwrap_or(usize::MAX)).ok_or(Fault::CutShort)
    }

    fn byte(&mut self) -> Result<u8, Fault> {
        Ok(self.take(1)?[0])
    }

    /// An unsigned LEB128 number.
    fn number(&mut self) -> Result<u64, Fault> {
        let mut number = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 127) << shift;
            if byte < 128 {
                return Ok(number);
            }
        }
        Err(Fault::Meaningless)
    }
}

fn spawn(cell: u64, four: bool) -> Result<Spawn, Fault> {
    Ok(Spawn { cell: cell.try_into().map_err(|_| Fault::Meaningless)?, four })
}

fn other_rules(name: &[u8]) -> Stop {
    Stop::Refused(Problem::Rules(String::from_utf8_lossy(&name[..name.len().min(40)]).into()).into())
}

/// The text form, with an end record and no flag that it can do without, as the strictest known reader needs.
pub(super) fn write(record: &Record<Grid>) -> Result<String, WriteError> {
    let (start, size) = (starting_tiles(record, Format::Rpl1)?, record.start.size());
    let is_wide = size.cells() > SHORT_CELLS;
    let header =
        [size.rows() << 4 | size.columns(), usize::from(is_wide) * usize::from(HAS_WIDE_TILES), start.len()];
    let mut bytes = [MAGIC, &header.map(|field| field as u8)].concat();
    bytes.extend(start.iter().map(|&Spawn { cell, four }| match is_wide {
        true => cell << 1 | u8::from(four),
        false => u8::from(four) << 4 | cell,
    }));
    for (Turn { direction, spawn }, time_ms) in record.timed_turns() {
        match usize::from(spawn.cell) {
            ..SHORT_CELLS => bytes.push(u8::from(spawn.four) << 6 | spawn.cell << 2 | direction as u8),
            _ => bytes.extend([LONG_MOVE, direction as u8, spawn.cell, spawn.four.into()]),
        }
        let mut time = time_ms.map_or(0, |time| time.max(1));
        while time > 127 {
            bytes.push(time as u8 | 128);
            time >>= 7;
        }
        bytes.push(time as u8);
    }
    bytes.push(END);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    Ok(format!("{TEXT_PREFIX}{}", STANDARD.encode(bytes)))
}
