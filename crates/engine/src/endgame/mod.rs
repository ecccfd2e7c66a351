//! The endgame solver: expectimax from one board to the end of its stage, hundreds of moves on.
//!
//! Lines meet so often that a few thousand afterstates for each tile sum hold nearly all likely play. A pass
//! follows those, lets the net judge the rest, and backs the risks up. Each pass is wider than the last, and
//! goes where the last one found the best moves.

mod judge;
mod links;
mod pass;
mod player;
mod table;
mod target;

use judge::{Judge, Success};
use pass::Pass;
pub(crate) use player::EndgamePlayer;
use table::Table;
pub(crate) use target::Target;

use crate::outlook::Outlook;
use crate::player::Prospects;
use crate::search::{Plan, Search, Threads};
use crate::{Advice, Board, Goal, Meaning, PlayerSettings, SettingsError, Values};

/// The width of each pass: the empty cells, of all the afterstates followed, for each tile sum.
const WIDTHS: [usize; 3] = [75, 600, 4800];

/// A solve from one board to the next merge of large tiles, which can be watched and stopped.
///
/// It is what [`Level::Endgame`](crate::Level::Endgame) runs. The same number of calls to
/// [`work`](Endgame::work) gives the same advice on every machine, and on any threads.
///
/// ```
/// # use tilemax_engine::{Endgame, PlayerSettings};
/// let mut endgame = Endgame::new(&PlayerSettings::default(), &"edcb789a65320011".parse()?)?;
/// while endgame.work() && endgame.progress() < 0.2 {}
/// println!("{:?} is best for making {}", endgame.advice().best(), endgame.tile());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Endgame {
    judge: Judge<Target>,
    board: Board,
    goal: Goal,
    /// The widths of the pass that is running and of those after it.
    widths: &'static [usize],
    pass: Option<Pass>,
    /// What the last whole pass found.
    table: Table,
}

impl Endgame {
    /// The most memory that a solve takes beside its net, in bytes.
    pub const MAX_BYTES: usize = 100_000_000;

    /// Starts a solve, with the net, the goal and the threads of these settings.
    pub fn new(settings: &PlayerSettings, board: &Board) -> Result<Endgame, SettingsError> {
        let (task, threads) = (Target::after(board, settings.goal), Threads::all_if(settings.parallel));
        Ok(Endgame::start(
            Judge { net: settings.net()?, threads, task, success: Success::Final },
            board,
            settings.goal,
            &WIDTHS,
        ))
    }

    fn start(judge: Judge<Target>, board: &Board, goal: Goal, widths: &'static [usize]) -> Endgame {
        let pass = Some(Pass::new(&judge, board, widths[0]));
        Endgame { judge, board: *board, goal, widths, pass, table: Table::default() }
    }

    /// Works for a few milliseconds, and returns whether there is more to do.
    pub fn work(&mut self) -> bool {
        if let Some(ended) = self.pass.take_if(|pass| !pass.advance(&self.judge, &self.table)) {
            self.table = ended.back_up();
            self.widths = &self.widths[1..];
            self.pass = self.widths.first().map(|&width| Pass::new(&self.judge, &self.board, width));
        }
        self.pass.is_some()
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let done = self.pass.as_ref().map_or(0.0, |pass| pass.progress() * self.widths[0] as f64);
        1.0 - (self.widths.iter().sum::<usize>() as f64 - done) / WIDTHS.iter().sum::<usize>() as f64
    }

    /// The tile that is played for.
    pub fn tile(&self) -> u32 {
        self.judge.task.tile()
    }

    /// Each move's chance of making the tile, as far as it is known. Before any work, that is a short search's guess.
    pub fn advice(&self) -> Advice {
        let (Endgame { board, goal, .. }, net) = (self, &self.judge.net);
        let (values, target) = (self.values(board), goal.target(board));
        let outlook = Outlook::new(
            net,
            board,
            Search::new(net.clone()).run(board, &Plan::to_depth(3), || false).risks,
            1,
            None,
        );
        let prospects = Prospects {
            target,
            chances: outlook.chances_after(values, target),
            points: (*goal == Goal::Score).then(|| outlook.points_after(values)),
            is_unsure: false,
        };
        Advice::new(values, Meaning::Tile { tile: self.tile() }).with_prospects(prospects)
    }

    /// The same chances on any board that play may lead to. Off the lines that were solved, it searches as the
    /// level `fast` does.
    pub fn values(&self, board: &Board) -> Values {
        self.solved(board).unwrap_or_else(|| self.filled_in(board, Plan::FAST))
    }

    /// The values on a board whose best move was solved, or makes the tile.
    fn solved(&self, board: &Board) -> Option<Values> {
        let values = self.filled_in(board, Plan::to_depth(1));
        let best = board.slide(values.best()?)?.board;
        (self.table.risk(&best).is_some() || self.judge.task.is_made(&best)).then_some(values)
    }

    /// The values that were solved, and for the other moves those of a search with this plan.
    fn filled_in(&self, board: &Board, plan: Plan) -> Values {
        let goal =
            Goal::Tile(self.tile()).tile_to_make(board).filter(|_| self.judge.success == Success::Final);
        let (afterstates, guesses) = (board.afterstates(), self.judge.estimate(board, plan.with_goal(goal)));
        let risk = |at: usize| self.table.risk(&afterstates[at]?).or(guesses[at]);
        Values::from_fn(|direction| Some(1.0 - f64::from(risk(direction as usize)?)))
    }

    fn finished(mut self) -> Endgame {
        while self.work() {}
        self
    }
}
