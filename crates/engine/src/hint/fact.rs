//! The plain differences between two moves, and which of them matters most.

use super::danger::{death_within, next_boards};
use super::habit::Breach;
use super::shape::{self, along, can_merge, count, home_corner, home_edge, merged, touch};
use crate::{Board, Direction};

/// The moves, the first included, within which a crowded board is searched for a certain end.
pub(super) const JAM_MOVES: usize = 5;
/// A smaller difference in that risk is not what tells two moves apart.
const NOTABLE_JAM: f64 = 0.03;
/// With no more free cells than this, the smallest tiles matter too.
const CROWDED: usize = 4;
/// On other boards, tiles matter from this one up.
const NOTABLE: u32 = 8;

/// Something in the better move's favour, which is true of it and false of the worse one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fact {
    /// The chance that the next tile ends the game.
    Death {
        worse: f64,
        better: f64,
    },
    /// The chance that the game ends within [`JAM_MOVES`].
    Jam {
        worse: f64,
        better: f64,
    },
    Breach(Breach),
    /// The largest tile comes to a corner.
    Corner {
        tile: u32,
    },
    /// After the worse move, a new tile can leave no move that keeps the largest tile in its corner.
    ForcedOut {
        tile: u32,
    },
    /// Or none but this one, which pulls the large tiles off their edge.
    ForcedMove(Direction),
    /// The worse move leaves a gap or a small tile between two large ones.
    Wedge([u32; 3]),
    ShutIn {
        tile: u32,
    },
    FullEdge {
        side: Direction,
        already: bool,
    },
    /// The better move merges a pair, which the worse one leaves `apart` or else for later.
    Merge {
        tile: u32,
        apart: bool,
    },
    /// Two tiles, which may be equal, are next to each other.
    Beside {
        larger: u32,
        smaller: u32,
        already: bool,
    },
    /// The cells that each move frees.
    Space {
        better: usize,
        worse: usize,
    },
    /// Only the better move pushes towards the corner of the largest tile.
    Homeward {
        tile: u32,
    },
}

/// Two legal moves on a board, with the afterstate of each.
pub(super) struct Choice {
    board: Board,
    moves: [Direction; 2],
    better: Board,
    worse: Board,
}

/// A fact, with the value of a tile that would matter as much.
type Weighed = Option<(u32, Fact)>;

impl Choice {
    pub fn new(board: &Board, better: Direction, worse: Direction) -> Option<Choice> {
        let [one, other] = [better, worse].map(|direction| Some(board.slide(direction)?.board));
        Some(Choice { board: *board, moves: [better, worse], better: one?, worse: other? })
    }

    /// The fact that matters most. Staying alive comes first, and then whatever is about the largest tiles.
    pub fn fact(&self) -> Option<Fact> {
        let shape = || {
            let breach = self.breach().map(|breach| (8 * breach.tile(), Fact::Breach(breach)));
            let facts = [
                breach,
                self.corner(),
                self.forced(),
                self.wedge(),
                self.pair(),
                self.order(),
                self.full_edge(),
                self.shut_in(),
                self.space(),
                self.homeward(),
            ];
            facts.into_iter().flatten().rev().max_by_key(|&(weight, _)| weight).map(|(_, fact)| fact)
        };
        self.death().or_else(|| self.jam()).or_else(shape)
    }

    fn death(&self) -> Option<Fact> {
        let [better, worse] = [self.better, self.worse].map(|afterstate| afterstate.sudden_death());
        (worse > better).then_some(Fact::Death { worse, better })
    }

    fn jam(&self) -> Option<Fact> {
        let [better, worse] = [self.better, self.worse].map(|it| death_within(&it, JAM_MOVES));
        (worse >= 1.3 * better + NOTABLE_JAM).then_some(Fact::Jam { worse, better })
    }

    fn breach(&self) -> Option<Breach> {
        [Breach::of_corner, Breach::of_edge].into_iter().find_map(|breach| {
            let [better, worse] = self.moves.map(|direction| breach(&self.board, direction));
            worse.filter(|_| better.is_none())
        })
    }

    fn corner(&self) -> Weighed {
        let [before, better, worse] = self.boards().map(|board| home_corner(&board).is_some());
        let tile = self.board.max_tile();
        (better && !before && !worse && self.keeps_largest()).then_some((2 * tile, Fact::Corner { tile }))
    }

    fn forced(&self) -> Weighed {
        let (chance, fact) = forced(&self.worse).filter(|_| forced(&self.better).is_none())?;
        let is_kept = home_corner(&self.better).is_some() || !matches!(fact, Fact::ForcedOut { .. });
        (self.keeps_largest() && is_kept)
            .then_some(((4.0 * chance * f64::from(self.board.max_tile())) as u32, fact))
    }

    fn wedge(&self) -> Weighed {
        let worst = |board| shape::wedges(board).max_by_key(|&[larger, _, smaller]| (smaller, larger));
        let wedge = worst(&self.worse)?;
        let is_new = worst(&self.better).is_none_or(|other| other[2] < wedge[2]);
        is_new.then_some((wedge[2], Fact::Wedge(wedge)))
    }

    fn shut_in(&self) -> Weighed {
        let (tile, wall) = shape::shut_in(&self.worse).max_by_key(|&(_, wall)| wall)?;
        shape::shut_in(&self.better).next().is_none().then_some((wall / 2, Fact::ShutIn { tile }))
    }

    fn full_edge(&self) -> Weighed {
        let side = home_edge(&self.board)?;
        let [before, better, worse] = self.boards().map(|board| along(&board, side));
        let is_locked = !better.contains(&0) && better.windows(2).all(|pair| pair[0] != pair[1]);
        let fact = Fact::FullEdge { side, already: !before.contains(&0) };
        // An edge that opens because its tiles merge has done its job.
        let has_merged = worse.iter().sum::<u32>() == before.iter().sum::<u32>() && !before.contains(&0);
        (is_locked && worse.contains(&0) && !has_merged).then_some((self.board.max_tile() / 8, fact))
    }

    /// The largest pair that one move does more for than the other, if that is the better move.
    fn pair(&self) -> Weighed {
        let merges = self.moves.map(|direction| merged(&self.board, direction));
        let afterstates = [self.better, self.worse];
        let progress =
            |tile: u32| [0, 1].map(|at| (merges[at].contains(&tile), can_merge(&afterstates[at], tile)));
        let tile = self.notable_tiles().find(|&tile| progress(tile)[0] != progress(tile)[1])?;
        match progress(tile) {
            [(true, _), (false, false)] => Some((4 * tile, Fact::Merge { tile, apart: true })),
            [(true, _), (false, true)] => Some((tile, Fact::Merge { tile, apart: false })),
            [(one, true), (other, false)] if one == other => Some((4 * tile, self.beside(tile, tile)?)),
            _ => None,
        }
    }

    /// The largest step down in value that only one move leaves side by side, if that is the better move.
    fn order(&self) -> Weighed {
        let on_both = |tile: &u32| count(&self.better, *tile) > 0 && count(&self.worse, *tile) > 0;
        let tiles: Vec<u32> = self.notable_tiles().filter(on_both).filter(|&tile| tile >= NOTABLE).collect();
        let differs =
            |step: &&[u32]| touch(&self.better, step[0], step[1]) != touch(&self.worse, step[0], step[1]);
        let step = tiles.windows(2).find(differs).filter(|step| step[0] <= 4 * step[1])?;
        Some((step[1], self.beside(step[0], step[1])?))
    }

    fn beside(&self, larger: u32, smaller: u32) -> Option<Fact> {
        let already = touch(&self.board, larger, smaller)
            && count(&self.worse, smaller) > usize::from(larger == smaller);
        touch(&self.better, larger, smaller).then_some(Fact::Beside { larger, smaller, already })
    }

    fn space(&self) -> Weighed {
        let [better, worse] = self.moves.map(|direction| merged(&self.board, direction).len());
        let more = better.checked_sub(worse).filter(|&more| more > usize::from(!self.is_crowded()))?;
        Some((if self.is_crowded() { 12 } else { 4 } * more as u32, Fact::Space { better, worse }))
    }

    fn homeward(&self) -> Weighed {
        let corner = home_corner(&self.board)?;
        let towards = self.moves.map(|direction| shape::is_towards(direction, corner));
        (towards == [true, false]).then_some((1, Fact::Homeward { tile: self.board.max_tile() }))
    }

    fn boards(&self) -> [Board; 3] {
        [self.board, self.better, self.worse]
    }

    /// Whether the largest tile is the same after both moves as before them.
    fn keeps_largest(&self) -> bool {
        self.better.max_tile().max(self.worse.max_tile()) == self.board.max_tile()
    }

    fn is_crowded(&self) -> bool {
        self.board.empty_cells().len() <= CROWDED
    }

    /// The values that matter on this board, from the largest down.
    fn notable_tiles(&self) -> impl Iterator<Item = u32> {
        let least = if self.is_crowded() { 2 } else { NOTABLE / 2 };
        let largest = self.better.max_tile().max(self.worse.max_tile());
        std::iter::successors(Some(largest), |tile| Some(tile / 2)).take_while(move |&tile| tile >= least)
    }
}

/// The chance that the new tile leaves only moves that break a habit, and what one such tile forces.
fn forced(afterstate: &Board) -> Option<(f64, Fact)> {
    let forces = |board: Board| {
        let moves: Vec<Direction> = board.legal_moves().collect();
        match moves[..] {
            [] => None,
            [only] if Breach::of_edge(&board, only).is_some() => Some(Fact::ForcedMove(only)),
            _ => (moves.iter().all(|&direction| Breach::of_corner(&board, direction).is_some()))
                .then_some(Fact::ForcedOut { tile: board.max_tile() }),
        }
    };
    let cases = next_boards(afterstate).filter_map(|(board, chance)| Some((chance, forces(board)?)));
    cases.reduce(|(sum, fact), (chance, _)| (sum + chance, fact))
}
