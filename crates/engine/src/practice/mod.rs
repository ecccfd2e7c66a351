//! Practice: puzzles, a player's own mistakes, drills, and the path for a beginner.
//!
//! Only the [`Coach`] needs a net and takes time, so a front end keeps it on another thread. All else is
//! plain data that answers at once.
//!
//! This module is for tilemax's own front ends, and may change in any release.

mod assessment;
mod card;
mod coach;
mod dice;
mod drill;
mod next_step;
mod puzzle;
mod searcher;
mod symmetry;
mod words;

pub use assessment::Assessment;
pub use card::{Card, Deck};
pub use coach::Coach;
pub use drill::{Corner, Drill, DrillEnding, Formation, Graded, Habit, Lesson, Question, StoredDrill, Tally};
pub use next_step::NextStep;
pub use puzzle::{Difficulty, Puzzle, Rating, Theme};

/// All practice but puzzles is on 4×4 boards.
const WINNING_TILE: u32 = crate::Size::STANDARD.winning_tile();
