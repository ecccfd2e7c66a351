//! A board of any size, and the rule of a move.

mod position;
mod size;

pub use position::Position;
pub use size::Size;

use crate::backend::Backend;
use crate::{Board, BoardError, Direction, Movement, Slide, Spawn};

const MOST_CELLS: usize = 25;

/// A board of any [`Size`]. Cells are numbered row by row from the top left.
///
/// It does what a [`Board`] does, which is the faster type for 4×4 alone.
///
/// ```
/// use tilemax_engine::{Direction, Grid};
///
/// let grid: Grid = "2 2 4/0 0 0/0 0 8".parse()?;
/// assert_eq!(grid.slide(Direction::Left).unwrap().board.code(), "3x3:220000300");
/// # Ok::<(), tilemax_engine::BoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    /// Those past the size's own are 0.
    cells: [u8; MOST_CELLS],
    size: Size,
}

impl Grid {
    /// A board with no tiles.
    pub const fn empty(size: Size) -> Grid {
        Grid { cells: [0; MOST_CELLS], size }
    }

    /// The board with these exponents: 0 for an empty cell, `e` for the tile 2^`e`.
    pub fn from_exponents(size: Size, exponents: &[u8]) -> Result<Grid, BoardError> {
        if exponents.len() != size.cells() {
            return Err(size.blame(BoardError::CellCount { cells: exponents.len() }));
        }
        if let Some(cell) = exponents.iter().position(|&exponent| exponent > size.largest_exponent()) {
            return Err(size.blame(BoardError::NotATile { cell, text: format!("2^{}", exponents[cell]) }));
        }
        let mut grid = Grid::empty(size);
        grid.cells[..size.cells()].copy_from_slice(exponents);
        match grid.sum() {
            sum if sum > size.largest_sum() => Err(size.blame(BoardError::ImpossibleSum { sum })),
            _ => Ok(grid),
        }
    }

    /// Its rows and columns.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The same board as a [`Board`], if it is 4×4.
    #[inline]
    pub fn board(&self) -> Option<Board> {
        (self.size == Size::STANDARD).then(|| self.first_cells())
    }

    /// Each cell's exponent: 0 if it is empty, `e` for the tile 2^`e`.
    #[inline]
    pub fn exponents(&self) -> &[u8] {
        &self.cells[..self.size.cells()]
    }

    /// A cell's value, 0 if it is empty.
    #[inline]
    pub fn tile(&self, cell: usize) -> u32 {
        value(self.exponents()[cell])
    }

    /// Each cell's value, 0 if it is empty.
    pub fn tiles(&self) -> Vec<u32> {
        self.exponents().iter().copied().map(value).collect()
    }

    /// The sum of the tiles.
    #[inline]
    pub fn sum(&self) -> u32 {
        self.cells.into_iter().map(value).sum()
    }

    /// The value of the largest tile, 0 on an empty board.
    #[inline]
    pub fn max_tile(&self) -> u32 {
        value(self.cells.into_iter().fold(0, u8::max))
    }

    /// The empty cells, in order.
    #[inline]
    pub fn empty_cells(&self) -> impl ExactSizeIterator<Item = usize> + use<> {
        let flags =
            self.exponents().iter().rfold(0, |flags, &exponent| flags << 1 | u32::from(exponent == 0));
        set_bits(flags)
    }

    /// Every new tile that can appear, with its probability.
    pub fn spawns(&self) -> impl Iterator<Item = (Spawn, f64)> + use<> {
        Spawn::all_on(self.empty_cells())
    }

    /// The board with a new tile, or `None` if its cell is not an empty one.
    #[inline]
    pub fn with_spawn(&self, spawn: Spawn) -> Option<Grid> {
        let cell = usize::from(spawn.cell);
        (self.exponents().get(cell) == Some(&0)).then(|| self.with(cell, spawn.exponent()))
    }

    #[inline]
    pub(crate) fn with(&self, cell: usize, exponent: u8) -> Grid {
        let mut grid = *self;
        grid.cells[cell] = exponent;
        grid
    }

    /// The board after each move and before the new tile, in direction order; `None` where illegal.
    #[inline]
    pub fn afterstates(&self) -> [Option<Grid>; 4] {
        self.slide_all(Backend::fastest()).map(|after| (after != *self).then_some(after))
    }

    /// The result of a move, or `None` if it changes nothing and is therefore illegal.
    pub fn slide(&self, direction: Direction) -> Option<Slide<Grid>> {
        let board = self.slide_tile_by_tile(direction);
        (board != *self).then(|| Slide { board, points: board.points_built() - self.points_built() })
    }

    /// The legal moves, in direction order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Direction> + use<> {
        let afterstates = self.afterstates();
        Direction::ALL.into_iter().filter(move |&direction| afterstates[direction as usize].is_some())
    }

    /// Whether no move is legal.
    pub fn is_over(&self) -> bool {
        self.legal_moves().next().is_none()
    }

    /// The chance that the new tile on this afterstate leaves no move.
    pub(crate) fn sudden_death(&self) -> f64 {
        let is_fatal = |spawn| self.with_spawn(spawn).is_some_and(|grid| grid.is_over());
        let spawns = self.spawns().filter(|_| self.empty_cells().len() == 1);
        spawns.filter(|&(spawn, _)| is_fatal(spawn)).map(|(_, probability)| probability).sum()
    }

    /// Where a move takes each tile, for animation.
    pub fn movements(&self, direction: Direction) -> Vec<Movement> {
        let mut movements = Vec::new();
        self.move_tiles(direction, |movement| movements.push(movement));
        movements
    }

    /// The rule of a move, in its plain form. Every faster form is tested against it.
    #[inline]
    fn move_tiles(&self, direction: Direction, mut note: impl FnMut(Movement)) {
        for line in self.size.lines(direction) {
            let mut tiles = line.clone().filter(|&cell| self.cells[cell] != 0).peekable();
            for to in line {
                let Some(from) = tiles.next() else { break };
                let twin = tiles.next_if(|&behind| self.cells[behind] == self.cells[from]);
                note(Movement { from, to, merges: twin.is_some() });
                if let Some(from) = twin {
                    note(Movement { from, to, merges: true });
                }
            }
        }
    }

    /// The board after a move. An illegal one leaves it as it is.
    pub(crate) fn slide_tile_by_tile(&self, direction: Direction) -> Grid {
        let mut after = Grid::empty(self.size);
        self.move_tiles(direction, |it| after.cells[it.to] = self.cells[it.from] + u8::from(it.merges));
        after
    }

    /// The points that building these tiles from 2s would score. A move scores the rise in it.
    #[inline]
    #[doc(hidden)]
    pub fn points_built(&self) -> u32 {
        self.cells.into_iter().map(points_to_build).sum()
    }

    #[inline]
    fn first_cells(&self) -> Board {
        Board(self.cells.as_chunks().0[0])
    }
}

impl From<Board> for Grid {
    #[inline]
    fn from(board: Board) -> Grid {
        let mut grid = Grid::empty(Size::STANDARD);
        grid.cells[..16].copy_from_slice(&board.0);
        grid
    }
}

impl TryFrom<Grid> for Board {
    type Error = BoardError;

    #[inline]
    fn try_from(grid: Grid) -> Result<Board, BoardError> {
        grid.board().ok_or(BoardError::NotStandard(grid.size))
    }
}

#[inline]
pub(crate) const fn value(exponent: u8) -> u32 {
    (1 << exponent) & !1
}

/// The points that building a tile from 2s would score.
#[inline]
pub(crate) fn points_to_build(exponent: u8) -> u32 {
    const POINTS: [u32; 32] = {
        let (mut points, mut exponent) = ([0; 32], 2);
        while exponent <= MOST_CELLS + 1 {
            points[exponent] = (exponent as u32 - 1) << exponent;
            exponent += 1;
        }
        points
    };
    POINTS[usize::from(exponent) % 32]
}

/// The places of the bits that are set, from the lowest.
#[inline]
pub(crate) fn set_bits(mut bits: u32) -> impl ExactSizeIterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let place = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        place
    })
}
