//! Boards and moves.

use serde::Serialize;
use tilemax_engine::{Board, Grid};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::js;

/// What a legal move does, before the new tile.
#[derive(Serialize, Tsify)]
pub struct Slide {
    board: Board,
    points: u32,
    movements: Vec<Movement>,
}

/// Where a move takes one tile. Cells count from 0, row by row.
#[derive(Serialize, Tsify)]
struct Movement {
    from: usize,
    to: usize,
    merges: bool,
}

/// Each cell's value, row by row; 0 where it is empty.
#[wasm_bindgen]
pub fn tiles(board: &str) -> Result<Vec<u32>, JsError> {
    Ok(Board::from_code(board)?.tiles().into())
}

/// What a move does, or `undefined` if it is illegal.
#[wasm_bindgen]
pub fn slide(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
) -> Result<Option<Ts<Slide>>, JsError> {
    let (board, direction) = (Board::from_code(board)?, js::read(direction)?);
    let Some(slide) = board.slide(direction) else { return Ok(None) };
    let movements = board.movements(direction).into_iter();
    let movements = movements.map(|tile| Movement { from: tile.from, to: tile.to, merges: tile.merges });
    Ok(Some(Slide { board: slide.board, points: slide.points, movements: movements.collect() }.into_ts()?))
}

/// The guard's rule: the chance that a move ends the game, if it can and another move cannot.
#[wasm_bindgen(js_name = needlessRisk)]
pub fn needless_risk(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
) -> Result<Option<f64>, JsError> {
    Ok(Grid::from(Board::from_code(board)?).needless_risk(js::read(direction)?))
}
