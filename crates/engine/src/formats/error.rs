//! Why a file cannot be read.

use crate::session::journal::JournalError;
use crate::{BoardError, Direction, Grid, Record, RecordError};

/// Why a file cannot be read. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Problem>);

/// Where a damaged file breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The first move that cannot be read, from 1; 0 if the file breaks before its starting board is whole.
    pub turn: usize,
    /// The offset in the file, from 0.
    pub byte: usize,
    /// The game up to there, if it has a move and is 4×4.
    pub before: Option<Record>,
    /// The same for a game of any size.
    pub sized_before: Option<Record<Grid>>,
}

impl Damage {
    pub(super) fn new(turn: usize, byte: usize, before: Record<Grid>) -> Damage {
        let sized_before = (turn > 1).then_some(before);
        Damage { turn, byte, before: sized_before.clone().and_then(|it| it.convert().ok()), sized_before }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    Empty,
    TooLarge,
    Unrecognised,
    Rpl,
    BinaryVrs,
    Rules(String),
    /// A new tile of 8 or more.
    LargeNewTile,
    Board(BoardError),
    Record(RecordError),
    Save(JournalError),
    /// The original game's state is not the JSON that it should be, in the parser's words.
    State(String),
    /// The original game's `cells` are not a grid.
    StateCells,
    StatePosition {
        x: usize,
        y: usize,
    },
    /// A GNOME 2048 save ends with something other than its score.
    Score,
    Damaged(Box<Damage>, Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    CutShort,
    Character(char),
    Meaningless,
    IllegalMove(Direction),
    CellTaken,
    NothingToUndo,
    Checksum,
}

impl ReadError {
    /// Where the file breaks, if it is a damaged game.
    pub fn damage(&self) -> Option<&Damage> {
        match &*self.0 {
            Problem::Damaged(damage, _) => Some(damage),
            _ => None,
        }
    }

    pub(crate) fn problem(&self) -> &Problem {
        &self.0
    }

    /// The same error, with its place counted in the text or file around what was read.
    pub(crate) fn relocate(mut self, outer: impl FnOnce(usize) -> usize) -> ReadError {
        if let Problem::Damaged(damage, _) = &mut *self.0 {
            damage.byte = outer(damage.byte);
        }
        self
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> ReadError {
        ReadError(Box::new(problem))
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> ReadError {
        match error {
            BoardError::Game(error) => error,
            error => Problem::Board(error).into(),
        }
    }
}
