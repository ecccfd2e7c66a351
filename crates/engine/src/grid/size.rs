//! The sizes that a board can have, and where their cells lie.

use std::fmt;
use std::str::FromStr;

use crate::{BoardError, Direction};

/// The rows and columns of a board. It is written as `3x4`, with the rows first, and is 4×4 by default.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// 4×4, the official game.
    pub const STANDARD: Size = Size { rows: 4, columns: 4 };

    /// Every size, the smallest first.
    pub const ALL: [Size; 5] = [
        Size { rows: 2, columns: 4 },
        Size { rows: 3, columns: 3 },
        Size { rows: 3, columns: 4 },
        Size::STANDARD,
        Size { rows: 5, columns: 5 },
    ];

    /// The size with these rows and columns, if it is one of [`Size::ALL`].
    pub fn new(rows: usize, columns: usize) -> Result<Size, BoardError> {
        let found = Size::ALL.into_iter().find(|size| (size.rows(), size.columns()) == (rows, columns));
        found.ok_or(BoardError::UnknownSize { rows, columns })
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether it has fewer cells than 4×4. Each such size has a [`SmallNet`](crate::SmallNet).
    pub const fn is_small(self) -> bool {
        self.cells() < Size::STANDARD.cells()
    }

    /// Whether the net player has a net for it. On 5×5 it is the classic player.
    pub const fn has_net(self) -> bool {
        self.cells() <= Size::STANDARD.cells()
    }

    /// The tile that wins: one that good play nearly always makes, and a beginner does not.
    pub const fn winning_tile(self) -> u32 {
        match self.cells() {
            8 => 128,
            9 => 256,
            12 => 1024,
            16 => 2048,
            _ => 16384,
        }
    }

    /// The largest tile that there is room to make.
    pub const fn largest_tile(self) -> u32 {
        1 << self.largest_exponent()
    }

    /// The tiles whose shares a bench gives.
    #[doc(hidden)]
    pub fn benched_tiles(self) -> impl Iterator<Item = u32> {
        (if self.is_small() { 4 } else { 6 }..=self.largest_exponent()).map(|exponent| 1 << exponent)
    }

    pub(crate) const fn largest_exponent(self) -> u8 {
        self.cells() as u8 + 1
    }

    /// One of each tile from 4 up. Play cannot pass this sum, as the board is then full and dead.
    pub(crate) const fn largest_sum(self) -> u32 {
        2 * self.largest_tile() - 4
    }

    /// The rows or columns that a move slides along, each as its cells from the destination edge back.
    #[inline]
    pub(crate) fn lines(
        self,
        direction: Direction,
    ) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        let (rows, columns) = (self.rows() as isize, self.columns() as isize);
        let (count, apart, length, first, step) = match direction {
            Direction::Up => (columns, 1, rows, 0, columns),
            Direction::Right => (rows, columns, columns, columns - 1, -1),
            Direction::Down => (columns, 1, rows, (rows - 1) * columns, -columns),
            Direction::Left => (rows, columns, columns, 0, 1),
        };
        (0..count).map(move |line| (0..length).map(move |at| (first + line * apart + at * step) as usize))
    }

    /// The cells of the edge that a move slides towards.
    pub(crate) fn edge(self, side: Direction) -> impl Iterator<Item = usize> {
        self.lines(side).filter_map(|mut line| line.next())
    }

    pub(crate) const fn corners(self) -> [usize; 4] {
        [0, self.columns() - 1, self.cells() - self.columns(), self.cells() - 1]
    }

    /// The steps across and down from one cell to another.
    pub(crate) const fn distance(self, one: usize, other: usize) -> usize {
        let columns = self.columns();
        (one / columns).abs_diff(other / columns) + (one % columns).abs_diff(other % columns)
    }

    /// The size that `ROWSxCOLUMNS` names, or `None` if the text is not of that form.
    pub(crate) fn named(text: &str) -> Option<Result<Size, BoardError>> {
        let (rows, columns) = text.split_once(['x', 'X', '×'])?;
        Some(Size::new(rows.trim().parse().ok()?, columns.trim().parse().ok()?))
    }

    /// The size before a colon at the start of a text, if there is one, and the rest of the text.
    pub(crate) fn prefix(text: &str) -> Option<(Result<Size, BoardError>, &str)> {
        let (name, rest) = text.split_once(':')?;
        Some((Size::named(name)?, rest))
    }

    /// An error about a board of this size.
    pub(crate) fn blame(self, error: BoardError) -> BoardError {
        match error {
            BoardError::OnSize { .. } => error,
            _ if self == Size::STANDARD => error,
            _ => BoardError::OnSize { size: self, error: Box::new(error) },
        }
    }
}

impl Default for Size {
    fn default() -> Size {
        Size::STANDARD
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.rows, self.columns))
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Size, BoardError> {
        Size::named(text)
            .unwrap_or_else(|| Err(BoardError::NotASize { text: text.chars().take(40).collect() }))
    }
}

impl serde::Serialize for Size {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Size {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Size, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
