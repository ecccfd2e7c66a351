//! A puzzle in words, and the rating.

use std::collections::BTreeMap;

use serde::Serialize;
use tilemax_engine::practice::{Difficulty, Puzzle, Rating};
use tilemax_engine::{Direction, Language, Standing};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{language, optional};

/// All that there is to say about a puzzle.
#[derive(Serialize, Tsify)]
pub struct PuzzleView {
    task: &'static str,
    best: Direction,
    footnote: String,
    /// The part of the strategy page that is about it.
    topic: Option<&'static str>,
    /// `null` for an illegal move.
    #[tsify(type = "Record<Direction, PuzzleMove | null>")]
    moves: BTreeMap<&'static str, Option<PuzzleMove>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct PuzzleMove {
    right: bool,
    standing: Standing,
    standing_name: &'static str,
    verdict: String,
    reason: String,
}

#[wasm_bindgen(js_name = viewPuzzle)]
pub fn view_puzzle(puzzle: Ts<Puzzle>, name: Ts<Language>) -> Result<Ts<PuzzleView>, JsError> {
    let (puzzle, language) = (puzzle.to_rust()?, language(&name)?);
    let view = |direction| {
        let standing = puzzle.assessment.standing(direction)?;
        Some(PuzzleMove {
            right: puzzle.assessment.approves(direction),
            standing,
            standing_name: standing.describe(language),
            verdict: puzzle.verdict(direction, language),
            reason: puzzle.reason(direction, language)?,
        })
    };
    let view = PuzzleView {
        task: puzzle.task(language),
        best: puzzle.assessment.best(),
        footnote: puzzle.footnote(language),
        topic: puzzle.theme.map(|theme| theme.topic()),
        moves: Direction::ALL.map(|direction| (direction.name(), view(direction))).into(),
    };
    Ok(view.into_ts()?)
}

/// The rating of one who has answered no puzzle.
#[wasm_bindgen(js_name = firstRating)]
pub fn first_rating() -> Result<Ts<Rating>, JsError> {
    Ok(Rating::default().into_ts()?)
}

/// The rating after an answer to a puzzle of this difficulty.
#[wasm_bindgen(js_name = ratingAfter)]
pub fn rating_after(rating: Ts<Rating>, difficulty: u32, right: bool) -> Result<Ts<Rating>, JsError> {
    Ok(rating.to_rust()?.after(difficulty, right).into_ts()?)
}

/// The difficulty of the next puzzle.
#[wasm_bindgen(js_name = nextDifficulty)]
pub fn next_difficulty(rating: Ts<Rating>, chosen: Option<Ts<Difficulty>>) -> Result<f64, JsError> {
    Ok(rating.to_rust()?.aim(optional(chosen)?))
}
