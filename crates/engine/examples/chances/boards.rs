//! The boards to try. None is made as the trainer makes those that the chances were fitted on.

use std::error::Error;

use fastrand::Rng;
use tilemax_engine::{Effort, Game, Grid, Level, PlayerKind, Record, Size};

use crate::player;

/// Most boards of a game are safe, and say little. So half are drawn from this many moves before a game or its
/// next tile ends.
const LAST_MOVES: usize = 250;

fn play(size: Size, kind: PlayerKind, effort: Effort, rng: &mut Rng) -> Game<Grid> {
    let mut game = Game::of_size(size, rng.u64(..));
    game.try_play_out(&mut *player(kind, effort)).expect("a built-in player always has a move");
    game
}

fn draw(games: &[Game<Grid>], count: usize, rng: &mut Rng) -> Vec<Grid> {
    let histories =
        Vec::from_iter(games.iter().map(|game| Vec::from_iter(game.history().map(|(board, _)| board))));
    let mut draw = || {
        let boards = &histories[rng.usize(..histories.len())];
        let at = rng.usize(..boards.len());
        let end = boards.partition_point(|board| board.max_tile() <= boards[at].max_tile());
        boards[if rng.bool() { at } else { rng.usize(end.saturating_sub(LAST_MOVES)..end) }]
    };
    (0..count).map(|_| draw()).collect()
}

/// Boards from the games in some files, and as many again from simulated players.
pub fn people(
    size: Size,
    files: impl Iterator<Item = String>,
    count: usize,
    rng: &mut Rng,
) -> Result<Vec<Grid>, Box<dyn Error>> {
    let read =
        |file| Ok(Game::from_record(&Record::import_sized(&std::fs::read(file)?, Some(size))?.record, 0)?);
    let real: Vec<Game<Grid>> = files.map(read).collect::<Result<_, Box<dyn Error>>>()?;
    let kinds = [(PlayerKind::Greedy, 1), (PlayerKind::Classic, 1), (PlayerKind::Classic, 2)];
    let simulated =
        kinds.iter().cycle().take(60).map(|&(kind, depth)| play(size, kind, Effort::Depth(depth), rng));
    let mut games = Vec::from_iter(simulated);
    games.extend(real.iter().cycle().take(games.len()).cloned());
    Ok(draw(&games, count, rng))
}

/// Boards from the net's own games.
pub fn own(size: Size, count: usize, rng: &mut Rng) -> Vec<Grid> {
    let games =
        Vec::from_iter((0..200).map(|_| play(size, PlayerKind::Net, Effort::Level(Level::Instant), rng)));
    draw(&games, count, rng)
}

/// The board's tiles laid from a corner outwards, largest first, with noise and up to two swaps among the largest six.
pub fn rearranged(board: &Grid, rng: &mut Rng) -> Grid {
    let (size, mut tiles, across) = (board.size(), board.exponents().to_vec(), 0.25 + 0.75 * rng.f64());
    tiles.sort_by(|a, b| b.cmp(a));
    (0..rng.u8(..3)).for_each(|_| tiles.swap(rng.usize(..6), rng.usize(..6)));
    let distance =
        |cell| across * (cell % size.columns()) as f64 + (cell / size.columns()) as f64 + rng.f64();
    let distances = Vec::from_iter((0..size.cells()).map(distance));
    let tile_at = |own: &f64| tiles[distances.iter().filter(|&distance| distance < own).count()];
    let laid = Grid::from_exponents(size, &Vec::from_iter(distances.iter().map(tile_at)));
    Some(laid.expect("the tiles are the same")).filter(|laid| !laid.is_over()).unwrap_or(*board)
}
