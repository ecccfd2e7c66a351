//! Tunes the classic player's weights by self-play, with CMA-ES.
//!
//! A point of the search holds the logarithm of a factor for each weight, since weights differ by orders
//! of magnitude. So a weight keeps its sign, and a 0 stays 0. Only ratios shape play, so the first weight
//! that is not 0 is held.

use anyhow::{Result, bail, ensure};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tilemax_engine::classic::{Feature, Weights};
use tilemax_engine::{Effort, Game, PlayerKind, PlayerSettings, words};

use crate::evolution::{Evolution, Point};

const FORMAT: &str = "tilemax-tuning";
const VERSION: u32 = 1;
/// The first generation's factors are mostly from a half to two.
const FIRST_STEP: f64 = 0.7;
/// The logarithm of the largest factor. It keeps a weight that makes no difference from drifting to 0.
const FARTHEST: f64 = 40.0;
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

/// A tuning and the trials so far. The search learns from the trials alone, so they are all that it needs to resume.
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
        ensure!(trials.iter().all(|generation| !generation.is_empty()), words!(not_a_tuning));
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
        let mut search = Evolution::new(plan.free_features().len(), FIRST_STEP);
        for generation in 0..plan.generations {
            let is_new = generation == self.trials.len();
            if is_new {
                self.trials.push(plan.play(&search, generation));
            }
            let mut ranked = self.trials[generation].clone();
            ranked.sort_by(|one, other| other.score.total_cmp(&one.score));
            search.learn(&ranked.iter().map(|trial| plan.point_of(&trial.weights)).collect::<Vec<_>>());
            if is_new {
                report(self, &plan.weights_at(search.centre()))?;
            }
            if ranked.iter().all(|trial| trial.weights == ranked[0].weights) {
                break;
            }
        }
        Ok(plan.weights_at(search.centre()))
    }
}

impl TuningPlan {
    fn free_features(&self) -> Vec<Feature> {
        Feature::ALL.iter().copied().filter(|&feature| self.start.get(feature) != 0.0).skip(1).collect()
    }

    fn play(&self, search: &Evolution, generation: usize) -> Vec<Trial> {
        let mut rng = fastrand::Rng::with_seed(self.seed.rotate_left(16) ^ generation as u64);
        let candidates: Vec<Weights> =
            (0..self.population).map(|_| self.weights_at(&search.sample(&mut rng))).collect();
        candidates
            .into_par_iter()
            .map(|weights| Trial { weights, score: self.score(weights, generation) })
            .collect()
    }

    fn point_of(&self, weights: &Weights) -> Point {
        let factor = |feature| (weights.get(feature) / self.start.get(feature)).abs();
        self.free_features()
            .into_iter()
            .map(|feature| factor(feature).ln().clamp(-FARTHEST, FARTHEST))
            .collect()
    }

    fn weights_at(&self, point: &[f64]) -> Weights {
        let mut weights = self.start;
        for (feature, coordinate) in self.free_features().into_iter().zip(point) {
            let factor = coordinate.clamp(-FARTHEST, FARTHEST).exp();
            let weight = (self.start.get(feature) * factor).clamp(-Weights::LIMIT, Weights::LIMIT);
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
