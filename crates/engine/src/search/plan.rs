//! Which lines a search follows.

use crate::Board;
use crate::net::risk::{LOGIT_ONE, risk};

/// The gaps in log-odds at which a first move, and a later one, count for a quarter of the best.
const FIRST_MOVE_SCALE: f32 = 0.4;
const REPLY_SCALE: f32 = 0.12;
/// Even an obvious move gets a glance when the risk is high: on a strange board the net can miss a death.
const OBVIOUS_MOVE_REACH: f32 = 0.03;

/// Which lines a search follows.
///
/// Every afterstate has a *reach*: about the chance that play gets there. The search looks past an
/// afterstate while its reach, or its reach times its doubt, is above a threshold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    /// Moves to look at, the first included, or `None` to let the threshold end each line.
    pub depth: Option<u8>,
    /// A tile whose making ends a line as a sure success.
    goal: Option<u32>,
    threshold: f32,
    /// Whether to spend only where the choice is close and the outcome in doubt.
    thrifty: bool,
}

impl Plan {
    /// The plan of the level `fast`.
    pub const FAST: Plan = Plan::where_risky(2.5e-3);

    /// Every line, to a fixed depth.
    pub fn to_depth(depth: u8) -> Plan {
        Plan { depth: Some(depth), goal: None, threshold: 0.0, thrifty: false }
    }

    /// The likely lines after every legal move alike.
    pub const fn where_likely(threshold: f32) -> Plan {
        Plan { depth: None, goal: None, threshold, thrifty: false }
    }

    /// The likely and risky lines, after the moves that might be best.
    pub const fn where_risky(threshold: f32) -> Plan {
        Plan { thrifty: true, ..Plan::where_likely(threshold) }
    }

    /// The same with its threshold multiplied by this.
    pub fn scaled(self, thrift: f32) -> Plan {
        Plan { threshold: self.threshold * thrift, ..self }
    }

    pub fn with_goal(self, goal: Option<u32>) -> Plan {
        Plan { goal, ..self }
    }

    /// The risk of an afterstate before any search. One that holds the goal has none, and the least logit.
    #[inline]
    pub fn risk(&self, afterstate: &Board, logit: &mut i32, floor: f32, death: f32) -> f32 {
        if self.goal.is_some_and(|tile| afterstate.max_tile() >= tile) {
            *logit = i32::MIN;
            return 0.0;
        }
        floor + (death - floor) * risk(*logit)
    }

    /// The reach of each first move, given the net's logits for the legal ones.
    pub fn first_reaches(&self, logits: &[i32]) -> [f32; 4] {
        let mut reaches = [1.0; 4];
        if self.thrifty {
            // The best move matters as much as its nearest rival does, and each other by its own gap.
            for (at, reach) in reaches.iter_mut().enumerate().take(logits.len()) {
                let rivals = logits.iter().enumerate().filter(|&(other, _)| other != at);
                let rival = rivals.map(|(_, &logit)| logit).min();
                *reach = rival.map_or(0.0, |rival| {
                    let least = if logits[at] < rival { OBVIOUS_MOVE_REACH } else { 0.0 };
                    closeness(logits[at], rival, FIRST_MOVE_SCALE).max(least)
                });
            }
        }
        reaches
    }

    /// How a board's reach is shared among its moves, given a move's logit and the best one.
    #[inline]
    pub fn share(logit: i32, best: i32) -> f32 {
        closeness(logit, best, REPLY_SCALE)
    }

    /// Whether to look past an afterstate. No search can lower the `floor` of its risk.
    #[inline]
    pub fn follows(&self, reach: f32, risk: f32, floor: f32) -> bool {
        let doubt = if self.thrifty { (risk - floor) * (1.0 - risk) } else { 1.0 };
        risk > 0.0 && reach * doubt >= self.threshold
    }
}

/// 1 for equal logits, and a quarter for those `scale` apart.
#[inline]
pub fn closeness(logit: i32, other: i32, scale: f32) -> f32 {
    let gap = (logit as f32 - other as f32) * (1.0 / (scale * LOGIT_ONE as f32));
    let wide = 1.0 + gap * gap;
    1.0 / (wide * wide)
}
