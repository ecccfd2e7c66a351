//! What a solve plays for.

use crate::net::shape::STAGE_SUM;
use crate::{Board, Goal};

/// The points of tile sum that a solve allows for the last merges, once the tiles for them are there.
const SLACK: u32 = 128;

/// The rules of a solve: when a line has succeeded, and when it has failed with moves still legal.
pub(super) trait Task: Copy + Sync {
    /// The tile sum at which lines that are still open are left to the net.
    fn end(&self) -> u32;

    /// Whether a line that reaches this afterstate, with this tile sum, is won, if that is settled.
    fn is_won(&self, afterstate: &Board, sum: u32) -> Option<bool>;
}

/// Making the tile that ends a stage, beside the larger ones that stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Target {
    /// What that tile and the larger ones add up to, so the tile is its lowest set bit.
    sum: u32,
    end: u32,
}

impl Target {
    /// The first that the board has not made: the end of a stage, or the `goal` tile if that comes sooner.
    pub fn after(board: &Board, goal: Goal) -> Target {
        let at = |sum: u32| Target { sum, end: sum.max(board.sum()) + SLACK };
        let stages = (1..).map(|stage| at(stage * STAGE_SUM));
        let first =
            goal.tile_to_make(board).filter(|&tile| tile < STAGE_SUM).map(at).into_iter().chain(stages);
        first.into_iter().find(|target| !target.is_made(board)).expect("the stages never end")
    }

    pub fn sum(&self) -> u32 {
        self.sum
    }

    pub fn tile(&self) -> u32 {
        1 << self.sum.trailing_zeros()
    }

    #[inline]
    pub fn is_made(&self, board: &Board) -> bool {
        board.tiles().into_iter().filter(|&tile| tile >= self.tile()).sum::<u32>() >= self.sum
    }
}

impl Task for Target {
    fn end(&self) -> u32 {
        self.end
    }

    #[inline]
    fn is_won(&self, afterstate: &Board, sum: u32) -> Option<bool> {
        (sum >= self.sum && self.is_made(afterstate)).then_some(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_target_is_the_first_merge_of_large_tiles_still_to_come() {
        let tile = |code: &str, goal| Target::after(&code.parse().unwrap(), goal).tile();
        for (code, expected) in [
            ("1100000000000000", 1024),
            ("a987000000000001", 2048),
            ("edcb000000000001", 1024),
            ("edcba00000000001", 32768),
            ("edcbaa0000000001", 32768),
            ("eb0b000a00000001", 4096),
            ("fedcba0000000001", 65536),
        ] {
            assert_eq!(tile(code, Goal::Survive), expected, "{code}");
        }
        assert_eq!(
            [256, 512, 4096].map(|goal| tile("8100000000000000", Goal::Tile(goal))),
            [1024, 512, 1024]
        );
    }
}
