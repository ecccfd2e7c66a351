//! Finds what a net's risks mean, by playing on from positions and seeing how often the game ends.

use fastrand::Rng;
use rayon::prelude::*;
use tilemax_engine::internals::calibration::Calibration;
use tilemax_engine::{Board, Net};

use crate::{formation, instant_player, loose, messy, spawned};

/// Bins of risk, each one unit of log-odds wide, from -10 up.
const BINS: usize = 14;
/// Positions judged in each run. Later ones only show how those fared.
const JUDGED: usize = 400;

#[derive(Clone, Copy, Default)]
struct Bin {
    positions: f64,
    risks: f64,
    deaths: f64,
}

impl Bin {
    fn join(self, other: Bin) -> Bin {
        Bin {
            positions: self.positions + other.positions,
            risks: self.risks + other.risks,
            deaths: self.deaths + other.deaths,
        }
    }

    /// The mean risk, and the share of deaths kept just inside 0 and 1.
    fn knot(&self) -> [f32; 2] {
        [self.risks / self.positions, (self.deaths + 0.5) / (self.positions + 1.0)].map(|x| x as f32)
    }
}

pub(crate) fn calibrate(net: &Net, runs: u64) -> Calibration {
    let run = |run: u64| {
        let rng = &mut Rng::with_seed(run).fork();
        // A messy board is soon tidied, so only the start of such a run says anything new.
        match rng.u8(..3) {
            0 => play_out(net, messy::start(rng), JUDGED / 20, rng),
            1 => play_out(net, loose::with_sum(loose::tile_sum(rng), rng), JUDGED / 10, rng),
            _ => play_out(net, formation::start(rng), JUDGED, rng),
        }
    };
    let join = |a: [Bin; BINS], b: [Bin; BINS]| std::array::from_fn(|bin| a[bin].join(b[bin]));
    let bins = (0..runs).into_par_iter().map(run).reduce(Default::default, join);

    // Neighbours that are out of order are pooled, which is the least change that makes the curve rise.
    let mut pooled: Vec<Bin> = Vec::new();
    for mut bin in bins.into_iter().filter(|bin| bin.positions > 0.0) {
        while let Some(lower) = pooled.pop_if(|lower| lower.knot()[1] >= bin.knot()[1]) {
            bin = bin.join(lower);
        }
        pooled.push(bin);
    }
    Calibration::new(pooled.iter().map(Bin::knot).collect()).unwrap_or_default()
}

fn play_out(net: &Net, mut afterstate: Board, judged: usize, rng: &mut Rng) -> [Bin; BINS] {
    let mut player = instant_player(net);
    let mut risks = Vec::new();
    while risks.len() < judged + Net::HORIZON {
        let board = spawned(&afterstate, rng);
        let moves = board.afterstates().into_iter().flatten().zip(player.risks(&board).into_iter().flatten());
        let Some((best, risk)) = moves.min_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        afterstate = best;
        risks.push(f64::from(risk));
    }
    let mut bins = [Bin::default(); BINS];
    for (at, &risk) in risks.iter().enumerate().take(judged) {
        let bin = &mut bins[(((risk / (1.0 - risk)).ln() + 10.0) as usize).min(BINS - 1)];
        *bin = bin.join(Bin {
            positions: 1.0,
            risks: risk,
            deaths: f64::from(risks.len() <= at + Net::HORIZON),
        });
    }
    bins
}
