//! What a review asks about boards, and the net's answers.

use super::roomy::RoomyEvaluator;
use crate::outlook::{Forecaster, Outlook};
use crate::search::{Plan, Search};
use crate::{Board, Grid, PlayerSettings, SettingsError, Size, Values};

/// Positions that the net evaluates between pauses: some tens of milliseconds.
const STEP_WORK: u64 = 200_000;

/// Anything that can say how risky moves are, and so judge a game for a [`Reviewer`](super::Reviewer).
pub trait Evaluator: Send + Sync {
    /// A name that changes whenever its answers do. The review carries it.
    fn id(&self) -> String;

    /// The risk of each legal move, from 0 for safe to 1 for lost. Costs and grades are measured on these.
    fn risks(&mut self, board: &Grid, care: Care) -> Values;

    /// The chance of losing that a risk stands for, if the risk is not itself that chance.
    fn chance(&self, risk: f64) -> f64 {
        risk
    }

    /// Each move's chance of not losing soon, given the board's risks.
    fn survival(&self, board: &Grid, risks: Values) -> Values {
        Values::from_fn(|direction| {
            // The chance that the new tile ends the game is exact, so only the rest of the risk is calibrated.
            Some(match (board.slide(direction)?.board.sudden_death(), risks.get(direction)?) {
                (1.0.., _) => 0.0,
                (death, risk) => {
                    (1.0 - death) * (1.0 - self.chance(((risk - death) / (1.0 - death)).max(0.0)))
                }
            })
        })
    }

    /// Each move's chance of making a tile, given the board's risks. By default it is that of not losing soon.
    fn chances_of_tile(&self, board: &Grid, risks: Values, _tile: u32) -> Values {
        self.survival(board, risks)
    }

    /// Whether a step of the review has done enough work. By default a step judges one move.
    fn should_pause(&mut self) -> bool {
        true
    }
}

/// How much work a review wants spent on a board, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Care {
    /// For measuring luck, which asks about every new tile that could have come after every move.
    Glance,
    /// For every move of the game.
    Quick,
    /// For a move that looked bad at the quick search.
    Careful,
    /// For one that still looks bad.
    Thorough,
}

impl PlayerSettings {
    /// The judge for games of a size: its net, or on 5×5 the classic player.
    pub fn evaluator(&self, size: Size) -> Result<Box<dyn Evaluator>, SettingsError> {
        Ok(match size {
            Size::STANDARD => Box::new(NetEvaluator::new(self.net()?)),
            _ if size.is_small() => Box::new(NetEvaluator::new(self.small_net(size)?)),
            _ => Box::new(RoomyEvaluator::new()),
        })
    }
}

pub(super) struct NetEvaluator<N> {
    search: Search<N>,
    /// The evaluations done at the last pause.
    paused_at: u64,
}

impl<N: Forecaster> NetEvaluator<N> {
    pub fn new(net: N) -> NetEvaluator<N> {
        NetEvaluator { search: Search::new(net), paused_at: 0 }
    }

    fn board(&self, grid: &Grid) -> Board {
        self.search.net.board(grid).expect("an evaluator is asked only about boards of its size")
    }

    fn outlook(&self, board: &Grid, risks: Values) -> Outlook<'_, N> {
        Outlook::new(
            &self.search.net,
            &self.board(board),
            risks.0.map(|risk| risk.map(|risk| risk as f32)),
            1,
            None,
        )
    }
}

impl<N: Forecaster> Evaluator for NetEvaluator<N> {
    fn id(&self) -> String {
        self.search.net.id()
    }

    fn risks(&mut self, board: &Grid, care: Care) -> Values {
        let plan = match care {
            Care::Glance => Plan::to_depth(1),
            Care::Quick => Plan::to_depth(2),
            Care::Careful => Plan::where_likely(0.03),
            Care::Thorough => Plan::where_likely(0.003),
        };
        Values(self.search.run(&self.board(board), &plan, || false).risks.map(|risk| risk.map(f64::from)))
    }

    fn chance(&self, risk: f64) -> f64 {
        1.0 - self.search.net.survival(risk as f32)
    }

    fn survival(&self, board: &Grid, risks: Values) -> Values {
        self.outlook(board, risks).survival()
    }

    fn chances_of_tile(&self, board: &Grid, risks: Values, tile: u32) -> Values {
        self.outlook(board, risks).chances(tile)
    }

    fn should_pause(&mut self) -> bool {
        let is_due = self.search.evaluations - self.paused_at >= STEP_WORK;
        if is_due {
            self.paused_at = self.search.evaluations;
        }
        is_due
    }
}
