//! The boards that drills start from.

use serde::{Deserialize, Serialize};

use crate::named::named;
use crate::practice::dice::Dice;
use crate::{Board, Spawn};

/// The exponent of the largest tile that a drill has to build. With 256, that takes about 110 moves.
const LONGEST_BUILD: u8 = 8;
const NEW_TILES: usize = 3;

named! {
    /// How the large tiles lie.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    Formation, "formation" {
        /// In order along an edge, and back along the next row.
        #[default]
        Snake = "snake",
        /// The four largest in a square, and the next beside it.
        Block = "block",
        /// A snake in which two neighbours have changed places.
        Jumbled = "jumbled",
        /// A snake with a small tile in its corner.
        Adrift = "adrift",
    }
}

named! {
    /// Where the largest tile belongs.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    #[allow(missing_docs)]
    Corner, "corner" {
        #[default]
        TopLeft = "top-left",
        TopRight = "top-right",
        BottomLeft = "bottom-left",
        BottomRight = "bottom-right",
    }
}

impl Formation {
    /// A board in the top left with the chain of large tiles for `goal`, which lacks its last link.
    pub(in crate::practice) fn start(self, goal: u32, dice: &mut Dice) -> Board {
        let goal = goal.ilog2() as u8;
        let chain = Vec::from_iter(((goal - 3).min(LONGEST_BUILD)..goal).rev());
        let mut path = match self {
            Formation::Snake | Formation::Jumbled => [0, 1, 2, 3, 7, 6, 5, 4, 8],
            Formation::Block => [0, 1, 4, 5, 2, 6, 7, 3, 11],
            Formation::Adrift => [1, 2, 3, 7, 6, 5, 4, 8, 9],
        };
        let mut board = Board::default();
        match self {
            Formation::Jumbled => {
                let first = dice.below(2);
                path.swap(first, first + 1);
            }
            Formation::Adrift => board.0[0] = dice.pick(&[1, 2, 3]),
            Formation::Snake | Formation::Block => {}
        }
        let tiles = chain.into_iter().chain([dice.pick(&[2, 3, 4])]);
        path.into_iter().zip(tiles).for_each(|(cell, exponent)| board.0[cell] = exponent);
        (0..NEW_TILES).fold(board, |board, _| {
            let spawn = Spawn::from_bits(&board, dice.bits());
            board.with(spawn.cell.into(), spawn.exponent())
        })
    }
}
