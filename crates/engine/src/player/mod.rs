//! Players: a board in, a value for each legal move out.

mod advice;
mod any_size;
mod baselines;
mod failure;
mod net;
mod settings;
mod words;

pub(crate) use advice::Prospects;
pub use advice::{Advice, Meaning};
pub use failure::PlayerError;
pub use net::NetPlayer;
pub use settings::{Effort, Goal, Level, PlayerKind, PlayerSettings, SettingsError};

use crate::{Board, Direction, Grid};

/// Anything that can judge moves. It sees the board alone, never the generator of new tiles.
///
/// Only [`values`](Player::values) must be written. A player that knows what its values mean also overrides
/// [`advise`](Player::advise), and one that can fail overrides both that and [`try_choose`](Player::try_choose).
/// One that plays on other sizes than 4×4 overrides [`advise_on`](Player::advise_on).
pub trait Player: Send {
    /// The value of each legal move; higher is better.
    fn values(&mut self, board: &Board) -> Values;

    /// The move with the best value, or `None` if the game is over.
    ///
    /// A player may override this to skip work that cannot change the choice.
    fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.values(board).best()
    }

    /// The values, with what they mean on this board; or why the player could not give them.
    fn advise(&mut self, board: &Board) -> Result<Advice, PlayerError> {
        let advice = Advice::new(self.values(board), Meaning::Rating);
        PlayerError::check(board, advice.best()).map(|_| advice)
    }

    /// The move to make, which is `None` only if the game is over; or why the player could not give one.
    fn try_choose(&mut self, board: &Board) -> Result<Option<Direction>, PlayerError> {
        PlayerError::check(board, self.choose(board))
    }

    /// [`advise`](Player::advise) for a board of any size.
    fn advise_on(&mut self, grid: &Grid) -> Result<Advice, PlayerError> {
        self.advise(&grid.board().ok_or(PlayerError::Size(grid.size()))?)
    }

    /// [`try_choose`](Player::try_choose) for a board of any size.
    fn choose_on(&mut self, grid: &Grid) -> Result<Option<Direction>, PlayerError> {
        match grid.board() {
            Some(board) => self.try_choose(&board),
            None => PlayerError::check(grid, self.advise_on(grid)?.best()),
        }
    }
}

/// A value for each move, in direction order; `None` where the move is illegal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Values(pub [Option<f64>; 4]);

impl Values {
    /// The values that `value` gives to the directions.
    pub fn from_fn(value: impl FnMut(Direction) -> Option<f64>) -> Values {
        Values(Direction::ALL.map(value))
    }

    /// The value of one move, if it is legal.
    pub fn get(&self, direction: Direction) -> Option<f64> {
        self.0[direction as usize]
    }

    /// The legal moves with their values, in direction order.
    pub fn iter(&self) -> impl Iterator<Item = (Direction, f64)> + use<> {
        Direction::ALL.into_iter().zip(self.0).filter_map(|(direction, value)| Some((direction, value?)))
    }

    /// The first move with the highest value, or `None` if none is legal.
    pub fn best(&self) -> Option<Direction> {
        self.iter()
            .reduce(|best, next| if next.1 > best.1 { next } else { best })
            .map(|(direction, _)| direction)
    }
}
