//! Many games by a fallible player, after each move of one board.

use super::player::Fallible;
use super::{Simulated, Skill};
use crate::{Board, Direction, Goal, Net};

/// Past this tile the engine's own chance is no longer a certainty, and games are too long to simulate.
const LAST_TARGET: u32 = 8192;
/// The games after each move: these, unless the moves in all pass `WORK` first.
const GAMES: usize = 1000;
const WORK: usize = 1_000_000;
/// The moves simulated in one call: some milliseconds.
const STEP: usize = 10_000;

/// A simulation that can be watched and stopped. The same board and skill give the same result everywhere.
///
/// ```
/// # use tilemax_engine::{Goal, Language, Net, Simulation, Skill};
/// let (board, skill) = ("8765465435434305".parse()?, Skill::new(0.6).unwrap());
/// let simulation = Simulation::new(&Net::embedded(), skill, &board, Goal::Survive).unwrap();
/// println!("{}", simulation.finish().describe(Language::English));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Simulation {
    player: Fallible,
    skill: Skill,
    board: Board,
    target: u32,
    /// The largest tile of each game, for each move.
    ends: [Vec<u32>; 4],
    games: usize,
    moves: usize,
}

impl Simulation {
    /// Starts one, unless the game is over or its target is past 8192.
    pub fn new(net: &Net, skill: Skill, board: &Board, goal: Goal) -> Option<Simulation> {
        let target = goal.target(board);
        (target <= LAST_TARGET && !board.is_over()).then(|| Simulation {
            player: Fallible::new(net.clone()),
            skill,
            board: *board,
            target,
            ends: Default::default(),
            games: 0,
            moves: 0,
        })
    }

    /// Works for a few milliseconds, and returns whether there is more to do.
    pub fn work(&mut self) -> bool {
        let pause = self.moves + STEP;
        while self.progress() < 1.0 && self.moves < pause {
            for direction in Direction::ALL {
                let end = self.board.slide(direction).map(|slide| self.play_out(&slide.board));
                self.ends[direction as usize].extend(end);
            }
            self.games += 1;
        }
        self.progress() < 1.0
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.games as f64 / GAMES as f64).max(self.moves as f64 / WORK as f64).min(1.0)
    }

    /// What the games so far show.
    pub fn result(&self) -> Simulated {
        Simulated::of(self.skill, &self.ends, self.board.max_tile(), self.target)
    }

    /// Does whatever work is left, and gives the result.
    pub fn finish(mut self) -> Simulated {
        while self.work() {}
        self.result()
    }

    /// Plays until the target is made or the game is over, and gives the largest tile.
    fn play_out(&mut self, afterstate: &Board) -> u32 {
        let mut board = self.player.with_new_tile(afterstate);
        while board.max_tile() < self.target
            && let Some(next) = self.player.turn(&board, self.skill)
        {
            (board, self.moves) = (next, self.moves + 1);
        }
        board.max_tile()
    }
}
