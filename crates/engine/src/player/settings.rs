//! Choosing a player, the same way in every front end.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::baselines::{Greedy, Random};
use super::{NetPlayer, Player};
use crate::board::MAX_EXPONENT;
use crate::classic::{self, ClassicPlayer};
use crate::endgame::EndgamePlayer;
use crate::named::named;
use crate::search::Threads;
use crate::{Board, Net};

/// Why some settings do not make a player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SettingsError {
    Unknown { what: &'static str, text: String, choices: String },
    Depth { player: PlayerKind, depth: u8, min: u8, max: u8 },
    NoNet,
    Cutoff,
    SeveralEfforts,
    TimedBatch,
}

named! {
    /// The built-in players.
    PlayerKind, "player" {
        /// Expectimax over the trained net.
        #[default]
        Net = "net",
        /// Expectimax over a weighted sum of features, as in the textbooks.
        Classic = "classic",
        /// The most merge points now, ties in direction order.
        Greedy = "greedy",
        /// Any legal move.
        Random = "random",
    }
}

named! {
    /// A budget of work, not of time, so that it repeats exactly.
    Level, "level" {
        /// No search.
        Instant = "instant",
        /// About a tenth of a second a game, spent where the risk is.
        Fast = "fast",
        /// About a second a game, spent where the risk is.
        #[default]
        Strong = "strong",
        /// Up to half a minute a game, spent where the risk is.
        Deep = "deep",
        /// About 50 ms on one position whatever its risk, with every legal move searched alike.
        Analyse = "analyse",
        /// Seconds on one position: the net player solves it up to the next merge of large tiles, as
        /// [`Endgame`](crate::Endgame) does. In a game, one solve serves the moves that follow.
        Endgame = "endgame",
    }
}

/// How hard a player thinks. Players that do not search ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// A budget of work.
    Level(Level),
    /// A fixed depth: for the net player, moves looked at, the one being chosen included;
    /// for the classic player, layers of both kinds after that move.
    Depth(u8),
    /// Ever deeper, until this time a move is used. It is the one setting that does not repeat.
    Time(Duration),
}

impl Effort {
    /// The effort that a user's settings ask for: the one that is given, or the `default` level if none is.
    pub fn chosen(
        level: Option<Level>,
        depth: Option<u8>,
        time: Option<Duration>,
        default: Level,
    ) -> Result<Effort, SettingsError> {
        match (level, depth, time) {
            (level, None, None) => Ok(Effort::Level(level.unwrap_or(default))),
            (None, Some(depth), None) => Ok(Effort::Depth(depth)),
            (None, None, Some(time)) => Ok(Effort::Time(time)),
            _ => Err(SettingsError::SeveralEfforts),
        }
    }
}

impl Default for Effort {
    fn default() -> Effort {
        Effort::Level(Level::default())
    }
}

/// What a player plays for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The player's own evaluation, and nothing else.
    #[default]
    Survive,
    /// Points. To the net player a long life is a high score, so it plays as for `Survive`.
    Score,
    /// The largest tile. The net player plays as for `Survive`.
    MaxTile,
    /// Making the tile with this value: that is a sure success, whatever follows.
    /// Once the board holds such a tile or a larger one, the player plays as for `Survive`.
    Tile(u32),
}

impl Goal {
    /// The tile whose chance is stated: the goal, or else twice the largest tile and at least 2048.
    pub fn target(self, board: &Board) -> u32 {
        self.tile_to_make(board).unwrap_or((2 * board.max_tile()).max(2048))
    }

    /// The tile that is aimed at, unless the board holds it or a larger one already.
    pub(crate) fn tile_to_make(self, board: &Board) -> Option<u32> {
        match self {
            Goal::Tile(tile) if board.max_tile() < tile => Some(tile),
            _ => None,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Goal::Survive => f.pad("survive"),
            Goal::Score => f.pad("score"),
            Goal::MaxTile => f.pad("max-tile"),
            Goal::Tile(tile) => tile.fmt(f),
        }
    }
}

impl FromStr for Goal {
    type Err = SettingsError;

    fn from_str(text: &str) -> Result<Goal, SettingsError> {
        let tiles = (2..=MAX_EXPONENT).map(|exponent| Goal::Tile(1 << exponent));
        let mut goals = [Goal::Survive, Goal::Score, Goal::MaxTile].into_iter().chain(tiles);
        goals.find(|goal| goal.to_string().eq_ignore_ascii_case(text)).ok_or_else(|| SettingsError::Unknown {
            what: "goal",
            text: text.into(),
            choices: "survive, score, max-tile, or a tile from 4 to 131072".into(),
        })
    }
}

/// Everything that makes a built-in player. Start from the default and set fields.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PlayerSettings {
    /// Which player.
    pub kind: PlayerKind,
    /// How hard it thinks.
    pub effort: Effort,
    /// What it plays for.
    pub goal: Goal,
    /// A net in place of the built-in one.
    pub net: Option<Net>,
    /// The classic player's weights and speed-ups.
    pub classic: classic::Options,
    /// Whether the net player shares a large search among rayon's threads, which changes no value.
    /// It needs the `parallel` feature.
    pub parallel: bool,
}

impl PlayerSettings {
    /// Makes the player. This is cheap, so give each thread its own.
    pub fn build(&self) -> Result<Box<dyn Player>, SettingsError> {
        Ok(match self.kind {
            PlayerKind::Net => {
                let threads = Threads::all_if(self.parallel);
                match self.uses_endgame() {
                    true => Box::new(EndgamePlayer::new(self.net()?, self.goal, threads)?),
                    false => {
                        Box::new(NetPlayer::new(self.net()?, self.effort, self.goal)?.with_threads(threads))
                    }
                }
            }
            PlayerKind::Classic => Box::new(ClassicPlayer::new(self.classic, self.effort, self.goal)?),
            PlayerKind::Greedy => Box::new(Greedy),
            PlayerKind::Random => Box::new(Random),
        })
    }

    /// Whether the player's advice is that of an [`Endgame`](crate::Endgame), for those who show its progress.
    pub fn uses_endgame(&self) -> bool {
        self.kind == PlayerKind::Net && self.effort == Effort::Level(Level::Endgame)
    }

    /// Whether the player needs a net, for those who fetch one only when they must.
    pub fn needs_net(&self) -> bool {
        self.kind == PlayerKind::Net
    }

    /// The net that the net player would use.
    pub fn net(&self) -> Result<Net, SettingsError> {
        #[cfg(feature = "embedded-net")]
        if self.net.is_none() {
            return Ok(Net::embedded());
        }
        self.net.clone().ok_or(SettingsError::NoNet)
    }
}
