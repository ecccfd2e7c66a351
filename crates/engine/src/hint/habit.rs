//! The moves that the strategy page forbids.

use super::shape::{LARGE, home_corner, home_edge};
use crate::{Direction, Grid};

/// What a move does that a player should avoid while another move is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Breach {
    /// It takes the largest tile out of its corner.
    Corner { tile: u32 },
    /// It pulls tiles off the edge that the large ones are on, and this is the largest of them.
    Edge { tile: u32, side: Direction },
}

impl Breach {
    pub fn of(board: &Grid, direction: Direction) -> Option<Breach> {
        Breach::of_corner(board, direction).or_else(|| Breach::of_edge(board, direction))
    }

    pub fn of_corner(board: &Grid, direction: Direction) -> Option<Breach> {
        let (corner, tile) = (home_corner(board)?, board.max_tile());
        (board.slide(direction)?.board.tiles()[corner] < tile).then_some(Breach::Corner { tile })
    }

    pub fn of_edge(board: &Grid, direction: Direction) -> Option<Breach> {
        let side = home_edge(board).filter(|&side| (side as usize + 2) % 4 == direction as usize)?;
        let (tiles, edge) = (board.tiles(), Vec::from_iter(board.size().edge(side)));
        let moved = board.movements(direction).into_iter().filter(|tile| tile.from != tile.to);
        let tile = moved.filter(|tile| edge.contains(&tile.from)).map(|tile| tiles[tile.from]).max()?;
        (tile >= LARGE).then_some(Breach::Edge { tile, side })
    }

    pub fn tile(self) -> u32 {
        let (Breach::Corner { tile } | Breach::Edge { tile, .. }) = self;
        tile
    }
}
