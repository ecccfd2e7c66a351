//! How soon a board can be lost. These chances are exact, and need no net.

use crate::backend::Backend;
use crate::{Direction, Grid, Position, Spawn};

impl Grid {
    /// The guard's rule: the chance that the game ends with this move, if it can and with another move cannot.
    pub fn needless_risk(&self, direction: Direction) -> Option<f64> {
        let risks = self.afterstates().map(|afterstate| Some(afterstate?.sudden_death()));
        risks[direction as usize].filter(|&risk| risk > 0.0 && risks.contains(&Some(0.0)))
    }
}

/// The chance that one of the next `tiles` new tiles ends the game, with the play that best avoids it.
pub(crate) fn death_within(afterstate: &Grid, tiles: usize) -> f64 {
    let backend = Backend::fastest();
    match afterstate.board() {
        Some(board) => death_below(1.0, backend, &board, tiles),
        None => death_below(1.0, backend, afterstate, tiles),
    }
}

/// That chance, or `bound` if that is less.
fn death_below<P: Position>(bound: f64, backend: Backend, afterstate: &P, tiles: usize) -> f64 {
    if afterstate.empty_cells().len() > tiles {
        return 0.0;
    }
    let mut death = 0.0;
    for (spawn, chance) in Spawn::all_on(afterstate.empty_cells()) {
        let board = afterstate.with(spawn.cell.into(), spawn.exponent());
        death += chance * least_death(backend, &board, tiles - 1);
        if death >= bound {
            return bound;
        }
    }
    death
}

/// That chance after a board's safest move, or 1 if it has no move.
fn least_death<P: Position>(backend: Backend, board: &P, tiles: usize) -> f64 {
    let slid = board.slide_all(backend);
    // A legal move leaves a free cell, so 0 marks an illegal one.
    let rooms = slid.map(|after| if after == *board { 0 } else { after.empty_cells().len() });
    let (most, mut least) = (rooms.into_iter().fold(0, usize::max), 1.0);
    if most > tiles {
        return 0.0;
    }
    // The roomiest is the likeliest to be safe, which ends the search.
    for room in (1..=most).rev() {
        for at in 0..4 {
            if rooms[at] == room && least > 0.0 {
                least = death_below(least, backend, &slid[at], tiles);
            }
        }
    }
    least
}

/// The board with each new tile that can come, and its chance.
pub(super) fn next_boards(afterstate: &Grid) -> impl Iterator<Item = (Grid, f64)> {
    afterstate.spawns().map(|(spawn, chance)| (afterstate.with(spawn.cell.into(), spawn.exponent()), chance))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Size};

    fn by_every_line(afterstate: &Grid, tiles: usize) -> f64 {
        let later = |after: Grid| if tiles > 1 { by_every_line(&after, tiles - 1) } else { 0.0 };
        let least = |board: Grid| board.afterstates().into_iter().flatten().map(later).fold(1.0, f64::min);
        next_boards(afterstate).map(|(board, chance)| chance * least(board)).sum()
    }

    #[test]
    fn the_lines_left_out_do_not_change_the_chance_of_death() {
        let mut random = fastrand::Rng::with_seed(1);
        for size in Size::ALL {
            let mut in_doubt = 0;
            for seed in 0..10 {
                let mut game = Game::of_size(size, seed);
                while let Some(direction) = random.choice(Vec::from_iter(game.board().legal_moves())) {
                    game.play(direction);
                }
                let last = game.history().rev().take(4).flat_map(|(board, _)| board.afterstates());
                for (afterstate, tiles) in last.flatten().zip((1..=4).cycle()) {
                    let death = by_every_line(&afterstate, tiles);
                    assert!((death_within(&afterstate, tiles) - death).abs() < 1e-12, "{afterstate:?}");
                    in_doubt += usize::from(death > 0.0 && death < 1.0);
                }
            }
            assert!(in_doubt >= 10, "{size:?}: {in_doubt}");
        }
    }
}
