//! The boards to try. None is made as the trainer makes those that the chances were fitted on.

use std::array::from_fn;
use std::error::Error;

use fastrand::Rng;
use tilemax_engine::{Board, Effort, Game, Level, PlayerKind, Record};

use crate::player;

/// Most boards of a game are safe, and say little. So half are drawn from this many moves before a game or its
/// next tile ends.
const LAST_MOVES: usize = 250;

fn play(kind: PlayerKind, effort: Effort, rng: &mut Rng) -> Game {
    let mut game = Game::new(rng.u64(..));
    game.play_out(&mut *player(kind, effort));
    game
}

fn draw(games: &[Game], count: usize, rng: &mut Rng) -> Vec<Board> {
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
    files: impl Iterator<Item = String>,
    count: usize,
    rng: &mut Rng,
) -> Result<Vec<Board>, Box<dyn Error>> {
    let read = |file| Ok(Game::from_record(&Record::import(&std::fs::read(file)?)?.record, 0)?);
    let real: Vec<Game> = files.map(read).collect::<Result<_, Box<dyn Error>>>()?;
    let kinds = [(PlayerKind::Greedy, 1), (PlayerKind::Classic, 1), (PlayerKind::Classic, 2)];
    let simulated = kinds.iter().cycle().take(60).map(|&(kind, depth)| play(kind, Effort::Depth(depth), rng));
    let mut games = Vec::from_iter(simulated);
    games.extend(real.iter().cycle().take(games.len()).cloned());
    Ok(draw(&games, count, rng))
}

/// Boards from the net's own games.
pub fn own(count: usize, rng: &mut Rng) -> Vec<Board> {
    let games = Vec::from_iter((0..200).map(|_| play(PlayerKind::Net, Effort::Level(Level::Instant), rng)));
    draw(&games, count, rng)
}

/// The board's tiles laid from a corner outwards, largest first, with noise and up to two swaps among the largest six.
pub fn rearranged(board: &Board, rng: &mut Rng) -> Board {
    let (mut tiles, across) = (board.exponents(), 0.25 + 0.75 * rng.f64());
    tiles.sort_by(|a, b| b.cmp(a));
    (0..rng.u8(..3)).for_each(|_| tiles.swap(rng.usize(..6), rng.usize(..6)));
    let distances: [f64; 16] = from_fn(|cell| across * (cell % 4) as f64 + (cell / 4) as f64 + rng.f64());
    let place = |cell: usize| distances.iter().filter(|&&distance| distance < distances[cell]).count();
    let laid = Board::from_exponents(from_fn(|cell| tiles[place(cell)])).expect("the tiles are the same");
    if laid.is_over() { *board } else { laid }
}
