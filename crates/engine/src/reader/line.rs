//! What one line is, taken by itself.

use super::cells::{self, Cells, is_numeric, is_prose, words};
use super::grid;
use crate::notation::MAX_BYTES;
use crate::{BoardError, Grid, Size};

/// A line may hold a whole list of boards.
const MAX_LIST_BYTES: usize = 1 << 20;
/// Play can leave two 32768s on a board, but hardly three.
const MOST_32768S: usize = 2;

pub(super) enum Line {
    /// Only brackets and the like.
    Punctuation,
    /// An empty line or a remark.
    Gap,
    /// A line drawn between rows.
    Rule,
    /// Words: a title, a header, or a mistake.
    Text,
    /// One or two rows of a grid.
    Rows(Vec<Cells>),
    Boards(Vec<Result<Grid, BoardError>>),
}

impl Line {
    pub fn read(line: &str, asked: Option<Size>) -> Line {
        let size = asked.unwrap_or_default();
        let refused = |error| Line::Boards(vec![Err(error)]);
        if line.len() > MAX_LIST_BYTES || line.split(['/', ']', '"']).any(|piece| piece.len() > MAX_BYTES) {
            return refused(BoardError::TooLong);
        }
        if line.contains('\0') {
            return refused(BoardError::Encoding);
        }
        if let Some(board) = link(line, asked) {
            return Line::Boards(vec![board]);
        }
        if ["#", "//", "```"].iter().any(|mark| line.trim_start().starts_with(mark)) {
            return Line::Gap;
        }
        let line = &String::from_iter(line.split(" #").next().unwrap_or(line).chars().map(narrow));
        let codes = codes(line, size);
        match line {
            _ if !codes.is_empty() => Line::Boards(codes),
            _ if is_rule(line) => Line::Rule,
            _ => Line::of_values(&cells::without_thousands_marks(line), asked),
        }
    }

    fn of_values(line: &str, asked: Option<Size>) -> Line {
        let size = asked.unwrap_or_default();
        let width = size.columns();
        let words = words(line);
        let numbers = words.iter().filter(|word| is_numeric(word)).count();
        let holds_a_row = (words.len(), numbers) == (width, width - 1)
            || words.windows(width).any(|row| row.iter().all(|word| is_numeric(word)));
        if !words.is_empty() && (numbers == 0 || !holds_a_row && words.iter().any(|word| is_prose(word))) {
            return Line::Text;
        }
        let rows = cells::rows(without_label(line, width), width);
        match &rows[..] {
            [] if line.contains(['[', ']', '(', ')', '{', '}']) => Line::Punctuation,
            [] => Line::Gap,
            // A number by itself, or one that is no tile at the head of a blank row, counts or scores.
            [row] if words.len() == 1 && (row.len() == 1 || cells::exponent(&row[0]).is_none()) => Line::Text,
            [row] if grid::is_header(row) && row.len() >= size.cells() => Line::Text,
            _ if rows.iter().all(|row| grid::is_whole(row, size)) => {
                Line::Boards(rows.iter().map(|row| grid::flat_board(row, size)).collect())
            }
            [_] | [_, _] => Line::Rows(rows),
            _ => {
                let height = grid::size_of(rows.iter(), asked).rows();
                let height = if rows.len().is_multiple_of(height) { height } else { rows.len() };
                Line::Boards(rows.chunks(height).map(|rows| grid::board(rows, asked)).collect())
            }
        }
    }
}

/// The ASCII form of a full-width character, as Chinese and Japanese keyboards type.
fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

/// The line without what a program prints around an array, or what a person writes before a row.
fn without_label(line: &str, width: usize) -> &str {
    let has_prose = |text| words(text).into_iter().any(is_prose);
    let start = line.find('[').filter(|&at| has_prose(&line[..at])).unwrap_or(0);
    let end = line.rfind(']').filter(|&at| at > start && has_prose(&line[at..])).unwrap_or(line.len());
    let line = &line[start..end];
    line.rsplit([':', '=']).next().filter(|values| words(values).len() >= width).unwrap_or(line)
}

/// Whether a line is only drawn between rows, as `-----`, `+--+--+` and `├──┼──┤` are.
fn is_rule(line: &str) -> bool {
    let drawn = |c: char| "-+=|: \t".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    line.chars().all(drawn)
        && ["--", "-+", ":-", "-:", "==", "─", "━", "═"].iter().any(|run| line.contains(run))
}

/// The board in a link, if the line holds a link that could have one. Nothing is fetched.
fn link(line: &str, asked: Option<Size>) -> Option<Result<Grid, BoardError>> {
    let address = line
        .split_whitespace()
        .find(|word| ["://", "2048verse.com/", "?board="].iter().any(|mark| word.contains(mark)))?;
    let address = address.trim_end_matches(['"', '\'', '>', ')', '.', ',']);
    if let Some((_, path)) = address.split_once("2048verse.com/p/") {
        return path.split(['/', '?', '#']).next().map(|code| Grid::from_code(code, Size::STANDARD));
    }
    let query = address.rsplit_once('?').map_or("", |(_, query)| query);
    match form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == "board") {
        // A link inside a link would let one line nest without end.
        Some((_, board)) if !board.contains('?') => {
            Some(Grid::from_code(&board, asked.unwrap_or_default()).or_else(|_| Grid::read(&board, asked)))
        }
        _ if line.trim().starts_with(address) => Some(Err(BoardError::Link)),
        _ => None,
    }
}

/// The boards that a line gives as codes, among any other words.
fn codes(line: &str, size: Size) -> Vec<Result<Grid, BoardError>> {
    if let Some(board) = tdl_code(line.trim()) {
        return vec![board];
    }
    let words = Vec::from_iter(words(line).into_iter().map(without_name));
    let base = u32::from(size.largest_exponent()) + 1;
    let is_code = |word: &str| {
        let has_a_size = Size::prefix(word).is_some_and(|(_, code)| code.len() > 6);
        has_a_size || word.len() == size.cells() && word.chars().all(|digit| digit.is_digit(base))
    };
    let is_misspelt = |word: &str| {
        let digits = word.chars().filter(|digit| digit.is_digit(base.max(18))).count();
        words.len() == 1
            && digits > 6
            && 4 * digits >= 3 * word.len()
            && word.chars().all(char::is_alphanumeric)
    };
    let read = |word: &&str| match word.strip_prefix("0x").or(word.strip_prefix("0X")) {
        Some(digits) if digits.len() > 2 => Some(Err(BoardError::UnknownOrder)),
        _ => (is_code(word) || is_misspelt(word)).then(|| typed_code(word, size)),
    };
    words.iter().filter_map(read).collect()
}

/// A word without any label before a colon, unless that is a size.
fn without_name(word: &str) -> &str {
    let mut starts = word.rmatch_indices(':').map(|(at, _)| at + 1).chain([0]);
    let (last, with_size) = (starts.next().unwrap_or(0), starts.next());
    &word[with_size.filter(|&at| Size::prefix(&word[at..]).is_some()).unwrap_or(last)..]
}

fn typed_code(code: &str, size: Size) -> Result<Grid, BoardError> {
    match code.matches(['f', 'F']).count() {
        count if count > MOST_32768S && code.len() == 16 && size == Size::STANDARD => {
            Err(BoardError::Placeholders { count })
        }
        _ => Grid::from_code(code, size),
    }
}

/// TDL2048 prints a board in brackets, from the bottom right. After a bar, a bit a cell adds 16 to its exponent.
fn tdl_code(line: &str) -> Option<Result<Grid, BoardError>> {
    let inside = line.split_once('[')?.1.split_once(']')?.0;
    let (low, high) = inside.split_once('|').unwrap_or((inside, "0000"));
    let hex = |digits: &str, count| u64::from_str_radix(digits, 16).ok().filter(|_| digits.len() == count);
    let (low, high) = (hex(low, 16)?, hex(high, 4)?);
    let exponents: [u8; 16] =
        std::array::from_fn(|cell| (low >> (4 * cell) & 15 | (high >> cell & 1) << 4) as u8);
    Some(Grid::from_exponents(Size::STANDARD, &exponents))
}
