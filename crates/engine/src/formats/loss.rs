//! What a format cannot hold.

use super::{Format, vrs};
use crate::{Grid, Record, RecordError, Size, Spawn};

/// Something that a conversion left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Loss {
    /// The moves: only the last board and the score remain.
    Moves,
    /// The moves that were taken back.
    Undos,
    /// The time taken for each move.
    Times,
    /// The exact times: they were rounded.
    ExactTimes,
    /// The seed.
    Seed,
    /// The score before the first move.
    StartScore,
    /// The player's name.
    Player,
    /// What another site noted about the game: its date, mode, challenge or that site's seed.
    SiteNotes,
    /// When the game was played.
    Date,
    /// Whether the player had hints, undos or auto-play.
    Aids,
}

/// Why a game cannot be written in a format at all.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum WriteError {
    Start(Format),
    Record(RecordError),
    Size(Format, Size),
}

impl From<RecordError> for WriteError {
    fn from(error: RecordError) -> WriteError {
        WriteError::Record(error)
    }
}

/// The tiles that a game starts with, if a replay in this format can start with them.
pub(super) fn starting_tiles(record: &Record<Grid>, format: Format) -> Result<Vec<Spawn>, WriteError> {
    let tiles = (0..).zip(record.start.exponents().iter().copied()).filter(|&(_, exponent)| exponent > 0);
    let spawns = tiles.map(|(cell, exponent)| (exponent <= 2).then_some(Spawn { cell, four: exponent == 2 }));
    let fits = |spawns: &Vec<Spawn>| spawns.len() == 2 || format == Format::Rpl1;
    spawns.collect::<Option<_>>().filter(fits).ok_or(WriteError::Start(format))
}

pub(super) fn losses(record: &Record<Grid>, format: Format) -> Vec<Loss> {
    use Format::*;
    let times = || record.times_ms.iter().flatten();
    let losses = [
        (Loss::Moves, format == Original && !record.turns.is_empty()),
        (Loss::Times, matches!(format, Replay | Original) && times().next().is_some()),
        (Loss::ExactTimes, format == Vrs && times().any(|&time| !vrs::holds_time(time))),
        (Loss::ExactTimes, format == Rpl1 && times().any(|&time| time == 0)),
        (Loss::Seed, format != Tilemax && record.seed.is_some()),
        (Loss::StartScore, matches!(format, Vrs | Replay | Rpl1) && record.start_score > 0),
        (Loss::Player, format != Tilemax && record.player.is_some()),
        (Loss::Date, format != Tilemax && record.date_ms.is_some()),
        (Loss::Aids, format != Tilemax && !record.aids.is_empty()),
    ];
    losses.into_iter().filter_map(|(loss, lost)| lost.then_some(loss)).collect()
}
