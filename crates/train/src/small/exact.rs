//! Solves a small board exactly, by visiting every afterstate that a game can reach.

use rayon::prelude::*;
use tilemax_engine::internals::Backend;
use tilemax_engine::internals::small::Inlay;
use tilemax_engine::internals::small::ceiling::worth;
use tilemax_engine::{Board, Direction, Game, Grid, Player, PlayerError, Size};

/// What best play gives from some board. The two figures need different play.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Optimum {
    /// The most points to expect.
    pub points: f32,
    /// The best chance of making the tile that was asked about.
    pub chance: f32,
}

/// The optimum of every afterstate of one size.
pub struct Solved {
    inlay: Inlay,
    /// The afterstates of each even tile sum, packed and sorted, of which only one of each symmetry is kept.
    layers: Vec<Vec<u64>>,
    optima: Vec<Vec<Optimum>>,
    tile: u32,
}

impl Solved {
    /// Solves 2×4 in seconds, or 3×3 in a minute or two and 600 MB. A larger size would take terabytes, and gives `None`.
    pub fn new(size: Size, tile: u32) -> Option<Solved> {
        let inlay = Inlay::new(size).filter(|_| size.cells() <= 9)?;
        let count = size.largest_tile() as usize + 2;
        let mut solved =
            Solved { inlay, layers: vec![Vec::new(); count], optima: vec![Vec::new(); count], tile };
        // An opening is a new tile on a board that has one already.
        for (lone, _) in solved.lone_tiles() {
            let key = solved.key(&lone);
            solved.layers[inlay.sum(&lone) as usize / 2].push(key);
        }
        (0..count - 2).for_each(|at| solved.reach_from(at));
        for at in (0..count - 2).rev() {
            solved.optima[at] =
                solved.layers[at].par_iter().map(|&key| solved.back_up(&solved.board(key))).collect();
        }
        Some(solved)
    }

    /// The afterstates, with those that are mirror images counted once.
    pub fn afterstates(&self) -> usize {
        self.layers.iter().map(Vec::len).sum()
    }

    /// The optimum of a whole game.
    pub fn opening(&self) -> Optimum {
        mean(self.lone_tiles().map(|(lone, chance)| (self.of(&lone), chance)))
    }

    /// The optimum after a move and before its new tile, on a board that a game has reached.
    pub fn after(&self, afterstate: &Grid) -> Optimum {
        self.of(&self.inlay.board(afterstate))
    }

    /// Plays a whole game, and gives the share of the optimal mean score that its moves did not give away.
    ///
    /// The mean of this is the player's share of the optimal mean score. It leaves out the luck of the tiles, so a
    /// hundred games say as much as tens of thousands of scores.
    pub fn share_kept(&self, player: &mut dyn Player, seed: u64) -> Result<f64, PlayerError> {
        let mut game = Game::of_size(self.inlay.size(), seed);
        game.try_play_out(player)?;
        let given_away = game.history().map(|(grid, turn)| {
            let points = |direction| {
                grid.slide(direction).map_or(0.0, |it| it.points as f32 + self.after(&it.board).points)
            };
            f64::from(Direction::ALL.map(points).into_iter().fold(0.0, f32::max) - points(turn.direction))
        });
        Ok(1.0 - given_away.sum::<f64>() / f64::from(self.opening().points))
    }

    /// For each even tile sum, the highest final score that any afterstate with it can expect.
    pub(crate) fn highest_scores(&self) -> Vec<f32> {
        let highest = |(at, (keys, optima)): (usize, (&Vec<u64>, &Vec<Optimum>))| {
            let scores =
                keys.iter().zip(optima).map(|(&key, it)| worth(&self.board(key), 2 * at as u32) + it.points);
            scores.fold(0.0, f32::max)
        };
        self.layers.iter().zip(&self.optima).enumerate().map(highest).take(self.layers.len() - 2).collect()
    }

    pub(crate) fn of(&self, afterstate: &Board) -> Optimum {
        let at = self.inlay.sum(afterstate) as usize / 2;
        self.optima[at][self.layers[at].binary_search(&self.key(afterstate)).expect("a game can reach it")]
    }

    fn lone_tiles(&self) -> impl Iterator<Item = (Board, f64)> + use<> {
        with_each_tile(self.inlay.board(&Grid::empty(self.inlay.size())))
    }

    fn replies(&self, board: Board) -> impl Iterator<Item = Board> + use<> {
        self.inlay.slide_all(Backend::fastest(), &board).into_iter().filter(move |after| *after != board)
    }

    /// Completes a layer, and adds its afterstates' replies to the next two.
    fn reach_from(&mut self, at: usize) {
        let mut layer = std::mem::take(&mut self.layers[at]);
        layer.par_sort_unstable();
        layer.dedup();
        layer.shrink_to_fit();
        for (board, _) in layer.iter().flat_map(|&key| with_each_tile(self.board(key))).collect::<Vec<_>>() {
            let ahead = self.inlay.sum(&board) as usize / 2;
            for reply in self.replies(board) {
                let key = self.key(&reply);
                self.layers[ahead].push(key);
            }
        }
        self.layers[at] = layer;
    }

    fn back_up(&self, afterstate: &Board) -> Optimum {
        let best = |board: Board| {
            self.replies(board).fold(Optimum::default(), |best, reply| {
                let (Optimum { points, chance }, scored) =
                    (self.of(&reply), reply.points_built() - board.points_built());
                Optimum { points: best.points.max(points + scored as f32), chance: best.chance.max(chance) }
            })
        };
        let optimum = mean(with_each_tile(*afterstate).map(|(board, chance)| (best(board), chance)));
        if afterstate.max_tile() >= self.tile { Optimum { chance: 1.0, ..optimum } } else { optimum }
    }

    /// The least of a board's mirror images, in half a byte a cell.
    fn key(&self, board: &Board) -> u64 {
        let (rows, columns) = (self.inlay.size().rows(), self.inlay.size().columns());
        let cells =
            self.inlay.bare(board).exponents().into_iter().rfold(0, |key, cell| key << 4 | u64::from(cell));
        let swap = |key: u64, mask: u64, by: u32| {
            let differing = (key ^ key >> by) & mask;
            key ^ differing ^ differing << by
        };
        let across =
            |key| swap(swap(key, 0x0f0f_0f0f_0f0f_0f0f, 4), 0x00ff_00ff_00ff_00ff, 8) >> (4 * (4 - columns));
        let down = |key| swap(key, 0x0000_ffff_0000_ffff, 16).rotate_left(32) >> (16 * (4 - rows));
        let least = |key: u64| key.min(across(key)).min(down(key)).min(down(across(key)));
        let transposed = swap(swap(cells, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24);
        least(cells).min(if rows == columns { least(transposed) } else { u64::MAX })
    }

    fn board(&self, key: u64) -> Board {
        let cells = std::array::from_fn(|cell| (key >> (4 * cell) & 15) as u8);
        self.inlay.bare(&Board::from_exponents(cells).expect("small tiles make a board"))
    }
}

fn with_each_tile(afterstate: Board) -> impl Iterator<Item = (Board, f64)> {
    afterstate.spawns().filter_map(move |(spawn, chance)| Some((afterstate.with_spawn(spawn)?, chance)))
}

fn mean(optima: impl Iterator<Item = (Optimum, f64)>) -> Optimum {
    let [points, chance] = optima.fold([0.0; 2], |[points, chance], (it, weight)| {
        [points + weight * f64::from(it.points), chance + weight * f64::from(it.chance)]
    });
    Optimum { points: points as f32, chance: chance as f32 }
}
