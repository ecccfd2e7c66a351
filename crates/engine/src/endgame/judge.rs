//! The risk of an afterstate that a solve does not look past.

use std::array::from_fn;

use super::target::Task;
use crate::net::risk::risk;
use crate::outlook::forecast::Span;
use crate::outlook::signs::Setting;
use crate::search::{Plan, Risks, Search, Threads};
use crate::{Board, Net};

/// The straight pieces of a [`Scale`].
const PIECES: usize = 16;
/// What the odds of a forecast risk are multiplied by. A solve picks the best of many guesses, and so favours those
/// that err on the bright side: without this, it leaves its solved lines for them, and promises more than it makes.
const WARINESS: f32 = 1.6;

/// What a success is worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Success {
    /// Everything, so that a risk is the chance of failing.
    Final,
    /// As much as the board that it leaves, since the game goes on.
    Passing,
}

pub(super) struct Judge<T> {
    pub net: Net,
    pub threads: Threads,
    pub task: T,
    pub success: Success,
}

/// From the net's risk above its baseline to a solve's risk. The knots are evenly spaced square roots.
pub(super) struct Scale([f32; PIECES + 1]);

impl Scale {
    /// The risk that even the best afterstates run before the task's end.
    pub fn floor(&self) -> f32 {
        self.0[0]
    }

    #[inline]
    fn at(&self, excess: f32) -> f32 {
        let square = excess * (PIECES * PIECES) as f32;
        let knot = (square.sqrt() as usize).min(PIECES - 1);
        let along = (square - (knot * knot) as f32) / (2 * knot + 1) as f32;
        self.0[knot] + (self.0[knot + 1] - self.0[knot]) * along
    }
}

fn above(floor: f32, excess: f32) -> f32 {
    floor + (1.0 - floor) * excess
}

impl<T: Task> Judge<T> {
    /// The scale for afterstates that have this tile sum, and are like this board.
    pub fn scale(&self, like: &Board, sum: u32) -> Scale {
        let excesses: [f32; PIECES + 1] = from_fn(|knot| (knot * knot) as f32 / (PIECES * PIECES) as f32);
        // The net's risk is that of play without search, and counts disorder, which costs only in later stages.
        let excesses = match self.net.forecast().filter(|_| self.success == Success::Final) {
            Some(forecast) => {
                let setting = Setting::new(&self.net, like);
                let rates = forecast.rates(&setting.signs);
                let hazards = excesses
                    .map(|it| setting.hazards(&rates, above(setting.floor, it))[Span::Stage as usize]);
                let excesses = hazards.map(|hazard| -libm::expm1(hazards[0] - hazard) as f32);
                excesses.map(|excess| WARINESS * excess / (1.0 + (WARINESS - 1.0) * excess))
            }
            None => excesses,
        };
        // The forecast's own floor is too low at some tile sums, where a solve would leave good lines to claim it.
        let floor = self.net.baseline().between(sum, self.task.end());
        Scale(excesses.map(|excess| above(floor, excess)))
    }

    /// The risk of an afterstate with this tile sum and logit.
    #[inline]
    pub fn risk(&self, afterstate: &Board, sum: u32, logit: i32, scale: &Scale) -> f32 {
        self.with_excess(afterstate, sum, risk(logit), scale)
    }

    #[inline]
    fn with_excess(&self, afterstate: &Board, sum: u32, excess: f32, scale: &Scale) -> f32 {
        match (self.task.is_won(afterstate, sum), self.success) {
            (None, _) => scale.at(excess),
            (Some(true), Success::Passing) => excess,
            (Some(true), Success::Final) => 0.0,
            (Some(false), _) => 1.0,
        }
    }

    /// The risk of each move on a board, by a search with this plan.
    pub fn estimate(&self, board: &Board, plan: Plan) -> Risks {
        let (sum, afterstates) = (board.sum(), board.afterstates());
        let risks = Search::new(self.net.clone()).run(board, &plan, || false).risks;
        let (floor, scale) = (self.net.baseline().floor(sum, sum), self.scale(board, sum));
        // A search may get below the baseline.
        let share = |risk: f32| if risk < floor { risk / floor } else { 1.0 };
        let excess = |risk: f32| (risk - floor).max(0.0) / (1.0 - floor);
        from_fn(|at| {
            Some(self.with_excess(&afterstates[at]?, sum, excess(risks[at]?), &scale) * share(risks[at]?))
        })
    }
}
