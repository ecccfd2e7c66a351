//! Solves 2×4 and 3×3, and gives the share of the optimal mean score that each level keeps.
//!
//! `cargo run --release -p tilemax-train --example optimum`

use std::error::Error;

use cpu_time::ThreadTime;
use tilemax_engine::{Effort, Level, PlayerSettings, t95};
use tilemax_train::Solved;

/// Seeds from here on serve nothing else.
const FIRST_SEED: u64 = 7_000_000;

fn main() -> Result<(), Box<dyn Error>> {
    for (name, tile) in [("2x4", 256), ("3x3", 512)] {
        let size = name.parse()?;
        let solved = Solved::new(size, tile).ok_or("too large to solve")?;
        println!("{size}: {} afterstates, {:?} for {tile}", solved.afterstates(), solved.opening());
        for (level, games) in [(Level::Instant, 2000), (Level::Fast, 500), (Level::Strong, 200)] {
            let mut settings = PlayerSettings::default();
            (settings.size, settings.effort) = (size, Effort::Level(level));
            let (mut player, cpu) = (settings.build()?, ThreadTime::now());
            let shares = (0..games).map(|game| solved.share_kept(&mut *player, FIRST_SEED + game));
            let shares: Vec<f64> = shares.collect::<Result<_, _>>()?;
            let (count, seconds) = (games as f64, cpu.elapsed().as_secs_f64() / games as f64);
            let mean = shares.iter().sum::<f64>() / count;
            let variance = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0);
            let margin = t95(shares.len()) * (variance / count).sqrt();
            println!(
                "| {size} | {level} | {games} | {:.2}% ± {:.2} | {seconds:.4} s |",
                100.0 * mean,
                100.0 * margin
            );
        }
    }
    Ok(())
}
