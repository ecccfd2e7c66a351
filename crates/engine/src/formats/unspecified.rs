//! Formats that are known only well enough to be refused by name.

use super::{Problem, Read, ReadError};

pub(super) const RPL_TEXT: &str = "REPLAY_v9RPL_B64_";

/// Refuses the text, if it is a `.rpl` file in Base64.
pub(super) fn read_text(text: &str) -> Option<Read> {
    text.starts_with(RPL_TEXT).then(|| Err(Problem::Rpl.into()))
}

/// The refusal of a binary file of 2048EndgameTablebase, if this is one.
pub(super) fn recognise(bytes: &[u8]) -> Option<ReadError> {
    let rpl_end = [666_666_666_u32, 233_333_333, 314_159_265, 987_654_321].map(u32::to_le_bytes);
    if bytes.ends_with(rpl_end.as_flattened()) {
        return Some(Problem::Rpl.into());
    }
    // A binary `.vrs` has no header. Its mark is a 32-bit score of a size that games reach, in every record.
    let (records, rest) = bytes.as_chunks::<13>();
    let has_score = |record: &[u8; 13]| record[8].is_multiple_of(4) && record[10] < 64 && record[11] == 0;
    let is_vrs = encoding_rs::Encoding::for_bom(bytes).is_none()
        && rest.is_empty()
        && records.iter().all(has_score)
        && bytes.iter().any(|&byte| byte > 0);
    is_vrs.then(|| Problem::BinaryVrs.into())
}
