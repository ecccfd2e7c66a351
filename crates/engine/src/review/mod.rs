//! Reviews a game: what each move cost, which mistakes decided it, and how much was luck.

mod chart;
mod checking;
mod conclusions;
mod endgames;
mod evaluator;
mod fall;
mod formation;
mod judge;
pub(crate) mod kind;
mod level;
mod mistake;
mod prospect;
mod reviewer;
mod roomy;
mod story;
mod summary;
mod trend;
mod words;

use serde::{Deserialize, Serialize};

pub use checking::{Check, NoSuchEndgame};
pub use endgames::EndgameReview;
pub use evaluator::{Care, Evaluator};
pub use formation::EndgameFormation;
pub use kind::MistakeKind;
#[cfg(feature = "practice")]
pub(crate) use kind::in_corner;
pub use mistake::Mistake;
pub use reviewer::Reviewer;
#[cfg(feature = "practice")]
pub(crate) use roomy::RoomyEvaluator;
pub use story::LostBy;
pub use trend::{Course, Trend};

use crate::{Board, Direction, Grade, Language, Net, Position, Record, RecordError};

/// A game that makes a tile this many times its winning one is an expert's.
const EXPERT_FACTOR: u32 = 4;

/// The review of a game. With good play from there, a *chance* in it is that of making the next tile, and a *risk*
/// that of losing within [`Net::HORIZON`] moves.
///
/// A stored review of version 1 has no story or endgames, and its targets and chances read as 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "StoredReview", type_params = ""))]
pub struct Review<B = Board> {
    /// [`Review::VERSION`] when it was made. Make a stored review again if this or the net has changed.
    pub version: u32,
    /// The [`Net::id`] of the net that judged the moves, or the [`Evaluator::id`] of another judge.
    pub net: String,
    /// The number of moves.
    pub moves: usize,
    /// The final score.
    pub score: u32,
    /// The final board.
    #[cfg_attr(feature = "typescript", tsify(type = "Board"))]
    pub board: B,
    /// From 0 for the worst move every time to 100 for the best; `None` if no choice mattered.
    pub accuracy: Option<f64>,
    /// The risk that the player's choices added, summed over the game.
    pub risk_from_choices: f64,
    /// The risk that the new tiles added, summed over the game: below 0 in a lucky game.
    pub risk_from_spawns: f64,
    /// The share of moves on which the largest tile was in a corner, once it was 32 or more.
    pub corner_share: Option<f64>,
    /// The kind of mistake that cost the most in all, unless that was little. It is never `Other`.
    pub habit: Option<MistakeKind>,
    /// What lost the game; `None` if it is not over, or was lost from the start.
    pub lost_by: Option<LostBy>,
    /// The move whose choice, or whose new tile, did most to lose it.
    pub turning_point: Option<usize>,
    /// The game from each largest tile to the next; empty if it is not 4×4, or did not reach 2048.
    #[serde(default)]
    pub endgames: Vec<EndgameReview>,
    /// The move numbers of the few mistakes that mattered most, the greatest first.
    pub key_moments: Vec<usize>,
    /// The mistakes, in the order of play.
    #[cfg_attr(feature = "typescript", tsify(type = "Mistake[]"))]
    pub mistakes: Vec<Mistake<B>>,
    /// Every move, in the order of play.
    pub verdicts: Vec<Verdict>,
}

/// What the review makes of one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "StoredVerdict"))]
pub struct Verdict {
    /// The move that was played.
    pub played: Direction,
    /// The best move, which is the one played if none is better.
    pub best: Direction,
    /// How much the move raised the log-odds of losing, against the best one.
    pub cost: f64,
    /// The risk after the move and before its new tile.
    pub risk: f64,
    /// The risk had the best move been played.
    pub best_risk: f64,
    /// The risk that the new tile added, against the average new tile.
    pub spawn_risk: f64,
    /// The next tile: twice the largest, and on 4×4 at least 2048.
    #[serde(default)]
    pub target: u32,
    /// The chance of making it, after the move and before its new tile.
    #[serde(default)]
    pub chance: f64,
    /// That chance had the best move been played.
    #[serde(default)]
    pub best_chance: f64,
}

impl Verdict {
    fn choice_risk(&self) -> f64 {
        self.risk - self.best_risk
    }
}

impl Review {
    /// The version of a review's fields and definitions.
    pub const VERSION: u32 = 2;

    /// Reviews a game in one go. [`Reviewer`] does it in steps.
    pub fn new(record: &Record, net: Net) -> Result<Review, RecordError> {
        Ok(Reviewer::new(record, net)?.finish())
    }
}

impl<B: Position> Review<B> {
    /// The mistake made on a move, counted from 1, if it was one.
    pub fn mistake(&self, number: usize) -> Option<&Mistake<B>> {
        let found = self.mistakes.binary_search_by_key(&number, |mistake| mistake.number);
        found.ok().map(|at| &self.mistakes[at])
    }

    /// The mistakes, the costliest first: by the fall in chance or the rise in risk. A beginner's go by `cost`
    /// where that is too small to see.
    pub fn costliest(&self) -> Vec<&Mistake<B>> {
        story::costliest(&self.mistakes)
    }

    /// The number of mistakes with a grade.
    pub fn count(&self, grade: Grade) -> usize {
        self.mistakes.iter().filter(|mistake| mistake.grade == grade).count()
    }

    /// Whether the player is past the lessons for beginners, which the review's words then leave out.
    pub fn is_expert(&self) -> bool {
        is_expert(&self.board)
    }

    /// The review as one line of JSON, with its `summary` and each mistake's `sentence` and `consequence` in a language.
    pub fn to_json(&self, language: Language) -> String {
        let mut object = serde_json::json!(self);
        for (at, mistake) in self.mistakes.iter().enumerate() {
            object["mistakes"][at]["sentence"] = mistake.sentence(language).into();
            object["mistakes"][at]["consequence"] = mistake.consequence(language).into();
        }
        object["summary"] = self.summary(language).into();
        object.to_string()
    }
}

fn is_expert(last: &impl Position) -> bool {
    last.max_tile() >= EXPERT_FACTOR * last.size().winning_tile()
}

/// Six decimal places: more would be noise, and would double the size of a stored review.
fn rounded(number: f64) -> f64 {
    libm::round(number * 1e6) / 1e6 + 0.0
}

/// The same, but what is neither certain nor impossible is not made so.
fn rounded_chance(chance: f64) -> f64 {
    if chance > 0.0 && chance < 1.0 { rounded(chance.clamp(1e-6, 1.0 - 1e-6)) } else { chance }
}
