//! The cells of a line, and the tile that each one names.

const BARS: &[char] = &['|', '│', '┃', '║'];
/// What parts the fields of a table. Where a line has several, the earlier one parts the larger pieces.
const DELIMITERS: [&[char]; 4] = [BARS, &[';'], &['\t'], &[',']];

const THOUSANDS_MARKS: [char; 8] = [',', '.', '\'', '’', ' ', '\u{a0}', '\u{2009}', '\u{202f}'];
/// That of the largest tile of any size.
const LAST_EXPONENT: u8 = 26;

/// A row's cells as they were written. A blank one is the empty string.
pub(super) type Cells = Vec<String>;

/// The exponent of the tile that a cell names, or 0 if it names an empty cell.
pub(super) fn exponent(cell: &str) -> Option<u8> {
    if cell.chars().all(|c| ".-_·–—".contains(c)) || ["null", "None", "NaN", "nan"].contains(&cell) {
        return Some(0);
    }
    let mut exponents = 1..=LAST_EXPONENT;
    if let Some(thousands) = cell.strip_suffix(['k', 'K']) {
        // 65536 goes by both 64k and 65k.
        let thousands = thousands.parse::<u32>().ok().filter(|&count| count > 0)?;
        return exponents.find(|exponent| [1000, 1024].map(|k| (1 << exponent) / k).contains(&thousands));
    }
    // NumPy and spreadsheets write whole numbers as `2.`, `2,0` and `2.048e+03`.
    let value: f64 = cell.replace(',', ".").parse().ok()?;
    if value == 0.0 { Some(0) } else { exponents.find(|exponent| f64::from(1 << exponent) == value) }
}

/// Whether a word is meant as a cell, though it may name no tile.
pub(super) fn is_numeric(word: &str) -> bool {
    exponent(word).is_some() || word.parse::<i64>().is_ok()
}

/// Whether a word belongs to a title or a label, and is not a slip of the finger.
pub(super) fn is_prose(word: &str) -> bool {
    !is_numeric(word) && word.chars().filter(|c| c.is_alphabetic()).count() > 1
}

pub(super) fn words(text: &str) -> Vec<&str> {
    let separates = |c: char| is_padding(c) || BARS.contains(&c) || ",;/[](){}".contains(c);
    text.split(separates).filter(|word| !word.is_empty()).collect()
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || "<>*=\"'`“”‘’\u{feff}\u{200b}".contains(character)
}

/// The line with `1,024`, `1.024` and `1 024` as `1024`. No tile's last three digits are a tile, so a mark
/// before them can never part two cells.
pub(super) fn without_thousands_marks(line: &str) -> String {
    let (mut plain, mut rest) = (String::new(), line);
    while let Some(at) = rest.find(|c: char| c.is_ascii_digit()) {
        let (before, number) = rest.split_at(at);
        let (digits, after) =
            number.split_at(number.find(|c: char| !c.is_ascii_digit()).unwrap_or(number.len()));
        // Only 5×5 has tiles with two such marks.
        let grouped = [2, 1].into_iter().find_map(|groups| {
            let (mut whole, mut left) = (digits.to_owned(), after);
            for _ in 0..groups {
                let (group, next) = left.strip_prefix(THOUSANDS_MARKS)?.split_at_checked(3)?;
                (whole, left) = (whole + group, next);
            }
            let is_tile = whole.parse().is_ok_and(|tile: u32| tile >= 1024 && tile.is_power_of_two());
            (is_tile && !left.starts_with(char::is_alphanumeric)).then_some((whole, left))
        });
        let (whole, left) = grouped.unwrap_or((digits.into(), after));
        plain.extend([before, &whole]);
        rest = left;
    }
    plain + rest
}

/// The rows of a line, which are expected to have `width` cells. A row ends with the line, a `/` or a closing bracket.
pub(super) fn rows(line: &str, width: usize) -> Vec<Cells> {
    let pieces = line.split(['/', ']', ')', '}']);
    pieces
        .flat_map(|piece| rows_of_piece(piece.rsplit(['[', '(', '{']).next().unwrap_or(piece), width))
        .collect()
}

fn rows_of_piece(piece: &str, width: usize) -> Vec<Cells> {
    let row = |cells: &[&str]| vec![cells.iter().map(|cell| cell.trim_matches(is_padding).into()).collect()];
    // A spreadsheet quotes a whole row that it took for one cell.
    let quoted = piece.trim().strip_prefix('"').and_then(|inside| inside.strip_suffix('"'));
    let piece = quoted.filter(|inside| !inside.contains('"')).unwrap_or(piece);
    let spaced = Vec::from_iter(piece.split_whitespace());
    if spaced.len() == width && spaced.iter().all(|word| !word.ends_with(',') && exponent(word).is_some()) {
        return row(&spaced);
    }
    for delimiter in DELIMITERS {
        let fields = fields(piece, delimiter);
        let is_label = |field: &str| words(field).first().is_some_and(|word| is_prose(word));
        let is_row =
            |field: &str| !is_label(field) && words(field).len().max(field.matches(',').count()) >= 3;
        if fields.iter().filter(|field| is_row(field)).count() > 1 {
            return fields.into_iter().flat_map(|field| rows_of_piece(field, width)).collect();
        }
        let is_cell =
            |field: &str| words(field).len() <= 1 || exponent(field.trim_matches(is_padding)).is_some();
        if fields.len() >= width && fields.iter().all(|field| is_cell(field) || is_label(field)) {
            return match &fields[..] {
                [left, framed @ .., right]
                    if delimiter == BARS
                        && fields.len() > width
                        && left.trim().is_empty()
                        && right.trim().is_empty() =>
                {
                    row(framed)
                }
                _ => row(&fields),
            };
        }
    }
    let words = words(piece);
    if words.is_empty() { Vec::new() } else { row(&words) }
}

/// What stands between the delimiters that are not in quotes.
fn fields<'a>(text: &'a str, delimiter: &[char]) -> Vec<&'a str> {
    let mut is_quoted = false;
    let ends_field = |character| {
        is_quoted ^= character == '"';
        !is_quoted && delimiter.contains(&character)
    };
    text.split(ends_field).collect()
}
