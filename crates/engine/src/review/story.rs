//! The one story that a review tells: what lost the game, where it turned, and the moments to look at.

use serde::{Deserialize, Serialize};

use super::fall::{Fall, VISIBLE};
use super::{Mistake, Verdict};
use crate::{Grade, Net, Position};

const KEY_MOMENTS: usize = 3;
const EXPERT_KEY_MOMENTS: usize = 5;
const DECISIVE_WEIGHT: f64 = 4.0;
/// Mistakes this many moves apart, or fewer, are of one crisis.
const ONE_CRISIS: usize = 5;
/// A mistake that took this share of the chance for good counts however long the game went on.
const CRIPPLING: f64 = 0.25;

/// What lost a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum LostBy {
    /// Mistakes: without them, the loss would more likely than not have been avoided.
    Choices,
    /// The new tiles.
    Luck,
}

/// What lost a game that is over, and the number of the move at which it turned.
///
/// A risk that is doubled is more likely than not to blame for what follows. So a game is lost by choices if
/// its last mistakes that were not made up doubled the risk, or if its worst new tile struck one of them.
pub(super) fn ending<B: Position>(verdicts: &[Verdict], mistakes: &[Mistake<B>]) -> Option<(LostBy, usize)> {
    let last_stretch = verdicts.len().saturating_sub(Net::HORIZON);
    let culprits = mistakes.iter().filter(|mistake| mistake.decisive).filter_map(|mistake| {
        let fall = lasting(mistake.fall(), &verdicts[mistake.number..]);
        let is_crippling = fall.of_chance() > CRIPPLING * mistake.best_chance;
        (mistake.number > last_stretch || is_crippling).then_some((mistake, fall.size()))
    });
    let culprits = Vec::from_iter(culprits);
    let new_tiles = (last_stretch..verdicts.len()).map(|at| {
        let later = &verdicts[at + 1..];
        (at + 1, lasting(Fall::of_new_tile(&verdicts[at], later.first()), later).size())
    });
    let worst_tile = greatest(new_tiles.filter(|&(_, size)| size > 0.0));

    let cost: f64 = culprits.iter().map(|(mistake, _)| mistake.cost).sum();
    let is_struck = culprits.iter().any(|(mistake, _)| Some(mistake.number) == worst_tile);
    if cost >= Grade::Mistake.least_cost() || is_struck {
        return greatest(culprits.into_iter()).map(|mistake| (LostBy::Choices, mistake.number));
    }
    worst_tile.map(|number| (LostBy::Luck, number))
}

/// The part of a fall that the later moves never won back.
fn lasting(mut fall: Fall, later: &[Verdict]) -> Fall {
    for verdict in later {
        let chance = if verdict.target == fall.target { verdict.best_chance } else { 1.0 };
        (fall.chances[1], fall.risks[1]) =
            (fall.chances[1].max(chance), fall.risks[1].min(verdict.best_risk));
    }
    fall
}

/// The numbers of the mistakes to walk through, the greatest first.
pub(super) fn key_moments<B: Position>(mistakes: &[Mistake<B>], turning_point: Option<usize>) -> Vec<usize> {
    let largest = |size: fn(&Fall) -> f64| greatest(mistakes.iter().map(|it| (it, size(&it.fall()))));
    let turned = mistakes.iter().find(|mistake| Some(mistake.number) == turning_point);
    let always =
        [turned, costliest(mistakes).first().copied(), largest(Fall::of_chance), largest(Fall::rise_in_risk)];
    let mut moments = Vec::from_iter(always.into_iter().flatten());
    moments.sort_by_key(|mistake| mistake.number);
    moments.dedup();

    let mut ranked = Vec::from_iter(mistakes);
    ranked.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    // The last moves of a lost game cost the most, but the player must also see what led there.
    for apart in [ONE_CRISIS, 0] {
        for &mistake in &ranked {
            let wanted = if mistake.expert { EXPERT_KEY_MOMENTS } else { KEY_MOMENTS };
            if moments.len() < wanted && moments.iter().all(|it| it.number.abs_diff(mistake.number) > apart) {
                moments.push(mistake);
            }
        }
    }
    costliest(moments).iter().map(|mistake| mistake.number).collect()
}

pub(super) fn costliest<'a, B: Position>(
    mistakes: impl IntoIterator<Item = &'a Mistake<B>>,
) -> Vec<&'a Mistake<B>> {
    let mut ranked = Vec::from_iter(mistakes);
    let size = |mistake: &Mistake<B>| mistake.fall().size().max(if mistake.expert { 0.0 } else { VISIBLE });
    ranked.sort_by(|a, b| size(b).total_cmp(&size(a)).then(b.cost.total_cmp(&a.cost)));
    ranked
}

/// An expert asks what a move cost. A beginner's bad moves cost good play nearly nothing, and show only in the odds.
fn weight<B: Position>(mistake: &Mistake<B>) -> f64 {
    match mistake.expert {
        true => mistake.fall().size(),
        false => {
            mistake.cost * (1.0 - mistake.best_risk) * if mistake.decisive { DECISIVE_WEIGHT } else { 1.0 }
        }
    }
}

fn greatest<T>(sized: impl Iterator<Item = (T, f64)>) -> Option<T> {
    sized.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(it, _)| it)
}
