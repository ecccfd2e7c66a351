//! The shapes in which players keep their large tiles.

use serde::{Deserialize, Serialize};

use crate::{Board, Direction, Language, say};

/// Where the largest tiles lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum EndgameFormation {
    /// The four largest fill an edge.
    Snake,
    /// The five largest lie in two rows of three, in a corner.
    #[serde(rename = "2x3 block")]
    Block,
    /// Neither.
    Free,
}

impl EndgameFormation {
    /// Its name, as players say it.
    pub fn describe(self, language: Language) -> &'static str {
        say!(language, formation(self))
    }

    /// The formation of a stretch of play. Merges break a shape for a while, so it need only hold a third of the time.
    pub(super) fn of(boards: impl ExactSizeIterator<Item = Board>) -> EndgameFormation {
        let all = boards.len();
        let (snakes, blocks) = boards.fold((0, 0), |(snakes, blocks), board| {
            (
                snakes + usize::from(lie_within(&board, 4, 1, 4)),
                blocks + usize::from(lie_within(&board, 5, 2, 3)),
            )
        });
        match snakes.max(blocks) {
            most if 3 * most < all => EndgameFormation::Free,
            most if most == snakes => EndgameFormation::Snake,
            _ => EndgameFormation::Block,
        }
    }
}

/// Whether a rectangle in some corner holds tiles as large as the `count` largest.
fn lie_within(board: &Board, count: usize, depth: usize, length: usize) -> bool {
    let largest = |mut tiles: Vec<u32>| {
        tiles.sort_unstable_by(|a, b| b.cmp(a));
        tiles.truncate(count);
        tiles
    };
    let tiles = board.tiles();
    let wanted = largest(tiles.to_vec());
    let holds = |side: Direction, first: usize| {
        let cells =
            (first..first + length).flat_map(|line| (0..depth).map(move |step| side.cell(line, step)));
        largest(cells.map(|cell| tiles[cell]).collect()) == wanted
    };
    !wanted.contains(&0) && Direction::ALL.into_iter().any(|side| holds(side, 0) || holds(side, 4 - length))
}
