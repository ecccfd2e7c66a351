//! The game record: a whole game as JSON, which replays without any generator.

use std::fmt::{self, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::{Board, BoardError, Direction, Grid, Position, Size, Spawn};

pub(crate) const FORMAT: &str = "tilemax-game";
/// A 4×4 game is written as version 1, which every release reads. Version 2 adds the other sizes.
pub(crate) const VERSION: u64 = 2;
/// The digits of a turn's cell: one for each cell of the largest board.
const CELL_DIGITS: u32 = 25;

/// A move and the new tile that followed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The move.
    pub direction: Direction,
    /// The new tile.
    pub spawn: Spawn,
}

/// A game as it is stored. [`Game::from_record`](crate::Game::from_record) checks its moves.
///
/// `Record` is 4×4, and `Record<Grid>` has any size.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<B = Board> {
    /// The board before the first move.
    pub start: B,
    /// The turns, in order.
    pub turns: Vec<Turn>,
    /// The seed that gave the new tiles, if one did.
    pub seed: Option<u64>,
    /// The score before the first move.
    pub start_score: u32,
    /// The time taken for each turn, `None` where it is unknown; empty if none was measured.
    pub times_ms: Vec<Option<u32>>,
    /// Who or what played.
    pub player: Option<String>,
    /// When the last move was made, in milliseconds since 1970 began.
    pub date_ms: Option<u64>,
    /// The help that the player had: `"hint"`, `"undo"` or `"autoplay"`.
    pub aids: Vec<String>,
}

/// Why a record cannot be read or replayed. Turns count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum RecordError {
    TooLarge,
    Malformed(String),
    NotARecord,
    UnknownVersion(u64),
    Start(BoardError),
    NotATurn { turn: usize, text: String },
    IllegalMove { turn: usize, direction: Direction },
    CellTaken { turn: usize, cell: u8 },
}

impl From<BoardError> for RecordError {
    fn from(error: BoardError) -> RecordError {
        RecordError::Start(error)
    }
}

/// A whole game. A turn is two characters: the move, in upper case before a 4, and the new tile's cell.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "GameRecord"))]
struct Stored {
    #[cfg_attr(feature = "typescript", tsify(type = r#""tilemax-game""#))]
    format: String,
    #[cfg_attr(feature = "typescript", tsify(type = "1 | 2"))]
    version: u64,
    start: String,
    turns: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start_score: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    times_ms: Option<Vec<Option<u32>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    date_ms: Option<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty", deserialize_with = "or_default")]
    aids: Vec<String>,
}

/// Ignores a field of another type, which is someone else's: these names were once unknown to readers.
fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(field: D) -> Result<T, D::Error> {
    Ok(T::deserialize(Value::deserialize(field)?).unwrap_or_default())
}

impl Record {
    /// The largest file that is read. A game to 131072, with its times, takes about a tenth of this.
    pub const MAX_BYTES: usize = 16 << 20;

    /// A record with nothing but its moves.
    pub fn new(start: Board, turns: Vec<Turn>) -> Record {
        Record::plain(start, turns)
    }

    /// Reads the record of a 4×4 game, ignoring fields that it does not know.
    pub fn from_json(json: &str) -> Result<Record, RecordError> {
        Ok(Record::from_sized_json(json)?.convert()?)
    }
}

impl<B: Position> Record<B> {
    pub(crate) fn plain(start: B, turns: Vec<Turn>) -> Record<B> {
        Record {
            start,
            turns,
            seed: None,
            start_score: 0,
            times_ms: Vec::new(),
            player: None,
            date_ms: None,
            aids: Vec::new(),
        }
    }

    /// The same game with the other type of board, if that can hold its size.
    pub fn convert<To: Position>(self) -> Result<Record<To>, BoardError> {
        let start = To::from_grid(self.start.grid())?;
        Ok(self.starting_at(start))
    }

    /// The same game with a [`Grid`] for its board.
    pub fn sized(self) -> Record<Grid> {
        let start = self.start.grid();
        self.starting_at(start)
    }

    fn starting_at<To>(self, start: To) -> Record<To> {
        let Record { turns, seed, start_score, times_ms, player, date_ms, aids, .. } = self;
        Record { start, turns, seed, start_score, times_ms, player, date_ms, aids }
    }

    /// Each turn, with its time if that is known.
    pub(crate) fn timed_turns(&self) -> impl Iterator<Item = (Turn, Option<u32>)> {
        self.turns.iter().copied().zip(self.times_ms.iter().copied().chain(std::iter::repeat(None)))
    }

    /// The record as one line of JSON.
    pub fn to_json(&self) -> String {
        let stored = Stored {
            format: FORMAT.into(),
            version: if self.start.size() == Size::STANDARD { 1 } else { VERSION },
            start: self.start.grid().code(),
            turns: self.turns.iter().flat_map(|turn| turn.characters()).collect(),
            seed: self.seed.map(|seed| seed.to_string()),
            start_score: Some(self.start_score).filter(|&score| score > 0),
            times_ms: (!self.times_ms.is_empty()).then(|| self.times_ms.clone()),
            player: self.player.clone(),
            date_ms: self.date_ms,
            aids: self.aids.clone(),
        };
        serde_json::to_string(&stored).expect("strings and numbers always serialise")
    }
}

impl Record<Grid> {
    /// Reads a record of any size, ignoring fields that it does not know.
    pub fn from_sized_json(json: &str) -> Result<Record<Grid>, RecordError> {
        #[derive(Deserialize)]
        struct Header {
            format: Option<Value>,
            version: Option<u64>,
        }
        if json.len() > Record::MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        let json = json.trim_start_matches('\u{feff}');
        let malformed = |error: serde_json::Error| RecordError::Malformed(error.to_string());
        // The header comes first, as another version may give the other fields other types.
        match serde_json::from_str(json).map_err(malformed)? {
            Header { format, .. } if format != Some(FORMAT.into()) => return Err(RecordError::NotARecord),
            Header { version: Some(other), .. } if !(1..=VERSION).contains(&other) => {
                return Err(RecordError::UnknownVersion(other));
            }
            _ => {}
        }
        let stored: Stored = serde_json::from_str(json).map_err(malformed)?;
        let seed = stored.seed.map(|seed| seed.parse()).transpose();
        Ok(Record {
            start: Grid::from_code(stored.start.trim(), Size::STANDARD)?,
            turns: Turn::parse_all(&stored.turns)?,
            seed: seed.map_err(|_| RecordError::Malformed("\"seed\" is not a 64-bit whole number".into()))?,
            start_score: stored.start_score.unwrap_or(0),
            times_ms: stored.times_ms.unwrap_or_default(),
            player: stored.player,
            date_ms: stored.date_ms,
            aids: stored.aids,
        })
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.characters().into_iter().try_for_each(|character| f.write_char(character))
    }
}

impl Turn {
    /// Reads turns as a record writes them, and as they display: two characters each.
    pub fn parse_all(text: &str) -> Result<Vec<Turn>, RecordError> {
        let characters: Vec<char> = text.chars().collect();
        let turns = characters.chunks(2).zip(1..).map(|(pair, turn)| {
            Turn::from_characters(pair)
                .ok_or_else(|| RecordError::NotATurn { turn, text: pair.iter().collect() })
        });
        turns.collect()
    }

    fn characters(self) -> [char; 2] {
        let letter = self.direction.letter();
        let cell = char::from_digit(self.spawn.cell.into(), CELL_DIGITS).unwrap_or('?');
        [if self.spawn.four { letter.to_ascii_uppercase() } else { letter }, cell]
    }

    pub(crate) fn from_characters(pair: &[char]) -> Option<Turn> {
        let &[letter, cell] = pair else { return None };
        let direction =
            Direction::ALL.into_iter().find(|direction| direction.letter().eq_ignore_ascii_case(&letter))?;
        Some(Turn {
            direction,
            spawn: Spawn { cell: cell.to_digit(CELL_DIGITS)? as u8, four: letter.is_ascii_uppercase() },
        })
    }
}
