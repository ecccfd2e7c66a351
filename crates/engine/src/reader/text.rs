//! Where bytes become text.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::Record;

/// The input as UTF-8. It is taken to be that already unless a byte order mark says UTF-16, and
/// whatever cannot be decoded becomes U+FFFD.
fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(input)
}

/// The text of a file that was saved as UTF-8, or as UTF-16 with a byte order mark.
pub fn decode_text(bytes: &[u8]) -> String {
    let mut text = Vec::new();
    decoded(bytes).read_to_end(&mut text).expect("a slice can always be read");
    String::from_utf8_lossy(&text).into_owned()
}

/// The offset in `bytes` of what follows `before`, the beginning of their text.
pub(super) fn locate(bytes: &[u8], before: &str) -> usize {
    match encoding_rs::Encoding::for_bom(bytes) {
        Some((_, mark @ 2)) => mark + 2 * before.encode_utf16().count(),
        marked => marked.map_or(0, |(_, mark)| mark) + before.len(),
    }
    .min(bytes.len())
}

/// The input's text, cut after each CR and each LF as soon as that arrives. Of a line that is too long
/// for any game, only enough is kept to refuse it.
pub(super) fn lines(input: impl Read) -> impl Iterator<Item = io::Result<String>> {
    let mut text = BufReader::new(decoded(input));
    let mut next = move || {
        let mut line = Vec::new();
        loop {
            let available = text.fill_buf()?;
            let end = available.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
            let length = end.map_or(available.len(), |at| at + 1);
            if line.len() <= Record::MAX_BYTES {
                line.extend(&available[..length]);
            }
            text.consume(length);
            if end.is_some() || length == 0 {
                return Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()));
            }
        }
    };
    std::iter::from_fn(move || next().transpose())
}
