//! Expectimax over the net's risk, breadth first by tile sum.
//!
//! Only a new tile changes the tile sum, so the afterstates of a search fall into layers: a 2 leads to
//! the next, and a 4 to the one after. A forward pass fills the layers, merging lines that meet and adding
//! up their reach; a backward pass takes the best reply to each new tile and averages over the tiles.
//! Each afterstate is evaluated once, in a batch, and nothing is kept from one search to the next.

mod batch;
mod layer;
mod model;
mod plan;
mod threads;

pub(crate) use batch::Batch;
pub(crate) use layer::Node;
pub use layer::{Layer, NO_MOVE};
pub use model::Model;
pub(crate) use plan::Plan;
pub use plan::closeness;
pub(crate) use threads::Threads;

use crate::backend::Backend;
use crate::{Board, Net, Spawn};

/// Afterstates past which a search stops growing, to stay within about 150 MB.
const MAX_NODES: u64 = 2_000_000;
/// Afterstates looked past in one batch: few enough that their replies stay in the cache.
const BATCH: usize = 256;
/// A goal that is sure but not yet made keeps this much risk, so that making it now comes first.
pub(crate) const LEAST_RISK: f32 = 1e-12;
pub(crate) const CHANCES: [f32; 2] = [Spawn::chance(false) as f32, Spawn::chance(true) as f32];

/// The risk of each move, in direction order; `None` where it is illegal.
pub type Risks = [Option<f32>; 4];

pub(crate) struct Searched {
    pub risks: Risks,
    /// Whether the search stopped before it had followed all of its plan.
    pub cut_short: bool,
}

pub(crate) struct Search<M = Net> {
    pub net: M,
    pub backend: Backend,
    pub threads: Threads,
    /// Afterstates evaluated by all searches so far.
    pub evaluations: u64,
    layers: Vec<Layer>,
}

impl<M: Model> Search<M> {
    pub fn new(net: M) -> Search<M> {
        Search { net, backend: Backend::fastest(), threads: Threads::One, evaluations: 0, layers: Vec::new() }
    }

    /// Searches a board by `plan`, or until `stop` says so.
    pub fn run(&mut self, board: &Board, plan: &Plan, stop: impl Fn() -> bool) -> Searched {
        let (sum, scale) = (self.net.sum(board), self.net.scale(board));
        let (mut boards, mut directions, mut count) = ([*board; 4], [0; 4], 0);
        for (direction, afterstate) in self.net.slide_all(self.backend, board).into_iter().enumerate() {
            (boards[count], directions[count]) = (afterstate, direction);
            count += usize::from(afterstate != *board);
        }
        let mut logits = [0; 4];
        self.net.logits(self.backend, sum, &boards[..count], &mut logits);
        self.evaluations += count as u64;
        let (mut risks, floor) = ([0.0; 4], self.net.floor(scale, sum));
        for at in 0..count {
            risks[at] = plan.risk(&boards[at], &mut logits[at], floor, self.net.death(scale, &boards[at]));
        }

        let depth = plan.depth.map_or(u8::MAX, |depth| depth - 1);
        let mut cut_short = false;
        if depth > 0 {
            let reaches = plan.first_reaches(&logits[..count]);
            if (0..count).any(|at| plan.follows(reaches[at], risks[at], floor)) {
                (0..3).for_each(|layer| self.open(layer));
                let first = &mut self.layers[0];
                for at in 0..count {
                    first.boards.push(boards[at]);
                    first.nodes.push(Node { risk: risks[at], reach: reaches[at], depth });
                }
                cut_short = self.deepen(sum, scale, plan, stop, &mut risks[..count]);
            }
        }
        let mut by_direction = [None; 4];
        (0..count).for_each(|at| by_direction[directions[at]] = Some(risks[at]));
        Searched { risks: by_direction, cut_short }
    }

    /// Runs both passes from the first layer, and gives its risks. Returns whether it was cut short.
    fn deepen(
        &mut self,
        sum: u32,
        scale: M::Scale,
        plan: &Plan,
        stop: impl Fn() -> bool,
        risks: &mut [f32],
    ) -> bool {
        let before = self.evaluations;
        let (mut layer, mut cut_short) = (0, false);
        while !cut_short && self.layers[layer..layer + 2].iter().any(|layer| layer.boards.len() > 1) {
            let mut next = 1;
            while !cut_short && next < self.layers[layer].boards.len() {
                next = self.follow_batch(layer, next, sum + 2 * layer as u32, scale, plan);
                cut_short = self.evaluations - before > MAX_NODES || stop();
            }
            layer += 1;
            self.open(layer + 2);
        }
        (0..layer).rev().for_each(|layer| self.back_up(layer, scale));
        risks.iter_mut().zip(&self.layers[0].nodes[1..]).for_each(|(risk, node)| *risk = node.risk);
        if self.evaluations - before > MAX_NODES / 8 {
            // Large searches peak in different layers, so keeping their buffers would add them up.
            self.layers.clear();
        }
        cut_short
    }

    fn open(&mut self, layer: usize) {
        if layer == self.layers.len() {
            self.layers.push(Layer::default());
        }
        self.layers[layer].reset();
    }

    /// Looks past a batch of a layer's afterstates from the place `next`, and returns where it got to.
    fn follow_batch(
        &mut self,
        layer: usize,
        mut next: usize,
        sum: u32,
        scale: M::Scale,
        plan: &Plan,
    ) -> usize {
        let floor = self.net.floor(scale, sum);
        let [here, after_two, after_four] =
            self.layers[layer..].first_chunk_mut::<3>().expect("two layers ahead are open");
        let first = here.followed.len();
        while next < here.nodes.len() && here.followed.len() < first + BATCH {
            let node = here.nodes[next];
            if node.depth > 0 && plan.follows(node.reach, node.risk, floor) {
                here.followed.push((next as u32, here.boards[next].empty_cells().len() as u8));
            }
            next += 1;
        }
        if here.followed.len() > first {
            let Search { ref net, backend, threads, .. } = *self;
            let floors = [2, 4].map(|tile| net.floor(scale, sum + tile));
            let risk = |tile: usize, board: &Board, logit: &mut i32| {
                plan.risk(board, logit, floors[tile], net.death(scale, board))
            };
            let (followed, descent) = (&here.followed[first..], plan.depth.is_some().into());
            let batch = Batch { here, followed, sum, descent, net, backend, risk, threads };
            self.evaluations += batch.follow(after_two, after_four);
        }
        next
    }

    /// Gives each followed afterstate the mean, over new tiles, of the least risk among the replies.
    fn back_up(&mut self, layer: usize, scale: M::Scale) {
        let [here, ahead @ ..] =
            self.layers[layer..].first_chunk_mut::<3>().expect("two layers ahead are open");
        let mut replies = ahead[0].replies[0].iter().zip(&ahead[1].replies[1]);
        for &(place, cells) in &here.followed {
            let (mut total, death) = (0.0, self.net.death(scale, &here.boards[place as usize]));
            for (to_two, to_four) in replies.by_ref().take(cells.into()) {
                for (tile, replies) in [to_two, to_four].into_iter().enumerate() {
                    let risks = replies.map(|reply| ahead[tile].nodes[reply as usize].risk);
                    let least =
                        risks.into_iter().fold(death, |least, risk| if risk < least { risk } else { least });
                    total += CHANCES[tile] * least;
                }
            }
            here.nodes[place as usize].risk = (total / f32::from(cells)).clamp(LEAST_RISK, 1.0);
        }
    }
}
