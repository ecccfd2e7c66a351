//! The tilemax engine for JavaScript.
//!
//! A board is its code and a direction is its name. Other values are plain objects,
//! whose TypeScript types are generated from the Rust ones. Bad input throws an `Error`.

#[cfg(feature = "adviser")]
mod adviser;
mod board;
mod chance;
mod daily;
mod game;
mod js;
mod session;

/// A board's code.
#[tsify::declare]
pub type Board = String;
