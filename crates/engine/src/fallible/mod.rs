//! What a move does to the chance of a player who makes mistakes, found by simulating one.
//!
//! The engine makes 2048 from almost any board, so its own chance tells a beginner nothing.

mod player;
mod simulated;
mod simulation;
mod skill;

pub use simulated::Simulated;
pub use simulation::Simulation;
pub use skill::Skill;
