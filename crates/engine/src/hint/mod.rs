//! Advice as a person is given it: a figure, a grade and a reason for each move.

mod danger;
mod fact;
mod figures;
mod habit;
mod reason;
mod second_look;
mod shape;
mod words;

pub(crate) use danger::death_within;
pub use fact::JAM_MOVES;
use habit::Breach;
use reason::Claim;
pub use reason::Reason;
pub use second_look::SecondLook;

use crate::{Advice, Direction, Grid, Language, Meaning, Position, Simulated, Standing, say};

/// A player's advice on a board, explained.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The board.
    pub board: Grid,
    /// What the player makes of it.
    pub advice: Advice,
    /// The chances at the person's own skill, once they have been simulated.
    pub simulated: Option<Simulated>,
}

impl Hint {
    /// Explains advice that was given on this board.
    pub fn new(board: &impl Position, advice: Advice) -> Hint {
        Hint { board: board.grid(), advice, simulated: None }
    }

    /// Why a move is better than the next best, or worse than the best.
    ///
    /// A move that is rated well though it breaks a habit of the strategy page always has a reason, which says both.
    pub fn reason(&self, direction: Direction) -> Option<Reason> {
        // These values do not judge a board, so no fact about one is their reason.
        if matches!(self.advice.meaning, Meaning::Points | Meaning::Random) {
            return None;
        }
        let (ranked, standing) = (self.ranked(), self.advice.standing(direction)?);
        if ranked.len() == 1 {
            return Some(Reason(Claim::OnlyMove(direction)));
        }
        if let Some(breach) = self.excused(direction) {
            let rival = ranked.iter().copied().find(|&other| Breach::of(&self.board, other).is_none());
            return Some(Reason::despite(&self.board, direction, breach, rival));
        }
        let is_worse = |other: &Direction| self.advice.standing(*other) != Some(Standing::Best);
        match standing {
            Standing::Best => (ranked.into_iter().filter(is_worse))
                .find_map(|worse| Reason::between(&self.board, direction, worse)),
            _ => Reason::between(&self.board, ranked[0], direction),
        }
    }

    /// Each reason once, with the best of the moves that it is given for. The best move's comes first.
    pub fn reasons(&self) -> Vec<(Direction, Reason)> {
        let mut reasons: Vec<(Direction, Reason)> = Vec::new();
        for direction in self.ranked() {
            let is_new = |reason: &Reason| reasons.iter().all(|(_, other)| other != reason);
            reasons.extend(self.reason(direction).filter(is_new).map(|reason| (direction, reason)));
        }
        reasons
    }

    /// A word or two on a legal move: its standing, unless that would call a bad habit good.
    pub fn label(&self, direction: Direction, language: Language) -> Option<&'static str> {
        Some(match (self.advice.standing(direction)?, self.excused(direction)) {
            (Standing::Good, Some(Breach::Corner { .. })) => say!(language, off_corner),
            (Standing::Good, Some(Breach::Edge { .. })) => say!(language, off_edge),
            (standing, _) => standing.describe(language),
        })
    }

    /// The habit that a move breaks, if the move is rated well.
    fn excused(&self, direction: Direction) -> Option<Breach> {
        let is_good = matches!(self.advice.standing(direction)?, Standing::Best | Standing::Good);
        Breach::of(&self.board, direction).filter(|_| is_good)
    }

    /// The legal moves, from the best down.
    fn ranked(&self) -> Vec<Direction> {
        let mut moves: Vec<_> = self.advice.values.iter().collect();
        moves.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        moves.into_iter().map(|(direction, _)| direction).collect()
    }
}
