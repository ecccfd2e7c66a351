//! A game in progress.

use serde::Serialize;
use serde_json::json;
use tilemax_engine::{self as engine, Direction, Grid, Record, Turn};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::board::read_size;
use crate::js;

/// A move, and the board that it was made on.
#[derive(Serialize, Tsify)]
struct Move {
    #[tsify(type = "Board")]
    from: Grid,
    direction: Direction,
}

/// A game. A seed gives the same tiles for the same moves, here as in every other form of tilemax.
#[wasm_bindgen]
pub struct Game(pub(crate) engine::Game<Grid>);

#[wasm_bindgen]
impl Game {
    /// A new game. The seed is a 64-bit whole number, in decimal.
    #[wasm_bindgen(constructor)]
    pub fn new(
        seed: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "Size")] size: &JsValue,
    ) -> Result<Game, JsError> {
        Ok(Game(engine::Game::of_size(read_size(size)?.unwrap_or_default(), read_seed(seed)?)))
    }

    /// Replays a record. Further tiles come from its seed, or from seed 0 if it has none.
    #[wasm_bindgen(js_name = fromRecord)]
    pub fn from_record(
        #[wasm_bindgen(unchecked_param_type = "GameRecord")] record: &JsValue,
    ) -> Result<Game, JsError> {
        Ok(Game(engine::Game::from_record(&read_record(record)?, 0)?))
    }

    /// The game so far.
    #[wasm_bindgen(unchecked_return_type = "GameRecord")]
    pub fn record(&self) -> JsValue {
        js::from_json(&self.0.record().to_json())
    }

    /// Makes a move and returns its turn, as in a record; `undefined` if the move is illegal.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
    ) -> Result<Option<String>, JsError> {
        let direction = js::read(direction)?;
        Ok(self.0.play(direction).map(|outcome| Turn { direction, spawn: outcome.spawn }.to_string()))
    }

    /// Adds turns, written as in a record. It throws at the first that does not fit.
    pub fn replay(&mut self, turns: &str) -> Result<(), JsError> {
        Ok(self.0.replay(&Turn::parse_all(turns)?)?)
    }

    /// Takes back the last turn. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.0.undo().is_some()
    }

    /// The board now.
    #[wasm_bindgen(getter)]
    pub fn board(&self) -> String {
        self.0.board().code()
    }

    /// The score now.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> u32 {
        self.0.score()
    }

    /// The number of moves made.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> usize {
        self.0.moves()
    }

    /// Whether the board holds its winning tile or more.
    #[wasm_bindgen(getter)]
    pub fn won(&self) -> bool {
        self.0.is_won()
    }

    /// Whether no move is legal.
    #[wasm_bindgen(getter)]
    pub fn over(&self) -> bool {
        self.0.is_over()
    }

    /// The move that led to the board, if there was one.
    #[wasm_bindgen(getter, js_name = lastMove, unchecked_return_type = "Move | undefined")]
    pub fn last_move(&self) -> JsValue {
        last_move(&self.0)
    }
}

pub(crate) fn last_move(game: &engine::Game<Grid>) -> JsValue {
    game.history().next_back().map_or(JsValue::UNDEFINED, |(from, turn)| {
        js::object(json!(Move { from, direction: turn.direction }))
    })
}

pub(crate) fn read_seed(seed: &str) -> Result<u64, JsError> {
    seed.parse().map_err(|_| JsError::new("a seed is a 64-bit whole number, in decimal"))
}

pub(crate) fn read_record(record: &JsValue) -> Result<Record<Grid>, JsError> {
    Ok(Record::from_sized_json(&js::to_json(record))?)
}
