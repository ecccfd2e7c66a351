//! Reasons in words. A sentence is two clauses: what one move does, and how the other differs.

use super::Reason;
use super::fact::{Fact, JAM_MOVES};
use super::habit::Breach;
use super::reason::{Claim, Comparison, Excuse};
use crate::{Direction, Language, Spawn, say};

impl Reason {
    /// The sentence, which names the moves that it is about.
    pub fn describe(&self, language: Language) -> String {
        let sentence = match self.0 {
            Claim::OnlyMove(direction) => say!(language, only_move(direction)),
            Claim::Better(comparison) => comparison.clauses(language).join("; "),
            Claim::Despite(direction, breach, excuse) => {
                say!(language, despite(breach.clause(direction, language), excuse.clause(language)))
            }
        };
        let mut letters = sentence.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
    }
}

impl Breach {
    fn clause(self, direction: Direction, language: Language) -> String {
        match self {
            Breach::Corner { tile } => say!(language, leaves_corner(direction, tile)),
            Breach::Edge { tile, side } => say!(language, leaves_edge(direction, tile, edge(side, language))),
        }
    }
}

impl Excuse {
    fn clause(self, language: Language) -> String {
        match self {
            Excuse::NoChoice => say!(language, no_move_keeps_order).into(),
            Excuse::Rival(comparison) => match comparison.fact {
                Fact::Merge { tile, .. } => say!(language, but_merges(tile)),
                Fact::Pair { tile, .. } => say!(language, but_lines_up(tile)),
                _ => comparison.clauses(language)[0].clone(),
            },
            Excuse::Merges(tile) => say!(language, but_merges(tile)),
            Excuse::Doomed => say!(language, every_move_loses).into(),
            Excuse::OtherCorner => say!(language, lands_in_corner).into(),
            Excuse::Return(1.0) => say!(language, surely_returns).into(),
            Excuse::Return(chance) => say!(language, likely_returns(language.rough_chance(chance))),
            Excuse::Room { free } => say!(language, room_to_mend(free)),
            Excuse::GoodPlay => say!(language, counts_on_good_play).into(),
        }
    }
}

impl Comparison {
    fn clauses(self, language: Language) -> [String; 2] {
        let Comparison { better, worse, fact } = self;
        let not = |direction: Direction| say!(language, does_not(direction));
        let fatal_tile = |chance: f64| if chance == Spawn::chance(true) { 4_u32 } else { 2 };
        match fact {
            Fact::Death { worse: risk, better: least } => [
                match risk {
                    1.0.. => say!(language, any_tile_ends(worse)),
                    _ => say!(language, a_tile_ends(worse, fatal_tile(risk))),
                },
                match least {
                    ..=0.0 => say!(language, no_tile_ends(better)),
                    _ => say!(language, only_a_tile_ends(better, fatal_tile(least))),
                },
            ],
            Fact::Jam { worse: risk, better: least } => [
                say!(language, jams(worse, language.rough_chance(risk), JAM_MOVES)),
                match least {
                    ..=0.0 => say!(language, never_jams(better)),
                    _ => say!(language, jams_less(better, language.rough_chance(least))),
                },
            ],
            Fact::Breach(breach) => [breach.clause(worse, language), say!(language, keeps_it_there(better))],
            Fact::FullEdge(breach) => [breach.clause(worse, language), say!(language, keeps_it_full(better))],
            Fact::Corner { tile } => [say!(language, reaches_corner(better, tile)), not(worse)],
            Fact::ForcedOut { tile } => {
                [say!(language, may_force_out(worse, tile)), say!(language, no_tile_forces(better))]
            }
            Fact::ForcedMove(only) => {
                [say!(language, may_force_move(worse, only)), say!(language, no_tile_forces(better))]
            }
            Fact::Wedge([one, 0, other]) => [say!(language, gap_between(worse, one, other)), not(better)],
            Fact::Wedge([one, tile, other]) => {
                [say!(language, tile_between(worse, tile, one, other)), not(better)]
            }
            Fact::Tail { tile, end, side } => {
                [say!(language, extends_snake(better, tile, end, edge(side, language))), not(worse)]
            }
            Fact::Run { tile } => [say!(language, sets_up(better, tile)), not(worse)],
            Fact::Merge { tile, apart } => [
                say!(language, merges_pair(better, tile)),
                if apart { say!(language, leaves_apart(worse)) } else { say!(language, puts_off(worse)) },
            ],
            Fact::Pair { tile, already: false } => [say!(language, lines_up(better, tile)), not(worse)],
            Fact::Pair { tile, already: true } => {
                [say!(language, keeps_pair(better, tile)), say!(language, parts_them(worse))]
            }
            Fact::Order { larger, smaller } => {
                [say!(language, keeps_beside(better, smaller, larger)), say!(language, parts_them(worse))]
            }
        }
    }
}

fn edge(side: Direction, language: Language) -> &'static str {
    match side {
        Direction::Up => say!(language, top_row),
        Direction::Right => say!(language, right_column),
        Direction::Down => say!(language, bottom_row),
        Direction::Left => say!(language, left_column),
    }
}
