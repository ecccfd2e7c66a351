//! Boards and moves.

use serde_json::{Value, json};
use tilemax_engine::Board;
use wasm_bindgen::prelude::*;

use crate::js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("board.d.ts");

/// Each cell's value, row by row; 0 where it is empty.
#[wasm_bindgen]
pub fn tiles(board: &str) -> Result<Vec<u32>, JsError> {
    Ok(Board::from_code(board)?.tiles().into())
}

/// What a move does, or `undefined` if it is illegal.
#[wasm_bindgen(unchecked_return_type = "Slide | undefined")]
pub fn slide(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
) -> Result<JsValue, JsError> {
    let (board, direction) = (Board::from_code(board)?, js::read(direction)?);
    let Some(slide) = board.slide(direction) else { return Ok(JsValue::UNDEFINED) };
    let movements = board.movements(direction).into_iter();
    let movements: Value =
        movements.map(|tile| json!({ "from": tile.from, "to": tile.to, "merges": tile.merges })).collect();
    Ok(js::object(json!({ "board": slide.board.code(), "points": slide.points, "movements": movements })))
}
