//! Why one move is better than another, and why a forbidden move can be good.

use super::danger::next_boards;
use super::fact::{Choice, Fact};
use super::habit::Breach;
use super::shape::{along, home_corner};
use crate::{Direction, Grid};

/// With this many free cells, a large tile out of place does not yet crowd the board.
const OPEN: usize = 7;

/// One sentence about a board and its moves, which a player can check by looking.
///
/// ```
/// # use tilemax_engine::{Direction, Language, Reason};
/// let reason = Reason::between(&"0000100021005432".parse()?, Direction::Right, Direction::Up).unwrap();
/// assert_eq!(reason.describe(Language::English), "Up takes the 32 out of its corner; right keeps it there.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reason(pub(super) Claim);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Claim {
    OnlyMove(Direction),
    Better(Comparison),
    /// A move that breaks a habit is good all the same.
    Despite(Direction, Breach, Excuse),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Comparison {
    pub better: Direction,
    pub worse: Direction,
    pub fact: Fact,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Excuse {
    /// Every legal move breaks a habit.
    NoChoice,
    /// The move that keeps the habit has a fault of its own.
    Rival(Comparison),
    /// It merges the two largest tiles, which have this value.
    Merges(u32),
    /// Every legal move loses at once.
    Doomed,
    OtherCorner,
    /// The chance that the next move can put the tile back.
    Return(f64),
    Room {
        free: usize,
    },
    /// Nothing but the play that the figures assume.
    GoodPlay,
}

impl Reason {
    /// What speaks most for `better` against `worse`. It is `None` if either is illegal, or if nothing plain does.
    ///
    /// It does not judge which move is the better: that is for a [`Player`](crate::Player).
    pub fn between(board: &Grid, better: Direction, worse: Direction) -> Option<Reason> {
        Comparison::new(board, better, worse).map(|comparison| Reason(Claim::Better(comparison)))
    }

    /// What makes a move good though it breaks a habit. The `rival` is the best move that breaks none.
    pub(super) fn despite(
        board: &Grid,
        direction: Direction,
        breach: Breach,
        rival: Option<Direction>,
    ) -> Reason {
        let excuse = match rival.map(|rival| Comparison::new(board, direction, rival)) {
            None => Excuse::NoChoice,
            Some(Some(comparison)) if comparison.outweighs(breach) => Excuse::Rival(comparison),
            Some(_) => Excuse::in_itself(board, direction, breach),
        };
        Reason(Claim::Despite(direction, breach, excuse))
    }

    /// The anchor of the part of the strategy page that is about it.
    pub fn topic(&self) -> Option<&'static str> {
        let fact = match self.0 {
            Claim::OnlyMove(_) => return None,
            Claim::Better(comparison) => comparison.fact,
            Claim::Despite(_, breach, _) => Fact::Breach(breach),
        };
        Some(match fact {
            Fact::Death { .. } | Fact::Jam { .. } => "rushing",
            Fact::Breach(Breach::Corner { .. }) | Fact::Corner { .. } | Fact::ForcedOut { .. } => "corner",
            Fact::Breach(Breach::Edge { .. }) | Fact::FullEdge(_) | Fact::ForcedMove(_) => "wandering",
            Fact::Wedge(_) => "trapping",
            Fact::Merge { .. } | Fact::Pair { .. } | Fact::Run { .. } => "order",
            Fact::Order { .. } | Fact::Tail { .. } => "order",
        })
    }
}

impl Comparison {
    fn new(board: &Grid, better: Direction, worse: Direction) -> Option<Comparison> {
        Some(Comparison { better, worse, fact: Choice::new(board, better, worse)?.fact()? })
    }

    /// Whether it is worth breaking a habit for.
    fn outweighs(&self, breach: Breach) -> bool {
        let is_large = |tile: u32| 4 * tile >= breach.tile();
        match self.fact {
            Fact::Death { .. } | Fact::Jam { .. } => true,
            Fact::Merge { tile, apart } => apart && is_large(tile),
            Fact::Pair { tile, .. } | Fact::Wedge([_, _, tile]) => is_large(tile),
            _ => false,
        }
    }
}

impl Excuse {
    fn in_itself(board: &Grid, direction: Direction, breach: Breach) -> Excuse {
        let after = board.slide(direction).map_or(*board, |slide| slide.board);
        let is_back = |next: &Grid| match breach {
            Breach::Corner { tile } => {
                let mut homes = home_corner(board).into_iter();
                homes.any(|corner| next.afterstates().iter().flatten().any(|it| it.tiles()[corner] >= tile))
            }
            Breach::Edge { tile, side } => {
                let large =
                    |board: &Grid| along(board, side).into_iter().filter(|&it| it >= tile).sum::<u32>();
                next.slide(side).is_some_and(|slide| large(&slide.board) >= large(board))
            }
        };
        let back: f64 = next_boards(&after).filter(|(next, _)| is_back(next)).map(|(_, chance)| chance).sum();
        let (free, is_corner) = (after.empty_cells().len() - 1, matches!(breach, Breach::Corner { .. }));
        if after.max_tile() > board.max_tile() {
            Excuse::Merges(board.max_tile())
        } else if board.afterstates().iter().flatten().all(|it| it.sudden_death() >= 1.0) {
            Excuse::Doomed
        } else if is_corner && home_corner(&after).is_some() && after.max_tile() == breach.tile() {
            Excuse::OtherCorner
        } else if back > 1.0 - 1e-9 {
            Excuse::Return(1.0)
        } else if free >= OPEN {
            Excuse::Room { free }
        } else if back >= 0.5 {
            Excuse::Return(back)
        } else {
            Excuse::GoodPlay
        }
    }
}
