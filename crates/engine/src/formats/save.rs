//! The terminal's own saves, as games.

use super::{Damage, Fault, Imported, Problem, ReadError};
use crate::session::journal::{self, Replayed};

pub(super) use journal::is_journal as is_header;

/// Reads the text, if it is in this format.
pub(super) fn read(text: &str) -> Option<Result<Imported, ReadError>> {
    is_header(text).then(|| {
        let Replayed { session, is_damaged } = journal::read(text, None).map_err(Problem::Save)?;
        let record = session.record();
        if !is_damaged {
            return Ok(Imported { record, format: None, losses: Vec::new() });
        }
        let turn = record.turns.len() + 1;
        let damage = Damage { turn, byte: 0, before: (turn > 1).then_some(record) };
        Err(Problem::Damaged(damage, Fault::Meaningless).into())
    })
}
