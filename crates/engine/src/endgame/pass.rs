//! One solve at one width: forwards a layer at a time, and then back.

use std::f32::consts::LN_2;

use super::judge::Judge;
use super::links::{LEFT_OUT, Links};
use super::table::Table;
use super::target::Task;
use crate::Board;
use crate::backend::Backend;
use crate::net::risk::LOGIT_ONE;
use crate::search::{Batch, CHANCES, LEAST_RISK, Layer, Node, Plan};

/// The most cells followed in a layer, which bounds its memory and keeps its afterstates' numbers in 16 bits.
const WIDEST: usize = 30_000;
/// Afterstates looked past in one batch: enough to be worth waking threads for, and few enough for the cache.
const BATCH: usize = 1024;
/// Most lines end this many layers before their task does, so those layers get no cells of their own.
const SPARE_LAYERS: usize = 32;
/// In sharing out reach, a solved risk is moved this far back to the net's, so that unsolved rivals get some.
const DOUBT: f32 = 0.3;
/// Priorities are sorted into bins by the top bits of their floats: eight bins for each power of 2.
const BIN_SHIFT: u32 = 20;
const BINS: usize = 1 << (31 - BIN_SHIFT);

/// The afterstates with one tile sum that were followed, and the links that lead to them.
struct Followed {
    fingerprints: Vec<u64>,
    cells: Vec<u8>,
    links: [Links; 2],
}

/// Work is counted in *cells*, the empty cells of the afterstates followed, as time and memory both grow with them.
pub(super) struct Pass {
    /// The tile sum of the board that is solved.
    root: u32,
    /// The cells that are still to be spent, and all that there were.
    cells: usize,
    budget: usize,
    /// The layer to follow next, and the two that its new tiles lead to.
    layers: [Layer; 3],
    behind: Vec<Followed>,
}

impl Pass {
    /// A pass that spends about `width` cells on each layer.
    pub fn new(judge: &Judge<impl Task>, board: &Board, width: usize) -> Pass {
        let cells = width * busy_layers(judge, board.sum());
        let mut layers: [Layer; 3] = Default::default();
        layers.iter_mut().for_each(Layer::reset);
        let risks = judge.estimate(board, Plan::to_depth(1)).into_iter().flatten();
        for (afterstate, risk) in board.afterstates().into_iter().flatten().zip(risks) {
            layers[0].boards.push(afterstate);
            layers[0].nodes.push(Node { risk, reach: 1.0, depth: 0 });
        }
        Pass { root: board.sum(), cells, budget: cells, layers, behind: Vec::new() }
    }

    pub fn progress(&self) -> f64 {
        1.0 - self.cells as f64 / self.budget as f64
    }

    /// Follows one more layer, and returns whether any afterstates lie ahead. What a narrower pass found is `known`.
    pub fn advance(&mut self, judge: &Judge<impl Task>, known: &Table) -> bool {
        let sum = self.root + 2 * self.behind.len() as u32;
        let numbers = self.choose(judge, sum);
        let [here, after_two, after_four] = &mut self.layers;
        let followed = here.followed.iter().map(|&(place, _)| place as usize);
        let likeliest = followed.max_by(|&a, &b| here.nodes[a].reach.total_cmp(&here.nodes[b].reach));
        let like = here.boards[likeliest.unwrap_or_default()];
        let ahead = [2, 4].map(|tile| (judge.scale(&like, sum + tile), known.layer(sum + tile)));
        let risk = |tile: usize, afterstate: &Board, logit: &mut i32| {
            let (scale, known) = &ahead[tile];
            let guess = judge.risk(afterstate, sum + (2 << tile), *logit, scale);
            let risk = known.and_then(|known| known.risk(afterstate)).unwrap_or(guess);
            *logit = preference(risk + DOUBT * (guess - risk), scale.floor());
            risk
        };
        let (net, backend, threads) = (&judge.net, Backend::fastest(), judge.threads);
        for followed in here.followed.chunks(BATCH) {
            Batch { here, followed, sum, descent: 0, net, backend, risk, threads }
                .follow(after_two, after_four);
        }
        let (fingerprints, cells) = here
            .followed
            .iter()
            .map(|&(place, cells)| (here.boards[place as usize].fingerprint(), cells))
            .unzip();
        let links = threads.join(|| Links::new(here, 0, &numbers), || Links::new(here, 1, &numbers)).into();
        self.behind.push(Followed { fingerprints, cells, links });
        here.reset();
        self.layers.rotate_left(1);
        self.layers.iter().any(|layer| layer.replies.iter().any(|replies| !replies.is_empty()))
    }

    /// Marks as followed the afterstates that matter most for their cost, and numbers them.
    fn choose(&mut self, judge: &Judge<impl Task>, sum: u32) -> Vec<u16> {
        let Layer { boards, nodes, followed, .. } = &mut self.layers[0];
        let mut numbers = vec![LEFT_OUT; nodes.len()];
        if sum >= judge.task.end() {
            return numbers;
        }
        let mut cells_by_bin = [0; BINS];
        let open = (1..nodes.len()).filter(|&place| judge.task.is_won(&boards[place], sum).is_none());
        let candidates = Vec::from_iter(open.map(|place| {
            let (Node { risk, reach, .. }, cells) = (nodes[place], boards[place].empty_cells().len());
            // The net can be wrong about a board that it gives up, so that keeps a little doubt.
            let priority = reach * (risk * (1.02 - risk)).sqrt() / cells as f32;
            let bin = (priority.to_bits() >> BIN_SHIFT) as usize % BINS;
            cells_by_bin[bin] += cells;
            (place, cells, bin)
        }));
        let mut room = (self.cells / busy_layers(judge, sum)).min(WIDEST);
        let mut fits = |cells: usize| room.checked_sub(cells).map(|left| room = left).is_some();
        let cut = (0..BINS).rfind(|&bin| !fits(cells_by_bin[bin]));
        for (place, cells, bin) in candidates {
            if Some(bin) > cut || Some(bin) == cut && fits(cells) {
                numbers[place] = followed.len() as u16;
                followed.push((place as u32, cells as u8));
                self.cells -= cells;
            }
        }
        numbers
    }

    /// Gives each followed afterstate the mean, over new tiles, of the least risk among the replies.
    pub fn back_up(mut self) -> Table {
        let mut table = Table::new(self.root, self.behind.len());
        let mut ahead: Vec<(Vec<f32>, [Links; 2])> = Vec::new();
        while let Some(Followed { fingerprints, cells, links }) = self.behind.pop() {
            let mut risks = vec![0.0; cells.len()];
            for (tile, (later, links)) in ahead.iter().enumerate() {
                let mut best = links[tile].best(later);
                for (risk, &cells) in risks.iter_mut().zip(&cells) {
                    *risk += CHANCES[tile] * best.by_ref().take(cells.into()).sum::<f32>() / f32::from(cells);
                }
            }
            risks.iter_mut().for_each(|risk| *risk = risk.clamp(LEAST_RISK, 1.0));
            table.set(self.behind.len(), &fingerprints, &risks);
            ahead.insert(0, (risks, links));
            ahead.truncate(2);
        }
        table
    }
}

/// About the log-odds of a risk above most of its floor, on the scale of the net's output.
#[inline]
fn preference(risk: f32, floor: f32) -> i32 {
    // A float's bits are nearly its logarithm, and the same on every platform.
    let log = |x: f32| x.to_bits() as f32 * (LN_2 * LOGIT_ONE as f32 / (1 << 23) as f32);
    (log((risk - 0.8 * floor).max(0.0) + 1e-4) - log(1.01 - risk)) as i32
}

/// The layers from this tile sum on that share what is left of a pass's cells.
fn busy_layers(judge: &Judge<impl Task>, sum: u32) -> usize {
    (judge.task.end().saturating_sub(sum) as usize / 2).saturating_sub(SPARE_LAYERS).max(8)
}

#[cfg(all(test, feature = "embedded-net"))]
mod tests {
    use super::*;
    use crate::endgame::judge::Success;
    use crate::search::Threads;
    use crate::{Direction, Net};

    /// Building a tile on one cell, while no tile from 1024 up may move.
    #[derive(Clone, Copy)]
    struct Frozen {
        start: Board,
        cell: usize,
        tile: u32,
    }

    impl Task for Frozen {
        fn end(&self) -> u32 {
            self.start.sum() + 2 * self.tile
        }

        fn is_won(&self, afterstate: &Board, sum: u32) -> Option<bool> {
            let mut pairs = self.start.exponents().into_iter().zip(afterstate.exponents());
            match afterstate.tiles()[self.cell] {
                _ if pairs.any(|(before, after)| before >= 10 && after != before) => Some(false),
                tile if tile == self.tile => Some(true),
                _ => (sum % 1024 > 2 * self.tile).then_some(false),
            }
        }
    }

    /// The figures are those of macroxue/2048-ai's tables.
    #[test]
    fn eight_cell_endgames_have_their_known_values() {
        for (code, cell, best, chances) in [
            ("hgfeabcd11120011", 11, Direction::Right, [0.976849, 0.782384, 0.124619]),
            ("hgf0cde0ba211111", 10, Direction::Up, [0.990791, 0.811834, 0.172561]),
        ] {
            for (tile, exact) in [64, 128, 256].into_iter().zip(chances) {
                let (start, net) = (code.parse().unwrap(), Net::embedded());
                let task = Frozen { start, cell, tile };
                let judge = Judge { net, threads: Threads::One, task, success: Success::Final };
                let mut pass = Pass::new(&judge, &start, WIDEST);
                while pass.advance(&judge, &Table::default()) {}
                let solved = 1.0 - pass.back_up().risk(&start.slide(best).unwrap().board).unwrap();
                assert!((solved - exact).abs() < 1e-3, "{code}, {tile}: {solved}");
            }
        }
    }
}
