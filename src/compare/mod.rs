//! The parts of `tilemax compare`.

mod chart;
mod difference;
mod faults;
mod games;
mod stages;
mod verdict;

pub use chart::chart;
pub use games::Comparison;
pub use stages::StageComparison;

/// More would not fit a table, or be told apart in a chart.
pub const MOST_PLAYERS: usize = 8;
