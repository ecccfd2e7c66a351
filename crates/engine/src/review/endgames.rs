//! A long game, cut where each new largest tile came.

use serde::{Deserialize, Serialize};

use super::judge::Judged;
use super::{Check, EndgameFormation, Mistake, conclusions, story};
use crate::{Game, Goal, Grid, Position};

const FIRST_TARGET: u32 = 2048;
const COSTLIEST: usize = 3;
/// The formation is that of the last moves, when the most large tiles must be held: about one stage.
const FORMATION_MOVES: usize = 450;

/// The play from one largest tile to the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct EndgameReview {
    /// The tile that was played for.
    pub target: u32,
    /// The number of its first move, from 1.
    pub first_move: usize,
    /// The number of its last move: the one that made the tile, or the last of the game.
    pub last_move: usize,
    /// How the large tiles lay towards its end.
    pub formation: EndgameFormation,
    /// Whether the tile was made.
    pub made: bool,
    /// The chance of making it with good play, on entering.
    pub chance: f64,
    /// As for the whole game.
    pub accuracy: Option<f64>,
    /// The numbers of its costliest mistakes, the greatest first.
    pub costliest: Vec<usize>,
    /// The time from the start of the game to its last move, if the game was timed.
    pub time_ms: Option<u64>,
    /// What the endgame solver found, if it was [asked](super::Reviewer::check_endgame).
    pub checks: Option<Vec<Check>>,
}

/// Formations and the solver are those of 4×4.
fn has_endgames(last: &Grid) -> bool {
    last.board().is_some() && last.max_tile() >= FIRST_TARGET
}

pub(super) fn targets(game: &Game<Grid>) -> Vec<u32> {
    let boards = game.history().filter(|_| has_endgames(&game.board()));
    let mut targets = Vec::from_iter(boards.map(|(board, _)| Goal::Survive.target(&board)));
    targets.dedup();
    targets
}

/// The endgames of a game that ended on the board `last`, with no checks.
pub(super) fn cut<B: Position>(
    judged: &[Judged],
    mistakes: &[Mistake<B>],
    times_ms: &[Option<u32>],
    last: &Grid,
) -> Vec<EndgameReview> {
    if !has_endgames(last) {
        return Vec::new();
    }
    let mut last_move = 0;
    let endgames = judged.chunk_by(|a, b| a.verdict.target == b.verdict.target).map(|moves| {
        let (first_move, target) = (last_move + 1, moves[0].verdict.target);
        last_move += moves.len();
        let own = story::costliest(mistakes.iter().filter(|mistake| mistake.target == target));
        EndgameReview {
            target,
            first_move,
            last_move,
            formation: EndgameFormation::of(
                Vec::from_iter(moves.iter().rev().take(FORMATION_MOVES).filter_map(|it| it.board.board()))
                    .into_iter(),
            ),
            made: last.max_tile() >= target,
            chance: moves[0].verdict.best_chance,
            accuracy: conclusions::accuracy(moves),
            costliest: own.iter().take(COSTLIEST).map(|mistake| mistake.number).collect(),
            time_ms: elapsed(&times_ms[..last_move]),
            checks: None,
        }
    });
    endgames.collect()
}

/// A pause can leave a move untimed, so a sum counts while most moves have a time.
fn elapsed(times_ms: &[Option<u32>]) -> Option<u64> {
    let known = || times_ms.iter().flatten().filter(|&&time| time > 0);
    (2 * known().count() > times_ms.len()).then(|| known().map(|&time| u64::from(time)).sum())
}
