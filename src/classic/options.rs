//! The classic player's flags, and the reading of its weights.

use std::num::NonZeroU8;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, value_parser};
use tilemax_engine::classic::{CellChoice, Feature, Options, Weights};
use tilemax_engine::{PlayerKind, words};

use crate::error::bad_input;
use crate::input::read_text;
use crate::options::one_of;

const MAX_WEIGHTS_BYTES: usize = 8 << 10;

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Classic player")]
pub struct ClassicOptions {
    /// A file made by `tilemax tune` or by hand, or the built-in tuned or untuned [default: tuned]
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// Look no further along lines less likely than this [default: 0, but 0.0001 at level deep]
    #[arg(long, value_name = "P")]
    cutoff: Option<f32>,
    /// Expand no more than this many empty cells at a chance node
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=16))]
    chance_cells: Option<u8>,
    /// Which cells those are [default: spread]
    #[arg(long, value_name = "HOW", requires = "chance_cells", ignore_case = true, value_parser = one_of(CellChoice::ALL))]
    cell_choice: Option<CellChoice>,
    /// Work out moves and features in plain loops: slower, with the same values
    #[arg(long)]
    no_tables: bool,
    /// Keep no transposition table: slower, with the same values
    #[arg(long)]
    no_cache: bool,
    /// Expect the worst new tile, in place of the average
    #[arg(long)]
    minimax: bool,
}

impl ClassicOptions {
    pub fn options(&self, players: &[PlayerKind]) -> Result<Options> {
        if !players.contains(&PlayerKind::Classic) && *self != ClassicOptions::default() {
            return Err(bad_input(words!(classic_only)));
        }
        let mut options = Options::default();
        options.weights = self.weights.as_deref().map_or(Ok(options.weights), read_weights)?;
        options.cutoff = self.cutoff;
        options.chance_cells = self.chance_cells.and_then(NonZeroU8::new);
        options.cell_choice = self.cell_choice.unwrap_or_default();
        options.tables = !self.no_tables;
        options.cache = !self.no_cache;
        options.minimax = self.minimax;
        Ok(options)
    }
}

/// Names the weights, and each option that is not at its default. Those that change only the speed are
/// named too, since a log holds times.
pub fn describe(options: &Options) -> String {
    let weights = Feature::ALL.iter().map(|&feature| options.weights.get(feature).to_string());
    let parts = [
        Some(format!("weights {}", weights.collect::<Vec<_>>().join("/"))),
        options.cutoff.map(|cutoff| format!("cutoff {cutoff}")),
        options.chance_cells.map(|cells| format!("chance cells {cells} {}", options.cell_choice)),
        (!options.tables).then(|| "no tables".into()),
        (!options.cache).then(|| "no cache".into()),
        options.minimax.then(|| "minimax".into()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// The weights in a file, or the built-in ones of that name.
pub fn read_weights(path: &Path) -> Result<Weights> {
    match path.to_str() {
        Some("tuned") => Ok(Weights::tuned()),
        Some("untuned") => Ok(Weights::untuned()),
        _ => read_text(path, MAX_WEIGHTS_BYTES)?
            .parse::<Weights>()
            .map_err(|error| bad_input(words!(cannot_use(path, error)))),
    }
}
