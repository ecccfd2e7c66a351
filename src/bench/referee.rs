//! Runs many games at once, and ends them all when one fails.

use std::sync::{Mutex, OnceLock};
use std::time::Instant;

use anyhow::{Context, Error, Result};
use cpu_time::ThreadTime;
use rayon::prelude::*;
use tilemax_engine::{Board, Direction, Grid, Player, PlayerError, Values, words};

use crate::contender::Contender;

pub struct Referee<'a> {
    contenders: &'a [Contender],
    /// For each contender, the bots that are between games. A bot is started once for each thread.
    idle: Vec<Mutex<Vec<Box<dyn Player>>>>,
    failure: OnceLock<Error>,
}

impl<'a> Referee<'a> {
    /// For each contender, the results of `job(referee, contender, index)` for so many indices.
    ///
    /// The contenders take turns, so that a broken one is found at once.
    pub fn run<T: Send>(
        contenders: &'a [Contender],
        count: usize,
        job: impl Fn(&Referee, usize, usize) -> Result<T> + Sync,
    ) -> Result<Vec<Vec<T>>> {
        let (idle, field) = (contenders.iter().map(|_| Mutex::default()).collect(), contenders.len());
        let referee = Referee { contenders, idle, failure: OnceLock::new() };
        let one = |at| job(&referee, at % field, at / field).map_err(|error| referee.failure.set(error)).ok();
        let results: Option<Vec<T>> = (0..count * field).into_par_iter().with_max_len(1).map(one).collect();
        // A bot may be slow to end.
        let bots = referee.idle.into_iter().filter_map(|idle| idle.into_inner().ok()).flatten();
        Vec::from_iter(bots).into_par_iter().for_each(drop);
        if let Some(error) = referee.failure.into_inner() {
            return Err(error);
        }
        let mut sorted = Vec::from_iter(contenders.iter().map(|_| Vec::with_capacity(count)));
        for (at, result) in results.into_iter().flatten().enumerate() {
            sorted[at % field].push(result);
        }
        Ok(sorted)
    }

    /// Lends a contender to the game with this seed. Gives the result and its time in seconds, unless the
    /// player failed or was stopped: that is never a finished game.
    pub fn play<T>(&self, at: usize, seed: u64, game: impl FnOnce(&mut dyn Player) -> T) -> Result<(T, f64)> {
        let (contender, cpu, clock) = (&self.contenders[at], ThreadTime::now(), Instant::now());
        let idle = || self.idle[at].lock().expect("no thread panics with the idle bots");
        let waiting = idle().pop();
        let player = waiting.map_or_else(|| contender.build(), Ok)?;
        let mut watched = Watched { player, run_failure: &self.failure, moves: 0, failure: None };
        let result = game(&mut watched);
        // A bot's work is not this thread's.
        let time = if contender.is_bot() { clock.elapsed() } else { cpu.elapsed() };
        if contender.is_bot() && watched.failure.is_none() {
            idle().push(watched.player);
        }
        let Some((board, error)) = watched.failure else { return Ok((result, time.as_secs_f64())) };
        Err(error).context(words!(failed_at(contender.label, seed, watched.moves, board.code())))
    }
}

/// A player that has no more moves once it, or another game of the run, has failed.
struct Watched<'a> {
    player: Box<dyn Player>,
    run_failure: &'a OnceLock<Error>,
    moves: usize,
    failure: Option<(Grid, PlayerError)>,
}

impl Player for Watched<'_> {
    fn values(&mut self, board: &Board) -> Values {
        self.player.values(board)
    }

    fn choose(&mut self, board: &Board) -> Option<Direction> {
        self.choose_on(&Grid::from(*board)).ok()?
    }

    fn choose_on(&mut self, grid: &Grid) -> Result<Option<Direction>, PlayerError> {
        self.moves += 1;
        let choice = match self.run_failure.get() {
            Some(_) => Err(PlayerError::Stopped),
            None => self.player.choose_on(grid),
        };
        choice.inspect_err(|error| self.failure = Some((*grid, error.clone())))
    }
}
