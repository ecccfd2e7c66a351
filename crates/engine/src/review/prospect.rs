//! What a move leaves to hope for.

use super::{Care, Evaluator};
use crate::hint::{JAM_MOVES, death_within};
use crate::{Direction, Grid, Values};

/// A smaller chance of a jam does not show in a review's figures.
const NOTABLE_JAM: f64 = 0.01;
/// With more free cells a jam is too rare to look for, and looking would be a third of a review's work.
const MOST_FREE_CELLS: usize = 3;
/// Where a jam is less than this share of the risk, the evaluator's own figures are nearer the endgame solver's.
const MOST_OF_THE_RISK: f64 = 0.8;

/// The chances of not losing soon, and of making a tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub survival: f64,
    pub chance: f64,
}

/// An evaluator's chances are those of usual boards, and a mistake often leaves an unusual one, on which a few new
/// tiles end the game or none do. So where they are most of the risk, this counts them one by one.
pub(super) struct Foresight<'a> {
    pub evaluator: &'a mut dyn Evaluator,
    pub target: u32,
}

/// A move as the evaluator sees it, with the exact chance that it jams the board.
struct Glimpse {
    afterstate: Grid,
    usual: Prospect,
    jam: f64,
}

impl Foresight<'_> {
    /// The prospects of some legal moves, in their order, given the board's risks.
    pub fn of(&mut self, board: &Grid, risks: Values, moves: &[Direction]) -> Vec<Prospect> {
        let glimpses = self.glimpses(JAM_MOVES, board, risks, moves);
        glimpses.iter().map(|glimpse| self.prospect(JAM_MOVES, glimpse)).collect()
    }

    fn glimpses(&self, tiles: usize, board: &Grid, risks: Values, moves: &[Direction]) -> Vec<Glimpse> {
        let (afterstates, survival) = (board.afterstates(), self.evaluator.survival(board, risks));
        let chances = self.evaluator.chances_of_tile(board, risks, self.target);
        let glimpse = |&direction: &Direction| {
            let afterstate = afterstates[direction as usize]?;
            let usual = Prospect { survival: survival.get(direction)?, chance: chances.get(direction)? };
            let is_tight = afterstate.empty_cells().len() <= MOST_FREE_CELLS;
            Some(Glimpse {
                afterstate,
                usual,
                jam: if is_tight { death_within(&afterstate, tiles) } else { 0.0 },
            })
        };
        moves.iter().filter_map(glimpse).collect()
    }

    fn prospect(&mut self, tiles: usize, &Glimpse { afterstate, usual, jam }: &Glimpse) -> Prospect {
        if jam < NOTABLE_JAM.max(MOST_OF_THE_RISK * (1.0 - usual.survival)) {
            return usual;
        }
        let mut mean = Prospect::default();
        for (spawn, probability) in afterstate.spawns() {
            let board = afterstate.with(spawn.cell.into(), spawn.exponent());
            let risks = self.evaluator.risks(&board, Care::Quick);
            let hope = |reply: &Glimpse| reply.usual.survival.min(1.0 - reply.jam);
            let replies = self.glimpses(tiles - 1, &board, risks, &Direction::ALL);
            let Some(best) = replies.iter().max_by(|a, b| hope(a).total_cmp(&hope(b))) else { continue };
            let Prospect { survival, chance } = self.prospect(tiles - 1, best);
            mean.survival += probability * survival;
            mean.chance += probability * chance;
        }
        // No tile can take back a target that the move has made.
        if afterstate.max_tile() >= self.target { Prospect { chance: usual.chance, ..mean } } else { mean }
    }
}
