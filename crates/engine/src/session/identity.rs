//! What tells one game from another.

use web_time::{SystemTime, UNIX_EPOCH};

use crate::spawn::mix;
use crate::{Grid, Record};

/// Begins the id of an imported game that is as its file has it.
pub(super) const IMPORTED: &str = "import-";

/// A hash of a game's start and turns. Ids hold it, so it must be the same in every release.
pub(super) fn fingerprint(record: &Record<Grid>) -> u64 {
    let cells = record.start.exponents().iter().copied().map(u64::from);
    let turns = record.turns.iter().map(|turn| {
        u64::from(turn.spawn.cell) << 3 | u64::from(turn.spawn.four) << 2 | turn.direction as u64
    });
    hash(cells.chain([record.start_score.into()]).chain(turns))
}

/// An id that no other game has. The clock may be coarse, so `salt` must tell near games apart.
pub(super) fn fresh_id(salt: &[u8]) -> String {
    hash(salt.iter().copied().map(u64::from).chain([since_1970().as_nanos() as u64])).to_string()
}

pub(super) fn now_ms() -> u64 {
    since_1970().as_millis() as u64
}

fn since_1970() -> std::time::Duration {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()
}

fn hash(words: impl Iterator<Item = u64>) -> u64 {
    words.fold(0, |hash, word| mix(hash.wrapping_add(word).wrapping_add(1)))
}
