//! A second opinion on an endgame's costliest moves, from the endgame solver.

use serde::{Deserialize, Serialize};

use super::judge::{Judge, Judged};
use super::rounded_chance;
use crate::{Direction, Endgame, Net, PlayerSettings};

/// An endgame is checked once this many of its costliest moves have all been solved.
const COSTLIEST: usize = 5;
/// Each move that the solver clears lets another in among those, so there is a limit.
const MOST_SOLVES: usize = 10;
/// A move that cost less than this, in chance and in risk, is within the solver's own error.
const LEAST_FALL: f64 = 0.005;

/// What the endgame solver made of one move's board.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Check {
    /// Which move it was, from 1.
    #[serde(rename = "move")]
    pub number: usize,
    /// The chance of the target after up, right, down and left; `None` where the move is illegal.
    pub chances: [Option<f64>; 4],
}

/// A game has no endgame for the tile that was to be checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoSuchEndgame {
    pub(crate) target: u32,
    pub(crate) targets: Vec<u32>,
}

/// The check of one endgame, in progress.
pub(super) struct Checking {
    pub target: u32,
    pub checks: Vec<Check>,
    /// What an earlier review found, which is not solved again.
    known: Vec<Check>,
    settings: PlayerSettings,
    solving: Option<(usize, Endgame)>,
    is_done: bool,
}

impl Checking {
    pub fn new(target: u32, net: Net, known: Vec<Check>) -> Checking {
        let settings = PlayerSettings { net: Some(net), ..PlayerSettings::default() };
        Checking { target, checks: Vec::new(), known, settings, solving: None, is_done: false }
    }

    /// The share of the most work that it can take, which is 1 only when it is done.
    pub fn progress(&self) -> f64 {
        let solving = self.solving.as_ref().map_or(0.0, |(_, endgame)| endgame.progress());
        if self.is_done { 1.0 } else { (self.checks.len() as f64 + solving) / (MOST_SOLVES + 1) as f64 }
    }

    /// Works for a few milliseconds, and changes the verdicts as the solver finds.
    pub fn work(&mut self, judge: &mut Judge, judged: &mut [Judged]) {
        let check = if let Some((number, endgame)) = &mut self.solving {
            if endgame.work() {
                return;
            }
            let advice = endgame.advice();
            Check {
                number: *number,
                chances: Direction::ALL.map(|way| advice.chance(way).map(rounded_chance)),
            }
        } else {
            let Some(number) = self.next_suspect(judged) else { return self.is_done = true };
            let Some(&known) = self.known.iter().find(|check| check.number == number) else {
                let endgame = Endgame::new(
                    &self.settings,
                    &judged[number - 1].board.board().expect("only 4×4 has endgames"),
                );
                return self.solving = Some((number, endgame.expect("the settings have a net")));
            };
            known
        };
        judge.overrule(&mut judged[check.number - 1], &check);
        self.checks.push(check);
        self.solving = None;
    }

    fn next_suspect(&self, judged: &[Judged]) -> Option<usize> {
        let sizes = (1..).zip(judged).filter(|(_, judged)| judged.verdict.target == self.target);
        let sizes = sizes.map(|(number, judged)| (number, judged.verdict.fall().size()));
        let mut suspects = Vec::from_iter(sizes.filter(|&(_, size)| size >= LEAST_FALL));
        suspects.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut costliest = suspects.into_iter().take(COSTLIEST).map(|(number, _)| number);
        let unsolved = costliest.find(|&number| self.checks.iter().all(|check| check.number != number));
        unsolved.filter(|_| self.checks.len() < MOST_SOLVES)
    }
}
