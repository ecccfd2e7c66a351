//! The part of practice that thinks.

use tilemax_engine::practice::{self, Assessment, Card, Puzzle, Question, Theme};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::optional;
use crate::adviser::nets::Nets;
use crate::board::{read_board, read_size};

/// Makes puzzles and assesses boards.
#[wasm_bindgen]
pub struct Coach(practice::Coach);

#[wasm_bindgen]
impl Coach {
    #[wasm_bindgen(constructor)]
    pub fn new(
        nets: &Nets,
        #[wasm_bindgen(unchecked_optional_param_type = "Size")] size: &JsValue,
    ) -> Result<Coach, JsError> {
        Ok(Coach(practice::Coach::of_size(read_size(size)?.unwrap_or_default(), &nets.0)?))
    }

    /// A new puzzle, of a theme or of any, about as hard as `difficulty`.
    pub fn puzzle(
        &self,
        theme: Option<Ts<Theme>>,
        difficulty: f64,
        seed: u32,
    ) -> Result<Ts<Puzzle>, JsError> {
        Ok(self.0.puzzle(optional(theme)?, difficulty, seed).into_ts()?)
    }

    /// The puzzle that a board's code is, if it is one.
    #[wasm_bindgen(js_name = puzzleOn)]
    pub fn puzzle_on(&self, board: &str) -> Result<Option<Ts<Puzzle>>, JsError> {
        let puzzle = read_board(board).ok().and_then(|board| self.0.puzzle_on(&board));
        Ok(puzzle.map(|puzzle| puzzle.into_ts()).transpose()?)
    }

    /// A player's own mistake, as it is to be asked next.
    pub fn recall(&self, card: Ts<Card>) -> Result<Option<Ts<Puzzle>>, JsError> {
        Ok(self.0.recall(&card.to_rust()?).map(|puzzle| puzzle.into_ts()).transpose()?)
    }

    /// What a drill asks to know.
    pub fn answer(&self, question: Ts<Question>) -> Result<Option<Ts<Assessment>>, JsError> {
        Ok(self.0.answer(&question.to_rust()?).map(|assessment| assessment.into_ts()).transpose()?)
    }
}
