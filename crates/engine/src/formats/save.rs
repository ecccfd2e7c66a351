//! The terminal's own saves, as games.

use super::{Damage, Fault, Imported, Problem, Read};
use crate::session::journal::{self, Replayed};

pub(super) use journal::is_journal as is_header;

/// Reads the text, if it is in this format.
pub(super) fn read(text: &str) -> Option<Read> {
    is_header(text).then(|| {
        let Replayed { session, is_damaged } = journal::read(text, None).map_err(Problem::Save)?;
        let record = session.record();
        if !is_damaged {
            return Ok(Imported { record, format: None, losses: Vec::new() });
        }
        let damage = Damage::new(record.turns.len() + 1, 0, record);
        Err(Problem::Damaged(damage.into(), Fault::Meaningless).into())
    })
}
