//! The tilemax engine for JavaScript.
//!
//! A board is its 16-character code and a direction is its name. Other values are plain objects,
//! typed in the `.d.ts` files beside the code that makes them. Bad input throws an `Error`.

#[cfg(feature = "adviser")]
mod adviser;
mod board;
mod game;
mod js;
mod session;
