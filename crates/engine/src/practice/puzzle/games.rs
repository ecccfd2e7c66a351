//! The games that puzzles are taken from: short stretches, by players of many kinds who now and then slip.

use super::jury::{CornerHolder, Rule, classic, towards_the_weight};
use crate::player::NetPlayer;
use crate::practice::dice::Dice;
use crate::practice::symmetry::Symmetry;
use crate::practice::{Drill, Formation};
use crate::{Board, Effort, Game, Goal, Net, Player};

const MOST_MOVES: usize = 200;
/// A player makes any legal move once in so many.
const SLIPS: [usize; 3] = [25, 100, 1000];

pub(super) struct Games {
    players: [Box<dyn Player>; 4],
    /// The goals that the stretches lead to.
    goals: &'static [u32],
    dice: Dice,
}

impl Games {
    /// Games for puzzles of this difficulty. Tiles that a beginner has never seen are kept for harder ones.
    pub fn new(net: &Net, difficulty: f64, dice: Dice) -> Games {
        let glance = NetPlayer::new(net.clone(), Effort::Depth(1), Goal::Survive).expect("1 is a depth");
        let goals = ((difficulty / 250.0) as usize).clamp(3, Drill::GOALS.len() - 1);
        let players: [Box<dyn Player>; 4] = [
            Box::new(Rule(towards_the_weight)),
            Box::new(CornerHolder(classic(0))),
            classic(2),
            Box::new(glance),
        ];
        Games { players, goals: &Drill::GOALS[..goals], dice }
    }

    /// The boards of one more game, from some move on, so that its first danger is not always the one met.
    pub fn play(&mut self) -> Vec<Board> {
        let Games { players, goals, dice } = self;
        let (formation, goal) = (dice.pick(Formation::ALL), dice.pick(goals));
        let way = Symmetry(dice.below(Symmetry::COUNT) as u8);
        let mut game = match dice.below(8) {
            0 => Game::new(dice.bits()),
            _ => Game::from_board(way.board(&formation.start(goal, dice)), dice.bits()),
        };
        let (player, slips) = (&mut players[dice.below(4)], dice.pick(&SLIPS));
        while game.moves() < MOST_MOVES
            && let Some(chosen) = player.choose(&game.board())
        {
            let slip = (dice.below(slips) == 0).then(|| Vec::from_iter(game.board().legal_moves()));
            game.play(slip.map_or(chosen, |legal| dice.pick(&legal)));
        }
        game.history().skip(dice.below(1 + game.moves() / 2)).map(|(board, _)| board).collect()
    }
}
