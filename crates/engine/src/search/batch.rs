//! The forward pass for some afterstates of one layer.

use super::layer::Layer;
use super::{CHANCES, Model, Plan, Threads};
use crate::Board;
use crate::backend::Backend;

/// The empty cells from which a batch is worth sharing among threads.
const SHARED_CELLS: usize = 64;

/// Some followed afterstates of the layer `here`, which has the tile sum `sum`.
pub(crate) struct Batch<'a, M, R> {
    pub here: &'a Layer,
    /// Their places, and how many empty cells each has.
    pub followed: &'a [(u32, u8)],
    pub sum: u32,
    /// What a move takes off a node's depth.
    pub descent: u8,
    pub net: &'a M,
    pub backend: Backend,
    /// The risk of a reply to a 2 (0) or a 4 (1), from its logit, which it may correct.
    pub risk: R,
    pub threads: Threads,
}

impl<M: Model, R: Fn(usize, &Board, &mut i32) -> f32 + Sync> Batch<'_, M, R> {
    /// Puts the replies to every new tile in their layers, and returns how many were new.
    pub fn follow(mut self, after_two: &mut Layer, after_four: &mut Layer) -> u64 {
        let cells = self.followed.iter().map(|&(_, cells)| usize::from(cells)).sum();
        if cells < SHARED_CELLS {
            self.threads = Threads::One;
        }
        let follow = |tile: usize, ahead: &mut Layer| {
            let first_entry = ahead.replies[tile].len();
            self.add_replies(tile, cells, ahead);
            let evaluated = self.evaluate(tile, ahead);
            self.pass_reach(tile, first_entry, ahead);
            evaluated
        };
        let (twos, fours) = self.threads.join(|| follow(0, after_two), || follow(1, after_four));
        twos + fours
    }

    fn add_replies(&self, tile: usize, cells: usize, ahead: &mut Layer) {
        let spawned = self.followed.iter().flat_map(|&(place, _)| {
            let afterstate = self.here.boards[place as usize];
            let depth = self.here.nodes[place as usize].depth - self.descent;
            afterstate.empty_cells().map(move |cell| (afterstate.with(cell, 1 + tile as u8), depth))
        });
        ahead.add_replies(|board| self.net.slide_all(self.backend, board), tile, cells, spawned);
    }

    fn evaluate(&self, tile: usize, ahead: &mut Layer) -> u64 {
        let (done, sum) = (ahead.logits.len(), self.sum + (2 << tile));
        ahead.logits.resize(ahead.boards.len(), 0);
        let (boards, logits) = (&ahead.boards[done..], &mut ahead.logits[done..]);
        self.threads.evaluate(boards, logits, |boards, logits| {
            self.net.logits(self.backend, sum, boards, logits);
        });
        for ((board, logit), node) in boards.iter().zip(logits).zip(&mut ahead.nodes[done..]) {
            node.risk = (self.risk)(tile, board, logit);
        }
        boards.len() as u64
    }

    fn pass_reach(&self, tile: usize, first_entry: usize, ahead: &mut Layer) {
        let mut entries = ahead.replies[tile][first_entry..].iter();
        for &(place, cells) in self.followed {
            let reach = self.here.nodes[place as usize].reach * CHANCES[tile] / f32::from(cells);
            for replies in entries.by_ref().take(cells.into()) {
                let logits = replies.map(|reply| ahead.logits[reply as usize]);
                let best = logits.into_iter().fold(i32::MAX, i32::min);
                let shares = logits.map(|logit| Plan::share(logit, best));
                let scale = reach / shares.iter().sum::<f32>();
                for (&reply, share) in replies.iter().zip(shares) {
                    ahead.nodes[reply as usize].reach += scale * share;
                }
            }
        }
    }
}
