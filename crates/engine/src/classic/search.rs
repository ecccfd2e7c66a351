//! Expectimax. The algorithm is `player_node`, `chance_node` and `expectation`.

use web_time::Instant;

use super::cache::{Cache, Key};
use super::evaluation::Evaluation;
use super::features::Features;
use super::objective::Objective;
use super::table::LineTable;
use super::{Feature, Options};
use crate::backend::Backend;
use crate::{Board, Direction, PlayerError, Position, Spawn, Values};

/// Chance nodes this deep look at the clock: the others end within microseconds.
const CLOCK_DEPTH: u8 = 5;

/// Nearly all the time goes on leaves, so the layers above them are inlined into two functions.
///
/// Throughout, `depth` is the number of layers left, and `reach` the probability of the new tiles so far.
pub(super) struct Search<B = Board> {
    pub options: Options,
    /// When to give up. The values of a search that did are worthless.
    pub deadline: Option<Instant>,
    pub gave_up: bool,
    objective: Objective,
    cutoff: f32,
    backend: Backend,
    table: Option<&'static LineTable>,
    /// An evaluation in place of the weighted features. There is then no table.
    own: Option<Box<Evaluation>>,
    cache: Cache<B>,
}

impl<B: Position> Search<B> {
    pub fn new(options: Options, objective: Objective, cutoff: f32) -> Search<B> {
        let (backend, table) = (Backend::fastest(), options.tables.then(LineTable::shared));
        let cache = Cache::default();
        Search {
            options,
            deadline: None,
            gave_up: false,
            objective,
            cutoff,
            backend,
            table,
            own: None,
            cache,
        }
    }

    pub fn evaluate_with(&mut self, evaluation: Evaluation) {
        (self.own, self.table) = (Some(Box::new(evaluation)), None);
    }

    pub fn own(&self) -> Option<&Evaluation> {
        self.own.as_deref()
    }

    /// Why the values of this move are worthless, if an evaluation from outside has failed.
    pub fn failure(&self) -> Option<&PlayerError> {
        self.own()?.failure()
    }

    /// Forgets all that came from an evaluation from outside, as it may have changed since.
    pub fn start_afresh(&mut self) {
        if let Some(own) = &mut self.own {
            own.forget_failure();
            self.cache = Cache::default();
        }
    }

    /// The value of each move, whose board goes to a chance node with the whole depth.
    pub fn root(&mut self, board: &B, depth: u8, objective: Objective) -> Values {
        if std::mem::replace(&mut self.objective, objective) != objective {
            self.cache = Cache::default();
        }
        if self.options.cache {
            self.cache.reserve(depth);
        }
        let moved = self.moves(board);
        Values(moved.map(|after| (after != *board).then(|| self.move_value(board, &after, depth, 1.0))))
    }

    /// The player takes the best legal move.
    #[inline(never)]
    pub fn player_node(&mut self, board: &B, depth: u8, reach: f32) -> f64 {
        let mut best = f64::NEG_INFINITY;
        if !self.ends_at(board, depth) {
            for after in self.moves(board).iter().filter(|&after| after != board) {
                let value = self.move_value(board, after, depth - 1, reach);
                best = if value > best { value } else { best };
            }
        }
        if best == f64::NEG_INFINITY { self.leaf(board) } else { best }
    }

    #[inline(always)]
    pub fn move_value(&mut self, before: &B, after: &B, depth: u8, reach: f32) -> f64 {
        self.objective.reward(before, after) + self.chance_node(after, depth, reach)
    }

    /// The game adds a tile. A move always leaves an empty cell, so the game is never over here.
    #[inline(always)]
    fn chance_node(&mut self, board: &B, depth: u8, reach: f32) -> f64 {
        if self.ends_at(board, depth) || self.is_unlikely(reach) {
            self.leaf(board)
        } else {
            self.cached_expectation(board, depth, reach)
        }
    }

    /// The average over the empty cells, with a 2 at 0.9 and a 4 at 0.1.
    #[inline(always)]
    fn expectation(&mut self, board: &B, depth: u8, reach: f32) -> f64 {
        let (cells, count) = self.cells(board);
        let (mut sum, mut worst) = (0.0, f64::INFINITY);
        for cell in cells {
            let mut value = 0.0;
            for four in [false, true] {
                let next = board.with(cell, 1 + u8::from(four));
                let child = self.player_node(&next, depth - 1, reach_after(reach, four, count));
                value += Spawn::chance(four) * child;
                worst = if child < worst { child } else { worst };
            }
            sum += value;
        }
        if self.options.minimax { worst } else { sum / count as f64 }
    }

    fn cached_expectation(&mut self, board: &B, depth: u8, reach: f32) -> f64 {
        // The reach matters only if the cut-off can still end a line early.
        let can_be_cut = self.cutoff > 0.0 && depth > 2;
        let key = Key { board: *board, depth, reach: if can_be_cut { reach } else { 0.0 } };
        if let Some(value) = self.cache.get(key) {
            return value;
        }
        if depth >= CLOCK_DEPTH && self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.gave_up = true;
            return 0.0;
        }
        let value = self.expectation(board, depth, reach);
        if !self.gave_up {
            self.cache.insert(key, value);
        }
        value
    }

    /// Whether the search stops here, whoever is to move.
    #[inline(always)]
    pub fn ends_at(&self, board: &B, depth: u8) -> bool {
        depth == 0 || self.objective.is_won(board)
    }

    #[inline(always)]
    pub fn is_unlikely(&self, reach: f32) -> bool {
        reach < self.cutoff
    }

    #[inline(always)]
    pub fn leaf(&mut self, board: &B) -> f64 {
        let features = match (board.standard(), self.table, &mut self.own) {
            (Some(board), Some(table), _) => table.features(&board),
            (Some(board), None, Some(own)) => return own_leaf(own, self.objective, &board),
            _ => Features::of(&board.grid()),
        };
        self.objective.leaf(board, self.options.weights.sum(features), features[Feature::Lost] != 0)
    }

    /// The board after each move, in direction order. An illegal move leaves it as it is.
    #[inline(always)]
    fn moves(&self, board: &B) -> [B; 4] {
        match self.options.tables {
            true => board.slide_all(self.backend),
            false => Direction::ALL.map(|direction| slide_tile_by_tile(board, direction)),
        }
    }

    /// The cells that a chance node expands, and their number.
    #[inline(always)]
    pub fn cells(&self, board: &B) -> (impl Iterator<Item = usize> + use<B>, usize) {
        let empty = board.empty_cells();
        let (chosen, count) = match self.options.chance_cells.map(|most| usize::from(most.get())) {
            Some(most) if most < empty.len() => (self.options.cell_choice.pick(&board.grid(), most), most),
            _ => (u32::MAX, empty.len()),
        };
        (empty.filter(move |cell| chosen >> cell & 1 == 1), count)
    }
}

/// The reach of a line after one more new tile, on one of so many cells.
#[inline(always)]
pub(super) fn reach_after(reach: f32, four: bool, cells: usize) -> f32 {
    reach / cells as f32 * Spawn::chance(four) as f32
}

/// Kept out of line, so that it costs the weighted features nothing.
#[cold]
#[inline(never)]
fn own_leaf(own: &mut Evaluation, objective: Objective, board: &Board) -> f64 {
    objective.leaf(board, own.of(board), board.is_over())
}

fn slide_tile_by_tile<B: Position>(board: &B, direction: Direction) -> B {
    B::from_grid(board.grid().slide_tile_by_tile(direction)).expect("a move keeps the size")
}
