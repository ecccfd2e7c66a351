//! The player at the level `endgame`, which plays from one solve for as long as that covers the game.

use super::judge::{Judge, Success};
use super::target::Target;
use super::{Endgame, WIDTHS};
use crate::player::NetPlayer;
use crate::search::{Plan, Threads};
use crate::{Advice, Board, Direction, Effort, Goal, Level, Net, Player, PlayerError, SettingsError, Values};

/// With less risk than this, or less hope, a solve has too little to win, and the level `strong` moves.
const LEAST_STAKE: f32 = 0.02;

pub(crate) struct EndgamePlayer {
    net: Net,
    goal: Goal,
    threads: Threads,
    strong: NetPlayer,
    /// The last solve, and the afterstate of the move that it chose.
    kept: Option<(Endgame, Board)>,
}

impl EndgamePlayer {
    pub fn new(net: Net, goal: Goal, threads: Threads) -> Result<EndgamePlayer, SettingsError> {
        let strong = NetPlayer::new(net.clone(), Effort::Level(Level::Strong), goal)?;
        Ok(EndgamePlayer { net, goal, threads, strong, kept: None })
    }

    fn judge(&self, board: &Board, success: Success) -> Judge<Target> {
        Judge { net: self.net.clone(), threads: self.threads, task: Target::after(board, self.goal), success }
    }

    fn solve(&mut self, board: &Board) -> Advice {
        // Two solves together could pass the stated memory.
        self.kept = None;
        Endgame::start(self.judge(board, Success::Final), board, self.goal, &WIDTHS).finished().advice()
    }

    /// The kept solve and its values, if the board is the next of its game and it looked past the best move.
    fn take_kept(&mut self, board: &Board) -> Option<(Values, Endgame)> {
        let (endgame, last) = self.kept.take()?;
        let follows = last.spawns().any(|(spawn, _)| last.with_spawn(spawn) == Some(*board));
        let values = endgame.solved(board).filter(|_| follows && !endgame.judge.task.is_made(board))?;
        Some((values, endgame))
    }

    /// A new solve and its values, if enough is at stake.
    fn solve_ahead(&self, board: &Board) -> Option<(Values, Endgame)> {
        let is_goal = self.goal.tile_to_make(board) == Some(Target::after(board, self.goal).tile());
        let judge = self.judge(board, if is_goal { Success::Final } else { Success::Passing });
        let risk = judge.estimate(board, Plan::to_depth(1)).into_iter().flatten().fold(1.0, f32::min);
        let is_worth_it = (LEAST_STAKE..1.0 - LEAST_STAKE).contains(&risk);
        let endgame = is_worth_it.then(|| Endgame::start(judge, board, self.goal, &WIDTHS).finished())?;
        Some((endgame.values(board), endgame))
    }
}

impl Player for EndgamePlayer {
    fn values(&mut self, board: &Board) -> Values {
        self.solve(board).values
    }

    fn advise(&mut self, board: &Board) -> Result<Advice, PlayerError> {
        Ok(self.solve(board))
    }

    fn choose(&mut self, board: &Board) -> Option<Direction> {
        let Some((values, endgame)) = self.take_kept(board).or_else(|| self.solve_ahead(board)) else {
            return self.strong.choose(board);
        };
        let best = values.best()?;
        self.kept = Some((endgame, board.afterstates()[best as usize]?));
        Some(best)
    }
}
