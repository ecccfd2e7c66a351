//! The games that puzzles are taken from: short stretches, by players of many kinds who now and then slip.

use super::jury::{CornerHolder, Rule, classic, towards_the_weight};
use crate::practice::dice::Dice;
use crate::practice::symmetry::Symmetry;
use crate::practice::{Coach, Drill, Formation};
use crate::{Game, Grid, Player, Size};

const MOST_MOVES: usize = 200;
/// On a size that has no formations, a stretch starts within so many moves of where a rule of thumb lost.
const BEFORE_THE_END: usize = 100;
/// A player makes any legal move once in so many.
const SLIPS: [usize; 3] = [25, 100, 1000];

pub(super) struct Games {
    size: Size,
    players: [Box<dyn Player>; 4],
    /// The goals that the stretches lead to.
    goals: &'static [u32],
    dice: Dice,
}

impl Games {
    /// Games for puzzles of this difficulty. Tiles that a beginner has never seen are kept for harder ones.
    pub fn new(coach: &Coach, difficulty: f64, dice: Dice) -> Games {
        let (size, goals) = (coach.size(), ((difficulty / 250.0) as usize).clamp(3, Drill::GOALS.len() - 1));
        let players: [Box<dyn Player>; 4] = [
            Box::new(Rule(towards_the_weight)),
            Box::new(CornerHolder(classic(size, 0))),
            classic(size, 2),
            coach.glancer(),
        ];
        Games { size, players, goals: &Drill::GOALS[..goals], dice }
    }

    /// The boards of one more game, from some move on, so that its first danger is not always the one met.
    pub fn play(&mut self) -> Vec<Grid> {
        let mut game = if self.size == Size::STANDARD { self.in_a_formation() } else { self.near_an_end() };
        let Games { players, dice, .. } = self;
        let (player, slips) = (&mut players[dice.below(4)], dice.pick(&SLIPS));
        while game.moves() < MOST_MOVES
            && let Ok(Some(chosen)) = player.choose_on(&game.board())
        {
            let slip = (dice.below(slips) == 0).then(|| Vec::from_iter(game.board().legal_moves()));
            game.play(slip.map_or(chosen, |legal| dice.pick(&legal)));
        }
        game.history().skip(dice.below(1 + game.moves() / 2)).map(|(board, _)| board).collect()
    }

    fn in_a_formation(&mut self) -> Game<Grid> {
        let dice = &mut self.dice;
        let (formation, goal) = (dice.pick(Formation::ALL), dice.pick(self.goals));
        let way = Symmetry(dice.below(Symmetry::COUNT) as u8);
        match dice.below(8) {
            0 => Game::of_size(Size::STANDARD, dice.bits()),
            _ => Game::from_grid(way.board(&formation.start(goal, dice)).into(), dice.bits()),
        }
    }

    fn near_an_end(&mut self) -> Game<Grid> {
        let mut lost = Game::of_size(self.size, self.dice.bits());
        lost.try_play_out(&mut Rule(towards_the_weight)).expect("a rule always has a move");
        let before = lost.history().rev().take(1 + self.dice.below(BEFORE_THE_END)).next_back();
        Game::from_grid(before.map_or(lost.board(), |(board, _)| board), self.dice.bits())
    }
}
