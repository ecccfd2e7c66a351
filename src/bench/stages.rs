//! Survival through stages: the stretches of 1024 points of tile sum, each named by the sum that ends it.

use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use rayon::prelude::*;
use serde_json::{Value, json};
use tilemax_engine::catalogue::Words;
use tilemax_engine::{Language, PlayerSettings, Share, say, words};
use tilemax_train::{Pool, Run, STAGES, Survival};

use crate::progress::Progress;

const STAGE_SUM: usize = 1024;
/// Past this many, more entering boards narrow the interval less than more tries do.
const MOST_BOARDS: usize = 1000;
/// With fewer, a deadly stage on the way may leave none.
const LEAST_BOARDS: usize = 50;

pub fn parse(text: &str) -> Result<usize, Words> {
    let sum = text.trim().parse::<usize>().ok().filter(|sum| sum % STAGE_SUM == 0);
    sum.and_then(|sum| (sum / STAGE_SUM).checked_sub(1))
        .filter(|&stage| stage < STAGES)
        .ok_or_else(|| words!(not_a_stage(STAGE_SUM, STAGES * STAGE_SUM)))
}

fn name(stage: usize) -> usize {
    (stage + 1) * STAGE_SUM
}

pub struct StageResult {
    pub stage: usize,
    pub tries: usize,
    pub survival: Share,
    /// For each try, if the stage was played alone.
    pub cpu_seconds: Option<f64>,
}

impl StageResult {
    pub fn to_json(&self) -> Value {
        let Share { estimate, low, high, .. } = self.survival;
        let mut object = json!({
            "stage": name(self.stage),
            "tries": self.tries,
            "survived": estimate,
            "ci95": self.survival.margin(),
            "interval": [low, high],
        });
        if let Some(seconds) = self.cpu_seconds {
            object["cpu_seconds_per_try"] = seconds.into();
        }
        object
    }
}

pub fn table<'a>(stages: impl Iterator<Item = &'a StageResult>, language: Language) -> String {
    let line = |[stage, tries, survived, interval, time]: [&str; 5]| {
        format!("{stage:<11}{tries:>8}{survived:>11}{interval:>22}{time:>14}").trim_end().to_owned()
    };
    let mut stages = stages.peekable();
    let is_timed = stages.peek().is_some_and(|stage| stage.cpu_seconds.is_some());
    let time = if is_timed { say!(language, try_time_label) } else { "" };
    let [stage, tries, survived, interval] = say!(language, stage_columns);
    let header = [stage, tries, survived, interval, time];
    let rows = stages.map(|result| {
        line([
            &name(result.stage).to_string(),
            &language.number(result.tries as u64),
            &language.chance(result.survival.estimate),
            &language.interval(result.survival),
            &result.cpu_seconds.map(|seconds| language.decimal(seconds, 4) + " s").unwrap_or_default(),
        ])
    });
    Vec::from_iter([line(header)].into_iter().chain(rows)).join("\n")
}

/// The results of stages played alone.
pub struct StageReport {
    player: String,
    results: Vec<StageResult>,
}

impl StageReport {
    pub fn play(
        player: String,
        settings: &PlayerSettings,
        mut stages: Vec<usize>,
        tries: usize,
        seed: u64,
        language: Language,
    ) -> Result<StageReport> {
        stages.sort_unstable();
        stages.dedup();
        let mut pool = Pool::new(settings.net()?, tries.clamp(LEAST_BOARDS, MOST_BOARDS), seed);
        let (progress, done, mut results) = (Progress::new(0.0, language), AtomicUsize::new(0), Vec::new());
        let show = |stage, more| {
            let done = done.fetch_add(more, Ordering::Relaxed) + more;
            progress.update(done as f64 / (tries * stages.len()) as f64, name(stage).to_string());
        };
        for &stage in &stages {
            while pool.stage() < stage {
                show(pool.stage(), 0);
                let end = name(pool.stage());
                ensure!(pool.advance(), words!(stage_out_of_reach(end)));
            }
            let one_try = |index| {
                let run = pool.run(&mut *settings.build()?, index);
                show(stage, 1);
                Ok(run)
            };
            let runs: Vec<Run> =
                (0..tries).into_par_iter().with_max_len(1).map(one_try).collect::<Result<_>>()?;
            let cpu_seconds = Some(runs.iter().map(|run| run.cpu_seconds).sum::<f64>() / tries as f64);
            let Survival { chance, ci95 } = Survival::of(&runs);
            let survival = Share::with_ci95(chance, ci95.unwrap_or(0.0), tries);
            results.push(StageResult { stage, tries, survival, cpu_seconds });
        }
        Ok(StageReport { player, results })
    }

    pub fn to_json(&self) -> Value {
        json!({"player": self.player, "stages": Value::from_iter(self.results.iter().map(StageResult::to_json))})
    }

    pub fn in_words(&self, language: Language) -> String {
        format!("{}\n\n{}", self.player, table(self.results.iter(), language))
    }
}
