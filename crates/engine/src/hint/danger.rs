//! How soon a board can be lost. These chances are exact, and need no net.

use crate::{Direction, Grid};

impl Grid {
    /// The guard's rule: the chance that the game ends with this move, if it can and with another move cannot.
    pub fn needless_risk(&self, direction: Direction) -> Option<f64> {
        let risks = self.afterstates().map(|afterstate| Some(afterstate?.sudden_death()));
        risks[direction as usize].filter(|&risk| risk > 0.0 && risks.contains(&Some(0.0)))
    }
}

/// The chance that one of the next `tiles` new tiles ends the game, with the play that best avoids it.
pub(crate) fn death_within(afterstate: &Grid, tiles: usize) -> f64 {
    if afterstate.empty_cells().len() > tiles {
        return 0.0;
    }
    let after = |board: Grid| {
        let (mut least, mut afterstates) = (1f64, board.afterstates());
        // The roomiest is the likeliest to be safe, which ends the search.
        afterstates.sort_by_key(|it| it.map(|it| std::cmp::Reverse(it.empty_cells().len())));
        for afterstate in afterstates.iter().flatten() {
            if least > 0.0 {
                least = least.min(death_within(afterstate, tiles - 1));
            }
        }
        least
    };
    next_boards(afterstate).map(|(board, chance)| chance * after(board)).sum()
}

/// The board with each new tile that can come, and its chance.
pub(super) fn next_boards(afterstate: &Grid) -> impl Iterator<Item = (Grid, f64)> {
    afterstate.spawns().map(|(spawn, chance)| (afterstate.with(spawn.cell.into(), spawn.exponent()), chance))
}
