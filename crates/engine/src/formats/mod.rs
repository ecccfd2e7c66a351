//! Games as files: our record and other sites' replays, told apart by content.

mod andstatus;
mod error;
pub(crate) mod gnome;
mod loss;
mod original;
mod playback;
mod replay;
mod rpl1;
mod save;
mod tilemax;
mod unspecified;
pub(crate) mod vrs;

pub use error::{Damage, ReadError};
pub(crate) use error::{Fault, Problem};
pub use loss::{Loss, WriteError};

use crate::named::named;
use crate::{Board, BoardError, Game, Grid, Position, Record};

named! {
    /// A way to store a game.
    Format, "format" {
        /// Our game record.
        #[default]
        Tilemax = "tilemax",
        /// The replays of 2048verse.
        Vrs = "vrs",
        /// The `replay_` text of 2048league and early 2048verse.
        Replay = "replay",
        /// The replays of 2048-next.
        Rpl1 = "rpl1",
        /// The original game's saved state: a board and a score, with no moves.
        Original = "original",
    }
}

/// A game that was read from a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported<B = Board> {
    /// The game, every move of it legal. A bare position has no turns.
    pub record: Record<B>,
    /// The file's format, or `None` for a bare board, and for a format that is read but not written.
    pub format: Option<Format>,
    /// What the file holds and a record cannot.
    pub losses: Vec<Loss>,
}

/// What a reader makes of a file.
pub(crate) type Read = Result<Imported<Grid>, ReadError>;

/// A game that was written in some format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    /// The file: Latin-1 text for [`Format::Vrs`], and UTF-8 text for the others.
    pub bytes: Vec<u8>,
    /// What the record holds and the format cannot.
    pub losses: Vec<Loss>,
}

impl<B: Position> Record<B> {
    /// Writes the game in a format, and says what was left out.
    pub fn export(&self, format: Format) -> Result<Exported, WriteError> {
        let record = &self.clone().sized();
        let game = Game::from_record(record, 0)?;
        let bytes = match format {
            Format::Tilemax => (self.to_json() + "\n").into_bytes(),
            Format::Vrs => vrs::write(record)?,
            Format::Replay => replay::write(record)?.into_bytes(),
            Format::Rpl1 => rpl1::write(record)?.into_bytes(),
            Format::Original => original::write(&game)?.into_bytes(),
        };
        Ok(Exported { bytes, losses: loss::losses(record, format) })
    }
}

impl Imported<Grid> {
    fn new(record: Record<Grid>, format: Format) -> Imported<Grid> {
        Imported { record, format: Some(format), losses: Vec::new() }
    }

    pub(crate) fn standard(self) -> Result<Imported, BoardError> {
        Ok(Imported { record: self.record.convert()?, format: self.format, losses: self.losses })
    }
}

impl<B: Position> From<B> for Imported<B> {
    fn from(board: B) -> Imported<B> {
        Imported { record: Record::plain(board, Vec::new()), format: None, losses: Vec::new() }
    }
}

/// Whether a file that begins so is in a format that is not UTF-8 or UTF-16 text.
pub(crate) fn needs_bytes(head: &[u8]) -> bool {
    let is_binary = head.contains(&0) && encoding_rs::Encoding::for_bom(head).is_none();
    is_binary || head.starts_with(rpl1::MAGIC) || vrs::is_file(head)
}

/// Reads the file, if it is in a binary format.
pub(crate) fn read_binary(bytes: &[u8]) -> Option<Read> {
    if bytes.starts_with(rpl1::MAGIC) {
        Some(rpl1::read(bytes))
    } else {
        unspecified::recognise(bytes).map(Err)
    }
}

/// Whether a replay begins with this line.
pub(crate) fn opens_replay(line: &str) -> bool {
    [rpl1::TEXT_PREFIX, unspecified::RPL_TEXT, replay::PREFIX].iter().any(|prefix| line.starts_with(prefix))
        || vrs::size(line).is_some()
}

/// Whether this object of JSON is only the first of its file.
pub(crate) fn is_header(json: &str) -> bool {
    save::is_header(json) || andstatus::is_header(json)
}

/// Reads the text of one game. Places in errors are offsets into it.
pub(crate) fn read_text(text: &str) -> Read {
    let readers = [
        rpl1::read_text,
        unspecified::read_text,
        vrs::read,
        replay::read,
        gnome::read,
        save::read,
        andstatus::read,
        original::read,
        tilemax::read,
    ];
    readers.iter().find_map(|read| read(text)).unwrap_or_else(|| Err(Problem::Unrecognised.into()))
}
