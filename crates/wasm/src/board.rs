//! Boards and moves.

use serde::Serialize;
use tilemax_engine::{Grid, Size};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::js;

/// What a legal move does, before the new tile.
#[derive(Serialize, Tsify)]
pub struct Slide {
    #[tsify(type = "Board")]
    board: Grid,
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

/// What a board's size decides.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Shape {
    size: Size,
    rows: usize,
    columns: usize,
    winning_tile: u32,
    largest_tile: u32,
    /// Whether the net player needs a net there.
    has_net: bool,
    /// The board with no tiles.
    #[tsify(type = "Board")]
    empty: Grid,
}

#[wasm_bindgen(typescript_custom_section)]
const SIZE: &str = r#"
/** A board's rows and columns. */
export type Size = "2x4" | "3x3" | "3x4" | "4x4" | "5x5";
"#;

/// Every size, the smallest first.
#[wasm_bindgen(unchecked_return_type = "Shape[]")]
pub fn shapes() -> JsValue {
    js::plain(&Size::ALL.map(|size| Shape {
        size,
        rows: size.rows(),
        columns: size.columns(),
        winning_tile: size.winning_tile(),
        largest_tile: size.largest_tile(),
        has_net: size.has_net(),
        empty: Grid::empty(size),
    }))
}

pub(crate) fn read_board(code: &str) -> Result<Grid, JsError> {
    Ok(Grid::from_code(code, Size::STANDARD)?)
}

pub(crate) fn read_size(size: &JsValue) -> Result<Option<Size>, JsError> {
    Ok(js::read::<Option<String>>(size)?.map(|name| name.parse()).transpose()?)
}

/// Each cell's value, row by row; 0 where it is empty.
#[wasm_bindgen]
pub fn tiles(board: &str) -> Result<Vec<u32>, JsError> {
    Ok(read_board(board)?.tiles())
}

/// What a move does, or `undefined` if it is illegal.
#[wasm_bindgen]
pub fn slide(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
) -> Result<Option<Ts<Slide>>, JsError> {
    let (board, direction) = (read_board(board)?, js::read(direction)?);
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
    Ok(read_board(board)?.needless_risk(js::read(direction)?))
}
