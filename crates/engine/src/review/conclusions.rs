//! What the verdicts on a game's moves add up to.

use super::judge::Judged;
use super::kind::{LARGE, classify, in_corner};
use super::{Mistake, MistakeKind, Verdict, is_expert, rounded};
use crate::grade::{self, GRADED_RISE, Grade, capped, log_odds};
use crate::{Grid, Position};

const HURRIED_MS: u32 = 1000;
/// A danger has passed once no more than this share of the added risk is left.
const PASSED: f64 = 0.25;

pub(super) fn accuracy(judged: &[Judged]) -> Option<f64> {
    grade::accuracy(judged.iter().map(|judged| (judged.choice.cost(), judged.choice.stake()))).map(rounded)
}

pub(super) fn corner_share(judged: &[Judged]) -> Option<f64> {
    let boards = || judged.iter().map(|judged| judged.board).filter(|board| board.max_tile() >= LARGE);
    let (held, all) = (boards().filter(|board| in_corner(board, board.max_tile())).count(), boards().count());
    (all > 0).then(|| rounded(held as f64 / all as f64))
}

/// The mistakes of a game that ended on the board `last`.
pub(super) fn mistakes<B: Position>(
    judged: &[Judged],
    times_ms: &[Option<u32>],
    last: &Grid,
) -> Vec<Mistake<B>> {
    let mut times: Vec<u32> = times_ms.iter().flatten().copied().collect();
    times.sort_unstable();
    // Some sites write 0 for a time that they do not know.
    let is_quick = |time: u32| (1..HURRIED_MS).contains(&time) && time <= times[times.len() / 2];
    // Going backwards, this is the safest that the game ever was again: as raw log-odds, and as a risk.
    let (mut least_odds, mut least_risk) = (f64::INFINITY, f64::INFINITY);
    let mut mistakes = Vec::new();
    for (at, judged @ Judged { board, turn, choice, verdict }) in judged.iter().enumerate().rev() {
        let Verdict { played, best, cost, risk, best_risk, target, chance, best_chance, .. } = *verdict;
        if let Some(grade) = judged.grade() {
            let (kind, tile) = classify(board, *turn, best);
            let is_made_up = least_odds <= log_odds(choice.best_risk) + cost / 2.0;
            let rise = risk - best_risk;
            mistakes.push(Mistake {
                number: at + 1,
                board: B::from_grid(*board).expect("it came from a game of that type"),
                played,
                best,
                grade,
                kind,
                tile,
                cost,
                risk,
                best_risk,
                hurried: kind == MistakeKind::Crowded && times_ms[at].is_some_and(is_quick),
                decisive: last.is_over() && !is_made_up,
                target,
                chance,
                best_chance,
                sound: choice.sound(),
                escaped: is_made_up && rise >= GRADED_RISE && least_risk <= best_risk + PASSED * rise,
                expert: is_expert(last),
            });
        }
        (least_odds, least_risk) = (least_odds.min(log_odds(choice.best_risk)), least_risk.min(best_risk));
    }
    mistakes.reverse();
    mistakes
}

pub(super) fn habit<B>(mistakes: &[Mistake<B>]) -> Option<MistakeKind> {
    let costs = MistakeKind::HABITS.map(|kind| (kind, cost_of_kind(mistakes, kind)));
    let (kind, cost) = costs.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    (cost >= Grade::Mistake.least_cost()).then_some(kind)
}

pub(super) fn cost_of_kind<B>(mistakes: &[Mistake<B>], kind: MistakeKind) -> f64 {
    mistakes.iter().filter(|mistake| mistake.kind == kind).map(|mistake| capped(mistake.cost)).sum()
}
