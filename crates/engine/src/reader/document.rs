//! A game's file or an object of JSON, gathered from its lines.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::Entry;
use crate::formats::{self, Problem};
use crate::{Grid, Record, Size};

pub(super) struct Document {
    text: String,
    line: usize,
    /// Where it begins in the whole text.
    offset: usize,
    /// `None` for a format with no end mark, which runs to the next game or the end of the text.
    json: Option<Nesting>,
}

#[derive(Default)]
struct Nesting {
    depth: usize,
    in_string: bool,
    is_escaped: bool,
}

impl Document {
    /// The document that begins with this line, if one does. The line is still to be added.
    pub fn opened_by(text: &str, line: usize, offset: usize, is_first: bool) -> Option<Document> {
        let text = text.trim_start();
        let object = text.trim_start_matches(['\'', '"']).strip_prefix('{').map(str::trim_start);
        let is_json = object.is_some_and(|inside| inside.is_empty() || inside.starts_with(['"', '\\']));
        let opens =
            is_json || formats::opens_replay(text) || is_first && formats::gnome::size(text).is_some();
        opens.then(|| Document { text: String::new(), line, offset, json: is_json.then(Nesting::default) })
    }

    /// Whether the line belongs to what follows, so that a document that was cut short takes no other with it.
    pub fn ends_before(&self, line: &str) -> bool {
        line.starts_with("```")
            || formats::opens_replay(line)
            || self.json.is_some() && line.starts_with("{\"")
    }

    /// Adds a line with its ending, and says whether that was the last.
    pub fn add(&mut self, line: &str) -> bool {
        let is_first = self.text.is_empty();
        if self.text.len() <= Record::MAX_BYTES {
            self.text.push_str(line);
        }
        let Some(nesting) = &mut self.json else { return false };
        line.bytes().for_each(|byte| nesting.step(byte));
        let is_cut = is_first && !line.trim_end().ends_with(['{', '[', ']', '}', ',', ':']);
        if nesting.depth == 0 && formats::is_header(&self.text) {
            self.json = None;
            return false;
        }
        nesting.depth == 0 || is_cut
    }

    pub fn read(self, size: Option<Size>) -> Entry {
        let text = self.text.trim_start();
        let start = self.offset + self.text.len() - text.len();
        let result = match self.json {
            _ if text.len() > Record::MAX_BYTES => Err(Problem::TooLarge.into()),
            Some(_) => read_object(text.trim_end().trim_end_matches(','), size),
            None => formats::read_text(text),
        };
        (self.line, result.map_err(|error| error.relocate(|at| start + at)))
    }
}

/// Reads a game, or any other object that has a board in it.
fn read_object(text: &str, size: Option<Size>) -> formats::Read {
    #[derive(Deserialize)]
    struct Object {
        #[serde(alias = "Board", alias = "grid", alias = "tiles")]
        board: Value,
        format: Option<IgnoredAny>,
    }
    let board = match serde_json::from_str(text) {
        Ok(Object { board: Value::String(board), format: None }) => board,
        Ok(Object { board: board @ Value::Array(_), format: None }) => board.to_string(),
        // C and its kin write an array in braces.
        _ if text.contains(|c: char| c.is_ascii_digit()) && !text.contains('"') => {
            text.replace('{', "[").replace('}', "]")
        }
        _ => return formats::read_text(text),
    };
    Ok(Grid::read(&board, size)?.into())
}

impl Nesting {
    fn step(&mut self, byte: u8) {
        match byte {
            _ if self.is_escaped => self.is_escaped = false,
            b'\\' => self.is_escaped = true,
            b'"' => self.in_string ^= true,
            b'{' if !self.in_string => self.depth += 1,
            b'}' if !self.in_string => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
    }
}
