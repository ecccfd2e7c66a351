//! A simulated person, who plays mostly by habit, and sometimes better or worse.

use super::Skill;
use crate::classic::{ClassicPlayer, Options};
use crate::player::NetPlayer;
use crate::spawn::mix;
use crate::{Board, Direction, Effort, Goal, Net, Player, Spawn};

pub(super) struct Fallible {
    habit: ClassicPlayer,
    net: NetPlayer,
    /// Counts the random numbers drawn, so that a simulation repeats exactly.
    draws: u64,
}

impl Fallible {
    pub fn new(net: Net) -> Fallible {
        const VALID: &str = "both players can choose without a search";
        Fallible {
            habit: ClassicPlayer::new(Options::default(), Effort::Depth(0), Goal::Survive).expect(VALID),
            net: NetPlayer::new(net, Effort::Depth(1), Goal::Survive).expect(VALID),
            draws: 0,
        }
    }

    /// The board after one of its moves and a new tile, or `None` if the game is over.
    pub fn turn(&mut self, board: &Board, skill: Skill) -> Option<Board> {
        let direction = self.choose(board, skill)?;
        Some(self.with_new_tile(&board.afterstates()[direction as usize]?))
    }

    pub fn with_new_tile(&mut self, afterstate: &Board) -> Board {
        let spawn = Spawn::from_bits(afterstate, self.bits());
        afterstate.with(spawn.cell.into(), spawn.exponent())
    }

    /// The net's risk of a board, with the best move.
    pub fn risk(&mut self, board: &Board) -> f64 {
        self.net.risks(board).into_iter().flatten().fold(1.0, f32::min).into()
    }

    fn choose(&mut self, board: &Board, skill: Skill) -> Option<Direction> {
        // From -1, where every move is a slip, through 0, where all are by habit, to 1, where all are the net's.
        let care = 2.0 * skill.share() - 1.0;
        if self.fraction() >= care.abs() {
            self.habit.choose(board)
        } else if care > 0.0 {
            self.net.choose(board)
        } else {
            let moves = board.legal_moves().count() as f64;
            board.legal_moves().nth((self.fraction() * moves) as usize)
        }
    }

    fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn bits(&mut self) -> u64 {
        self.draws += 1;
        mix(self.draws.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}
