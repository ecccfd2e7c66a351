//! One player for boards of every size, made of a player for each.

use super::{Advice, Player, PlayerError, PlayerSettings, SettingsError, Values};
use crate::{Board, Direction, Grid, Size};

/// Makes the player for a size when it first meets one, as a net takes time to unpack and may not be there.
pub(super) struct AnySize {
    settings: PlayerSettings,
    players: Vec<(Size, Box<dyn Player>)>,
}

impl AnySize {
    pub fn new(settings: &PlayerSettings) -> Result<AnySize, SettingsError> {
        let first = (settings.size, settings.build_for(settings.size)?);
        Ok(AnySize { settings: settings.clone(), players: vec![first] })
    }

    #[inline]
    fn on(&mut self, size: Size) -> Result<&mut dyn Player, PlayerError> {
        let known = self.players.iter().position(|&(its_size, _)| its_size == size);
        let at = known.unwrap_or(self.players.len());
        if known.is_none() {
            self.players.push((size, self.settings.build_for(size).map_err(|_| PlayerError::Size(size))?));
        }
        Ok(&mut *self.players[at].1)
    }
}

impl Player for AnySize {
    fn values(&mut self, board: &Board) -> Values {
        self.on(Size::STANDARD).map(|player| player.values(board)).unwrap_or_default()
    }

    fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.on(Size::STANDARD).ok()?.choose(board)
    }

    fn advise(&mut self, board: &Board) -> Result<Advice, PlayerError> {
        self.on(Size::STANDARD)?.advise(board)
    }

    fn advise_on(&mut self, grid: &Grid) -> Result<Advice, PlayerError> {
        self.on(grid.size())?.advise_on(grid)
    }

    fn choose_on(&mut self, grid: &Grid) -> Result<Option<Direction>, PlayerError> {
        self.on(grid.size())?.choose_on(grid)
    }
}
