//! The plain differences between two moves, and which of them matters most.
//!
//! `examples/hint_evidence` measures how often the net prefers the move that each kind of fact favours. Freeing more
//! cells, merging sooner and pushing towards the corner are left out, as they say too little of that.

use super::danger::{death_within, next_boards};
use super::habit::Breach;
use super::shape::{self, LARGE, along, can_merge, count, home_corner, home_edge, merged, touch};
use crate::{Direction, Grid};

/// The moves, the first included, within which a crowded board is searched for a certain end.
pub const JAM_MOVES: usize = 5;
/// A smaller difference in that risk is not what tells two moves apart.
const NOTABLE_JAM: f64 = 0.03;
/// The further moves that a run of merges may take.
const RUN_MOVES: usize = 2;
/// Smaller pairs come and go with every move.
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
    /// The same, where the worse move opens a side that the better one keeps full.
    FullEdge(Breach),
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
    /// A tile comes next to the one at the small `end` of the large tiles' side.
    Tail {
        tile: u32,
        end: u32,
        side: Direction,
    },
    /// The tiles that the better move leaves can build this one within [`RUN_MOVES`].
    Run {
        tile: u32,
    },
    /// The better move merges a pair, which the worse one leaves `apart` or else for later.
    Merge {
        tile: u32,
        apart: bool,
    },
    /// Two equal tiles are next to each other.
    Pair {
        tile: u32,
        already: bool,
    },
    /// Two tiles that are a step or two apart in value stay next to each other.
    Order {
        larger: u32,
        smaller: u32,
    },
}

/// Two legal moves on a board, with the afterstate of each.
pub(super) struct Choice {
    board: Grid,
    moves: [Direction; 2],
    better: Grid,
    worse: Grid,
}

/// A fact, with the value of a tile that would matter as much.
type Weighed = Option<(u32, Fact)>;

impl Choice {
    pub fn new(board: &Grid, better: Direction, worse: Direction) -> Option<Choice> {
        let [one, other] = [better, worse].map(|direction| Some(board.slide(direction)?.board));
        Some(Choice { board: *board, moves: [better, worse], better: one?, worse: other? })
    }

    /// The fact that matters most. Staying alive comes first, and then whatever is about the largest tiles.
    pub fn fact(&self) -> Option<Fact> {
        let shape = || {
            let facts = [
                self.breach(),
                self.corner(),
                self.forced(),
                self.wedge(),
                self.pair(),
                self.run(),
                self.order(),
                self.tail(),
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

    fn breach(&self) -> Weighed {
        let breach = [Breach::of_corner, Breach::of_edge].into_iter().find_map(|breach| {
            let [better, worse] = self.moves.map(|direction| breach(&self.board, direction));
            worse.filter(|_| better.is_none())
        })?;
        let is_full = |side| [self.board, self.better].iter().all(|board| !along(board, side).contains(&0));
        let fact = match breach {
            Breach::Edge { side, .. } if is_full(side) => Fact::FullEdge(breach),
            _ => Fact::Breach(breach),
        };
        Some((8 * breach.tile(), fact))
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
        is_new.then_some((wedge[2].min(2 * LARGE), Fact::Wedge(wedge)))
    }

    fn tail(&self) -> Weighed {
        let side = home_edge(&self.board)?;
        let (end, tile) = shape::tail(&self.better, side)?;
        let is_new = [self.board, self.worse].iter().all(|other| !touch(other, end, tile));
        (is_new && (LARGE..end).contains(&tile)).then_some((tile, Fact::Tail { tile, end, side }))
    }

    /// The largest pair that one move does more for than the other, if that is the better move.
    fn pair(&self) -> Weighed {
        let merges = self.moves.map(|direction| merged(&self.board, direction));
        let afterstates = [self.better, self.worse];
        // A pair that can still be merged is as good as merged, and often better, unless it makes the largest tile.
        let is_joined =
            |tile: u32, at: usize| merges[at].contains(&tile) || can_merge(&afterstates[at], tile);
        if self.better.max_tile() > self.worse.max_tile() && is_joined(self.board.max_tile(), 1) {
            let tile = self.board.max_tile();
            return (tile >= LARGE).then_some((tile, Fact::Merge { tile, apart: false }));
        }
        let tile = self.values(NOTABLE).find(|&tile| is_joined(tile, 0) != is_joined(tile, 1))?;
        let already = touch(&self.board, tile, tile) && count(&self.worse, tile) > 1;
        if merges[0].contains(&tile) {
            Some((4 * tile, Fact::Merge { tile, apart: true }))
        } else {
            (touch(&self.better, tile, tile)).then_some((4 * tile, Fact::Pair { tile, already }))
        }
    }

    /// The better move's run must keep the habits. The worse move has none even if it breaks them.
    fn run(&self) -> Weighed {
        let keeps_habits = |board: &Grid, direction| Breach::of(board, direction).is_none();
        let tile = built(&self.better, RUN_MOVES, &keeps_habits);
        let rival = built(&self.worse, RUN_MOVES, &|_, _| true);
        let has_made = merged(&self.board, self.moves[1]).into_iter().any(|half| 2 * half >= tile);
        (tile >= LARGE && tile > rival && !has_made).then_some((tile, Fact::Run { tile }))
    }

    /// The largest step down in value that only one move leaves side by side, if the worse move parts it.
    fn order(&self) -> Weighed {
        let is_on_both = |tile: &u32| count(&self.better, *tile) > 0 && count(&self.worse, *tile) > 0;
        let tiles: Vec<u32> = self.values(LARGE).filter(is_on_both).collect();
        let touches = |step: &[u32]| self.boards().map(|board| touch(&board, step[0], step[1]));
        let step = tiles.windows(2).find(|step| touches(step)[1] != touches(step)[2])?;
        let fact = Fact::Order { larger: step[0], smaller: step[1] };
        (touches(step) == [true, true, false] && step[0] <= 4 * step[1]).then_some((2 * step[1], fact))
    }

    fn boards(&self) -> [Grid; 3] {
        [self.board, self.better, self.worse]
    }

    /// Whether the largest tile is the same after both moves as before them.
    fn keeps_largest(&self) -> bool {
        self.better.max_tile().max(self.worse.max_tile()) == self.board.max_tile()
    }

    /// Every tile value from the largest down to `least`.
    fn values(&self, least: u32) -> impl Iterator<Item = u32> {
        let largest = self.better.max_tile().max(self.worse.max_tile());
        std::iter::successors(Some(largest), |tile| Some(tile / 2)).take_while(move |&tile| tile >= least)
    }
}

/// The largest tile that so many allowed moves can build from the tiles that are there, or 0.
fn built(board: &Grid, moves: usize, is_allowed: &dyn Fn(&Grid, Direction) -> bool) -> u32 {
    let after = |direction: Direction| {
        let now = 2 * merged(board, direction).into_iter().max().unwrap_or(0);
        Some(now.max(built(&board.slide(direction)?.board, moves - 1, is_allowed)))
    };
    let allowed = board.legal_moves().filter(|&direction| moves > 0 && is_allowed(board, direction));
    allowed.filter_map(after).max().unwrap_or(0)
}

/// The chance that the new tile leaves only moves that break a habit, and what one such tile forces.
fn forced(afterstate: &Grid) -> Option<(f64, Fact)> {
    let forces = |board: Grid| {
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
