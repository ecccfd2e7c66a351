//! Reviews as the commands print them.

mod chart;
mod collection;
mod moments;
mod report;

use anyhow::Result;
pub use chart::bars;
use tilemax_engine::{Grid, PlayerSettings, Record, Reviewer};

use crate::error::bad_input;

pub use collection::Collection;
pub use moments::{Simulations, moment, simulate, wrapped};
pub use report::{endgame_lines, report};

/// Starts the review of a game, with the judge that the settings have for its size.
pub fn reviewer(record: &Record<Grid>, settings: &PlayerSettings) -> Result<Reviewer<Grid>> {
    Reviewer::with_evaluator(record, settings.evaluator(record.start.size())?).map_err(bad_input)
}
