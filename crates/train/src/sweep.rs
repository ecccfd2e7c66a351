//! Self-play by a population: many afterstates with one tile sum go through a game together.
//!
//! Every reply to every new tile is a candidate for the next layer, where lines that meet merge and a sample
//! goes on. So a common board costs no more than a rare one, and each evaluation serves several targets.

use fastrand::Rng;
use tilemax_engine::internals::order::Order;
use tilemax_engine::internals::risk::risk;
use tilemax_engine::internals::shape::{STAGES, moment, stage};
use tilemax_engine::internals::weights::Weights;
use tilemax_engine::internals::{Backend, Layer, NO_MOVE, closeness};
use tilemax_engine::{Board, Spawn};

use crate::backup::{Followed, Link, Trace};
use crate::recipe::Schedule;

/// How much a reply that was nearly chosen counts, beside one that was, in drawing what to follow.
const RIVAL_SHARE: f32 = 0.1;
/// The gap in log-odds at which a reply counts for a quarter as a rival.
const RIVAL_SCALE: f32 = 0.4;
/// The most empty cells that are all given a 2, and a 4. Past that, so many get a 2 and one gets a 4.
const CELLS_TRIED: [usize; 2] = [6, 4];

/// What all self-play reads during a round.
pub(crate) struct Round<'a> {
    pub weights: &'a Weights,
    pub hazards: &'a [f32],
    pub schedule: &'a Schedule,
}

/// A layer, and for each of its afterstates how much it was wanted where it was not the best reply.
#[derive(Default)]
struct Candidates {
    layer: Layer,
    rivalry: Vec<f32>,
}

/// A board with a new tile.
struct Spawned {
    board: Board,
    /// The followed afterstate that it comes from.
    parent: u32,
    chance: f32,
}

pub(crate) struct Sweep {
    /// The tile sum of the first layer.
    sum: u32,
    /// The candidates with that sum, and with 2 and 4 more.
    layers: [Candidates; 3],
    backend: Backend,
    spawned: Vec<Spawned>,
    odds: Vec<f32>,
}

impl Sweep {
    /// A sweep that has ended.
    pub fn new() -> Sweep {
        let (layers, backend) = (Default::default(), Backend::fastest());
        Sweep { sum: 0, layers, backend, spawned: Vec::new(), odds: Vec::new() }
    }

    /// Starts again from one afterstate.
    pub fn restart(&mut self, afterstate: Board, weights: &Weights) {
        self.sum = afterstate.sum();
        self.layers.iter_mut().for_each(Candidates::reset);
        let first = &mut self.layers[0];
        first.layer.boards.push(afterstate);
        first.layer.nodes.push(first.layer.nodes[0]);
        first.layer.nodes[1].reach = 1.0;
        first.evaluate(self.backend, weights, self.sum);
    }

    /// Leaves nothing to follow.
    pub fn end(&mut self) {
        self.scale(0.0);
    }

    fn scale(&mut self, by: f32) {
        for Candidates { layer, rivalry } in &mut self.layers {
            layer.nodes.iter_mut().for_each(|node| node.reach *= by);
            rivalry.iter_mut().for_each(|rivalry| *rivalry *= by);
        }
    }

    pub fn sum(&self) -> u32 {
        self.sum
    }

    /// Whether the stages that have rows of their own are behind it.
    pub fn has_won(&self) -> bool {
        stage(self.sum) >= STAGES
    }

    /// Scales the reach of the survivors up to 1, and returns whether there are any.
    pub fn renew(&mut self) -> bool {
        let total: f32 = self.layers.iter().flat_map(|it| &it.layer.nodes).map(|node| node.reach).sum();
        let is_alive = total > 1e-20;
        self.scale(if is_alive { 1.0 / total } else { 0.0 });
        is_alive
    }

    /// An afterstate of the first layer, drawn by its reach.
    pub fn draw(&self, rng: &mut Rng) -> Option<Board> {
        let Layer { boards, nodes, .. } = &self.layers[0].layer;
        let mut left = rng.f32() * nodes.iter().map(|node| node.reach).sum::<f32>();
        let passes = |reach: f32| {
            left -= reach;
            left < 0.0
        };
        nodes.iter().map(|node| node.reach).position(passes).map(|place| boards[place])
    }

    /// Follows about `population` of the first layer's afterstates, notes them in `trace`, and moves on.
    pub fn advance(&mut self, round: &Round, population: f32, trace: &mut Trace, rng: &mut Rng) {
        trace.reset(self.sum, self.layers[0].layer.nodes.len());
        self.choose(round.schedule, population, trace, rng);
        for four in [false, true] {
            self.spawn(four, trace, rng);
            self.reply(round, four, trace);
        }
        self.layers.rotate_left(1);
        self.layers[2].reset();
        self.sum += 2;
    }

    /// Draws the likely and doubtful candidates most. Each stands in for the reach of those left out.
    fn choose(&mut self, schedule: &Schedule, population: f32, trace: &mut Trace, rng: &mut Rng) {
        let Candidates { layer, rivalry } = &self.layers[0];
        self.odds.clear();
        self.odds.extend(layer.nodes.iter().zip(rivalry).map(|(node, rivalry)| {
            (node.reach + RIVAL_SHARE * rivalry) * (node.risk * (1.0 - node.risk)).sqrt()
        }));
        // None can be drawn twice, so the scale is raised until the draws add up to nearly the population.
        let mut scale = population / (self.odds.iter().sum::<f32>() + 1e-25);
        for _ in 0..2 {
            let drawn: f32 = self.odds.iter().map(|odds| (scale * odds).min(1.0)).sum();
            scale *= (population / drawn).min(4.0);
        }
        let (penalty, order) = (schedule.stage(self.sum).penalty, Order::wanted_at(self.sum));
        let mut wait = rng.f32();
        for (place, odds) in self.odds.iter().enumerate() {
            // `min` would turn a NaN into 1, and a sweep that follows everything soon fills the memory.
            let chance = (scale * odds).clamp(0.0, 1.0);
            if is_drawn(&mut wait, chance) {
                let (board, node) = (layer.boards[place], layer.nodes[place]);
                let penalty = penalty * order.disorder(&self.backend.view(&board));
                let (place, risk, reach) = (place as u32, node.risk, node.reach / chance);
                trace.followed.push(Followed { board, place, risk, reach, penalty, ahead: 0.0 });
            }
        }
    }

    /// Puts a 2 or a 4 on each empty cell of the followed afterstates. On an open board, a few stand for all.
    fn spawn(&mut self, four: bool, trace: &Trace, rng: &mut Rng) {
        self.spawned.clear();
        for (followed, parent) in trace.followed.iter().zip(0..) {
            let (mut cells, count) = ([0; 16], followed.board.empty_cells().len());
            cells.iter_mut().zip(followed.board.empty_cells()).for_each(|(slot, cell)| *slot = cell as u8);
            let tried = count.min(CELLS_TRIED[usize::from(four)]);
            let tried = if four && tried < count { 1 } else { tried };
            if tried < count {
                (0..tried).for_each(|i| cells.swap(i, rng.usize(i..count)));
            }
            let chance = Spawn::chance(four) as f32 / tried as f32;
            let boards =
                cells[..tried].iter().filter_map(|&cell| followed.board.with_spawn(Spawn { cell, four }));
            self.spawned.extend(boards.map(|board| Spawned { board, parent, chance }));
        }
    }

    /// Finds the net's reply on each spawned board, and passes reach forward to it and its risk back.
    fn reply(&mut self, round: &Round, four: bool, trace: &mut Trace) {
        let tile = usize::from(four);
        let ahead = &mut self.layers[1 + tile];
        let boards = self.spawned.iter().map(|spawned| (spawned.board, 0));
        ahead.layer.add_replies(|board| self.backend.slide_all(board), tile, self.spawned.len(), boards);
        ahead.evaluate(self.backend, round.weights, self.sum + (2 << tile));

        // A 4 skips a tile sum, and with it that sum's hazard.
        let skipped = if four { 1.0 / (1.0 - round.hazards[moment(self.sum + 2)]) } else { 1.0 };
        let discount = round.schedule.discount(self.sum);
        let Candidates { layer: Layer { nodes, logits, replies, .. }, rivalry } = ahead;
        for (&Spawned { parent, chance, .. }, replies) in self.spawned.iter().zip(&replies[tile]) {
            // A logit and its place are packed together, so that choosing the least takes no branch.
            let packed = replies.map(|place| i64::from(logits[place as usize]) << 32 | i64::from(place));
            let best = packed.into_iter().fold(i64::MAX, i64::min);
            let (place, followed) = (best as u32, &mut trace.followed[parent as usize]);
            let reach = followed.reach * chance;
            for &other in replies {
                let near = closeness(logits[other as usize], (best >> 32) as i32, RIVAL_SCALE);
                rivalry[other as usize] += if other == place { 0.0 } else { reach * near };
            }
            let reply = &mut nodes[place as usize];
            reply.reach += reach;
            let risk = if place == NO_MOVE { 1.0 } else { skipped * discount * reply.risk - (skipped - 1.0) };
            followed.ahead += chance * risk;
            trace.links[tile].push(Link { parent, place, weight: chance * skipped * discount });
        }
        (nodes[NO_MOVE as usize].reach, rivalry[NO_MOVE as usize]) = (0.0, 0.0);
    }
}

/// Draws one each time that the chances add up to another 1. However they round, a chance of 0 is never drawn.
fn is_drawn(wait: &mut f32, chance: f32) -> bool {
    *wait -= chance;
    let is_drawn = *wait < 0.0;
    *wait += f32::from(is_drawn);
    is_drawn
}

impl Candidates {
    fn reset(&mut self) {
        self.layer.reset();
        self.rivalry.clear();
        self.rivalry.push(0.0);
    }

    /// Gives the new afterstates their logits and risks.
    fn evaluate(&mut self, backend: Backend, weights: &Weights, sum: u32) {
        let Layer { boards, nodes, logits, .. } = &mut self.layer;
        let done = logits.len();
        logits.resize(boards.len(), 0);
        self.rivalry.resize(boards.len(), 0.0);
        backend.logits(weights, sum, &boards[done..], &mut logits[done..]);
        nodes[done..].iter_mut().zip(&logits[done..]).for_each(|(node, &logit)| node.risk = risk(logit));
    }
}

#[cfg(test)]
mod tests {
    use tilemax_engine::internals::shape::MOMENTS;

    use super::*;
    use crate::formation;
    use crate::model::Model;
    use crate::{Budget, Recipe};

    #[test]
    fn rounding_never_draws_a_candidate_without_a_chance() {
        let edges = [0.0, f32::EPSILON / 4.0, 0.5, 1.0f32.next_down(), 1.0];
        for (mut wait, chance) in edges.into_iter().flat_map(|wait| edges.map(|chance| (wait, chance))) {
            is_drawn(&mut wait, chance);
            assert!(!is_drawn(&mut wait, 0.0), "after a chance of {chance}");
        }
    }

    #[test]
    fn a_sweep_keeps_to_its_population_whatever_its_reach() {
        const POPULATION: usize = 20;
        let (weights, schedule) = (&Model::blank().weights, &Recipe::new(Budget::Samples(1), 1).at(0.0, 0));
        let round = Round { weights, hazards: &[0.0; MOMENTS], schedule };
        let most_followed = |reach| {
            let (mut sweep, mut trace, mut rng) = (Sweep::new(), Trace::default(), Rng::with_seed(1));
            sweep.restart(formation::laid_out(0, formation::SNAKE, &mut rng), weights);
            sweep.layers[0].layer.nodes[1].reach = reach;
            let followed = (0..5).map(|_| {
                sweep.advance(&round, POPULATION as f32, &mut trace, &mut rng);
                trace.followed.len()
            });
            followed.max().unwrap()
        };
        assert!((POPULATION / 2..=POPULATION + 1).contains(&most_followed(1.0)));
        for reach in [f32::NAN, f32::INFINITY] {
            assert!(most_followed(reach) <= POPULATION + 1, "with a reach of {reach}");
        }
    }
}
