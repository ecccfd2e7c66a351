//! The statistics of many games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tilemax_engine as engine;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::read_size;
use crate::js;

/// How one game ended.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Ending {
    score: u32,
    max_tile: u32,
}

/// A share of the games, with its 95% interval.
#[derive(Serialize, Tsify)]
struct Share {
    estimate: f64,
    low: f64,
    high: f64,
}

/// The statistics of `tilemax bench`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Statistics {
    games: usize,
    mean_score: f64,
    /// Half the width of the mean's 95% interval; `null` for one game.
    ci95: Option<f64>,
    median_score: f64,
    /// For each tile from 64, or from 16 on a small board, the share of games that made it or a larger one.
    #[tsify(type = "Record<number, Share>")]
    reached: BTreeMap<u32, Share>,
}

/// The statistics of these games. It throws if there are none.
#[wasm_bindgen]
pub fn summarise(
    #[wasm_bindgen(unchecked_param_type = "Ending[]")] endings: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Size")] size: &JsValue,
) -> Result<Ts<Statistics>, JsError> {
    let endings = js::read::<Vec<Ending>>(endings)?.into_iter();
    let endings: Vec<_> =
        endings.map(|Ending { score, max_tile }| engine::Ending { score, max_tile }).collect();
    let summary = engine::Summary::new(&endings).ok_or_else(|| JsError::new("there are no games"))?;
    let engine::Summary { games, mean_score, ci95, median_score, .. } = summary;
    let share = |tile| {
        let engine::Share { estimate, low, high, .. } =
            engine::Share::new(summary.reached(tile), games as f64);
        (tile, Share { estimate, low, high })
    };
    let reached = read_size(size)?.unwrap_or_default().benched_tiles().map(share).collect();
    Ok(Statistics { games, mean_score, ci95, median_score, reached }.into_ts()?)
}
