//! The daily game. A day is named by its seed.

use tilemax_engine::session::{Day, Streak};
use wasm_bindgen::prelude::*;

use crate::js::plain;

/// The seed of a date's game, if the date has one. Months and days count from 1.
#[wasm_bindgen(js_name = dailySeed)]
pub fn daily_seed(year: u32, month: u32, day: u32) -> Option<String> {
    Day::new(year, month, day).map(|day| day.seed().to_string())
}

/// The date whose game has this seed.
#[wasm_bindgen(js_name = dayOf, unchecked_return_type = "Day | null")]
pub fn day_of(seed: &str) -> JsValue {
    plain(&read_day(seed))
}

/// The runs among the days played, whose seeds are parted by spaces.
#[wasm_bindgen(unchecked_return_type = "Streak")]
pub fn streak(played: &str, today: &str) -> JsValue {
    let played = played.split(' ').filter_map(read_day);
    plain(&read_day(today).map(|today| Streak::of(played, today)).unwrap_or_default())
}

fn read_day(seed: &str) -> Option<Day> {
    Day::of_seed(seed.parse().ok()?)
}
