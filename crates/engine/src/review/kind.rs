//! Names a mistake by what it did to the board and the better move did not.

use serde::{Deserialize, Serialize};

use crate::{Board, Direction, Spawn, Turn};

const CORNERS: [usize; 4] = [0, 3, 12, 15];
/// Tiles below this are soon merged away, wherever they are.
pub(super) const LARGE: u32 = 32;
const SMALL: u32 = 8;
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
    /// It went wrong with three cells or fewer free.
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
pub(crate) fn classify(board: &Board, turn: Turn, best: Direction) -> (MistakeKind, Option<u32>) {
    let [Some(played), Some(better)] = [turn.direction, best].map(|direction| board.slide(direction)) else {
        return (MistakeKind::Other, None);
    };
    let is_crowded = board.empty_cells().len() <= CROWDED_FREE_CELLS;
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
pub(crate) fn in_corner(board: &Board, tile: u32) -> bool {
    CORNERS.iter().any(|&corner| board.tiles()[corner] >= tile)
}

/// The largest tile, if the move took it out of a corner and the better move would not have.
fn left_corner(board: &Board, played: &Board, better: &Board) -> Option<u32> {
    let largest = board.max_tile();
    let holds = |board| in_corner(board, largest);
    (largest >= LARGE && holds(board) && holds(better) && !holds(played)).then_some(largest)
}

/// If the move is the fourth direction, away from the edge that holds most of the board's sum, the largest
/// of the large tiles that it takes off that edge.
pub(super) fn pulled_off_edge(board: &Board, direction: Direction) -> Option<u32> {
    let edge = |side: Direction| [0, 1, 2, 3].map(|line| side.cell(line, 0));
    let weight = |side| edge(side).iter().map(|&cell| board.tiles()[cell]).sum::<u32>();
    let behind = Direction::ALL[(direction as usize + 2) % 4];
    if 2 * weight(behind) <= board.sum() || Direction::ALL.iter().any(|&side| weight(side) > weight(behind)) {
        return None;
    }
    let pulled = board.movements(direction).into_iter().filter(|tile| tile.from != tile.to);
    let from_edge = pulled.filter(|tile| edge(behind).contains(&tile.from));
    from_edge.map(|tile| board.tiles()[tile.from]).max().filter(|&tile| tile >= LARGE)
}

/// The small tile that the move and its new tile shut in, if the board is now more clogged than it was, and
/// than the better move would have left it on average.
fn newly_trapped(board: &Board, played: &Board, spawn: Spawn, better: &Board) -> Option<u32> {
    let after = played.with_spawn(spawn)?;
    let clog = |board: &Board| f64::from((0..16).map(|cell| walls(board, cell)).sum::<u32>());
    let otherwise =
        better.spawns().filter_map(|(spawn, chance)| Some(chance * clog(&better.with_spawn(spawn)?)));
    let cell = (0..16).max_by_key(|&cell| walls(&after, cell).saturating_sub(walls(board, cell)))?;
    (clog(&after) >= clog(board).max(otherwise.sum()) + f64::from(LARGE)).then_some(after.tiles()[cell])
}

/// How badly a cell is trapped: for a small tile with two far larger neighbours, the
/// lesser of its two largest neighbours. Otherwise 0.
fn walls(board: &Board, cell: usize) -> u32 {
    let tiles = board.tiles();
    let is_beside = |other: usize| (other / 4).abs_diff(cell / 4) + (other % 4).abs_diff(cell % 4) == 1;
    let mut beside: Vec<u32> = (0..16).filter(|&other| is_beside(other)).map(|other| tiles[other]).collect();
    beside.sort_unstable();
    let (tile, wall) = (tiles[cell], beside[beside.len() - 2]);
    let is_trapped = (2..=SMALL).contains(&tile) && wall >= LARGE.max(8 * tile);
    if is_trapped { wall } else { 0 }
}
