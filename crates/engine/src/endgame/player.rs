//! The player at the level `endgame`, which plays from one solve for as long as that covers the game.

use super::judge::{Judge, Success};
use super::target::Target;
use super::{Endgame, WIDTHS};
use crate::player::NetPlayer;
use crate::search::Threads;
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

    /// The kept solve, if the board is the next of its game and it looked past the best move.
    fn take_kept(&mut self, board: &Board) -> Option<Endgame> {
        let (endgame, last) = self.kept.take()?;
        let follows = last.spawns().any(|(spawn, _)| last.with_spawn(spawn) == Some(*board));
        let best = board.afterstates()[endgame.values(board).best()? as usize]?;
        let task = endgame.judge.task;
        let covers = !task.is_made(board) && (task.is_made(&best) || endgame.table.risk(&best).is_some());
        (follows && covers).then_some(endgame)
    }

    /// A new solve, if enough is at stake.
    fn solve_ahead(&self, board: &Board) -> Option<Endgame> {
        let is_goal = self.goal.tile_to_make(board) == Some(Target::after(board, self.goal).tile());
        let judge = self.judge(board, if is_goal { Success::Final } else { Success::Passing });
        let risk = board.afterstates().iter().flatten().map(|it| judge.estimate(it)).fold(1.0, f32::min);
        let is_worth_it = (LEAST_STAKE..1.0 - LEAST_STAKE).contains(&risk);
        is_worth_it.then(|| Endgame::start(judge, board, self.goal, &WIDTHS[WIDTHS.len() - 1..]).finished())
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
        let Some(endgame) = self.take_kept(board).or_else(|| self.solve_ahead(board)) else {
            return self.strong.choose(board);
        };
        let best = endgame.values(board).best()?;
        self.kept = Some((endgame, board.afterstates()[best as usize]?));
        Some(best)
    }
}
