//! From the net's risks on a board to what players ask: the chance of going on, of a tile, and the points to come.

pub mod forecast;
pub mod signs;

use forecast::{Hazards, Span};
use signs::Setting;

use crate::board::MAX_EXPONENT;
use crate::hint::death_within;
use crate::net::shape::STAGE_SUM;
use crate::search::Risks;
use crate::{Board, Net, Spawn, Values};

/// In a game, a 2 and a 4 come in such shares that each point of tile sum leaves out this many of score.
const POINTS_SKIPPED: f64 = 4.0 * Spawn::chance(true) / (2.0 + 2.0 * Spawn::chance(true));
/// Games end about this many points before a stage does.
const LAST_STRETCH: u32 = 64;
/// Below this risk, a search for a certain end could change no figure that is shown.
const NOTABLE_RISK: f32 = 0.005;
/// The least risk above the baseline, and the least hope, of a board on which the net may be far out.
const UNSURE: [f32; 2] = [0.1, 0.02];

/// What lies ahead after each move on one board, if the level `fast` plays on.
///
/// All its figures rank the moves as their risks do.
pub(crate) struct Outlook<'a> {
    net: &'a Net,
    board: Board,
    setting: Setting,
    risks: Risks,
    moves: [Option<Hazards>; 4],
}

impl Net {
    /// The outlook of a board whose moves have these raw risks. It counts exactly the chance that one of the next
    /// `tiles` new tiles ends the game, and leaves only the rest of a risk to the forecast.
    pub(crate) fn outlook(&self, board: &Board, risks: Risks, tiles: usize) -> Outlook<'_> {
        let setting = Setting::new(self, board);
        let rates = self.forecast().map(|forecast| setting.rates(forecast));
        let mut order = Vec::from_iter((0..4).filter_map(|at| Some((risks[at]?, at))));
        order.sort_by(|a, b| a.0.total_cmp(&b.0));

        let (afterstates, mut moves, mut least) = (board.afterstates(), [None; 4], Hazards::default());
        for (risk, at) in order {
            let tiles = if risk < NOTABLE_RISK { 1 } else { tiles };
            // A search that saw the death has it in its risk. One that ends at a goal rightly leaves it out.
            let death = afterstates[at].map_or(0.0, |it| death_within(&it, tiles)).min(risk.into());
            let rest = ((f64::from(risk) - death) / (1.0 - death).max(f64::EPSILON)) as f32;
            let rest = rest.max(setting.floor.min(risk));
            let mut hazards =
                rates.map_or_else(|| setting.by_curve(self, rest), |it| setting.hazards(&it, rest));
            hazards[..Span::Onward as usize].iter_mut().for_each(|hazard| *hazard -= libm::log1p(-death));
            // A touch of the risk keeps the moves in their order.
            least = std::array::from_fn(|span| hazards[span].max(least[span]));
            moves[at] = Some(least.map(|hazard| hazard * (1.0 + 1e-6 * f64::from(risk))));
        }
        Outlook { net: self, board: *board, setting, risks, moves }
    }
}

impl Outlook<'_> {
    fn each(&self, figure: impl Fn(&Hazards) -> f64) -> Values {
        Values(self.moves.map(|hazards| hazards.as_ref().map(&figure)))
    }

    /// The chance of still being in the game [`Net::HORIZON`] moves later.
    pub fn survival(&self) -> Values {
        self.each(|hazards| libm::exp(-hazards[Span::Horizon as usize]))
    }

    /// The chance of making a tile that the board does not hold yet.
    pub fn chances(&self, tile: u32) -> Values {
        // A move adds at most 4 to the tile sum.
        let is_far = tile > self.board.sum() + 4 * Net::HORIZON as u32;
        let chances = self.each(|hazards| {
            let hazard = hazards[Span::Stage as usize] + self.onward_hazard(hazards, tile);
            libm::exp(-if is_far { hazard.max(hazards[Span::Horizon as usize]) } else { hazard })
        });
        self.with_sure(chances, tile)
    }

    /// The chance of making the tile, given a truer chance of making the next merge of large tiles.
    pub fn chances_after(&self, stage: Values, tile: u32) -> Values {
        let hazards = self.moves.iter().flatten().map(|hazards| self.onward_hazard(hazards, tile));
        let onward = libm::exp(-hazards.fold(f64::INFINITY, f64::min));
        self.with_sure(Values(stage.0.map(|chance| Some(chance? * onward))), tile)
    }

    fn with_sure(&self, chances: Values, tile: u32) -> Values {
        Values::from_fn(|direction| match self.board.slide(direction)?.board.max_tile() >= tile {
            true => Some(1.0),
            false => chances.get(direction),
        })
    }

    fn onward_hazard(&self, hazards: &Hazards, tile: u32) -> f64 {
        match tile {
            _ if tile > 1 << MAX_EXPONENT => f64::INFINITY,
            _ if tile <= self.setting.merge => 0.0,
            _ => hazards[Span::Onward as usize] + self.net.usual_hazard(self.setting.tile, tile),
        }
    }

    /// The points to expect from this board to the end of the game, those of the move included.
    pub fn points(&self) -> Values {
        self.points_after(self.each(|hazards| libm::exp(-hazards[Span::Stage as usize])))
    }

    /// The same, given each move's chance of making the next merge of large tiles.
    pub fn points_after(&self, stage: Values) -> Values {
        let Setting { merge, tile, .. } = self.setting;
        let (sum, built) = (self.board.sum(), f64::from(self.board.points_built()));
        let gained_at = |end: u32| {
            let tiles = (1..=MAX_EXPONENT + 1).filter(|exponent| end >> exponent & 1 == 1);
            let points = tiles.map(|exponent| f64::from(exponent - 1) * f64::from(1u32 << exponent));
            (points.sum::<f64>() - built - POINTS_SKIPPED * (f64::from(end) - f64::from(sum))).max(0.0)
        };
        let usual = self.net.usual_hazard(merge, tile);
        Values::from_fn(|direction| {
            let (mut alive, hazards) = (stage.get(direction)?, self.moves[direction as usize]?);
            // A game that ends within the horizon has little more than the move's own points.
            let soon = (-libm::expm1(-hazards[Span::Horizon as usize])).min(1.0 - alive);
            let mut points = soon * f64::from(self.board.slide(direction)?.points)
                + (1.0 - alive - soon) * gained_at(sum.max((sum + merge - LAST_STRETCH) / 2));
            for end in (merge + STAGE_SUM..2 << MAX_EXPONENT).step_by(STAGE_SUM as usize) {
                let hazard = self.net.usual_hazard(end - STAGE_SUM, end);
                // Up to the next tile, this board's own hazard is spread as the usual one is.
                let scale =
                    if end <= tile && usual > 0.0 { hazards[Span::Onward as usize] / usual } else { 1.0 };
                let dying = -alive * libm::expm1(-scale * hazard);
                points += dying * gained_at(end - LAST_STRETCH);
                alive -= dying;
            }
            Some(points)
        })
    }

    /// Whether this is a hard endgame, where the solver's chance may differ much from the net's.
    pub fn is_unsure(&self) -> bool {
        let least = self.risks.into_iter().flatten().fold(1.0, f32::min);
        self.setting.is_endgame && self.setting.excess(least) >= UNSURE[0] && 1.0 - least >= UNSURE[1]
    }
}
