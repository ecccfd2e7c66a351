//! What a player sees in one board: its corner, its edge, its pairs and its misplaced tiles.

use crate::{Direction, Grid};

/// Smaller tiles are soon merged away, wherever they are.
pub(super) const LARGE: u32 = 16;
/// A tile beside one that is this many times as large takes long to catch up.
const DWARFED: u32 = 4;

/// The corner that holds the largest tile, if that tile is large.
pub(super) fn home_corner(board: &Grid) -> Option<usize> {
    let largest = board.max_tile();
    board.size().corners().into_iter().find(|&corner| largest >= LARGE && board.tile(corner) == largest)
}

/// The side that holds the largest tile and more of the sum than any other side, if that tile is large.
pub(super) fn home_edge(board: &Grid) -> Option<Direction> {
    let weights = Direction::ALL.map(|side| along(board, side).iter().sum::<u32>());
    let outweighs = |side: Direction| weights.iter().filter(|&&it| it >= weights[side as usize]).count() == 1;
    let heaviest = Direction::ALL.into_iter().find(|&side| outweighs(side));
    heaviest.filter(|&side| board.max_tile() >= LARGE && along(board, side).contains(&board.max_tile()))
}

/// The tiles on one side of the board.
pub(super) fn along(board: &Grid, side: Direction) -> Vec<u32> {
    board.size().edge(side).map(|cell| board.tile(cell)).collect()
}

/// The rows and the columns.
fn lines(board: &Grid) -> impl Iterator<Item = Vec<u32>> {
    let lines = board.size().lines(Direction::Left).chain(board.size().lines(Direction::Up));
    lines.map(|line| line.map(|cell| board.tile(cell)).collect())
}

pub(super) fn count(board: &Grid, tile: u32) -> usize {
    board.tiles().iter().filter(|&&it| it == tile).count()
}

/// Whether tiles with these values are next to each other.
pub(super) fn touch(board: &Grid, one: u32, other: u32) -> bool {
    lines(board).any(|line| line.windows(2).any(|pair| pair == [one, other] || pair == [other, one]))
}

/// Whether a move would merge two tiles with this value.
pub(super) fn can_merge(board: &Grid, tile: u32) -> bool {
    Direction::ALL.into_iter().any(|direction| merged(board, direction).contains(&tile))
}

/// The tiles that a move merges, each pair once.
pub(super) fn merged(board: &Grid, direction: Direction) -> Vec<u32> {
    let (tiles, movements) = (board.tiles(), board.movements(direction));
    movements.iter().filter(|tile| tile.merges).step_by(2).map(|tile| tiles[tile.from]).collect()
}

/// Each gap or small tile that lies between two large ones, as the larger of those, itself and the smaller.
pub(super) fn wedges(board: &Grid) -> impl Iterator<Item = [u32; 3]> {
    let triples =
        lines(board).flat_map(|line| Vec::from_iter(line.windows(3).map(|it| [it[0], it[1], it[2]])));
    let ordered = triples.map(|[one, middle, other]| [one.max(other), middle, one.min(other)]);
    ordered.filter(|&[_, middle, smaller]| smaller >= LARGE.max(DWARFED * middle))
}

/// The tile at the small end of a full side, and the one next to it, where a snake goes on.
pub(super) fn tail(board: &Grid, side: Direction) -> Option<(u32, u32)> {
    let edge = along(board, side);
    let last = edge.len() - 1;
    let line = if edge[0] > edge[last] { last } else { 0 };
    let next = board.size().lines(side).nth(line)?.nth(1)?;
    (!edge.contains(&0) && edge[0] != edge[last]).then(|| (edge[line], board.tile(next)))
}
