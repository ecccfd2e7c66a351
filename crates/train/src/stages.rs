//! Plays single stages of the game, which tells two players apart far sooner than whole games do.

use cpu_time::ThreadTime;
use rayon::prelude::*;
use tilemax_engine::internals::NetPlayer;
use tilemax_engine::internals::shape::stage;
use tilemax_engine::{Board, Game, Net, Player, Spawn, t95};

use crate::instant_player;

/// Luck is counted only where the risk is at least this: elsewhere it is too small to be worth the time.
const RISK_OF_LUCK: f32 = 0.02;

/// Boards that have just entered one stage.
pub struct Pool {
    net: Net,
    stage: usize,
    boards: Vec<Board>,
    seed: u64,
}

/// One try at a stage.
#[derive(Clone, Copy)]
pub struct Run {
    board: usize,
    survived: bool,
    /// The risk that the new tiles added, against average ones. Its mean is 0 for any player.
    luck: f64,
    /// The time that the player took.
    pub cpu_seconds: f64,
}

/// The chance of getting through a stage.
#[derive(Clone, Copy, Debug)]
pub struct Survival {
    pub chance: f64,
    /// Half the width of its 95% interval; `None` if the runs started from one board.
    pub ci95: Option<f64>,
}

impl Pool {
    /// The openings of `size` games, from `seed` on.
    pub fn new(net: Net, size: usize, seed: u64) -> Pool {
        let boards = (0..size as u64).map(|game| Game::new(seed.wrapping_add(game)).board()).collect();
        Pool { net, stage: 0, boards, seed }
    }

    pub fn stage(&self) -> usize {
        self.stage
    }

    /// Moves on to the next stage, played by the net without search. Copies of survivors replace the dead,
    /// so a late stage costs no more than an early one. Returns whether any survived.
    pub fn advance(&mut self) -> bool {
        let play = |index: usize| {
            let (mut game, mut player) = (self.game(index), instant_player(&self.net));
            while stage(game.board().sum()) == self.stage {
                game.play(player.choose(&game.board())?);
            }
            Some(game.board())
        };
        let survivors: Vec<Board> = (0..self.boards.len()).into_par_iter().filter_map(play).collect();
        if !survivors.is_empty() {
            self.boards = survivors.iter().cycle().take(self.boards.len()).copied().collect();
            self.stage += 1;
        }
        !survivors.is_empty()
    }

    /// Lets a player try the stage. The same `index` gives every player the same board and seed.
    pub fn run(&self, player: &mut dyn Player, index: usize) -> Run {
        let (clock, mut game) = (ThreadTime::now(), self.game(index));
        while stage(game.board().sum()) == self.stage
            && player.choose(&game.board()).and_then(|direction| game.play(direction)).is_some()
        {}
        let cpu_seconds = clock.elapsed().as_secs_f64();
        let mut judge = instant_player(&self.net);
        let luck = game.history().filter_map(|(board, turn)| {
            let risk = judge.risks(&board)[turn.direction as usize]?;
            let afterstate = board.slide(turn.direction)?.board;
            (risk >= RISK_OF_LUCK).then(|| luck(&mut judge, &afterstate, turn.spawn))
        });
        let survived = stage(game.board().sum()) != self.stage;
        Run { board: index % self.boards.len(), survived, luck: luck.sum(), cpu_seconds }
    }

    /// The game that the try with this index plays.
    pub fn game(&self, index: usize) -> Game {
        let seed = self.seed.wrapping_add(index as u64) ^ (self.stage as u64) << 48;
        Game::from_board(self.boards[index % self.boards.len()], seed)
    }
}

fn luck(judge: &mut NetPlayer, afterstate: &Board, came: Spawn) -> f64 {
    let weighted = afterstate.spawns().filter_map(|(spawn, chance)| {
        let risk = judge.risks(&afterstate.with_spawn(spawn)?).into_iter().flatten().fold(1.0, f32::min);
        Some((f64::from(spawn == came) - chance) * f64::from(risk))
    });
    weighted.sum()
}

impl Survival {
    /// The share of runs that survived, less the part that their luck explains.
    ///
    /// Luck is a control variate: it averages 0 however wrong the net is, so it only narrows the interval.
    pub fn of(runs: &[Run]) -> Survival {
        let mean_luck = runs.iter().map(|run| run.luck).sum::<f64>() / runs.len() as f64;
        let with_luck = |of: fn(&Run) -> f64| runs.iter().map(|run| of(run) * (run.luck - mean_luck)).sum();
        let (together, alone): (f64, f64) = (with_luck(|run| run.survived.into()), with_luck(|run| run.luck));
        let slope = if alone > 0.0 { together / alone } else { 0.0 };

        // Runs from one board are alike, so the interval is over boards.
        let mut boards = vec![(0.0, 0.0); runs.iter().map(|run| run.board + 1).max().unwrap_or(0)];
        for run in runs {
            boards[run.board].0 += f64::from(run.survived) - slope * run.luck;
            boards[run.board].1 += 1.0;
        }
        let chance = boards.iter().map(|(total, _)| total).sum::<f64>() / runs.len() as f64;
        let squares: f64 = boards.iter().map(|(total, count)| (total - chance * count).powi(2)).sum();
        let count = boards.len() as f64;
        let standard_error = (squares * count / (count - 1.0)).sqrt() / runs.len() as f64;
        let ci95 = (count > 1.0).then(|| t95(boards.len()) * standard_error);
        Survival { chance: chance.clamp(0.0, 1.0), ci95 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs that survive with chance 0.7, where the luck gives away most of the outcome.
    fn runs(seed: u64) -> Vec<Run> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let run = |index: usize| {
            let survived = rng.f64() < 0.7;
            let luck = 0.7 - f64::from(survived) + 0.5 * (rng.f64() - 0.5);
            Run { board: index % 100, survived, luck, cpu_seconds: 0.0 }
        };
        (0..400).map(run).collect()
    }

    #[test]
    fn luck_narrows_the_interval_and_it_still_holds_the_truth() {
        let estimates: Vec<Survival> = (0..400).map(|seed| Survival::of(&runs(seed))).collect();
        let hits = estimates.iter().filter(|it| (it.chance - 0.7).abs() < it.ci95.unwrap()).count();
        assert!((365..395).contains(&hits), "{hits} of 400");
        let plain = 1.96 * (0.7 * 0.3 / 400.0f64).sqrt();
        assert!(estimates.iter().all(|it| it.ci95.unwrap() < plain / 2.0));
    }
}
