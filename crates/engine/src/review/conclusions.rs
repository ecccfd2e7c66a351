//! What the verdicts on a game's moves add up to.

use super::judge::{Choice, Judged};
use super::kind::{LARGE, classify, in_corner};
use super::{Mistake, MistakeKind, Verdict, rounded};
use crate::grade::{Grade, capped, log_odds};

const KEY_MOMENTS: usize = 3;
const DECISIVE_WEIGHT: f64 = 4.0;
const HURRIED_MS: u32 = 1000;

/// Of all that the worst moves would have cost, the percentage that was not lost.
pub(super) fn accuracy(judged: &[Judged]) -> Option<f64> {
    let total =
        |cost: fn(&Choice) -> f64| judged.iter().map(|judged| capped(cost(&judged.choice))).sum::<f64>();
    let (lost, at_stake) = (total(Choice::cost), total(Choice::stake));
    (at_stake > 0.0).then(|| rounded(100.0 * (1.0 - lost / at_stake)))
}

pub(super) fn corner_share(judged: &[Judged]) -> Option<f64> {
    let boards = || judged.iter().map(|judged| judged.board).filter(|board| board.max_tile() >= LARGE);
    let (held, all) = (boards().filter(|board| in_corner(board, board.max_tile())).count(), boards().count());
    (all > 0).then(|| rounded(held as f64 / all as f64))
}

pub(super) fn mistakes(judged: &[Judged], times_ms: &[Option<u32>], is_lost: bool) -> Vec<Mistake> {
    let mut times: Vec<u32> = times_ms.iter().flatten().copied().collect();
    times.sort_unstable();
    // Some sites write 0 for a time that they do not know.
    let is_quick = |time: u32| (1..HURRIED_MS).contains(&time) && time <= times[times.len() / 2];
    // Going backwards, this is the safest that the game ever was again.
    let mut safest_later = f64::INFINITY;
    let mut mistakes = Vec::new();
    for (at, Judged { board, turn, choice, verdict }) in judged.iter().enumerate().rev() {
        let Verdict { played, best, cost, risk, best_risk, .. } = *verdict;
        if let Some(grade) = Grade::of(cost) {
            let (kind, tile) = classify(board, *turn, best);
            mistakes.push(Mistake {
                number: at + 1,
                board: *board,
                played,
                best,
                grade,
                kind,
                tile,
                cost,
                risk,
                best_risk,
                hurried: kind == MistakeKind::Crowded && times_ms[at].is_some_and(is_quick),
                decisive: is_lost && safest_later > log_odds(choice.best_risk) + cost / 2.0,
            });
        }
        safest_later = safest_later.min(log_odds(choice.best_risk));
    }
    mistakes.reverse();
    mistakes
}

pub(super) fn habit(mistakes: &[Mistake]) -> Option<MistakeKind> {
    let of_kind = |kind| mistakes.iter().filter(move |mistake| mistake.kind == kind);
    let costs = MistakeKind::HABITS
        .map(|kind| (kind, of_kind(kind).map(|mistake| capped(mistake.cost)).sum::<f64>()));
    let (kind, cost) = costs.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    (cost >= Grade::Mistake.least_cost()).then_some(kind)
}

/// The mistakes that weigh most: by their cost, by how much hope there was to lose, and by whether they lasted.
pub(super) fn key_moments(mistakes: &[Mistake]) -> Vec<usize> {
    let weight = |mistake: &Mistake| {
        mistake.cost * (1.0 - mistake.best_risk) * if mistake.decisive { DECISIVE_WEIGHT } else { 1.0 }
    };
    let mut ranked: Vec<&Mistake> = mistakes.iter().collect();
    ranked.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    let mut moments: Vec<usize> = ranked.iter().take(KEY_MOMENTS).map(|mistake| mistake.number).collect();
    // The last moves of a lost game cost the most, but the player must also see where it began.
    if let Some(first) = mistakes.iter().find(|mistake| mistake.decisive)
        && !moments.contains(&first.number)
    {
        moments[KEY_MOMENTS - 1] = first.number;
    }
    moments
}
