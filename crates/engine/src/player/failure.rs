//! Play by a player that can fail. A failure leaves the game unfinished, and says so.

use super::Player;
use crate::backend::Backend;
use crate::{Direction, Game, Outcome, Position, Size};

/// Why a player gave no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayerError {
    /// It gave no move, though one is legal.
    NoMove,
    /// It chose a move that changes nothing.
    IllegalMove(Direction),
    /// It does not play on boards of this size.
    Size(Size),
    /// Whoever asked it told it to stop.
    Stopped,
    /// It broke, for this reason.
    Failed(String),
}

impl PlayerError {
    /// A choice, if it is a legal move or the game is over.
    pub(super) fn check(
        board: &impl Position,
        choice: Option<Direction>,
    ) -> Result<Option<Direction>, PlayerError> {
        let legal = board.slide_all(Backend::fastest()).map(|after| after != *board);
        match choice {
            Some(direction) if !legal[direction as usize] => Err(PlayerError::IllegalMove(direction)),
            None if legal.contains(&true) => Err(PlayerError::NoMove),
            _ => Ok(choice),
        }
    }
}

impl<B: Position> Game<B> {
    /// Lets a player make one move. It gives `None` only if the game is over.
    pub fn play_turn(&mut self, player: &mut dyn Player) -> Result<Option<Outcome>, PlayerError> {
        let board = self.board();
        let choice = player.choose_on(&board.grid())?;
        match choice.and_then(|direction| self.play(direction)) {
            // An override of `choose_on` is not trusted to have checked its move.
            None => PlayerError::check(&board, choice).map(|_| None),
            outcome => Ok(outcome),
        }
    }

    /// Lets a player move until the game is over. If the player fails, the moves made so far stay.
    pub fn try_play_out(&mut self, player: &mut dyn Player) -> Result<(), PlayerError> {
        while self.play_turn(player)?.is_some() {}
        Ok(())
    }
}
