//! What a player sees in one board: its corner, its edge, its pairs and its misplaced tiles.

use crate::{Board, Direction};

/// Smaller tiles are soon merged away, wherever they are.
pub(super) const LARGE: u32 = 16;
const CORNERS: [usize; 4] = [0, 3, 12, 15];
/// A tile beside one that is this many times as large takes long to catch up.
const DWARFED: u32 = 4;

/// The corner that holds the largest tile, if that tile is large.
pub(super) fn home_corner(board: &Board) -> Option<usize> {
    let (tiles, largest) = (board.tiles(), board.max_tile());
    CORNERS.into_iter().find(|&corner| largest >= LARGE && tiles[corner] == largest)
}

/// The side that holds the largest tile and more of the sum than any other side, if that tile is large.
pub(super) fn home_edge(board: &Board) -> Option<Direction> {
    let weights = Direction::ALL.map(|side| along(board, side).iter().sum::<u32>());
    let outweighs = |side: Direction| weights.iter().filter(|&&it| it >= weights[side as usize]).count() == 1;
    let heaviest = Direction::ALL.into_iter().find(|&side| outweighs(side));
    heaviest.filter(|&side| board.max_tile() >= LARGE && along(board, side).contains(&board.max_tile()))
}

/// The tiles on one side of the board.
pub(super) fn along(board: &Board, side: Direction) -> [u32; 4] {
    let tiles = board.tiles();
    [0, 1, 2, 3].map(|line| tiles[side.cell(line, 0)])
}

/// The four rows and the four columns.
fn lines(board: &Board) -> impl Iterator<Item = [u32; 4]> {
    let tiles = board.tiles();
    let line = move |to: Direction, line| [0, 1, 2, 3].map(|step| tiles[to.cell(line, step)]);
    (0..4).flat_map(move |at| [line(Direction::Left, at), line(Direction::Up, at)])
}

pub(super) fn count(board: &Board, tile: u32) -> usize {
    board.tiles().iter().filter(|&&it| it == tile).count()
}

/// Whether tiles with these values are next to each other.
pub(super) fn touch(board: &Board, one: u32, other: u32) -> bool {
    lines(board).any(|line| line.windows(2).any(|pair| pair == [one, other] || pair == [other, one]))
}

/// Whether a move would merge two tiles with this value.
pub(super) fn can_merge(board: &Board, tile: u32) -> bool {
    Direction::ALL.into_iter().any(|direction| merged(board, direction).contains(&tile))
}

/// The tiles that a move merges, each pair once.
pub(super) fn merged(board: &Board, direction: Direction) -> Vec<u32> {
    let (tiles, movements) = (board.tiles(), board.movements(direction));
    movements.iter().filter(|tile| tile.merges).step_by(2).map(|tile| tiles[tile.from]).collect()
}

/// Each gap or small tile that lies between two large ones, as the larger of those, itself and the smaller.
pub(super) fn wedges(board: &Board) -> impl Iterator<Item = [u32; 3]> {
    let triples = lines(board).flat_map(|[a, b, c, d]| [[a, b, c], [b, c, d]]);
    let ordered = triples.map(|[one, middle, other]| [one.max(other), middle, one.min(other)]);
    ordered.filter(|&[_, middle, smaller]| smaller >= LARGE.max(DWARFED * middle))
}

/// The tile at the small end of a full side, and the one next to it, where a snake goes on.
pub(super) fn tail(board: &Board, side: Direction) -> Option<(u32, u32)> {
    let edge = along(board, side);
    let line = if edge[0] > edge[3] { 3 } else { 0 };
    (!edge.contains(&0) && edge[0] != edge[3]).then(|| (edge[line], board.tiles()[side.cell(line, 1)]))
}
