//! Reviews as the commands print them.

mod chart;
mod collection;
mod moments;
mod report;

pub use chart::bars;
pub use collection::Collection;
pub use moments::{Simulations, moment, simulate, wrapped};
pub use report::{endgame_lines, report};
