//! What a forecast is told about a board. None of it depends on the move, so the moves keep their order.

use std::array::from_fn;

use super::Forecaster;
use super::forecast::{Forecast, Hazards, KNOTS, Rates, SPANS, Span, TERMS};
use crate::backend::Backend;
use crate::endgame::Target;
use crate::hint::death_within;
use crate::net::order::Order;
use crate::net::shape::{STAGE_SUM, large_tiles};
use crate::search::LEAST_RISK;
use crate::{Board, Goal, Grid, Net};

/// The number of signs.
pub const SIGNS: usize = 17;
/// Facts about a board, each of about the size of 1.
pub type Signs = [f32; SIGNS];

/// Added to a usual hazard, so that a forecast can find some danger where usual games have none.
const LEAST_HAZARD: f64 = 1e-3;
/// Below this risk, a search for a certain end could change no figure that is shown.
const NOTABLE_RISK: f32 = 0.005;
/// With this many tiles from 256 up, a board is short of room.
const ENDGAME_TILES: usize = 4;

/// Where a board stands in its game.
pub struct Setting {
    /// What the large tiles will add up to after their next merge.
    pub merge: u32,
    /// The next largest tile.
    pub tile: u32,
    /// What a forecast reads.
    pub signs: Signs,
    pub(crate) is_endgame: bool,
    /// Whether the large tiles lie as they do in the net's own games.
    pub(crate) is_in_order: bool,
    /// The baseline's part of a risk.
    pub(crate) floor: f32,
    /// The hazards of a usual board with this tile sum.
    pub(crate) usual: Hazards,
}

impl Setting {
    /// The setting of a board.
    pub fn new(net: &Net, board: &Board) -> Setting {
        let (sum, target) = (board.sum(), Target::after(board, Goal::Survive));
        let (merge, tile) = (target.sum(), Goal::Survive.target(board));
        let floor = net.baseline().floor(sum, sum);
        let [horizon, stage] = [floor, net.baseline().between(sum, merge)].map(|risk| hazard(risk.into()));
        let usual = [horizon, stage, net.usual_hazard(merge, tile)];

        let view = Backend::fastest().view(board);
        let from = |exponent: u8| board.exponents().iter().filter(|&&it| it >= exponent).count();
        let (large, left) = (large_tiles(sum), merge.saturating_sub(sum) as f32);
        let flag = |is_so: bool| f32::from(is_so) - 0.5;
        let disorder = Order::LARGE.disorder(&view);
        let signs = [
            1.0,
            large as f32 / 2.0 - 1.5,
            flag(large >= 4),
            flag(large >= 5),
            flag(large >= 6),
            left / 512.0 - 1.0,
            libm::logf(left + 16.0) - 5.5,
            (target.tile() / STAGE_SUM).ilog2().min(4) as f32 / 2.0 - 1.0,
            scaled(usual[0]),
            scaled(usual[1]),
            scaled(usual[2]),
            from(1) as f32 / 3.0 - 4.0,
            from(5) as f32 / 2.0 - 3.5,
            from(8) as f32 / 2.0 - 2.5,
            disorder - 1.0,
            Order::wanted_at(sum).disorder(&view) - 1.0,
            flag(view.iter().all(|&code| code <= view[0])),
        ];
        Setting {
            merge,
            tile,
            signs,
            is_endgame: from(8) >= ENDGAME_TILES,
            is_in_order: disorder == 0.0,
            floor,
            usual,
        }
    }

    /// The part of a risk that lies above the baseline.
    pub(super) fn excess(&self, risk: f32) -> f32 {
        ((risk - self.floor) / (1.0 - self.floor)).clamp(0.0, 1.0)
    }

    /// The exact chance that one of the next `tiles` new tiles ends the game after a move with this risk, and the
    /// risk that is left if none does. The search that gave the risk may have ended at a `goal`.
    pub fn split(&self, afterstate: &Grid, risk: f32, tiles: usize, goal: Option<u32>) -> (f64, f32) {
        let death = death_within(afterstate, if risk < NOTABLE_RISK { 1 } else { tiles });
        // A search rightly leaves out a death that comes after its goal. Any other it has only missed.
        let is_goal_near = goal.is_some_and(|tile| tile <= afterstate.sum() + 4 * tiles as u32);
        let death = if is_goal_near { death.min(risk.into()) } else { death };
        let rest = ((f64::from(risk) - death) / (1.0 - death).max(f64::EPSILON)) as f32;
        (death, rest.max(self.floor.min(risk)))
    }

    /// What a forecast's rates multiply, for a move with this risk.
    pub fn terms(&self, risk: f32) -> [[f64; TERMS]; SPANS] {
        let own = hazard(self.excess(risk).into());
        // Only a search that finds its goal gets below the baseline.
        let share = f64::from((risk - LEAST_RISK).max(0.0) / self.floor.max(1e-6)).min(1.0);
        self.usual.map(|usual| {
            from_fn(|term| match term.checked_sub(1) {
                None => share * (usual + LEAST_HAZARD),
                Some(at) => (own.min(*KNOTS.get(at + 1).unwrap_or(&f64::INFINITY)) - KNOTS[at]).max(0.0),
            })
        })
    }

    /// A forecast's rates on this board.
    pub(super) fn rates(&self, forecast: &Forecast) -> Rates {
        let mut rates = forecast.rates(&self.signs);
        // Whole games measure the way on from a board in order far better than the fit can.
        if self.is_in_order {
            rates[Span::Onward as usize][0] = 1.0;
        }
        rates
    }

    /// The hazards of a move with this risk.
    pub fn hazards(&self, rates: &Rates, risk: f32) -> Hazards {
        let terms = self.terms(risk);
        from_fn(|span| rates[span].iter().zip(terms[span]).map(|(rate, term)| rate * term).sum())
    }

    /// The same for a net that has no forecast, and only one curve for all boards.
    pub(super) fn by_curve(&self, net: &impl Forecaster, risk: f32) -> Hazards {
        let [horizon, excess] = [risk, self.excess(risk)].map(|risk| hazard(1.0 - net.survival(risk)));
        [horizon, excess + self.usual[1], self.usual[2]]
    }
}

/// A hazard as a sign.
pub(crate) fn scaled(hazard: f64) -> f32 {
    libm::logf((hazard + LEAST_HAZARD) as f32) / 2.0 + 2.0
}

pub(crate) fn hazard(chance_of_dying: f64) -> f64 {
    -libm::log1p(-chance_of_dying)
}
