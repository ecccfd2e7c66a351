//! How hard a puzzle is: the more ways of choosing a move it fools, the harder.

use crate::classic::{ClassicPlayer, Options};
use crate::practice::Assessment;
use crate::review::in_corner;
use crate::{Board, Direction, Effort, Goal, Grade, Player, Standing, Values};

/// The difficulty of a plain choice between two moves that fools no one.
const EASIEST: f64 = 600.0;
const HARDEST_SOUGHT: f64 = 2300.0;
const FOR_EACH_FURTHER_MOVE: f64 = 100.0;
/// Added when the second best move is only just a mistake, and less and less up to twice a blunder.
const FOR_A_CLOSE_CALL: f64 = 200.0;

/// Ways of choosing a move, from habit to looking two moves ahead, each with the points for fooling it.
pub(super) struct Jury([(Box<dyn Player>, f64); 5]);

#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub difficulty: u32,
    /// The wrong move that drew the most of the jury, or else the least bad.
    pub lure: Direction,
}

impl Jury {
    pub fn new() -> Jury {
        Jury([
            (Box::new(Rule(points)), 200.0),
            (Box::new(Rule(towards_the_weight)), 250.0),
            (Box::new(CornerHolder(classic(0))), 300.0),
            (Box::new(CornerHolder(classic(2))), 350.0),
            (Box::new(CornerHolder(classic(4))), 400.0),
        ])
    }

    /// The nearest difficulty at which puzzles are common enough to find.
    pub fn within_reach(difficulty: f64) -> f64 {
        let least = EASIEST + FOR_EACH_FURTHER_MOVE;
        if difficulty.is_nan() { least } else { difficulty.clamp(least, HARDEST_SOUGHT) }
    }

    /// `None` if the board leaves no choice.
    pub fn hear(&mut self, assessment: &Assessment) -> Option<Finding> {
        let mut drawn = [0.0; 4];
        for (juror, weight) in &mut self.0 {
            let advice = juror.advise(&assessment.board).ok()?;
            let is_chosen = |&to: &Direction| advice.standing(to) == Some(Standing::Best);
            let chosen = Vec::from_iter(Direction::ALL.into_iter().filter(is_chosen));
            chosen.iter().for_each(|&to| drawn[to as usize] += *weight / chosen.len() as f64);
        }
        let pull = |&(to, cost): &(Direction, f64)| drawn[to as usize] - cost;
        let (lure, _) = assessment.rivals().max_by(|a, b| pull(a).total_cmp(&pull(b)))?;
        let fooled: f64 = assessment.rivals().map(|(to, _)| drawn[to as usize]).sum();
        let further_moves = (assessment.rivals().count() - 1) as f64;
        let clearness = (assessment.margin() - Grade::Mistake.least_cost()) / Grade::Blunder.least_cost();
        let closeness = (1.0 - clearness).clamp(0.0, 1.0);
        let difficulty =
            EASIEST + fooled + FOR_EACH_FURTHER_MOVE * further_moves + FOR_A_CLOSE_CALL * closeness;
        Some(Finding { difficulty: (difficulty / 10.0).round() as u32 * 10, lure })
    }
}

pub(super) fn classic(depth: u8) -> Box<dyn Player> {
    let player = ClassicPlayer::<Board>::new(Options::default(), Effort::Depth(depth), Goal::Survive);
    Box::new(player.expect("the depth is in range"))
}

/// A player who keeps the largest tile in a corner whenever a safe move does, as people do from their first lesson.
pub(super) struct CornerHolder(pub Box<dyn Player>);

impl Player for CornerHolder {
    fn values(&mut self, board: &Board) -> Values {
        let largest = board.max_tile();
        let holds_safely = |after: Board| {
            in_corner(&after.into(), largest) && crate::Grid::from(after).sudden_death() == 0.0
        };
        let holds = board.afterstates().map(|after| after.is_some_and(holds_safely));
        let (values, is_free) =
            (self.0.values(board), !in_corner(&(*board).into(), largest) || !holds.contains(&true));
        Values::from_fn(|direction| values.get(direction).filter(|_| is_free || holds[direction as usize]))
    }
}

/// A rule of thumb, which values a legal move without looking ahead.
pub(super) struct Rule(pub fn(&Board, Direction) -> u32);

impl Player for Rule {
    fn values(&mut self, board: &Board) -> Values {
        Values::from_fn(|direction| board.slide(direction).map(|_| self.0(board, direction).into()))
    }
}

fn points(board: &Board, direction: Direction) -> u32 {
    board.slide(direction).map_or(0, |slide| slide.points)
}

/// What lies along the edge that the move goes to.
pub(super) fn towards_the_weight(board: &Board, direction: Direction) -> u32 {
    (0..4).map(|line| board.tiles()[direction.cell(line, 0)]).sum()
}
