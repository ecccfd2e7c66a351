//! The path for a beginner: one short drill for each tile up to 2048.

use serde::{Deserialize, Serialize};

use crate::named::named;
use crate::{Board, Direction};

named! {
    /// A step of the path. Its board uses the top left corner, as the strategy page does.
    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "lowercase")]
    #[allow(missing_docs)]
    Lesson, "lesson" {
        #[default]
        Merge = "merge",
        Corner = "corner",
        Directions = "directions",
        Order = "order",
        Space = "space",
        Patience = "patience",
        Win = "win",
    }
}

/// A habit that a lesson teaches by refusing the moves that break it, the slighter first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    /// Not moving down.
    Directions,
    /// Keeping the largest tile in the corner.
    Corner,
}

struct Plan {
    start: &'static str,
    goal: u32,
    habits: &'static [Habit],
    topic: Option<&'static str>,
}

impl Lesson {
    /// The first step that has not been passed.
    pub fn next(passed: &[Lesson]) -> Option<Lesson> {
        Lesson::ALL.iter().copied().find(|lesson| !passed.contains(lesson))
    }

    /// The step after this one.
    pub fn following(self) -> Option<Lesson> {
        Lesson::ALL.get(self as usize + 1).copied()
    }

    /// The tile to make.
    pub fn goal(self) -> u32 {
        self.plan().goal
    }

    /// The anchor of the part of the strategy page that it is built on.
    pub fn topic(self) -> Option<&'static str> {
        self.plan().topic
    }

    pub(super) fn start(self) -> Board {
        Board::from_code(self.plan().start).expect("a lesson's board is a code")
    }

    /// The habit that a legal move breaks with no need, as another move does less harm.
    pub(super) fn refuses(self, board: &Board, direction: Direction) -> Option<Habit> {
        let harm = |to| self.plan().habits.iter().copied().filter(|habit| habit.is_broken(board, to)).max();
        harm(direction).filter(|&habit| board.legal_moves().any(|other| harm(other) < Some(habit)))
    }

    fn plan(self) -> Plan {
        const BOTH: &[Habit] = &[Habit::Corner, Habit::Directions];
        let (start, goal, habits, topic) = match self {
            Lesson::Merge => ("0000011000000000", 16, &[][..], None),
            Lesson::Corner => ("5021201001000000", 64, &[Habit::Corner][..], Some("corner")),
            Lesson::Directions => ("6403201010010000", 128, BOTH, Some("directions")),
            Lesson::Order => ("7653102000100000", 256, BOTH, Some("order")),
            Lesson::Space => ("8764213213212010", 512, &[][..], Some("space")),
            Lesson::Patience => ("9873012000010000", 1024, &[][..], Some("chasing")),
            Lesson::Win => ("a984102100000000", 2048, &[][..], Some("rushing")),
        };
        Plan { start, goal, habits, topic }
    }
}

impl Habit {
    fn is_broken(self, board: &Board, direction: Direction) -> bool {
        let holds = |board: &Board, tile| board.tiles()[0] >= tile;
        let largest = board.max_tile();
        match self {
            Habit::Directions => direction == Direction::Down,
            Habit::Corner => {
                holds(board, largest) && board.slide(direction).is_some_and(|to| !holds(&to.board, largest))
            }
        }
    }
}
