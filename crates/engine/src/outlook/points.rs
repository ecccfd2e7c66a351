//! The points to expect on 4×4, from the chance of getting through each stage.

use super::forecast::Span;
use super::signs::Setting;
use super::{Outlook, POINTS_SKIPPED};
use crate::Values;
use crate::board::MAX_EXPONENT;
use crate::net::shape::STAGE_SUM;

/// Games end about this many points before a stage does.
const LAST_STRETCH: u32 = 64;

impl Outlook<'_> {
    /// The points to expect after each move, given its chance of making the next merge of large tiles.
    pub(crate) fn points_after(&self, stage: Values) -> Values {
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
}
