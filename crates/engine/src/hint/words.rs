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
                Fact::Beside { larger, .. } => say!(language, but_lines_up(larger)),
                _ => comparison.clauses(language)[0].clone(),
            },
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
            Fact::ShutIn { tile } => [say!(language, shuts_in(worse, tile)), not(better)],
            Fact::FullEdge { side, already } => [
                match already {
                    true => say!(language, keeps_edge_full(better, edge(side, language))),
                    false => say!(language, fills_edge(better, edge(side, language))),
                },
                say!(language, leaves_edge_open(worse)),
            ],
            Fact::Merge { tile, apart } => [
                say!(language, merges_pair(better, tile)),
                if apart { say!(language, leaves_apart(worse)) } else { say!(language, puts_off(worse)) },
            ],
            Fact::Beside { larger, smaller, already } => [
                match (larger == smaller, already) {
                    (true, true) => say!(language, keeps_pair(better, larger)),
                    (true, false) => say!(language, lines_up(better, larger)),
                    (false, true) => say!(language, keeps_beside(better, smaller, larger)),
                    (false, false) => say!(language, puts_beside(better, smaller, larger)),
                },
                if already { say!(language, parts_them(worse)) } else { not(worse) },
            ],
            Fact::Space { better: freed, worse: fewer } => [
                match freed {
                    1 => say!(language, frees_a_cell(better)),
                    _ => say!(language, frees_cells(better, freed)),
                },
                match fewer {
                    0 => say!(language, frees_none(worse)),
                    _ => say!(language, frees_only(worse, fewer)),
                },
            ],
            Fact::Homeward { tile } => {
                [say!(language, pushes_home(better, tile)), say!(language, pushes_away(worse))]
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
