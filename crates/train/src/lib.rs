//! Makes tilemax's nets and classic weights by self-play. `tilemax train` and `tilemax tune` are its public face.

mod atomic;
mod axes;
mod backup;
mod calibrate;
mod checkpoint;
mod evolution;
mod export;
mod forecast;
mod formation;
mod learn;
mod loose;
mod messy;
mod model;
mod prune;
mod recipe;
mod rounding;
mod selfplay;
mod sensitivity;
mod shared;
mod small;
mod stages;
mod strays;
mod survey;
mod sweep;
mod think;
mod trainer;
mod tune;

pub use atomic::{Existing, write_atomically, write_file};
pub use export::NET_BYTES;
pub use recipe::{Budget, Recipe};
pub use small::{Optimum, SmallTrainer, Solved};
pub use stages::{Pool, Run, Survival};
pub use tilemax_engine::internals::shape::{STAGES, stage};
pub use trainer::{Spent, Trainer};
pub use tune::{Tuning, TuningPlan};

use tilemax_engine::internals::NetPlayer;
use tilemax_engine::{Board, Effort, Goal, Level, Net, Spawn};

fn instant_player(net: &Net) -> NetPlayer {
    NetPlayer::new(net.clone(), Effort::Level(Level::Instant), Goal::Survive).expect("every level is valid")
}

/// The afterstate with a random new tile.
fn spawned(afterstate: &Board, rng: &mut fastrand::Rng) -> Board {
    afterstate.with_spawn(Spawn::from_bits(afterstate, rng.u64(..))).expect("the cell is empty")
}
