//! Drills: a stretch of a game, with each move graded.
//!
//! A drill never waits. It takes moves at once, says which board it would next like assessed, and grades a
//! move when that assessment comes.

mod formation;
mod lesson;
mod tally;

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

pub use formation::{Corner, Formation};
pub use lesson::{Habit, Lesson};
pub use tally::Tally;

use super::Assessment;
use super::dice::Dice;
use super::symmetry::Symmetry;
use crate::endgame::Target;
use crate::practice::WINNING_TILE;
use crate::{Board, Direction, Game, Goal, Standing};

const TAKE_BACK: char = '<';
const HINT: char = '?';

/// A drill as it is stored. Its grades are worked out again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct StoredDrill {
    start: Board,
    /// The tile to make, or `None` for the next merge of large tiles.
    goal: Option<u32>,
    seed: u32,
    lesson: Option<Lesson>,
    /// A direction's letter for each move, `<` for a take-back and `?` for a hint.
    steps: String,
}

/// A board that a drill wants assessed, by [`Coach::answer`](super::Coach::answer).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub(super) board: Board,
    pub(super) goal: Option<u32>,
    pub(super) is_start: bool,
}

/// How a drill ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum DrillEnding {
    /// With its tile.
    Made,
    /// With no move left.
    Lost,
}

/// A move on the way to the present board, and what was made of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Graded {
    /// The move.
    pub played: Direction,
    /// Its board and the other moves.
    pub assessment: Assessment,
    /// How many moves have been made since.
    pub ago: usize,
}

impl Graded {
    /// How the move compares with the best one.
    pub fn standing(&self) -> Option<Standing> {
        self.assessment.standing(self.played)
    }
}

/// A drill in progress.
#[derive(Clone, Debug)]
pub struct Drill {
    stored: StoredDrill,
    target: Target,
    game: Game,
    /// The first move on each board, unless a hint came before it.
    tries: Vec<(Board, Direction)>,
    /// The boards on which a move no longer counts.
    spent: HashSet<Board>,
    assessed: HashMap<Board, Assessment>,
}

impl Drill {
    /// The tiles that a drill in a formation can be for.
    pub const GOALS: [u32; 8] = [512, 1024, 2048, 4096, 8192, 16384, 32768, 65536];

    /// The one to offer first.
    pub const USUAL_GOAL: u32 = WINNING_TILE;

    /// The last stretch before a tile, or `None` if that is not one of [`Drill::GOALS`].
    pub fn new(goal: u32, formation: Formation, corner: Corner, seed: u32) -> Option<Drill> {
        let start =
            Drill::GOALS.contains(&goal).then(|| formation.start(goal, &mut Dice::new(seed.into())))?;
        Some(Drill::begin(Symmetry(corner as u8).board(&start), Some(goal), seed, None))
    }

    /// From any board to its next merge of large tiles, or `None` if it has no move.
    pub fn from_board(start: Board, seed: u32) -> Option<Drill> {
        (!start.is_over()).then(|| Drill::begin(start, None, seed, None))
    }

    /// A step of the path.
    pub fn of_lesson(lesson: Lesson, seed: u32) -> Drill {
        Drill::begin(lesson.start(), Some(lesson.goal()), seed, Some(lesson))
    }

    /// The same start, with other new tiles.
    pub fn again(&self, seed: u32) -> Drill {
        Drill::begin(self.stored.start, self.stored.goal, seed, self.stored.lesson)
    }

    /// Goes on with a stored drill.
    pub fn resume(stored: &StoredDrill) -> Drill {
        let mut drill = Drill::begin(stored.start, stored.goal, stored.seed, stored.lesson);
        for step in stored.steps.chars() {
            match Direction::ALL.into_iter().find(|direction| direction.letter() == step) {
                Some(direction) => _ = drill.play(direction),
                None if step == TAKE_BACK => _ = drill.take_back(),
                None => drill.ask_for_hint(),
            }
        }
        drill
    }

    fn begin(start: Board, goal: Option<u32>, seed: u32, lesson: Option<Lesson>) -> Drill {
        Drill {
            stored: StoredDrill { start, goal, seed, lesson, steps: String::new() },
            target: Target::after(&start, goal.map_or(Goal::Survive, Goal::Tile)),
            game: Game::from_board(start, seed.into()),
            tries: Vec::new(),
            spent: HashSet::new(),
            assessed: HashMap::new(),
        }
    }

    /// What to store.
    pub fn stored(&self) -> &StoredDrill {
        &self.stored
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The step of the path that it is.
    pub fn lesson(&self) -> Option<Lesson> {
        self.stored.lesson
    }

    /// The tile to make.
    pub fn tile(&self) -> u32 {
        self.target.tile()
    }

    /// How much of the way is gone, from 0 to 1.
    pub fn progress(&self) -> f64 {
        let start = self.stored.start.sum();
        let (gone, needed) = (self.game.board().sum() - start, self.target.sum().saturating_sub(start));
        // The last merges take some moves more, as they need a few tiles to spare.
        let share = (f64::from(gone) / f64::from(needed + 16)).min(0.95);
        if self.ending() == Some(DrillEnding::Made) { 1.0 } else { share }
    }

    /// How it ended, if it has.
    pub fn ending(&self) -> Option<DrillEnding> {
        match self.target.is_made(&self.game.board()) {
            true => Some(DrillEnding::Made),
            false => self.game.is_over().then_some(DrillEnding::Lost),
        }
    }

    /// Makes a move, and gives whether it did anything; or the habit that a lesson refuses it for.
    pub fn play(&mut self, direction: Direction) -> Result<bool, Habit> {
        let board = self.game.board();
        if self.ending().is_some() || board.slide(direction).is_none() {
            return Ok(false);
        }
        self.refuses(&board, direction).map_or(Ok(()), Err)?;
        self.game.play(direction);
        self.stored.steps.push(direction.letter());
        self.tries.extend(self.spent.insert(board).then_some((board, direction)));
        Ok(true)
    }

    /// Takes back the last move, and gives whether there was one.
    pub fn take_back(&mut self) -> bool {
        self.game.undo().inspect(|_| self.stored.steps.push(TAKE_BACK)).is_some()
    }

    /// The number of moves taken back.
    pub fn take_backs(&self) -> usize {
        self.stored.steps.matches(TAKE_BACK).count()
    }

    /// Asks for the best move on this board, after which the move made on it counts for nothing.
    pub fn ask_for_hint(&mut self) {
        if self.ending().is_none() && !self.wants_hint() {
            self.stored.steps.push(HINT);
            self.spent.insert(self.game.board());
        }
    }

    /// Whether a hint was asked for on this board.
    pub fn wants_hint(&self) -> bool {
        self.stored.steps.ends_with(HINT)
    }

    /// This board's moves, if a hint was asked for and they are known.
    pub fn hint(&self) -> Option<Assessment> {
        self.assessed.get(&self.game.board()).copied().filter(|_| self.wants_hint())
    }

    /// The board to assess next. The newest move's comes first; the present board's makes the next grade instant.
    pub fn question(&self) -> Option<Question> {
        let now = self.ending().is_none().then(|| self.game.board());
        let played = self.game.history().rev().map(|(board, _)| board);
        let tried = self.tries.iter().map(|&(board, _)| board);
        let mut wanted = now.filter(|_| self.wants_hint()).into_iter().chain(played).chain(tried).chain(now);
        let board = wanted.find(|board| !self.assessed.contains_key(board))?;
        Some(Question { board, goal: self.stored.goal, is_start: board == self.stored.start })
    }

    /// Takes in the answer to a question.
    pub fn learn(&mut self, assessment: Assessment) {
        let Some(board) = assessment.board.board() else { return };
        self.assessed.insert(board, assessment.among(|direction| self.refuses(&board, direction).is_none()));
    }

    /// The moves that led to this board, the newest first, as far as they have been graded.
    pub fn grades(&self) -> impl Iterator<Item = Graded> {
        self.game.history().rev().enumerate().filter_map(|(ago, (board, turn))| {
            Some(Graded { played: turn.direction, assessment: *self.assessed.get(&board)?, ago })
        })
    }

    /// The move to speak of: the last, unless one just before it had a grade, which a quick player would miss.
    pub fn notable(&self) -> Option<Graded> {
        const LINGERS: usize = 3;
        let recent = || self.grades().take_while(|graded| graded.ago < LINGERS);
        recent().find(|graded| !graded.assessment.approves(graded.played)).or_else(|| recent().next())
    }

    /// The figures of the moves that have been graded.
    pub fn tally(&self) -> Tally {
        let graded = self.tries.iter().filter_map(|(board, to)| Some((*self.assessed.get(board)?, *to)));
        Tally::of(&Vec::from_iter(graded))
    }

    /// The engine's chance of making the tile from the start, once it is known.
    pub fn chance(&self) -> Option<f64> {
        self.assessed.get(&self.stored.start)?.chance
    }

    /// What the player's moves left of that chance, once the drill has ended and all of them are graded.
    pub fn own_chance(&self) -> Option<f64> {
        let chance = self.chance().filter(|_| self.ending().is_some() && self.question().is_none())?;
        Some(chance * self.tally().kept)
    }

    fn refuses(&self, board: &Board, direction: Direction) -> Option<Habit> {
        self.stored.lesson?.refuses(board, direction)
    }
}
