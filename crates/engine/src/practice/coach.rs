//! The part of practice that thinks.

use super::drill::Question;
use super::puzzle::Finder;
use super::searcher::{Searcher, THOROUGH};
use super::{Assessment, Card, Puzzle, Theme};
use crate::endgame::Target;
use crate::player::NetPlayer;
use crate::practice::WINNING_TILE;
use crate::{Board, Effort, Endgame, Goal, Grid, Net, Player, PlayerSettings, SettingsError, Size};

/// An endgame is hard if its best move has this much risk.
const HARD: f64 = 0.02;
/// With no more tile sum than this to go, the solve of a hard board runs to its end between two moves.
const SHORT_STRETCH: u32 = 64;
/// Any other leaves out its last pass, which is all but this share of the work.
const EARLY_PASSES: f64 = 0.124;

/// Makes puzzles and assesses boards. The same question always gets the same answer.
pub struct Coach {
    /// Its size, and the net for that.
    settings: PlayerSettings,
}

impl Coach {
    /// A coach for 4×4 boards that judges by this net.
    pub fn new(net: Net) -> Coach {
        Coach { settings: PlayerSettings { net: Some(net), ..PlayerSettings::default() } }
    }

    /// A coach for boards of any size, that judges by the net that `nets` have for it.
    pub fn of_size(size: Size, nets: &PlayerSettings) -> Result<Coach, SettingsError> {
        let settings = PlayerSettings { size, ..nets.clone() };
        settings.build().map(|_| Coach { settings })
    }

    /// A new puzzle of a theme, or of any, about as hard as `difficulty`. Only on 4×4 is the theme sure.
    pub fn puzzle(&self, theme: Option<Theme>, difficulty: f64, seed: u32) -> Puzzle {
        Finder::new(self).find(theme, difficulty, seed)
    }

    /// The puzzle that a board is, if it is one and of the coach's size.
    pub fn puzzle_on(&self, board: &Grid) -> Option<Puzzle> {
        (board.size() == self.size()).then(|| Finder::new(self).examine(board))?
    }

    /// A player's own mistake, as it is to be asked next. `None` if its board has no move.
    pub fn recall(&self, card: &Card) -> Option<Puzzle> {
        let (board, lure) = card.turned();
        let searched = self.searcher(THOROUGH, Goal::Survive).assess(&board.into())?;
        // A move that the search finds sound was marked by the solver's check of the review.
        let assessment =
            if searched.approves(lure) { self.solve(&board, Goal::Survive, true)? } else { searched };
        Some(Puzzle { assessment, lure, theme: Theme::of_kind(card.kind), difficulty: None })
    }

    /// What a drill asks to know. `None` if the board has no move.
    pub fn answer(&self, question: &Question) -> Option<Assessment> {
        let (board, goal) = (&question.board, question.goal.map_or(Goal::Survive, Goal::Tile));
        let assess = |effort| self.searcher(effort, goal).assess(&(*board).into());
        let is_risky = assess(Effort::Depth(1))?.least_risk() >= HARD;
        let is_endgame = board.max_tile() >= WINNING_TILE;
        let mut glance = NetPlayer::new(self.settings.net().ok()?, Effort::Depth(1), goal).ok()?;
        let is_hard = (is_endgame && is_risky) || glance.advise(board).ok()?.is_unsure();
        let solved = (is_hard || question.is_start).then(|| self.solve(board, goal, is_hard)).flatten();
        let chance = solved.filter(|_| question.is_start).map(|solved| 1.0 - solved.least_risk());
        Some(Assessment { chance, ..if is_hard { solved } else { assess(THOROUGH) }? })
    }

    pub(super) fn size(&self) -> Size {
        self.settings.size
    }

    pub(super) fn searcher(&self, effort: Effort, goal: Goal) -> Searcher {
        Searcher::new(&self.settings, effort, goal).expect("the coach has its net")
    }

    /// The net player without search.
    pub(super) fn glancer(&self) -> Box<dyn Player> {
        let settings = PlayerSettings { effort: Effort::Depth(1), ..self.settings.clone() };
        settings.build().expect("the coach has its net")
    }

    fn solve(&self, board: &Board, goal: Goal, is_hard: bool) -> Option<Assessment> {
        let mut endgame = Endgame::new(&PlayerSettings { goal, ..self.settings.clone() }, board).ok()?;
        let is_whole = is_hard && Target::after(board, goal).sum() <= board.sum() + SHORT_STRETCH;
        while endgame.work() && (is_whole || endgame.progress() < EARLY_PASSES) {}
        let risks = endgame.values(board).0.map(|chance| Some(1.0 - chance?));
        Some(Assessment { board: (*board).into(), solved: true, chance: None, risks })
    }
}
