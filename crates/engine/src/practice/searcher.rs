//! The search that assesses boards of one size.

use super::Assessment;
use crate::outlook::Forecaster;
use crate::player::NetPlayer;
use crate::review::RoomyEvaluator;
use crate::{Effort, Goal, Grid, Level, PlayerSettings, SettingsError, Size, Values};

/// The search of hints and of the solver, so that they agree with practice.
pub(super) const THOROUGH: Effort = Effort::Level(Level::Analyse);

/// Gives the risk of each move, at one effort.
pub(super) struct Searcher(Box<dyn FnMut(&Grid) -> Values>);

impl Searcher {
    /// The search of the settings' size, by their net for it.
    pub fn new(settings: &PlayerSettings, effort: Effort, goal: Goal) -> Result<Searcher, SettingsError> {
        match settings.size {
            Size::STANDARD => Searcher::over(settings.net()?, effort, goal),
            size if size.is_small() => Searcher::over(settings.small_net(size)?, effort, goal),
            size => {
                let mut player = PlayerSettings { effort, goal, size, ..Default::default() }.build()?;
                Ok(Searcher(Box::new(move |board| RoomyEvaluator::risks_by(&mut *player, board))))
            }
        }
    }

    fn over(net: impl Forecaster + 'static, effort: Effort, goal: Goal) -> Result<Searcher, SettingsError> {
        let mut player = NetPlayer::new(net, effort, goal)?;
        Ok(Searcher(Box::new(move |grid| {
            let risks = player.board(grid).map(|board| player.risks(&board)).unwrap_or_default();
            Values(risks.map(|risk| risk.map(f64::from)))
        })))
    }

    /// `None` if the board has no move.
    pub fn assess(&mut self, board: &Grid) -> Option<Assessment> {
        let Values(risks) = self.0(board);
        let assessment = Assessment { board: *board, solved: false, chance: None, risks };
        risks.iter().any(Option::is_some).then_some(assessment)
    }
}
