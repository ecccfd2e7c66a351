//! The net player: how much to search on each board, and what to make of the result.

use web_time::Instant;

use super::{
    Advice, Effort, Goal, Level, Meaning, Player, PlayerError, PlayerKind, Prospects, SettingsError, Values,
};
use crate::backend::Backend;
use crate::hint::JAM_MOVES;
use crate::outlook::{Forecaster, Outlook};
use crate::search::{Plan, Risks, Search, Searched, Threads};
use crate::{Board, Direction, Grid, Net};

/// At this depth an open board already reaches the search's limit of size.
const MAX_DEPTH: u8 = 6;
/// Evaluations after which `analyse` starts no deeper search.
const ANALYSE_WORK: u64 = 100_000;
/// Deepening stops here on a board whose every line soon ends.
const LEAST_THRESHOLD: f32 = 1e-9;

/// Expectimax over a net. A value is the chance of surviving the next [`Net::HORIZON`] moves.
pub struct NetPlayer<N = Net> {
    search: Search<N>,
    effort: Effort,
    goal: Goal,
}

impl<N: Forecaster> NetPlayer<N> {
    /// A player on the fastest back end.
    pub fn new(net: N, effort: Effort, goal: Goal) -> Result<NetPlayer<N>, SettingsError> {
        match effort {
            Effort::Depth(depth) if !(1..=MAX_DEPTH).contains(&depth) => {
                Err(SettingsError::Depth { player: PlayerKind::Net, depth, min: 1, max: MAX_DEPTH })
            }
            _ => Ok(NetPlayer { search: Search::new(net), effort, goal }),
        }
    }

    /// The same player on another back end.
    pub fn on(mut self, backend: Backend) -> NetPlayer<N> {
        self.search.backend = backend;
        self
    }

    pub(super) fn with_threads(mut self, threads: Threads) -> NetPlayer<N> {
        self.search.threads = threads;
        self
    }

    /// The positions evaluated so far: a signature of the search that every back end shares.
    pub fn evaluations(&self) -> u64 {
        self.search.evaluations
    }

    /// The net's own risk of each move on a board of its search, before calibration.
    pub fn risks(&mut self, board: &Board) -> Risks {
        let plan = match self.effort {
            Effort::Level(Level::Instant) => Plan::to_depth(1),
            Effort::Level(Level::Fast) => Plan::FAST,
            Effort::Level(Level::Strong) => Plan::where_risky(3e-4),
            Effort::Level(Level::Deep | Level::Endgame) => Plan::where_risky(6e-5),
            Effort::Depth(depth) => Plan::to_depth(depth),
            Effort::Level(Level::Analyse) => return self.deepen(board, ANALYSE_WORK, || false),
            Effort::Time(time) => {
                let started = Instant::now();
                return self.deepen(board, u64::MAX, || started.elapsed() >= time);
            }
        };
        self.search(board, plan.scaled(self.search.net.thrift()), || false).risks
    }

    /// Searches ever further, until `work` evaluations are passed or `stop` cuts a search short.
    fn deepen(&mut self, board: &Board, work: u64, stop: impl Fn() -> bool) -> Risks {
        let before = self.evaluations();
        let (mut risks, mut threshold) = (self.search(board, Plan::to_depth(1), || false).risks, 0.1);
        while self.evaluations() - before < work && threshold > LEAST_THRESHOLD {
            match self.search(board, Plan::where_likely(threshold), &stop) {
                Searched { cut_short: true, .. } => break,
                deeper => risks = deeper.risks,
            }
            threshold /= 3.0;
        }
        risks
    }

    fn search(&mut self, board: &Board, plan: Plan, stop: impl Fn() -> bool) -> Searched {
        self.search.run(board, &plan.with_goal(self.goal.tile_to_make(board)), stop)
    }

    pub(crate) fn board(&self, grid: &Grid) -> Result<Board, PlayerError> {
        self.search.net.board(grid).ok_or(PlayerError::Size(grid.size()))
    }
}

impl<N: Forecaster> Player for NetPlayer<N> {
    fn values(&mut self, board: &Board) -> Values {
        self.advise(board).map(|advice| advice.values).unwrap_or_default()
    }

    fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.choose_on(&Grid::from(*board)).ok()?
    }

    fn advise(&mut self, board: &Board) -> Result<Advice, PlayerError> {
        self.advise_on(&Grid::from(*board))
    }

    #[inline]
    fn choose_on(&mut self, grid: &Grid) -> Result<Option<Direction>, PlayerError> {
        let board = self.board(grid)?;
        Ok(Values(self.risks(&board).map(|risk| Some(-f64::from(risk?)))).best())
    }

    fn advise_on(&mut self, grid: &Grid) -> Result<Advice, PlayerError> {
        let board = self.board(grid)?;
        let risks = self.risks(&board);
        let tile = self.goal.tile_to_make(grid);
        let meaning = Meaning::Survival { moves: Net::HORIZON, tile };
        let (outlook, target) =
            (Outlook::new(&self.search.net, &board, risks, JAM_MOVES, tile), self.goal.target(grid));
        let prospects = Prospects {
            target,
            chances: outlook.chances(target),
            points: (self.goal == Goal::Score).then(|| outlook.points()),
            is_unsure: outlook.is_unsure(),
        };
        let raw_risks = Values(risks.map(|risk| risk.map(f64::from)));
        Ok(Advice::new(outlook.survival(), meaning).graded_on(raw_risks).with_prospects(prospects))
    }
}
