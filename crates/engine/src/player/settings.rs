//! Choosing a player, the same way in every front end.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::any_size::AnySize;
use super::baselines::Baseline;
use super::{NetPlayer, Player};
use crate::classic::{self, ClassicPlayer};
use crate::endgame::EndgamePlayer;
use crate::named::named;
use crate::search::Threads;
use crate::{Board, Grid, Net, NetError, Position, Size, SmallNet};

/// Why some settings do not make a player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum SettingsError {
    Unknown { what: &'static str, text: String, choices: String },
    Depth { player: PlayerKind, depth: u8, min: u8, max: u8 },
    NoNet,
    NoSmallNet(Size),
    Cutoff,
    SeveralEfforts,
    TimedBatch,
}

named! {
    /// The built-in players.
    PlayerKind, "player" {
        /// Expectimax over the trained net. 5×5 has none, so there it is the classic player.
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
    /// The tile whose chance is stated: the goal, or else twice the largest tile, and on 4×4 at least 2048.
    pub fn target(self, board: &impl Position) -> u32 {
        let least = if board.size() == Size::STANDARD { Size::STANDARD.winning_tile() } else { 2 };
        self.tile_to_make(board).unwrap_or((2 * board.max_tile()).max(least))
    }

    /// The tile that is aimed at, unless the board holds it or a larger one already.
    pub(crate) fn tile_to_make(self, board: &impl Position) -> Option<u32> {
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
        let tiles = (2..=Size::STANDARD.largest_exponent()).map(|exponent| Goal::Tile(1 << exponent));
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
    /// The size that it is made ready for. It plays on the others too, if it has their nets.
    pub size: Size,
    /// Nets for small boards, each in place of the built-in one of its size.
    pub small_nets: Vec<SmallNet>,
    /// The classic player's weights and speed-ups.
    pub classic: classic::Options,
    /// Whether the net player shares a large search among rayon's threads, which changes no value.
    /// It needs the `parallel` feature.
    pub parallel: bool,
}

impl PlayerSettings {
    /// Makes the player. This is cheap, so give each thread its own.
    pub fn build(&self) -> Result<Box<dyn Player>, SettingsError> {
        Ok(Box::new(AnySize::new(self)?))
    }

    pub(super) fn build_for(&self, size: Size) -> Result<Box<dyn Player>, SettingsError> {
        let PlayerSettings { effort, goal, classic, .. } = *self;
        let (threads, is_standard) = (Threads::all_if(self.parallel), size == Size::STANDARD);
        Ok(match self.kind {
            PlayerKind::Net if size.is_small() => {
                Box::new(NetPlayer::new(self.small_net(size)?, effort, goal)?.with_threads(threads))
            }
            PlayerKind::Net if is_standard && effort == Effort::Level(Level::Endgame) => {
                Box::new(EndgamePlayer::new(self.net()?, goal, threads)?)
            }
            PlayerKind::Net if is_standard => {
                Box::new(NetPlayer::new(self.net()?, effort, goal)?.with_threads(threads))
            }
            PlayerKind::Net => Box::new(ClassicPlayer::<Grid>::new(classic, in_layers(effort), goal)?),
            PlayerKind::Classic if is_standard => {
                Box::new(ClassicPlayer::<Board>::new(classic, effort, goal)?)
            }
            PlayerKind::Classic => Box::new(ClassicPlayer::<Grid>::new(classic, effort, goal)?),
            PlayerKind::Greedy => Box::new(Baseline::Greedy),
            PlayerKind::Random => Box::new(Baseline::Random),
        })
    }

    /// Whether the player's advice is that of an [`Endgame`](crate::Endgame), for those who show its progress.
    pub fn uses_endgame(&self) -> bool {
        self.kind == PlayerKind::Net
            && self.effort == Effort::Level(Level::Endgame)
            && self.size == Size::STANDARD
    }

    /// Whether the player needs a net for its size, for those who fetch one only when they must.
    pub fn needs_net(&self) -> bool {
        self.kind == PlayerKind::Net && self.size.has_net()
    }

    /// The net that the net player would use.
    pub fn net(&self) -> Result<Net, SettingsError> {
        #[cfg(feature = "embedded-net")]
        if self.net.is_none() {
            return Ok(Net::embedded());
        }
        self.net.clone().ok_or(SettingsError::NoNet)
    }

    /// The net that the net player would use on a small board.
    pub fn small_net(&self, size: Size) -> Result<SmallNet, SettingsError> {
        let given = self.small_nets.iter().rfind(|net| net.size() == size).cloned();
        #[cfg(feature = "embedded-net")]
        let given = given.or_else(|| SmallNet::embedded(size));
        given.ok_or(SettingsError::NoSmallNet(size))
    }

    /// Reads a net file of any size, and uses it in place of the built-in one. Gives its size.
    pub fn load_net(&mut self, file: &[u8]) -> Result<Size, NetError> {
        match SmallNet::from_bytes(file) {
            Err(NetError::NotANet) => self.net = Some(Net::from_bytes(file)?),
            small => return small.inspect(|net| self.small_nets.push(net.clone())).map(|net| net.size()),
        }
        Ok(Size::STANDARD)
    }
}

/// The net player's depth counts moves, and the classic player's the layers of both kinds after the first.
fn in_layers(effort: Effort) -> Effort {
    match effort {
        Effort::Depth(moves) => Effort::Depth(moves.saturating_sub(1).saturating_mul(2)),
        _ => effort,
    }
}
