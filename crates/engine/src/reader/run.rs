//! Divides a run of rows into boards.
//!
//! A blank row, such as `,,,`, may be four empty cells or only a spacer. Where empty cells are written
//! out, it is a spacer. Elsewhere the rows wait for their run to end, and are read only if they divide
//! into boards in just one way.

use std::mem::take;

use super::cells::{Cells, exponent};
use super::grid::{self, filled};
use crate::{BoardError, Grid, Size};

/// A board or why there is none, with its line.
pub(super) type Entry = (usize, Result<Grid, BoardError>);

#[derive(Default)]
pub(super) struct Row {
    pub cells: Cells,
    pub line: usize,
    /// Whether each cell has a line of its own, as in indented JSON.
    pub is_stacked: bool,
    after_gap: bool,
    after_rule: bool,
}

#[derive(Default)]
pub(super) struct Run {
    pub found: Vec<Entry>,
    /// The size that was given for the whole text, and one that a prefix named for this run.
    given: Option<Size>,
    named: Option<Size>,
    /// The rows that are not yet part of a board.
    rows: Vec<Row>,
    /// A row such as `1 2 3 4`, which was taken for a header.
    header: Option<Row>,
    /// What stands between the last row and the next.
    gap: bool,
    rule: bool,
    /// The rows since the last rule, if there was one.
    band: Option<usize>,
    /// Whether a row writes out an empty cell, and whether a waiting row leaves one blank.
    writes_empty_cells: bool,
    leaves_cells_blank: bool,
    /// Whether the rows between rules were seen to be padded with blank ones.
    is_padded: bool,
    /// Whether a row was read or passed over.
    has_begun: bool,
    /// Whether the run follows a broken grid, whose remaining rows it may begin with.
    is_in_doubt: bool,
}

impl Row {
    pub fn new(cells: Cells, line: usize, is_stacked: bool) -> Row {
        Row { cells, line, is_stacked, ..Row::default() }
    }

    pub fn is_blank(&self) -> bool {
        filled(&self.cells).next().is_none()
    }

    /// Whether it is blank but for its first cell, as a spreadsheet's title is.
    fn is_like_a_title(&self) -> bool {
        filled(&self.cells[1..]).next().is_none()
    }
}

impl Run {
    pub fn new(given: Option<Size>) -> Run {
        Run { given, ..Run::default() }
    }

    pub fn name(&mut self, size: Size) {
        self.named = Some(size);
    }

    pub fn asked(&self) -> Option<Size> {
        self.named.or(self.given)
    }

    /// The size that the waiting rows are taken for.
    fn size(&self) -> Size {
        grid::size_of(self.rows.iter().filter(|row| !row.is_blank()).map(|row| &row.cells), self.asked())
    }

    pub fn has_tiles(&self) -> bool {
        self.rows.iter().rev().take(8).any(|row| !row.is_blank())
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn push(&mut self, mut row: Row) {
        if grid::is_header(&row.cells) && (!self.has_tiles() || self.rows.len() >= self.size().rows()) {
            self.end();
            self.header = Some(row);
            return;
        }
        // Two boards and what parts them can have no more blank rows together than this.
        if row.is_blank() && self.rows.len() >= 7 && self.rows.iter().rev().take(7).all(Row::is_blank) {
            return;
        }
        (row.after_gap, row.after_rule) = (take(&mut self.gap), take(&mut self.rule));
        self.writes_empty_cells |= filled(&row.cells).any(|cell| exponent(cell) == Some(0));
        self.leaves_cells_blank &= !self.rows.is_empty();
        let width = self.asked().unwrap_or_default().columns();
        self.leaves_cells_blank |=
            row.cells.len() >= width && filled(&row.cells).count() < width && !row.is_like_a_title();
        self.band = self.band.map(|rows| rows + 1);
        if row.is_blank() && self.has_spacers() && self.has_begun {
            return self.gap();
        }
        self.rows.push(row);
        // A board's rows by themselves are one, however they write their empty cells.
        if self.has_spacers() && (self.has_begun || self.rows.len() > self.size().rows()) {
            self.drop_spacers();
        }
        if !self.is_padded {
            self.take_certain_boards();
        }
    }

    /// Notes an empty line. It ends a board, but may also stand between its rows.
    pub fn gap(&mut self) {
        if self.rows.len() >= self.size().rows() {
            self.end();
        }
        self.gap = true;
    }

    /// Notes a drawn line. What stands between two of them, if it is too little for a board, is one row.
    pub fn rule(&mut self) {
        let band = self.band.filter(|&rows| [2, 3, 5].contains(&rows) && rows <= self.rows.len());
        if let Some(first) = band.map(|rows| self.rows.len() - rows).filter(|_| !self.has_spacers())
            && self.rows[first..].iter().filter(|row| !row.is_blank()).count() <= 1
        {
            let row = self.rows.drain(first..).min_by_key(Row::is_blank);
            self.rows.extend(row.map(|row| Row { after_rule: true, ..row }));
            self.is_padded = true;
        }
        (self.rule, self.band) = (true, Some(0));
        self.take_certain_boards();
    }

    /// Ends the run at some words, which may have stood in place of a row.
    pub fn interrupt(&mut self) {
        let is_broken = self.has_tiles() && self.rows.len() < self.size().rows();
        self.is_in_doubt |= is_broken;
        self.end();
        self.is_in_doubt = is_broken;
    }

    pub fn end(&mut self) {
        // Two rows by themselves are too few to be a 4×4 board that has lost one.
        let is_alone = !self.has_begun && !self.is_in_doubt && self.asked().is_none();
        if is_alone && self.rows.len() == 2 && self.rows.iter().all(|row| filled(&row.cells).count() == 4) {
            self.named = Size::new(2, 4).ok();
        }
        let is_one_grid = !self.has_begun && self.rows.len() == self.size().rows();
        if self.has_spacers() && !is_one_grid {
            self.drop_spacers();
        }
        let (height, mut rows) = (self.size().rows(), take(&mut self.rows));
        if rows.len() == height - 1 {
            rows.splice(..0, self.header.take());
        }
        // Markdown gives every table a header, which may be blank.
        if rows.len() == height + 1
            && rows[0].is_blank()
            && rows[1..].iter().enumerate().all(|(at, row)| row.after_rule == (at == 0))
        {
            rows.remove(0);
        }
        match &rows[..] {
            rows if rows.iter().all(Row::is_blank) && !is_one_grid => {}
            rows if rows.iter().any(Row::is_blank) && !is_one_grid => self.divide_at_blank_rows(rows, height),
            rows => self.divide_at_gaps(rows, height),
        }
        *self = Run { found: take(&mut self.found), ..Run::new(self.given) };
    }

    fn has_spacers(&self) -> bool {
        self.writes_empty_cells && !self.leaves_cells_blank
    }

    /// Turns blank rows, and titles that are numbers, into gaps.
    fn drop_spacers(&mut self) {
        // Once it has been done, only the newest row can be a spacer.
        let first = if self.has_begun && self.rows.len() > 16 && !self.rows[0].is_blank() {
            self.rows.len() - 1
        } else {
            0
        };
        let mut after_gap = false;
        for mut row in self.rows.split_off(first) {
            if row.is_blank() || self.rows.is_empty() && row.is_like_a_title() {
                after_gap = true;
            } else {
                row.after_gap |= take(&mut after_gap);
                self.rows.push(row);
            }
        }
        self.gap |= after_gap;
        self.has_begun = true;
    }

    /// Reads the first rows for as long as no later line can put them in other boards.
    fn take_certain_boards(&mut self) {
        let (size, asked) = (self.size(), self.asked());
        // Where only its shape tells a size, a further row would be a fault in this board.
        if asked.is_none() && size != Size::STANDARD {
            return;
        }
        let is_certain = |rows: &&[Row]| {
            let (blank, later) = (Vec::from_iter(rows.iter().map(Row::is_blank)), &rows[1..]);
            let may_be_spaced = blank[0] || blank[1] && blank[2..] != [false; 2] && blank[2..] != [true; 2];
            let may_be_stray = self.has_spacers() && (blank.contains(&true) || rows[0].is_like_a_title());
            let is_even = later.iter().all(|row| row.after_gap == rows[1].after_gap);
            later.iter().all(|row| row.after_rule) && !may_be_stray
                || is_even && !may_be_spaced && !may_be_stray
        };
        let certain = self.rows.chunks_exact(size.rows()).take_while(is_certain).count();
        if certain > 0 && !self.is_in_doubt {
            let rows = Vec::from_iter(self.rows.drain(..size.rows() * certain));
            self.found.extend(rows.chunks(size.rows()).map(|rows| read(rows, asked)));
            (self.has_begun, self.header) = (true, None);
        }
    }

    fn divide_at_gaps(&mut self, rows: &[Row], height: usize) {
        let asked = self.asked();
        let blocks = Vec::from_iter(rows.chunk_by(|_, next| !next.after_gap));
        let joins = rows.len().is_multiple_of(height)
            && blocks.iter().all(|block| !block.len().is_multiple_of(height));
        for block in if joins { vec![rows] } else { blocks } {
            self.found.extend(
                block
                    .chunks(if block.len().is_multiple_of(height) { height } else { block.len() })
                    .map(|rows| read(rows, asked)),
            );
        }
    }

    fn divide_at_blank_rows(&mut self, rows: &[Row], height: usize) {
        let asked = self.asked();
        let starts_board =
            |at: usize| rows.get(at..at + height).is_some_and(|board| !board.iter().all(Row::is_blank));
        // For each row, the ways to read the rows from there on. Two is as bad as any more.
        let mut ways = vec![1_u8; rows.len() + 1];
        for at in (0..rows.len()).rev() {
            let as_spacer = if rows[at].is_blank() { ways[at + 1] } else { 0 };
            ways[at] = (as_spacer + if starts_board(at) { ways[at + height] } else { 0 }).min(2);
        }
        let filled = rows.iter().filter(|row| !row.is_blank()).count();
        let may_be_spaced =
            filled.is_multiple_of(height) && rows.windows(2).all(|pair| pair.iter().any(Row::is_blank));
        if rows.len() < height {
            self.found.push(read(rows, asked));
        } else if ways[0] != 1 || may_be_spaced {
            self.found.push((rows[0].line, Err(BoardError::BlankRows)));
        } else {
            let mut at = 0;
            while at < rows.len() {
                let is_board = starts_board(at) && ways[at + height] == 1;
                self.found.extend(is_board.then(|| read(&rows[at..at + height], asked)));
                at += if is_board { height } else { 1 };
            }
        }
    }
}

/// The board of these rows, and the line of its first row or of its fault.
fn read(rows: &[Row], asked: Option<Size>) -> Entry {
    let board = grid::board(&Vec::from_iter(rows.iter().map(|row| row.cells.clone())), asked);
    let (size, fault) = match board.as_ref().err() {
        Some(BoardError::OnSize { size, error }) => (*size, Some(&**error)),
        fault => (Size::STANDARD, fault),
    };
    let (row, column) = match fault {
        Some(BoardError::NotATile { cell, .. } | BoardError::Exponents { cell, .. })
            if rows.len() == size.rows() =>
        {
            (cell / size.columns(), cell % size.columns())
        }
        Some(&BoardError::RowLength { row, .. }) => (row, 0),
        _ => (0, 0),
    };
    (rows[row].line + if rows[row].is_stacked { column } else { 0 }, board)
}
