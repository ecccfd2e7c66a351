//! A training in progress: rounds of self-play and learning, on all of rayon's threads.

use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use fastrand::Rng;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use tilemax_engine::internals::baseline::Baseline;
use tilemax_engine::internals::shape::{MOMENTS, large_tiles, moment};
use tilemax_engine::{Ending, Game, Net, Summary};

use crate::model::{Model, Sample};
use crate::recipe::{Budget, Recipe, Schedule};
use crate::selfplay::Worker;
use crate::sweep::Round;

/// The least number of workers. Each is somewhere else in the game, which keeps a round's samples varied.
const WORKERS: usize = 16;
/// With fewer large tiles than this, the best boards run no risk.
const FIRST_DEADLY: usize = 4;
/// No moment is deadlier than this for the best boards.
const MAX_HAZARD: f32 = 0.2;

/// What a training has used so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spent {
    pub samples: u64,
    pub seconds: f64,
    pub cpu_seconds: f64,
}

/// Everything but the weights that a checkpoint holds.
#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    pub recipe: Recipe,
    pub spent: Spent,
    /// The baseline's hazard at each moment.
    pub hazards: Vec<f32>,
    /// Whether the hashed rows without visits have been dropped for good.
    #[serde(default)]
    pub is_pruned: bool,
}

impl State {
    pub fn new(recipe: Recipe) -> State {
        State { recipe, spent: Spent::default(), hazards: vec![0.0; MOMENTS], is_pruned: false }
    }

    pub fn baseline(&self) -> Baseline {
        Baseline::new(self.hazards.clone()).expect("the hazards are small")
    }
}

/// A training in progress.
pub struct Trainer {
    pub(crate) state: State,
    pub(crate) model: Model,
    workers: Vec<Worker>,
    /// Samples that wait to be learnt.
    samples: Vec<Sample>,
    rng: Rng,
}

impl Trainer {
    /// Starts from nothing.
    pub fn new(recipe: Recipe) -> Trainer {
        let model = Model::random(&mut Rng::with_seed(recipe.seed));
        Trainer::assemble(State::new(recipe), model)
    }

    pub(crate) fn assemble(state: State, mut model: Model) -> Trainer {
        model.refresh();
        let mut rng = Rng::with_seed(state.recipe.seed ^ state.spent.samples.rotate_left(32)).fork();
        let workers =
            (0..WORKERS.max(4 * rayon::current_num_threads())).map(|_| Worker::new(rng.fork())).collect();
        Trainer { state, model, workers, samples: Vec::new(), rng }
    }

    pub fn spent(&self) -> Spent {
        self.state.spent
    }

    /// How much of the budget is spent, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let share = match self.state.recipe.budget {
            Budget::Samples(samples) => self.state.spent.samples as f64 / samples as f64,
            Budget::Seconds(seconds) => self.state.spent.seconds / seconds,
        };
        share.min(1.0)
    }

    /// Trains for about this long, or until the budget is spent.
    pub fn train(&mut self, duration: Duration) {
        let started = Instant::now();
        while self.progress() < 1.0 && started.elapsed() < duration {
            let (clock, cpu) = (Instant::now(), ProcessTime::now());
            self.prune_if_due();
            let schedule = self.state.recipe.at(self.progress() as f32, self.state.spent.samples);
            self.state.spent.samples += self.play_and_learn(&schedule) as u64;
            self.gather(&schedule);
            self.state.spent.seconds += clock.elapsed().as_secs_f64();
            self.state.spent.cpu_seconds += cpu.elapsed().as_secs_f64();
        }
    }

    /// Learns from the last round while the workers play the next, and returns the samples learnt.
    fn play_and_learn(&mut self, schedule: &Schedule) -> usize {
        let Model { learnt, weights, .. } = &mut self.model;
        let round = Round { weights, hazards: &self.state.hazards, schedule };
        rayon::join(
            || {
                self.rng.shuffle(&mut self.samples);
                learnt.learn(&self.samples, schedule, self.state.is_pruned);
            },
            || self.workers.par_iter_mut().with_max_len(1).for_each(|it| it.play(&round)),
        );
        self.model.refresh();
        self.samples.drain(..).len()
    }

    /// Takes in what the workers found.
    fn gather(&mut self, schedule: &Schedule) {
        for worker in &mut self.workers {
            self.samples.append(&mut worker.samples);
            for nudge in worker.nudges.drain(..).filter(|nudge| large_tiles(nudge.sum) >= FIRST_DEADLY) {
                let hazard = &mut self.state.hazards[moment(nudge.sum)];
                *hazard += schedule.hazard_rate * nudge.share * (schedule.hazard_seed + *hazard);
                *hazard = hazard.clamp(0.0, MAX_HAZARD);
            }
        }
    }

    /// How the net as it stands plays whole games without search.
    pub fn measure(&self, games: u64) -> Summary {
        let net = Net::uncalibrated(self.model.weights.clone(), self.state.baseline());
        let play = |seed| {
            let mut game = Game::new(seed);
            game.play_out(&mut crate::instant_player(&net));
            Ending::from(&game)
        };
        let endings: Vec<Ending> = (0..games.max(1)).into_par_iter().map(play).collect();
        Summary::new(&endings).expect("there is at least one game")
    }
}
