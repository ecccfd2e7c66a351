//! The settings of a training, and how they change as it goes.

use std::array::from_fn;

use serde::{Deserialize, Serialize};
use tilemax_engine::internals::shape::{LARGE_COUNTS, clock, large_tiles, stage};

use crate::backup::MARGIN;

/// How long a training is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Budget {
    /// So many positions learnt, which gives a like net on any machine.
    Samples(u64),
    /// So long on the clock.
    Seconds(f64),
}

/// The settings of a training.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recipe {
    pub budget: Budget,
    pub seed: u64,
    /// The first learning rate; it falls in a straight line to 0.
    pub rate: f32,
    /// The samples that the net counts as having learnt before.
    pub experience: u64,
}

/// The samples for which a new net is young: it is steered firmly into the formation, and looks only a little ahead.
const YOUTH: f32 = 6e7;
/// The samples after which the baseline has settled, and only has to follow the net's progress.
const MATURITY: f32 = 1e9;
/// The samples over which the learning rate rises at the start. Without that, many units stop firing for good.
const WARM_UP: f32 = 2e6;

/// The settings for the stages with one count of large tiles.
#[derive(Clone, Copy)]
pub(crate) struct StageSettings {
    /// The moves after which a death counts for 1/e.
    horizon: f32,
    /// The risk that a unit of disorder stands for, on each move.
    pub penalty: f32,
    /// Scales the steps of what is found by hash. On an open board that is seldom seen twice.
    pub hashed_rate: f32,
    /// Scales the population.
    share: f32,
}

/// The settings of a grown net, by [`large_tiles`]. Where deaths are rare, disorder has to stand in for them.
const GROWN: [StageSettings; LARGE_COUNTS] = {
    const EASY: StageSettings = StageSettings { horizon: 200.0, penalty: 4e-4, hashed_rate: 0.6, share: 0.6 };
    const FOUR: StageSettings =
        StageSettings { horizon: 500.0, penalty: 1.2e-4, hashed_rate: 1.0, share: 1.3 };
    const FIVE: StageSettings =
        StageSettings { horizon: 1000.0, penalty: 3e-5, hashed_rate: 1.5, share: 1.5 };
    [EASY, EASY, EASY, EASY, FOUR, FIVE, StageSettings { share: 1.8, ..FIVE }]
};

/// From each of these stages on, less is at stake: fewer games get there, with less left to win.
const STAKES: [(usize, f32); 3] = [(56, 0.7), (48, 0.4), (32, 0.5)];

/// How much the stage with this tile sum matters, beside those up to 32768.
pub(crate) fn stake(sum: u32) -> f32 {
    STAKES.iter().find(|(first, _)| stage(sum) >= *first).map_or(1.0, |&(_, stake)| stake)
}

/// The settings for one round.
pub(crate) struct Schedule {
    pub rate: f32,
    /// The samples from made-up formations, and those from strays, for each one from whole games.
    pub outing_share: f32,
    /// How fast the baseline's hazards are learnt.
    pub hazard_rate: f32,
    /// A hazard moves in proportion to its size, and to this much more, so that it can leave 0.
    pub hazard_seed: f32,
    /// The chance that a sweep goes on when it enters a stage out of formation.
    pub tolerance: f32,
    /// The samples that each worker makes.
    pub quota: usize,
    stages: [StageSettings; LARGE_COUNTS],
    /// The afterstates followed in a layer, by the count of tiles from 256 up that its tile sum needs.
    populations: [f32; 9],
}

impl Recipe {
    /// The recipe for a net from nothing.
    pub fn new(budget: Budget, seed: u64) -> Recipe {
        Recipe { budget, seed, rate: 0.018, experience: 0 }
    }

    /// The recipe for going on from a trained net.
    pub fn resumed(budget: Budget, seed: u64) -> Recipe {
        Recipe { rate: 0.008, experience: 1_000_000_000, ..Recipe::new(budget, seed) }
    }

    /// The settings for a survey. Its populations are small, so that it soon passes through every tile sum.
    pub(crate) fn survey(&self, samples: u64) -> Schedule {
        Recipe { experience: (self.experience + samples).min(YOUTH as u64), ..*self }.at(1.0, 0)
    }

    pub(crate) fn at(&self, progress: f32, samples: u64) -> Schedule {
        let age = (self.experience + samples) as f32;
        let (is_young, grown) = (age < YOUTH, (age / YOUTH).min(1.0));
        let rate = self.rate * (1.0 - progress) * (0.1 + samples as f32 / WARM_UP).min(1.0);
        let young = StageSettings {
            horizon: 30.0 * 3.3f32.powf(grown.sqrt()),
            penalty: 6e-3 - 5.5e-3 * grown,
            hashed_rate: 0.5,
            share: 1.0,
        };
        let population = 15.0 + 0.011 * age.sqrt();
        let focus: f32 = if is_young { 1.5 } else { 2.4 };
        Schedule {
            rate,
            // A young net must first settle in a formation of its own.
            outing_share: if is_young { 0.0 } else { 0.5 },
            // A poor net would take its own mistakes for the baseline.
            hazard_rate: match age {
                ..YOUTH => 0.0,
                ..MATURITY => 4.0 * rate,
                _ => rate,
            },
            // Every moment of a stage answers to the same risk, long before the net has followed. So with a large
            // seed they overshoot together, and a grown net has to chase a baseline that swings.
            hazard_seed: if age < MATURITY { MARGIN } else { 1e-4 },
            tolerance: 0.5 * grown,
            quota: (population * if is_young { 32.0 } else { 16.0 }) as usize,
            stages: if is_young { [young; LARGE_COUNTS] } else { GROWN },
            populations: from_fn(|tiles| {
                (population * focus.powi(tiles as i32 - 7)).max(1.0 + (population / 30.0).min(20.0))
            }),
        }
    }
}

impl Schedule {
    /// The settings at this tile sum.
    pub fn stage(&self, sum: u32) -> &StageSettings {
        &self.stages[large_tiles(sum)]
    }

    /// What is left of a risk one move earlier.
    pub fn discount(&self, sum: u32) -> f32 {
        1.0 - 1.0 / self.stage(sum).horizon
    }

    /// The afterstates to follow with this tile sum.
    pub fn population(&self, sum: u32) -> f32 {
        self.populations[(clock(sum) >> 8).count_ones().min(8) as usize] * self.stage(sum).share * stake(sum)
    }
}
