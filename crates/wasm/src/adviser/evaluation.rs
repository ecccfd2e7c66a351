//! The classic player's evaluation, as weights or as a function of one's own.

use std::array::from_fn;
use std::collections::BTreeMap;

use serde::Serialize;
use tilemax_engine::Board;
use tilemax_engine::classic::{self, Feature};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const EVALUATE: &str = "
/** Rates a board, given as four rows of exponents: 0 for an empty cell, 1 for a 2. Higher is better. */
export type Evaluate = (board: number[][]) => number;
";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Evaluate")]
    pub type Evaluate;

    #[wasm_bindgen(method, catch)]
    fn call(this: &Evaluate, receiver: &JsValue, board: JsValue) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_namespace = Array, js_name = of)]
    fn row(a: u8, b: u8, c: u8, d: u8) -> JsValue;

    #[wasm_bindgen(js_namespace = Array, js_name = of)]
    fn rows(a: &JsValue, b: &JsValue, c: &JsValue, d: &JsValue) -> JsValue;
}

impl Evaluate {
    /// A throw, or anything but a number, becomes NaN, which fails the search.
    pub fn into_function(self) -> impl FnMut(&Board) -> f64 + Send {
        move |board| {
            let cells = board.exponents();
            let [a, b, c, d] =
                from_fn(|at| row(cells[4 * at], cells[4 * at + 1], cells[4 * at + 2], cells[4 * at + 3]));
            let value = self.call(&JsValue::UNDEFINED, rows(&a, &b, &c, &d));
            value.ok().and_then(|value| value.as_f64()).unwrap_or(f64::NAN)
        }
    }
}

/// The tuned weights, but for those that are named.
pub fn tuned_but(changes: BTreeMap<String, f64>) -> Result<classic::Weights, JsError> {
    let mut weights = classic::Weights::tuned();
    for (feature, weight) in changes {
        weights.set(feature.parse()?, weight)?;
    }
    Ok(weights)
}

/// The weights in the text of a weights file.
#[wasm_bindgen(js_name = readWeights)]
pub fn read_weights(text: &str) -> Result<Ts<Weights>, JsError> {
    Weights::of(&text.parse()?)
}

/// The weight of each feature.
#[derive(Serialize, Tsify)]
#[tsify(type = "Record<Feature, number>")]
pub struct Weights(BTreeMap<&'static str, f64>);

impl Weights {
    pub fn of(weights: &classic::Weights) -> Result<Ts<Weights>, JsError> {
        Ok(Weights(Feature::ALL.iter().map(|&feature| (feature.name(), weights.get(feature))).collect())
            .into_ts()?)
    }
}
