//! Everything beyond the rules.

mod endgame;
mod formats;
mod player;
mod review;
mod tree;
