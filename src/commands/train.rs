//! `tilemax train`.

use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::Args;
use tilemax_engine::catalogue::Words;
use tilemax_engine::{Language, Net, NetError, Size, SmallNet, Summary, say, words};
use tilemax_train::{Budget, Existing, NET_BYTES, Recipe, SmallTrainer, Trainer, write_file};

use super::run_files::{RunFiles, beside};
use crate::error::{bad_input, in_words};
use crate::options::{ThreadOptions, read_up_to};
use crate::progress::Progress;
use crate::start::SizeOption;

/// About as many million positions as are behind the built-in net.
const DEFAULT_SAMPLES: f64 = 16_800.0;
const CHECKPOINT_EVERY: Duration = Duration::from_secs(120);
/// Points on the learning curve, and the most games behind each.
const CURVE_POINTS: f64 = 20.0;
const CURVE_GAMES: u64 = 200;
const CURVE_HEADER: &str = "samples,seconds,cpu_seconds,games,mean_score,ci95,reached_16384,reached_32768\n";

const EXAMPLES: &str = "\
Files: the net is FILE, its checkpoint FILE.checkpoint, and its learning curve FILE.csv.

Examples:
  tilemax train                                  Make a net like the built-in one, from nothing
  tilemax train --minutes 5 --output quick.net   A first try; use it with --net quick.net
  tilemax train --resume tilemax.net.checkpoint  Go on after Ctrl-C or a kill
  tilemax train --resume quick.net --minutes 60 --output better.net";

/// Train a net by self-play
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Train {
    /// Where the net goes [default: tilemax.net, or the name that a resumed checkpoint was made for]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Train for this long
    #[arg(long, group = "budget", value_parser = positive)]
    minutes: Option<f64>,
    #[arg(help = format!("Train on this many million positions [default: {DEFAULT_SAMPLES}]"))]
    #[arg(long, group = "budget", value_name = "MILLIONS", value_parser = positive)]
    samples: Option<f64>,
    /// Finish the training in a checkpoint, or start a new one from a net
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Only write the net of the checkpoint given to --resume, as it stands
    #[arg(long, requires = "resume", conflicts_with = "budget")]
    export: bool,
    /// Replace a net, checkpoint or learning curve that is in the way
    #[arg(long)]
    force: bool,
    /// The seed of the first weights and of self-play
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    size: SizeOption,
    #[command(flatten)]
    threads: ThreadOptions,
}

impl Train {
    pub fn run(self, language: Language) -> Result<()> {
        self.threads.apply()?;
        if let Some(size) = self.size.size.filter(|&size| size != Size::STANDARD) {
            return self.run_small(size, language);
        }
        let files = RunFiles::new(self.output.as_deref(), self.resume.as_deref(), "tilemax.net", self.force);
        let (output, curve) = (&files.output, beside(&files.output, "csv"));
        let has_curve = files.is_own(&curve, CURVE_HEADER);
        if !self.export {
            files.ensure_free(&files.checkpoint)?;
            if !has_curve {
                files.ensure_free(&curve)?;
            }
        }
        files.ensure_free(output)?;

        let (mut trainer, existing) = (self.trainer()?, Existing::replace_if(self.force));
        if !self.export {
            // Saving at once finds a folder that cannot be written before any work can be lost.
            trainer.save(&files.checkpoint)?;
            if !has_curve {
                write_file(&curve, CURVE_HEADER.as_bytes(), existing)?;
            }
            train(&mut trainer, &files, &curve, language)?;
        }
        let bytes = trainer.export(NET_BYTES)?;
        write_file(output, &bytes, existing)?;
        let (id, spent) = (Net::from_bytes(&bytes)?.id(), trainer.spent());
        report(output, &id, &bytes, spent.samples, spent.cpu_seconds, language)
    }

    /// A small board's net takes minutes, so it has no checkpoint.
    fn run_small(&self, size: Size, language: Language) -> Result<()> {
        if self.resume.is_some() {
            return Err(bad_input(words!(standard_only("--resume"))));
        }
        let files = RunFiles::new(self.output.as_deref(), None, &format!("{size}.net"), self.force);
        files.ensure_free(&files.output)?;
        let folder = files.output.with_file_name(".").metadata();
        folder.map_err(|error| bad_input(words!(cannot_use(files.output, error))))?;

        let (progress, cpu) = (Progress::new(0.0, language), cpu_time::ProcessTime::now());
        let mut trainer =
            SmallTrainer::new(size, self.seed).ok_or_else(|| bad_input(words!(has_no_net(size))))?;
        let (started, samples) = (Instant::now(), self.samples.map(|millions| 1e6 * millions));
        let done = |trainer: &SmallTrainer| match self.minutes {
            Some(minutes) => started.elapsed().as_secs_f64() / 60.0 / minutes,
            None => trainer.samples() as f64 / samples.unwrap_or(SmallTrainer::usual_samples(size) as f64),
        };
        while let share @ ..1.0 = done(&trainer) {
            trainer.round(share as f32);
            progress.update(share, say!(language, positions(trainer.samples() / 1_000_000)));
        }
        let bytes = trainer.export();
        drop(progress);
        write_file(&files.output, &bytes, Existing::replace_if(self.force))?;
        let id = SmallNet::from_bytes(&bytes)?.id();
        report(&files.output, &id, &bytes, trainer.samples(), cpu.elapsed().as_secs_f64(), language)
    }

    fn trainer(&self) -> Result<Trainer> {
        let budget = match self.minutes {
            Some(minutes) => Budget::Seconds(60.0 * minutes),
            None => Budget::Samples((1e6 * self.samples.unwrap_or(DEFAULT_SAMPLES)).ceil() as u64),
        };
        let Some(path) = &self.resume else {
            return Ok(Trainer::new(Recipe::new(budget, self.seed)));
        };
        // Its first bytes tell a net from a checkpoint.
        let is_net = !matches!(Net::from_bytes(&read_up_to(path, 64)?), Err(NetError::NotANet));
        let trainer = match is_net {
            true => Trainer::from_net(&read_up_to(path, Net::MAX_BYTES)?, Recipe::resumed(budget, self.seed)),
            false if self.minutes.or(self.samples).is_none() => Trainer::load(path),
            false => Err(bad_input(words!(checkpoint_has_budget))),
        };
        trainer.map_err(|error| bad_input(words!(cannot_resume(path, in_words(&error)))))
    }
}

fn report(
    output: &Path,
    id: &str,
    file: &[u8],
    samples: u64,
    cpu_seconds: f64,
    language: Language,
) -> Result<()> {
    let [megabytes, millions] =
        [file.len() as f64, samples as f64].map(|count| language.decimal(count / 1e6, 1));
    let hours = language.decimal(cpu_seconds / 3600.0, 2);
    Ok(writeln!(io::stdout(), "{}", say!(language, trained(output, id, megabytes, millions, hours)))?)
}

fn train(trainer: &mut Trainer, files: &RunFiles, curve: &Path, language: Language) -> Result<()> {
    static INTERRUPTED: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    let checkpoint = &files.checkpoint;
    let (progress, mut saved, mut mean) = (Progress::new(trainer.progress(), language), Instant::now(), None);
    while trainer.progress() < 1.0 && !INTERRUPTED.load(Ordering::Relaxed) {
        let point = (trainer.progress() * CURVE_POINTS).floor();
        trainer.train(Duration::from_millis(250));
        if (trainer.progress() * CURVE_POINTS).floor() > point {
            let summary = trainer.measure((trainer.spent().samples / 100_000).clamp(10, CURVE_GAMES));
            extend_curve(curve, trainer, &summary).with_context(|| words!(cannot_write(curve)))?;
            mean = Some(language.number(summary.mean_score.round() as u64));
        }
        if saved.elapsed() >= CHECKPOINT_EVERY {
            trainer.save(checkpoint)?;
            saved = Instant::now();
        }
        let millions = trainer.spent().samples / 1_000_000;
        let message = match &mean {
            Some(mean) => say!(language, positions_and_score(millions, mean)),
            None => say!(language, positions(millions)),
        };
        progress.update(trainer.progress(), message);
    }
    trainer.save(checkpoint)?;
    if trainer.progress() < 1.0 {
        let force = if files.output.exists() { " --force" } else { "" };
        bail!(words!(interrupted(checkpoint, force)));
    }
    Ok(())
}

fn extend_curve(curve: &Path, trainer: &Trainer, summary: &Summary) -> io::Result<()> {
    let spent = trainer.spent();
    let cost = format!("{},{:.1},{:.1}", spent.samples, spent.seconds, spent.cpu_seconds);
    let score = format!("{},{:.0},{:.0}", summary.games, summary.mean_score, summary.ci95.unwrap_or(0.0));
    let reached = format!("{:.3},{:.3}", summary.reached(16384), summary.reached(32768));
    writeln!(OpenOptions::new().append(true).open(curve)?, "{cost},{score},{reached}")
}

fn positive(text: &str) -> Result<f64, Words> {
    text.parse()
        .ok()
        .filter(|&number: &f64| number > 0.0 && number.is_finite())
        .ok_or_else(|| words!(not_positive))
}
