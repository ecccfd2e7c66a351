//! Everything beyond the rules.

mod endgame;
mod evaluation;
mod formats;
mod hint;
mod nets;
mod player;
mod practice;
mod review;
mod spawns;
mod summary;
mod tree;
