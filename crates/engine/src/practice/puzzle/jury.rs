//! How hard a puzzle is: the more ways of choosing a move it fools, the harder.

use crate::practice::Assessment;
use crate::review::in_corner;
use crate::{Advice, Board, Direction, Effort, Grade, Grid, Meaning, Size, Standing, Values};
use crate::{Player, PlayerError, PlayerKind, PlayerSettings};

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
    pub fn new(size: Size) -> Jury {
        Jury([
            (Box::new(Rule(points)), 200.0),
            (Box::new(Rule(towards_the_weight)), 250.0),
            (Box::new(CornerHolder(classic(size, 0))), 300.0),
            (Box::new(CornerHolder(classic(size, 2))), 350.0),
            (Box::new(CornerHolder(classic(size, 4))), 400.0),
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
            let advice = juror.advise_on(&assessment.board).ok()?;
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

pub(super) fn classic(size: Size, depth: u8) -> Box<dyn Player> {
    let (kind, effort) = (PlayerKind::Classic, Effort::Depth(depth));
    PlayerSettings { kind, effort, size, ..Default::default() }.build().expect("the depth is in range")
}

/// A player who keeps the largest tile in a corner whenever a safe move does, as people do from their first lesson.
pub(super) struct CornerHolder(pub Box<dyn Player>);

impl Player for CornerHolder {
    fn values(&mut self, board: &Board) -> Values {
        self.advise_on(&(*board).into()).map(|advice| advice.values).unwrap_or_default()
    }

    fn advise_on(&mut self, board: &Grid) -> Result<Advice, PlayerError> {
        let largest = board.max_tile();
        let holds_safely = |after: Grid| in_corner(&after, largest) && after.sudden_death() == 0.0;
        let holds = board.afterstates().map(|after| after.is_some_and(holds_safely));
        let is_free = !in_corner(board, largest) || !holds.contains(&true);
        let values = self.0.advise_on(board)?.values;
        let allowed = Values::from_fn(|to| values.get(to).filter(|_| is_free || holds[to as usize]));
        Ok(Advice::new(allowed, Meaning::Rating))
    }
}

/// A rule of thumb, which values a legal move without looking ahead.
pub(super) struct Rule(pub fn(&Grid, Direction) -> u32);

impl Rule {
    fn rate(&self, board: &Grid) -> Values {
        let afterstates = board.afterstates();
        Values::from_fn(|direction| afterstates[direction as usize].map(|_| self.0(board, direction).into()))
    }
}

impl Player for Rule {
    fn values(&mut self, board: &Board) -> Values {
        self.rate(&(*board).into())
    }

    fn advise_on(&mut self, board: &Grid) -> Result<Advice, PlayerError> {
        Ok(Advice::new(self.rate(board), Meaning::Rating))
    }
}

fn points(board: &Grid, direction: Direction) -> u32 {
    board.slide(direction).map_or(0, |slide| slide.points)
}

/// What lies along the edge that the move goes to.
pub(super) fn towards_the_weight(board: &Grid, direction: Direction) -> u32 {
    board.size().edge(direction).map(|cell| board.tile(cell)).sum()
}
