//! `tilemax tune`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, value_parser};
use tilemax_engine::catalogue::Words;
use tilemax_engine::classic::Weights;
use tilemax_engine::{Language, say, words};
use tilemax_train::{Tuning, TuningPlan, write_atomically};

use super::run_files::RunFiles;
use crate::classic::read_weights;
use crate::error::{bad_input, in_words};
use crate::input::read_text;
use crate::options::ThreadOptions;
use crate::progress::Progress;

const MADE_BY: &str = "# Made by `tilemax tune`";
const DEFAULT_GENERATIONS: u16 = 30;
/// More than the largest tuning writes.
const MAX_CHECKPOINT_BYTES: usize = 32 << 20;

const EXAMPLES: &str = "\
Files: the weights are FILE, and the checkpoint FILE.checkpoint. Both are written after each generation.
A weight keeps its sign, one that is 0 stays 0, and the first that is not 0 is held.

Examples:
  tilemax tune --output mine.toml                Try it with --player classic --weights mine.toml
  tilemax tune --weights untuned --depth 0       Tune the tutorial's five weights, quickly
  tilemax tune --resume mine.toml.checkpoint     Go on after Ctrl-C or a kill
  tilemax tune --resume mine.toml.checkpoint --generations 60";

/// Tune the classic player's weights by self-play
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Tune {
    /// Where the weights go [default: weights.toml, or the name that a resumed checkpoint was made for]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The weights to start from: a file, tuned or untuned
    #[arg(long, value_name = "FILE", default_value = "tuned")]
    weights: PathBuf,
    /// The depth that games are played at
    #[arg(long, value_name = "N", default_value_t = 2)]
    depth: u8,
    /// Games for each candidate
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Candidates in each generation
    #[arg(long, value_name = "N", default_value_t = 12, value_parser = value_parser!(u16).range(4..=100))]
    population: u16,
    /// Generations in all [default: 30, or what a resumed checkpoint was given]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1000))]
    generations: Option<u16>,
    /// The seed of the candidates and of their games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Go on from a checkpoint, with its settings
    #[arg(long, value_name = "FILE", conflicts_with_all = ["weights", "depth", "games", "population", "seed"])]
    resume: Option<PathBuf>,
    /// Replace the weights and checkpoint of an earlier tuning
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    threads: ThreadOptions,
}

impl Tune {
    pub fn run(self, language: Language) -> Result<()> {
        self.threads.apply()?;
        let mut tuning = self.tuning()?;
        let files = RunFiles::new(self.output.as_deref(), self.resume.as_deref(), "weights.toml", self.force);
        let RunFiles { output, checkpoint, .. } = &files;
        files.ensure_free(checkpoint)?;
        if !files.is_own(output, MADE_BY) {
            files.ensure_free(output)?;
        }
        let TuningPlan { depth, games, population, generations, .. } = tuning.plan;
        let save = |tuning: &Tuning, weights: &Weights| {
            let done = tuning.generations().min(generations);
            let origin =
                format!("{done} generations of {population} candidates, {games} games each at depth {depth}");
            write_atomically(checkpoint, tuning.to_checkpoint().as_bytes())?;
            write_atomically(output, format!("{MADE_BY}: {origin}.\n{weights}").as_bytes())
        };

        // Saving at once finds a folder that cannot be written before any work can be lost.
        write_atomically(checkpoint, tuning.to_checkpoint().as_bytes())?;
        let share = |tuning: &Tuning| tuning.generations() as f64 / generations as f64;
        let progress = Progress::new(share(&tuning), language);
        let weights = tuning.run(|tuning, weights| {
            let (done, score) = (tuning.generations(), tuning.median_score().unwrap_or_default());
            let score = language.number(score.round() as u64);
            progress.update(share(tuning), say!(language, tuning_progress(done, generations, score)));
            save(tuning, weights)
        })?;
        drop(progress);
        save(&tuning, &weights)?;
        Ok(write!(io::stdout(), "# {}\n{weights}", say!(language, tuned(output, tuning.generations())))?)
    }

    fn tuning(&self) -> Result<Tuning> {
        let Some(path) = &self.resume else {
            let plan = TuningPlan {
                start: read_weights(&self.weights)?,
                depth: self.depth,
                games: self.games,
                population: self.population.into(),
                generations: self.generations.unwrap_or(DEFAULT_GENERATIONS).into(),
                seed: self.seed,
            };
            return Tuning::new(plan).map_err(|error| bad_input(in_words(&error)));
        };
        let refuse = |why: Words| bad_input(words!(cannot_resume(path, why)));
        let mut tuning = Tuning::from_checkpoint(&read_text(path, MAX_CHECKPOINT_BYTES)?)
            .map_err(|error| refuse(in_words(&error)))?;
        tuning.plan.generations = self.generations.map_or(tuning.plan.generations, usize::from);
        match tuning.generations() {
            done if done > tuning.plan.generations => Err(refuse(words!(generations_done(done)))),
            _ => Ok(tuning),
        }
    }
}
