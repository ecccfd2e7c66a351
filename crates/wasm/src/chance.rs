//! Chances, shown as every other front end shows them.

use tilemax_engine::Language;
use wasm_bindgen::prelude::*;

/// A chance from 0 to 1 as a percentage, which reads as 0% or 100% only if it is exactly so.
#[wasm_bindgen(js_name = showChance)]
pub fn show_chance(
    chance: f64,
    #[wasm_bindgen(unchecked_param_type = "Language")] language: &str,
) -> Result<String, JsError> {
    Ok(language.parse::<Language>()?.chance(chance))
}

/// An estimated chance, to the nearest percent.
#[wasm_bindgen(js_name = roughChance)]
pub fn rough_chance(
    chance: f64,
    #[wasm_bindgen(unchecked_param_type = "Language")] language: &str,
) -> Result<String, JsError> {
    Ok(language.parse::<Language>()?.rough_chance(chance))
}
