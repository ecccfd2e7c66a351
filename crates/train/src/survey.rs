//! Self-play in which nothing is learnt, to show an export what the net is asked.

use fastrand::Rng;
use rayon::prelude::*;
use tilemax_engine::internals::weights::Weights;
use tilemax_engine::internals::{Backend, closeness};
use tilemax_engine::{Board, Position};

use crate::selfplay::Worker;
use crate::spawned;
use crate::sweep::Round;
use crate::trainer::Trainer;

const WORKERS: usize = 16;
/// The gap in log-odds at which a move counts for a quarter as a rival of the best.
const RIVAL_SCALE: f32 = 0.3;
/// Even a clearly worse move counts for this much, or rounding would forget why it is worse.
const LEAST_RIVALRY: f32 = 0.03;

/// The afterstates of the net's move and of a rival. Rounding harms play only where it swaps such a pair.
pub(crate) type CloseCall = [Board; 2];

impl Trainer {
    /// Up to `count` different close calls from boards such as training learns, in random order.
    pub(crate) fn survey(&self, count: usize) -> Vec<CloseCall> {
        let (weights, schedule) = (&self.model.weights, &self.state.recipe.survey(self.state.spent.samples));
        let round = Round { weights, hazards: &self.state.hazards, schedule };
        let play = |seed: usize| {
            let rng = &mut Rng::with_seed(seed as u64).fork();
            let (mut worker, mut calls) = (Worker::new(rng.fork()), Vec::new());
            while calls.len() < count / WORKERS {
                worker.play(&round);
                worker.nudges.clear();
                for sample in worker.samples.drain(..) {
                    (0..2).for_each(|_| draw(&spawned(&sample.board, rng), weights, rng, &mut calls));
                }
            }
            calls.into_iter().take(count / WORKERS)
        };
        let mut calls: Vec<CloseCall> = (0..WORKERS).into_par_iter().flat_map_iter(play).collect();
        calls.par_sort_unstable_by_key(|call| call.map(|board| board.fingerprint()));
        calls.dedup();
        calls
    }
}

/// Pairs the net's move on a board with some of the others, the closer the likelier.
fn draw(board: &Board, weights: &Weights, rng: &mut Rng, calls: &mut Vec<CloseCall>) {
    let (backend, mut logits) = (Backend::fastest(), [0; 4]);
    let afterstates = Vec::from_iter(backend.slide_all(board).into_iter().filter(|it| it != board));
    backend.logits(weights, board.sum(), &afterstates, &mut logits);
    let moves = afterstates.into_iter().zip(logits);
    let Some((best, least)) = moves.clone().min_by_key(|&(_, logit)| logit) else { return };
    let rivals = moves.filter(|&(afterstate, logit)| {
        afterstate != best && rng.f32() < LEAST_RIVALRY + closeness(logit, least, RIVAL_SCALE)
    });
    calls.extend(rivals.map(|(rival, _)| [best, rival]));
}
