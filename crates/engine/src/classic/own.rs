//! The classic search over an evaluation of one's own.

use super::ClassicPlayer;
use super::evaluation::Evaluation;
use crate::{Advice, Board, Direction, Player, PlayerError, PlayerSettings, SettingsError, Values};

/// The classic player, with a function of your own in place of its weighted features.
///
/// ```
/// use tilemax_engine::classic::OwnPlayer;
/// use tilemax_engine::{Effort, Game, PlayerSettings};
///
/// let mut settings = PlayerSettings::default();
/// settings.effort = Effort::Depth(2);
/// let mut player = OwnPlayer::new(&settings, |board| board.empty_cells().len() as f64)?;
/// let mut game = Game::new(1);
/// game.try_play_out(&mut player)?;
/// assert!(game.is_over());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct OwnPlayer(ClassicPlayer);

impl OwnPlayer {
    /// Searches as the classic player would with these settings, whichever player they name.
    ///
    /// Higher is better. The function is given lost boards too, and may change between moves but not
    /// within one. A value that is NaN, or larger in size than 1e300, makes the player fail.
    pub fn new(
        settings: &PlayerSettings,
        evaluate: impl FnMut(&Board) -> f64 + Send + 'static,
    ) -> Result<OwnPlayer, SettingsError> {
        player_over(settings, Evaluation::function(evaluate)).map(OwnPlayer)
    }
}

impl Player for OwnPlayer {
    fn values(&mut self, board: &Board) -> Values {
        self.advise(board).map(|advice| advice.values).unwrap_or_default()
    }

    fn advise(&mut self, board: &Board) -> Result<Advice, PlayerError> {
        let advice = self.0.advise(board)?;
        self.0.search.failure().cloned().map_or(Ok(advice), Err)
    }

    fn try_choose(&mut self, board: &Board) -> Result<Option<Direction>, PlayerError> {
        Ok(self.advise(board)?.best())
    }
}

pub(super) fn player_over(
    settings: &PlayerSettings,
    evaluation: Evaluation,
) -> Result<ClassicPlayer, SettingsError> {
    let mut player = ClassicPlayer::new(settings.classic, settings.effort, settings.goal)?;
    player.search.evaluate_with(evaluation);
    Ok(player)
}
