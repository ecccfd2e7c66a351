//! The afterstates of a search that have one tile sum.

use std::mem::take;

use crate::Board;

/// The place in every layer of the afterstate that an illegal move leads to: sure death.
pub const NO_MOVE: u32 = 0;

/// What is known of an afterstate.
#[derive(Clone, Copy)]
pub struct Node {
    /// The net's risk, until the search replaces it with a better one.
    pub risk: f32,
    pub reach: f32,
    /// Moves still to look at past this afterstate. It is part of a node's identity.
    pub depth: u8,
}

/// A legal move after a new tile, on its way into a layer.
#[derive(Clone, Copy, Default)]
struct Reply {
    board: Board,
    depth: u8,
    direction: u8,
    /// The entry of `Layer::replies` that will hold its place.
    entry: u32,
}

/// The afterstates that have one tile sum. Lines that meet share one.
#[derive(Default)]
pub struct Layer {
    /// The afterstates, by place.
    pub boards: Vec<Board>,
    /// What is known of each.
    pub nodes: Vec<Node>,
    /// The net's output for the boards evaluated so far.
    pub logits: Vec<i32>,
    /// The nodes that the search looked past, and how many empty cells each has.
    pub followed: Vec<(u32, u8)>,
    /// For each empty cell of the nodes followed one layer back, the places here of the four replies to a 2
    /// on it; and the same for two layers back and a 4.
    pub replies: [Vec<[u32; 4]>; 2],
    /// Room for the replies of one batch, on their way in.
    pending: Vec<Reply>,
    /// Places in `boards`, by hash.
    table: Vec<u32>,
}

impl Layer {
    /// Leaves only `NO_MOVE`.
    pub fn reset(&mut self) {
        self.boards.clear();
        self.nodes.clear();
        self.logits.clear();
        self.followed.clear();
        self.replies.iter_mut().for_each(Vec::clear);
        self.table.clear();
        self.boards.push(Board::default());
        self.nodes.push(Node { risk: 1.0, reach: 0.0, depth: 0 });
        self.logits.push(i32::MAX);
    }

    /// Adds the legal moves on `count` boards that have just got a 2 (`tile` 0) or a 4 (1), at their depths.
    #[inline]
    pub fn add_replies(
        &mut self,
        slide_all: impl Fn(&Board) -> [Board; 4],
        tile: usize,
        count: usize,
        spawned: impl Iterator<Item = (Board, u8)>,
    ) {
        let (mut pending, mut entry, mut legal) = (take(&mut self.pending), self.replies[tile].len(), 0);
        self.replies[tile].resize(entry + count, [NO_MOVE; 4]);
        pending.resize(pending.len().max(4 * count), Reply::default());
        spawned.for_each(|(spawned, depth)| {
            for (board, direction) in slide_all(&spawned).into_iter().zip(0..) {
                pending[legal] = Reply { board, depth, direction, entry: entry as u32 };
                legal += usize::from(board != spawned);
            }
            entry += 1;
        });
        self.add(&pending[..legal], tile);
        self.pending = pending;
    }

    /// Adds the afterstates among `replies` that are new, and notes each reply's place under `tile`.
    ///
    /// Whether a reply is new cannot be predicted, so this takes no branch on it. A slot holds only the
    /// latest afterstate with its hash; forgetting an earlier one costs a little work and nothing else.
    fn add(&mut self, replies: &[Reply], tile: usize) {
        let mut count = self.boards.len();
        self.grow_table(count + replies.len());
        self.boards.resize(count + replies.len(), Board::default());
        self.nodes.resize(count + replies.len(), Node { risk: 0.0, reach: 0.0, depth: 0 });
        let (boards, nodes, table) = (&mut self.boards[..], &mut self.nodes[..], &mut self.table[..]);
        let places = &mut self.replies[tile][..];
        for reply in replies {
            (boards[count], nodes[count].depth) = (reply.board, reply.depth);
            let slot = &mut table[slot(&reply.board, table.len())];
            let known =
                (boards[*slot as usize] == reply.board) & (nodes[*slot as usize].depth == reply.depth);
            *slot = std::hint::select_unpredictable(known, *slot, count as u32);
            count += usize::from(!known);
            places[reply.entry as usize][usize::from(reply.direction) % 4] = *slot;
        }
        self.boards.truncate(count);
        self.nodes.truncate(count);
    }

    fn grow_table(&mut self, afterstates: usize) {
        if self.table.len() < 4 * afterstates {
            let slots = (6 * afterstates).next_power_of_two();
            self.table.clear();
            self.table.resize(slots, NO_MOVE);
            for (board, place) in self.boards.iter().zip(0..) {
                self.table[slot(board, slots)] = place;
            }
        }
    }
}

#[inline]
fn slot(board: &Board, slots: usize) -> usize {
    (board.fingerprint() >> (64 - slots.trailing_zeros())) as usize
}
