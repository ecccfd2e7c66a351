//! What a small net's risks mean. Its forecast has the spans of any other, but the last is that of the points.

use super::{Loaded, SmallNet};
use crate::outlook::forecast::{Forecast, Hazards, Span};
use crate::outlook::signs::{Setting, hazard, scaled};
use crate::outlook::{Forecaster, Outlook};
use crate::search::Model;
use crate::{Board, Goal, Grid, Net, Values};

/// Added to the ceiling's hazard for each span, as a net that had no teacher has a ceiling with none.
const LEAST_USUAL: Hazards = [0.003, 0.01, 0.1];

impl SmallNet {
    /// The points between an inlaid board's score and the highest that a search from it hopes for.
    #[doc(hidden)]
    pub fn points_within_reach(&self, board: &Board) -> f64 {
        let scale = self.scale(board);
        f64::from(scale.top - scale.bottom)
    }
}

impl Forecaster for SmallNet {
    fn grid(&self, board: &Board) -> Grid {
        self.inlay().grid(board)
    }

    fn board(&self, grid: &Grid) -> Option<Board> {
        (grid.size() == self.size()).then(|| self.inlay().board(grid))
    }

    fn id(&self) -> String {
        SmallNet::id(self)
    }

    fn setting(&self, board: &Board) -> Setting {
        let (grid, Loaded { ceiling, shape, .. }) = (self.grid(board), &*self.0);
        let (sum, tile, size) = (grid.sum(), Goal::Survive.target(&grid), grid.size());
        let floor = self.floor(self.scale(board), sum);
        let horizon = sum + Net::HORIZON as u32 * 22 / 10;
        let usual =
            [ceiling.between(sum, horizon), ceiling.between(sum, tile + 16), hazard(floor.min(0.99).into())];
        let usual: Hazards = std::array::from_fn(|span| usual[span] + LEAST_USUAL[span]);
        let from = |least: u32| grid.tiles().into_iter().filter(|&it| it >= least).count() as f32;
        let (room, left) =
            (f32::from(size.largest_exponent()) - tile.ilog2() as f32, tile as f32 - sum as f32);
        let is_cornered = size.corners().into_iter().any(|corner| grid.tile(corner) == grid.max_tile());
        let flag = |is_so: bool| f32::from(is_so) - 0.5;
        // A steered net's ceiling says nothing of danger, which comes before each merge of many large tiles.
        let large_at = |sum: u32| (sum / 256).count_ones() as f32 - 2.0;
        let (dangers, order) = match shape.is_steered() {
            true => (
                [large_at(sum), large_at(sum + 160), (sum % 256) as f32 / 128.0 - 1.0],
                1.0 - shape.disorder(board).sqrt(),
            ),
            false => (usual.map(scaled), flag(is_cornered)),
        };
        let signs = [
            1.0,
            room.min(6.0) / 2.0 - 1.0,
            flag(room <= 0.0),
            flag(room <= 1.0),
            flag(room <= 2.0),
            4.0 * (left / tile as f32).max(-0.25) - 1.0,
            libm::logf(left.max(0.0) + 8.0) - 4.0,
            flag(left < 16.0),
            dangers[0],
            dangers[1],
            dangers[2],
            (from(2) - size.cells() as f32) / 2.0 + 1.0,
            from(32) / 2.0 - 1.5,
            from(tile / 8) - 2.0,
            (sum >> 6).count_ones() as f32 / 2.0 - 1.0,
            flag(from(tile / 2) > 1.0),
            order,
        ];
        Setting { merge: tile, tile, signs, is_endgame: false, is_in_order: false, floor, usual }
    }

    fn forecast(&self) -> Option<&Forecast> {
        Some(&self.0.forecast)
    }

    /// A forecast's usual hazards are those from each tile to the next, by the exponent of the first.
    fn usual_hazard(&self, from: u32, to: u32) -> f64 {
        (from.ilog2()..to.ilog2()).map(|exponent| f64::from(self.0.forecast.usual[exponent as usize])).sum()
    }

    /// A risk is a share of the points, and so is near a chance of dying.
    fn survival(&self, risk: f32) -> f64 {
        1.0 - f64::from(risk)
    }

    fn points(outlook: &Outlook<SmallNet>) -> Values {
        let reach = outlook.net.points_within_reach(&outlook.board);
        outlook.each(|hazards: &Hazards| reach * libm::exp(-hazards[Span::Onward as usize]))
    }
}
