//! The risk of an afterstate that a solve does not look past.

use super::target::Task;
use crate::backend::Backend;
use crate::net::risk::risk;
use crate::search::Threads;
use crate::{Board, Net};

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

impl<T: Task> Judge<T> {
    /// The risk that even the best afterstates with this tile sum run before the task's end.
    pub fn floor(&self, sum: u32) -> f32 {
        self.net.baseline().between(sum, self.task.end())
    }

    /// The risk of an afterstate with this tile sum and logit, which is changed to match where the outcome is settled.
    #[inline]
    pub fn risk(&self, afterstate: &Board, sum: u32, logit: &mut i32, floor: f32) -> f32 {
        let settled;
        (*logit, settled) = match (self.task.is_won(afterstate, sum), self.success) {
            (None, _) => return floor + (1.0 - floor) * risk(*logit),
            (Some(true), Success::Passing) => return risk(*logit),
            (Some(true), Success::Final) => (i32::MIN, 0.0),
            (Some(false), _) => (i32::MAX, 1.0),
        };
        settled
    }

    /// The risk of one afterstate, by the net alone.
    pub fn estimate(&self, afterstate: &Board) -> f32 {
        let (mut logit, sum) = ([0], afterstate.sum());
        Backend::fastest().logits(self.net.weights(), sum, &[*afterstate], &mut logit);
        self.risk(afterstate, sum, &mut logit[0], self.floor(sum))
    }
}
