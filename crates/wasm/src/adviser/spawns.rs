//! The new tiles that a board can get.

use serde::Serialize;
use tilemax_engine::Grid;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::read_board;

/// A new tile, with the board that it makes.
#[derive(Serialize, Tsify)]
pub struct Spawn {
    #[tsify(type = "Board")]
    board: Grid,
    /// From 0, row by row.
    cell: u8,
    /// 2 or 4.
    tile: u32,
    probability: f64,
}

/// Every new tile that can appear: by cell, the 2 first.
#[wasm_bindgen]
pub fn spawns(board: &str) -> Result<Vec<Ts<Spawn>>, JsError> {
    let board = read_board(board)?;
    let spawns = board.spawns().filter_map(|(spawn, probability)| {
        Some(Spawn {
            board: board.with_spawn(spawn)?,
            cell: spawn.cell,
            tile: 1 << spawn.exponent(),
            probability,
        })
    });
    spawns.map(|spawn| Ok(spawn.into_ts()?)).collect()
}
