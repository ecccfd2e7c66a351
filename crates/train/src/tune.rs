//! Tunes the classic player's weights by self-play, with CMA-ES.
//!
//! A point of the search holds the logarithm of a factor for each weight, since weights differ by orders
//! of magnitude. So a weight keeps its sign, and a 0 stays 0. Only ratios shape play, so the first weight
//! that is not 0 is held.

use std::sync::Mutex;

use anyhow::{Result, anyhow, bail, ensure};
use cmaes::{CMAESOptions, DVector, Mode};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tilemax_engine::classic::{Feature, Weights};
use tilemax_engine::{Effort, Game, PlayerKind, PlayerSettings, words};

const FORMAT: &str = "tilemax-tuning";
const VERSION: u32 = 1;
/// The first generation's factors are mostly from a half to two.
const FIRST_STEP: f64 = 0.7;
/// Games are played on seeds from here on, far from those that `bench` uses unless told to.
const FIRST_SEED: u64 = 1 << 63;

/// What a tuning does, which it keeps when it is resumed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TuningPlan {
    /// The weights to start from.
    pub start: Weights,
    /// The depth that games are played at.
    pub depth: u8,
    /// The games that each candidate plays. A generation's candidates all play the same seeds.
    pub games: u32,
    /// The candidates in a generation.
    pub population: usize,
    pub generations: usize,
    pub seed: u64,
}

/// A candidate, and the geometric mean of its scores: a mean that an early loss pulls down hard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Trial {
    weights: Weights,
    score: f64,
}

/// A tuning and the trials so far. To resume is to run it again, with those trials not played twice.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Tuning {
    format: String,
    version: u32,
    pub plan: TuningPlan,
    trials: Vec<Vec<Trial>>,
}

impl Tuning {
    pub fn new(plan: TuningPlan) -> Result<Tuning> {
        ensure!(plan.games > 0 && plan.population > 1, words!(too_small_a_tuning));
        ensure!(!plan.free_features().is_empty(), words!(too_few_weights));
        plan.settings(plan.start).build()?;
        Ok(Tuning { format: FORMAT.into(), version: VERSION, plan, trials: Vec::new() })
    }

    pub fn from_checkpoint(json: &str) -> Result<Tuning> {
        let value: serde_json::Value = serde_json::from_str(json).unwrap_or_default();
        ensure!(value["format"] == FORMAT, words!(not_a_tuning));
        if value["version"] != VERSION {
            bail!(words!(other_version(value["version"].to_string(), VERSION)));
        }
        let Tuning { plan, trials, .. } = serde_json::from_value(value).map_err(|_| words!(not_a_tuning))?;
        Ok(Tuning { trials, ..Tuning::new(plan)? })
    }

    pub fn to_checkpoint(&self) -> String {
        serde_json::to_string(self).expect("weights and scores are numbers") + "\n"
    }

    /// The generations that have been played.
    pub fn generations(&self) -> usize {
        self.trials.len()
    }

    /// The median score among the latest generation's candidates.
    pub fn median_score(&self) -> Option<f64> {
        let mut scores: Vec<f64> = self.trials.last()?.iter().map(|trial| trial.score).collect();
        scores.sort_by(f64::total_cmp);
        scores.get(scores.len() / 2).copied()
    }

    /// Runs until the plan's last generation, or until the candidates no longer differ, and gives the
    /// centre of the search. `report` hears of that centre after each generation that is new.
    pub fn run(&mut self, mut report: impl FnMut(&Tuning, &Weights) -> Result<()>) -> Result<Weights> {
        let plan = self.plan.clone();
        let current = Mutex::new((0, Vec::<Trial>::new()));
        let lock = || current.lock().expect("no thread panics with the trials");
        let score = |point: &DVector<f64>| {
            let (weights, generation) = (plan.weights_at(point), lock().0);
            let known = lock().1.iter().find(|trial| trial.weights == weights).map(|trial| trial.score);
            known.unwrap_or_else(|| {
                let score = plan.score(weights, generation);
                lock().1.push(Trial { weights, score });
                score
            })
        };
        let mut search = CMAESOptions::new(vec![0.0; plan.free_features().len()], FIRST_STEP)
            .mode(Mode::Maximize)
            .population_size(plan.population)
            .seed(plan.seed)
            .build(score)
            .map_err(|error| anyhow!("CMA-ES cannot start: {error:?}"))?;

        for generation in 0..plan.generations {
            *lock() = (generation, self.trials.get(generation).cloned().unwrap_or_default());
            let has_settled = search.next_parallel().is_some();
            if generation == self.trials.len() {
                self.trials.push(std::mem::take(&mut lock().1));
                report(self, &plan.weights_at(search.mean()))?;
            }
            if has_settled {
                break;
            }
        }
        Ok(plan.weights_at(search.mean()))
    }
}

impl TuningPlan {
    fn free_features(&self) -> Vec<Feature> {
        Feature::ALL.iter().copied().filter(|&feature| self.start.get(feature) != 0.0).skip(1).collect()
    }

    fn weights_at(&self, point: &DVector<f64>) -> Weights {
        let mut weights = self.start;
        for (feature, coordinate) in self.free_features().into_iter().zip(point) {
            let weight = (self.start.get(feature) * coordinate.exp()).clamp(-Weights::LIMIT, Weights::LIMIT);
            // Games cannot tell finer weights apart, and people read these.
            let four_digits = format!("{weight:.3e}").parse().expect("a number parses");
            weights.set(feature, four_digits).expect("it is within the limit");
        }
        weights
    }

    fn settings(&self, weights: Weights) -> PlayerSettings {
        let mut settings = PlayerSettings::default();
        (settings.kind, settings.effort) = (PlayerKind::Classic, Effort::Depth(self.depth));
        settings.classic.weights = weights;
        settings
    }

    fn score(&self, weights: Weights, generation: usize) -> f64 {
        let first = (FIRST_SEED | self.seed << 40) + generation as u64 * u64::from(self.games);
        let settings = self.settings(weights);
        let log_score = |game: u32| {
            let mut game = Game::new(first.wrapping_add(game.into()));
            game.play_out(&mut *settings.build().expect("the settings were checked"));
            f64::from(game.score().max(1)).ln()
        };
        // Summed in order, so that the result does not depend on the threads.
        let logs: Vec<f64> = (0..self.games).into_par_iter().map(log_score).collect();
        (logs.iter().sum::<f64>() / f64::from(self.games)).exp().round()
    }
}
