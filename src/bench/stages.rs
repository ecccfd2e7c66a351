//! Survival through stages: the stretches of 1024 points of tile sum, each named by the sum that ends it.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use tilemax_engine::catalogue::Words;
use tilemax_engine::{Language, Share, say, words};
use tilemax_train::{Pool, STAGES, Survival};

use super::referee::Referee;
use crate::contender::Contender;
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

pub fn name(stage: usize) -> usize {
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
    pub results: Vec<StageResult>,
}

impl StageReport {
    /// A report for each contender. All get the same boards and seeds.
    pub fn play(
        contenders: &[Contender],
        stages: &[usize],
        tries: usize,
        seed: u64,
        language: Language,
    ) -> Result<Vec<StageReport>> {
        let stages = BTreeSet::from_iter(stages.iter().copied());
        let mut pool = Pool::new(contenders[0].settings.net()?, tries.clamp(LEAST_BOARDS, MOST_BOARDS), seed);
        let report = |it: &Contender| StageReport { player: it.description.clone(), results: Vec::new() };
        let mut reports = Vec::from_iter(contenders.iter().map(report));
        let (progress, done) = (Progress::new(0.0, language), AtomicUsize::new(0));
        let show = |stage, more| {
            let done = done.fetch_add(more, Ordering::Relaxed) + more;
            let all = tries * stages.len() * contenders.len();
            progress.update(done as f64 / all as f64, name(stage).to_string());
        };
        for &stage in &stages {
            while pool.stage() < stage {
                show(pool.stage(), 0);
                let end = name(pool.stage());
                ensure!(pool.advance(), words!(stage_out_of_reach(end)));
            }
            let runs = Referee::run(contenders, tries, |referee, at, index| {
                let (mut run, seconds) =
                    referee.play(at, pool.game(index).seed(), |player| pool.run(player, index))?;
                if contenders[at].is_bot() {
                    run.cpu_seconds = seconds;
                }
                show(stage, 1);
                Ok(run)
            })?;
            for (report, runs) in reports.iter_mut().zip(runs) {
                let cpu_seconds = Some(runs.iter().map(|run| run.cpu_seconds).sum::<f64>() / tries as f64);
                let Survival { chance, ci95 } = Survival::of(&runs);
                let survival = Share::with_ci95(chance, ci95.unwrap_or(0.0), tries);
                report.results.push(StageResult { stage, tries, survival, cpu_seconds });
            }
        }
        Ok(reports)
    }

    pub fn to_json(&self) -> Value {
        json!({"player": self.player, "stages": Value::from_iter(self.results.iter().map(StageResult::to_json))})
    }

    pub fn in_words(&self, language: Language) -> String {
        format!("{}\n\n{}", self.player, table(self.results.iter(), language))
    }
}
