//! The part of practice that thinks.

use super::drill::Question;
use super::puzzle::Finder;
use super::{Assessment, Card, Puzzle, Theme};
use crate::endgame::Target;
use crate::player::NetPlayer;
use crate::practice::WINNING_TILE;
use crate::{Board, Effort, Endgame, Goal, Level, Net, Player, PlayerSettings};

/// An endgame is hard if its best move has this much risk.
const HARD: f64 = 0.02;
/// With no more tile sum than this to go, the solve of a hard board runs to its end between two moves.
const SHORT_STRETCH: u32 = 64;
/// Any other leaves out its last pass, which is all but this share of the work.
const EARLY_PASSES: f64 = 0.124;

/// Makes puzzles and assesses boards. The same question always gets the same answer.
pub struct Coach {
    net: Net,
}

impl Coach {
    /// A coach that judges by this net.
    pub fn new(net: Net) -> Coach {
        Coach { net }
    }

    /// A new puzzle of a theme, or of any, about as hard as `difficulty`.
    pub fn puzzle(&self, theme: Option<Theme>, difficulty: f64, seed: u32) -> Puzzle {
        Finder::new(&self.net).find(theme, difficulty, seed)
    }

    /// The puzzle that a board is, if it is one.
    pub fn puzzle_on(&self, board: &Board) -> Option<Puzzle> {
        Finder::new(&self.net).examine(board)
    }

    /// A player's own mistake, as it is to be asked next. `None` if its board has no move.
    pub fn recall(&self, card: &Card) -> Option<Puzzle> {
        let (board, lure) = card.turned();
        let searched = Searcher::thorough(&self.net, Goal::Survive).assess(&board)?;
        // A move that the search finds sound was marked by the solver's check of the review.
        let assessment =
            if searched.approves(lure) { self.solve(&board, Goal::Survive, true) } else { searched };
        Some(Puzzle { assessment, lure, theme: Theme::of_kind(card.kind), difficulty: None })
    }

    /// What a drill asks to know. `None` if the board has no move.
    pub fn answer(&self, question: &Question) -> Option<Assessment> {
        let (board, goal) = (&question.board, question.goal.map_or(Goal::Survive, Goal::Tile));
        let mut glance = Searcher::new(&self.net, Effort::Depth(1), goal);
        let is_risky = glance.assess(board)?.least_risk() >= HARD;
        let is_endgame = board.max_tile() >= WINNING_TILE;
        let is_hard = (is_endgame && is_risky) || glance.0.advise(board).ok()?.is_unsure();
        let solved = (is_hard || question.is_start).then(|| self.solve(board, goal, is_hard));
        let chance = solved.filter(|_| question.is_start).map(|solved| 1.0 - solved.least_risk());
        let assessment = if is_hard { solved } else { Searcher::thorough(&self.net, goal).assess(board) };
        Some(Assessment { chance, ..assessment? })
    }

    fn solve(&self, board: &Board, goal: Goal, is_hard: bool) -> Assessment {
        let settings = PlayerSettings { net: Some(self.net.clone()), goal, ..PlayerSettings::default() };
        let mut endgame = Endgame::new(&settings, board).expect("the settings have a net");
        let is_whole = is_hard && Target::after(board, goal).sum() <= board.sum() + SHORT_STRETCH;
        while endgame.work() && (is_whole || endgame.progress() < EARLY_PASSES) {}
        let risks = endgame.values(board).0.map(|chance| Some(1.0 - chance?));
        Assessment { board: *board, solved: true, chance: None, risks }
    }
}

/// The net's search at one effort.
pub(super) struct Searcher(NetPlayer);

impl Searcher {
    pub fn new(net: &Net, effort: Effort, goal: Goal) -> Searcher {
        Searcher(NetPlayer::new(net.clone(), effort, goal).expect("the depth is in range"))
    }

    /// The search of hints and of the solver, so that they agree with practice.
    pub fn thorough(net: &Net, goal: Goal) -> Searcher {
        Searcher::new(net, Effort::Level(Level::Analyse), goal)
    }

    /// `None` if the board has no move.
    pub fn assess(&mut self, board: &Board) -> Option<Assessment> {
        let risks = self.0.risks(board).map(|risk| risk.map(f64::from));
        risks.iter().any(Option::is_some).then_some(Assessment {
            board: *board,
            solved: false,
            chance: None,
            risks,
        })
    }
}
