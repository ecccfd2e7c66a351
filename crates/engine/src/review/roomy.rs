//! The judge of 5×5, which has no net.

use super::{Care, Evaluator};
use crate::classic::{ClassicPlayer, Options};
use crate::hint::{JAM_MOVES, death_within};
use crate::{Effort, Goal, Grid, Player, Values};

/// The risk that stands for the classic player's own choice, on a board that cannot jam.
const LEAST_RISK: f64 = 1e-4;
/// On a full board, a move that the classic player rates this much lower has e times the risk. An open one forgives more.
const RATING_SCALE: f64 = 1000.0;
/// No rating alone makes a risk larger than this.
const MOST_RISK: f64 = 0.01;

/// Grades by the classic player's ratings, which are a rule of thumb. Its chances count only the jams, which are exact.
pub(crate) struct RoomyEvaluator {
    /// For every move, and for those that look bad.
    players: [ClassicPlayer<Grid>; 2],
}

impl RoomyEvaluator {
    pub fn new() -> RoomyEvaluator {
        let player = |depth| ClassicPlayer::new(Options::default(), Effort::Depth(depth), Goal::Survive);
        RoomyEvaluator { players: [2, 4].map(|depth| player(depth).expect("the depths are valid")) }
    }

    /// The risks that a classic player's ratings stand for.
    pub fn risks_by(player: &mut dyn Player, board: &Grid) -> Values {
        let ratings = player.advise_on(board).map(|advice| advice.values).unwrap_or_default();
        let jams = jams(board, JAM_MOVES);
        let best = ratings.iter().map(|(_, rating)| rating).fold(f64::MIN, f64::max);
        let fullness = 1.0 - board.empty_cells().len() as f64 / board.size().cells() as f64;
        Values::from_fn(|direction| {
            let cost = (best - ratings.get(direction)?) / RATING_SCALE * fullness * fullness;
            let jam = jams.get(direction)?;
            Some(jam + (1.0 - jam) * (LEAST_RISK * libm::exp(cost)).min(MOST_RISK))
        })
    }
}

fn jams(board: &Grid, tiles: usize) -> Values {
    Values(board.afterstates().map(|afterstate| Some(death_within(&afterstate?, tiles))))
}

impl Evaluator for RoomyEvaluator {
    fn id(&self) -> String {
        "classic".into()
    }

    fn risks(&mut self, board: &Grid, care: Care) -> Values {
        if care == Care::Glance {
            return jams(board, 1);
        }
        RoomyEvaluator::risks_by(&mut self.players[usize::from(care == Care::Thorough)], board)
    }

    fn survival(&self, board: &Grid, _: Values) -> Values {
        Values(jams(board, JAM_MOVES).0.map(|jam| Some(1.0 - jam?)))
    }
}
