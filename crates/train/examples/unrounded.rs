//! How a training's weights play without search before an export rounds them, to set beside `tilemax bench`.
//!
//! `cargo run --release -p tilemax-train --example unrounded FILE.checkpoint` takes about 5 CPU minutes.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tilemax_train::Trainer;

/// Enough to tell a loss of 1% from none.
const GAMES: u64 = 10_000;

fn main() -> Result<()> {
    let checkpoint = PathBuf::from(std::env::args_os().nth(1).context("name a checkpoint")?);
    let summary = Trainer::load(&checkpoint)?.measure(GAMES);
    let (mean, ci95) = (summary.mean_score, summary.ci95.context("one game has no interval")?);
    let reached = 100.0 * summary.reached(32768);
    println!("{GAMES} games: mean score {mean:.0} ± {ci95:.0}, and {reached:.1}% reached 32768");
    Ok(())
}
