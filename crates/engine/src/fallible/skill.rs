//! How well a person plays, measured from their games.

use super::player::Fallible;
use crate::{Board, Game, Net, Record};

/// The moves in a stretch: enough for weak play to spoil a board, and few enough that a game has many.
const STRETCH: usize = 40;
/// Fewer stretches than this say too little of a player.
const LEAST_STRETCHES: usize = 3;
/// Only the latest count, as a player improves.
const MOST_STRETCHES: usize = 250;
/// The stretches simulated at each skill that is tried.
const TRIES: usize = 250;
const HALVINGS: usize = 7;

/// How well a simulated player plays: 0 is at random, a half is by habit, and 1 is as the net does.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Skill(f64);

impl Skill {
    /// The skill with this share, if it is from 0 to 1.
    pub fn new(share: f64) -> Option<Skill> {
        (0.0..=1.0).contains(&share).then_some(Skill(share))
    }

    /// The number from 0 to 1.
    pub fn share(self) -> f64 {
        self.0
    }

    /// The skill that a person's games show, given the latest first; `None` if they are too short to tell.
    ///
    /// The games are cut into stretches. It is the skill at which a simulated player, given the board that
    /// starts each, ends them in as much trouble as the person did. Games that a bot played in are left out, and
    /// so are those with other help, if enough remain.
    pub fn of(records: &[Record], net: &Net) -> Option<Skill> {
        let stretches_of = |counts: fn(&Record) -> bool| {
            let all = records.iter().filter(|record| counts(record)).flat_map(stretches);
            Some(all.take(MOST_STRETCHES).collect::<Vec<_>>()).filter(|all| all.len() >= LEAST_STRETCHES)
        };
        let stretches = stretches_of(|record| record.aids.is_empty())
            .or_else(|| stretches_of(|record| record.aids.iter().all(|aid| aid != "autoplay")))?;

        let mut player = Fallible::new(net.clone());
        let repeats = TRIES.div_ceil(stretches.len());
        let shown: f64 = stretches.iter().map(|(_, end)| repeats as f64 * trouble(&mut player, end)).sum();
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..HALVINGS {
            let skill = Skill((low + high) / 2.0);
            let starts = stretches.iter().cycle().take(repeats * stretches.len());
            let simulated = starts.map(|&(start, _)| {
                let end = (0..STRETCH).try_fold(start, |board, _| player.turn(&board, skill));
                end.map_or(1.0, |end| trouble(&mut player, &end))
            });
            *if simulated.sum::<f64>() > shown { &mut low } else { &mut high } = skill.0;
        }
        Some(Skill((low + high) / 2.0))
    }
}

/// The boards that start and end each stretch of a game, the latest first. Only a loss may cut one short.
fn stretches(record: &Record) -> Vec<(Board, Board)> {
    let Ok(game) = Game::from_record(record, 0) else { return Vec::new() };
    let mut marks: Vec<Board> = game.history().step_by(STRETCH).map(|(board, _)| board).collect();
    marks.extend((game.is_over() || game.moves() % STRETCH == 0).then_some(game.board()));
    marks.windows(2).rev().map(|pair| (pair[0], pair[1])).collect()
}

/// From 0 to 1 for a lost game. Losses alone are too rare to measure by, so the root lets near misses count.
fn trouble(player: &mut Fallible, board: &Board) -> f64 {
    player.risk(board).sqrt()
}
