//! Names a mistake by what it did to the board and the better move did not.

use serde::{Deserialize, Serialize};

use crate::{Direction, Grid, Spawn, Turn};

/// Tiles below this are soon merged away, wherever they are.
pub(super) const LARGE: u32 = 32;
const SMALL: u32 = 8;
/// On 4×4; other sizes are crowded at the same share of their cells.
const CROWDED_FREE_CELLS: usize = 3;
/// On a crowded board a merge is a way out, so it was chased only if it scores this much more.
const TEMPTING_WHEN_CROWDED: u32 = 16;

/// What sort of mistake a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum MistakeKind {
    /// It took the largest tile out of its corner, or the large tiles off their edge, with no need.
    Corner,
    /// It took a merge that should have waited.
    Chase,
    /// It shut a small tile in among large ones.
    Trap,
    /// It went wrong with few cells free: three or fewer on 4×4.
    Crowded,
    /// None of these fits.
    Other,
}

impl MistakeKind {
    pub(super) const HABITS: [MistakeKind; 4] = [Self::Corner, Self::Chase, Self::Trap, Self::Crowded];

    /// The anchor of the part of the strategy page that is about it.
    pub fn topic(self) -> Option<&'static str> {
        ["wandering", "chasing", "trapping", "rushing"].get(self as usize).copied()
    }
}

/// The kind of a mistake, and the tile that it is about. Where several fit, the gravest or plainest wins.
pub(crate) fn classify(board: &Grid, turn: Turn, best: Direction) -> (MistakeKind, Option<u32>) {
    let [Some(played), Some(better)] = [turn.direction, best].map(|direction| board.slide(direction)) else {
        return (MistakeKind::Other, None);
    };
    let is_crowded = 16 * board.empty_cells().len() <= CROWDED_FREE_CELLS * board.size().cells();
    let pulled = pulled_off_edge(board, turn.direction);
    let trapped = newly_trapped(board, &played.board, turn.spawn, &better.board);
    let tempting = if is_crowded { TEMPTING_WHEN_CROWDED } else { 1 };
    if is_crowded && played.board.sudden_death() > better.board.sudden_death() {
        (MistakeKind::Crowded, None)
    } else if let Some(tile) = left_corner(board, &played.board, &better.board) {
        (MistakeKind::Corner, Some(tile))
    } else if pulled == Some(board.max_tile()) {
        (MistakeKind::Corner, None)
    } else if played.points >= better.points + tempting {
        (MistakeKind::Chase, trapped)
    } else if trapped.is_some() {
        (MistakeKind::Trap, trapped)
    } else if is_crowded {
        (MistakeKind::Crowded, None)
    } else if pulled.is_some() {
        (MistakeKind::Corner, None)
    } else {
        (MistakeKind::Other, None)
    }
}

/// Whether a corner holds this tile or a larger one.
pub(crate) fn in_corner(board: &Grid, tile: u32) -> bool {
    board.size().corners().into_iter().any(|corner| board.tile(corner) >= tile)
}

/// The largest tile, if the move took it out of a corner and the better move would not have.
fn left_corner(board: &Grid, played: &Grid, better: &Grid) -> Option<u32> {
    let largest = board.max_tile();
    let holds = |board| in_corner(board, largest);
    (largest >= LARGE && holds(board) && holds(better) && !holds(played)).then_some(largest)
}

/// If the move is the fourth direction, away from the edge that holds most of the board's sum, the largest
/// of the large tiles that it takes off that edge.
pub(super) fn pulled_off_edge(board: &Grid, direction: Direction) -> Option<u32> {
    let edge = |side: Direction| Vec::from_iter(board.size().edge(side));
    let weight = |side| edge(side).iter().map(|&cell| board.tile(cell)).sum::<u32>();
    let behind = Direction::ALL[(direction as usize + 2) % 4];
    if 2 * weight(behind) <= board.sum() || Direction::ALL.iter().any(|&side| weight(side) > weight(behind)) {
        return None;
    }
    let pulled = board.movements(direction).into_iter().filter(|tile| tile.from != tile.to);
    let from_edge = pulled.filter(|tile| edge(behind).contains(&tile.from));
    from_edge.map(|tile| board.tile(tile.from)).max().filter(|&tile| tile >= LARGE)
}

/// The small tile that the move and its new tile shut in, if the board is now more clogged than it was, and
/// than the better move would have left it on average.
fn newly_trapped(board: &Grid, played: &Grid, spawn: Spawn, better: &Grid) -> Option<u32> {
    let after = played.with_spawn(spawn)?;
    let clog =
        |board: &Grid| f64::from((0..board.size().cells()).map(|cell| walls(board, cell)).sum::<u32>());
    let otherwise =
        better.spawns().filter_map(|(spawn, chance)| Some(chance * clog(&better.with_spawn(spawn)?)));
    let cell = (0..board.size().cells())
        .max_by_key(|&cell| walls(&after, cell).saturating_sub(walls(board, cell)))?;
    (clog(&after) >= clog(board).max(otherwise.sum()) + f64::from(LARGE)).then_some(after.tile(cell))
}

/// How badly a cell is trapped: for a small tile with two far larger neighbours, the
/// lesser of its two largest neighbours. Otherwise 0.
fn walls(board: &Grid, cell: usize) -> u32 {
    let tiles = board.tiles();
    let is_beside = |other: usize| board.size().distance(cell, other) == 1;
    let mut beside: Vec<u32> =
        (0..board.size().cells()).filter(|&other| is_beside(other)).map(|other| tiles[other]).collect();
    beside.sort_unstable();
    let (tile, wall) = (tiles[cell], beside[beside.len() - 2]);
    let is_trapped = (2..=SMALL).contains(&tile) && wall >= LARGE.max(8 * tile);
    if is_trapped { wall } else { 0 }
}
