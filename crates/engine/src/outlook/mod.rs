//! From the net's risks on a board to what players ask: the chance of going on, of a tile, and the points to come.

pub mod forecast;
mod points;
pub mod signs;

use forecast::{Forecast, Hazards, SPANS, Span};
use signs::Setting;

use crate::search::{Model, Risks};
use crate::{Board, Grid, Net, Spawn, Values};

/// In a game, a 2 and a 4 come in such shares that each point of tile sum leaves out this many of score.
pub(crate) const POINTS_SKIPPED: f64 = 4.0 * Spawn::chance(true) / (2.0 + 2.0 * Spawn::chance(true));
/// The least risk above the baseline, and the least hope, of a board on which the net may be far out.
const UNSURE: [f32; 2] = [0.1, 0.02];

/// What lies ahead after each move on one board, if the level `fast` plays on.
///
/// All its figures rank the moves as their risks do.
pub struct Outlook<'a, N = Net> {
    pub(crate) net: &'a N,
    pub(crate) board: Board,
    grid: Grid,
    setting: Setting,
    risks: Risks,
    moves: [Option<Hazards>; 4],
}

/// A net that can say what its risks mean. Its boards are those of its search.
pub trait Forecaster: Model + Send + Sized {
    /// The grid that a board stands for.
    fn grid(&self, board: &Board) -> Grid;

    /// The board that stands for a grid, if that has the net's size.
    fn board(&self, grid: &Grid) -> Option<Board>;

    /// A name that changes with the net.
    fn id(&self) -> String;

    /// Where a board stands in its game.
    fn setting(&self, board: &Board) -> Setting;

    /// The model of what a risk means on each kind of board, if the net has one.
    fn forecast(&self) -> Option<&Forecast>;

    /// The hazard of usual games from the making of one tile to that of a larger one.
    fn usual_hazard(&self, from: u32, to: u32) -> f64;

    /// The chance of surviving the horizon that a risk stands for, on average over all kinds of board.
    fn survival(&self, risk: f32) -> f64;

    /// The points to expect after each move.
    fn points(outlook: &Outlook<Self>) -> Values;
}

impl Forecaster for Net {
    fn grid(&self, board: &Board) -> Grid {
        Grid::from(*board)
    }

    fn board(&self, grid: &Grid) -> Option<Board> {
        grid.board()
    }

    fn id(&self) -> String {
        Net::id(self)
    }

    fn setting(&self, board: &Board) -> Setting {
        Setting::new(self, board)
    }

    fn forecast(&self) -> Option<&Forecast> {
        Net::forecast(self)
    }

    fn usual_hazard(&self, from: u32, to: u32) -> f64 {
        Net::usual_hazard(self, from, to)
    }

    fn survival(&self, risk: f32) -> f64 {
        Net::survival(self, risk)
    }

    fn points(outlook: &Outlook) -> Values {
        outlook.points_after(outlook.each(|hazards| libm::exp(-hazards[Span::Stage as usize])))
    }
}

impl<'a, N: Forecaster> Outlook<'a, N> {
    /// The outlook of a board whose moves have these raw risks, from a search for this `goal`. It counts exactly the
    /// chance that one of the next `tiles` new tiles ends the game, and leaves only the rest of a risk to the forecast.
    pub fn new(net: &'a N, board: &Board, risks: Risks, tiles: usize, goal: Option<u32>) -> Outlook<'a, N> {
        let (setting, grid) = (net.setting(board), net.grid(board));
        let rates = net.forecast().map(|forecast| setting.rates(forecast));
        let mut order = Vec::from_iter((0..4).filter_map(|at| Some((risks[at]?, at))));
        order.sort_by(|a, b| a.0.total_cmp(&b.0));

        // A span that begins at a later merge has the death behind it.
        let spans = if setting.tile > setting.merge { Span::Onward as usize } else { SPANS };
        let (afterstates, mut moves, mut least) = (grid.afterstates(), [None; 4], Hazards::default());
        for (risk, at) in order {
            let (death, rest) =
                afterstates[at].map_or((0.0, risk), |it| setting.split(&it, risk, tiles, goal));
            let mut hazards =
                rates.map_or_else(|| setting.by_curve(net, rest), |it| setting.hazards(&it, rest));
            hazards[..spans].iter_mut().for_each(|hazard| *hazard -= libm::log1p(-death));
            // A touch of the risk keeps the moves in their order.
            least = std::array::from_fn(|span| hazards[span].max(least[span]));
            moves[at] = Some(least.map(|hazard| hazard * (1.0 + 1e-6 * f64::from(risk))));
        }
        Outlook { net, board: *board, grid, setting, risks, moves }
    }

    pub(crate) fn each(&self, figure: impl Fn(&Hazards) -> f64) -> Values {
        Values(self.moves.map(|hazards| hazards.as_ref().map(&figure)))
    }

    /// The chance of still being in the game [`Net::HORIZON`] moves later.
    pub fn survival(&self) -> Values {
        self.each(|hazards| libm::exp(-hazards[Span::Horizon as usize]))
    }

    /// The chance of making a tile that the board does not hold yet.
    pub fn chances(&self, tile: u32) -> Values {
        // A move adds at most 4 to the tile sum.
        let is_far = tile > self.grid.sum() + 4 * Net::HORIZON as u32;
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
        Values::from_fn(|direction| match self.grid.slide(direction)?.board.max_tile() >= tile {
            true => Some(1.0),
            false => chances.get(direction),
        })
    }

    fn onward_hazard(&self, hazards: &Hazards, tile: u32) -> f64 {
        match tile {
            _ if tile > self.grid.size().largest_tile() => f64::INFINITY,
            _ if tile <= self.setting.merge => 0.0,
            _ if self.setting.tile <= self.setting.merge => self.net.usual_hazard(self.setting.tile, tile),
            _ => hazards[Span::Onward as usize] + self.net.usual_hazard(self.setting.tile, tile),
        }
    }

    /// The points to expect from this board to the end of the game, those of the move included.
    pub fn points(&self) -> Values {
        N::points(self)
    }

    /// Whether this is a hard endgame, where the solver's chance may differ much from the net's.
    pub fn is_unsure(&self) -> bool {
        let least = self.risks.into_iter().flatten().fold(1.0, f32::min);
        self.setting.is_endgame && self.setting.excess(least) >= UNSURE[0] && 1.0 - least >= UNSURE[1]
    }
}
