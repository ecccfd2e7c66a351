//! What simulated games show, with no more detail than their number supports.

use super::Skill;
use crate::chance::Z95;
use crate::{Direction, Language, Values, say};

/// A tile is within a player's reach if some move makes it this often.
const WITHIN_REACH: f64 = 0.25;
/// Chances are shown in steps of this many percent.
const STEP: f64 = 5.0;

/// A fallible player's chance of making a tile, after each move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Simulated {
    /// The player's skill.
    pub skill: Skill,
    /// The largest tile up to the target that is within the player's reach, or else the next tile.
    pub tile: u32,
    /// The games simulated after each move.
    pub games: usize,
    /// The share of them that made the tile. Moves that they cannot tell apart have the same share.
    pub chances: Values,
}

impl Simulated {
    pub(super) fn of(skill: Skill, ends: &[Vec<u32>; 4], largest: u32, target: u32) -> Simulated {
        let games = ends.iter().map(Vec::len).fold(0, usize::max);
        let shares = |tile: u32| {
            let made = |ends: &Vec<u32>| ends.iter().filter(|&&end| end >= tile).count() as f64;
            Values(ends.each_ref().map(|ends| (!ends.is_empty()).then(|| made(ends) / games as f64)))
        };
        let mut tile = target;
        while tile > 2 * largest && shares(tile).iter().all(|(_, share)| share < WITHIN_REACH) {
            tile /= 2;
        }
        Simulated { skill, tile, games, chances: pooled(shares(tile), games as f64) }
    }

    /// A move's chance to the nearest 5%, or `None` if the move is illegal.
    pub fn figure(&self, direction: Direction) -> Option<String> {
        Some(match (100.0 * self.chances.get(direction)? / STEP).round() * STEP {
            ..STEP => "<5%".into(),
            100.0.. => ">95%".into(),
            percent => format!("{percent}%"),
        })
    }

    /// A sentence with every move's chance, which says that they are simulated.
    pub fn describe(&self, language: Language) -> String {
        let mut moves: Vec<(Direction, f64)> = self.chances.iter().collect();
        moves.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let figure = |&(direction, _): &(Direction, f64)| self.figure(direction).unwrap_or_default();
        let parts = moves.chunk_by(|one, other| figure(one) == figure(other)).map(|alike| {
            let names: Vec<_> = alike.iter().map(|&(direction, _)| language.direction(direction)).collect();
            match alike.len() > 1 && alike.len() == moves.len() {
                true => say!(language, after_any_move(figure(&alike[0]))),
                false => say!(language, after_moves(figure(&alike[0]), names.join(say!(language, or_move)))),
            }
        });
        say!(language, at_your_level(self.tile, parts.collect::<Vec<_>>().join(", ")))
    }
}

/// Gives moves their mean share wherever the gap between them could be luck.
fn pooled(shares: Values, games: f64) -> Values {
    let mut moves: Vec<(Direction, f64)> = shares.iter().collect();
    moves.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let variance = |share: f64| share * (1.0 - share) / games;
    let is_luck = |(_, high): &(Direction, f64), (_, low): &(Direction, f64)| {
        high - low <= Z95 * (variance(*high) + variance(*low)).sqrt()
    };
    let mut pooled = shares;
    for alike in moves.chunk_by(is_luck) {
        let mean = alike.iter().map(|(_, share)| share).sum::<f64>() / alike.len() as f64;
        alike.iter().for_each(|&(direction, _)| pooled.0[direction as usize] = Some(mean));
    }
    pooled
}
