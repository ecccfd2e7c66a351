//! The eight ways to turn and mirror a board.

use crate::{Board, Direction};

/// Its bits mirror left and right, mirror top and bottom, and swap rows with columns, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Symmetry(pub u8);

impl Symmetry {
    pub const COUNT: usize = 8;

    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..Symmetry::COUNT as u8).map(Symmetry)
    }

    pub fn board(self, board: &Board) -> Board {
        let mut turned = Board::default();
        (0..16).for_each(|cell| turned.0[self.cell(cell)] = board.0[cell]);
        turned
    }

    pub fn direction(self, direction: Direction) -> Direction {
        let edge = |side: Direction| [0, 3].map(|line| side.cell(line, 0));
        let corners = edge(direction).map(|corner| self.cell(corner));
        let is_that_edge = |side: &Direction| edge(*side).iter().all(|corner| corners.contains(corner));
        Direction::ALL.into_iter().find(is_that_edge).expect("an edge turns into an edge")
    }

    fn cell(self, cell: usize) -> usize {
        let mirrored = |index: usize, bit: u8| if self.0 & bit == 0 { index } else { 3 - index };
        let (column, row) = (mirrored(cell % 4, 1), mirrored(cell / 4, 2));
        if self.0 & 4 == 0 { 4 * row + column } else { 4 * column + row }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_turned_move_does_the_same_to_a_turned_board() {
        let board: Board = "1120034405600007".parse().unwrap();
        assert_eq!(Symmetry::all().map(|way| way.board(&board)).collect::<HashSet<_>>().len(), 8);
        for (way, direction) in Symmetry::all().flat_map(|way| Direction::ALL.map(|to| (way, to))) {
            let expected = board.slide(direction).map(|slide| way.board(&slide.board));
            assert_eq!(way.board(&board).slide(way.direction(direction)).map(|slide| slide.board), expected);
        }
    }
}
