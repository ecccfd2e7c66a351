#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

mod backend;
mod bare_game;
mod board;
#[doc(hidden)]
pub mod catalogue;
mod chance;
pub mod classic;
mod direction;
mod endgame;
mod fallible;
mod formats;
mod game;
mod grade;
mod grid;
mod hint;
mod language;
mod named;
mod net;
mod notation;
mod outlook;
mod player;
#[cfg(feature = "practice")]
#[doc(hidden)]
pub mod practice;
mod reader;
mod record;
mod review;
mod search;
pub mod session;
mod small;
mod spawn;
mod summary;

pub use bare_game::BareGame;
pub use board::{Board, Movement, Slide};
pub use chance::Share;
pub use direction::Direction;
pub use endgame::Endgame;
pub use fallible::{Simulated, Simulation, Skill};
pub use formats::{Damage, Exported, Format, Imported, Loss, ReadError, WriteError};
pub use game::{Game, Outcome};
pub use grade::{Grade, Standing};
pub use grid::{Grid, Position, Size};
pub use hint::{Hint, Reason, SecondLook};
pub use language::Language;
pub use net::{Net, NetError};
pub use notation::BoardError;
pub use player::{Advice, Meaning, Player, PlayerError, Values};
pub use player::{Effort, Goal, Level, PlayerKind, PlayerSettings, SettingsError};
pub use reader::{Found, decode_text};
pub use record::{Record, RecordError, Turn};
pub use review::{Care, Evaluator, LostBy, Mistake, MistakeKind, Review, Reviewer, Verdict};
pub use review::{Check, Course, EndgameFormation, EndgameReview, NoSuchEndgame, Trend};
pub use small::SmallNet;
pub use spawn::Spawn;
#[doc(hidden)]
pub use summary::t95;
pub use summary::{Ending, Summary};

/// What the trainer needs of the engine's insides. It is not for front ends, and may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::backend::Backend;
    pub use crate::hint::JAM_MOVES;
    pub use crate::net::{baseline, calibration, file, order, pages, risk, shape, weights};
    pub use crate::outlook::{Forecaster, forecast, signs};
    pub use crate::player::NetPlayer;
    pub use crate::search::{Layer, NO_MOVE, closeness};

    /// The same for the nets of small boards.
    pub mod small {
        pub use crate::small::{Inlay, ceiling, file, shape};
    }
}
