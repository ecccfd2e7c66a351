//! Practice. Only the `Coach` needs a net and a worker: the rest answers at once, on the page's own thread.

mod cards;
mod coach;
mod drill;
mod puzzle;
mod terms;

use tilemax_engine::Language;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::js;

fn language(name: &Ts<Language>) -> Result<Language, JsError> {
    Ok(js::read::<String>(&name.js_value())?.parse()?)
}

fn optional<T: Tsify + serde::de::DeserializeOwned>(value: Option<Ts<T>>) -> Result<Option<T>, JsError>
where
    <T as Tsify>::JsType: Clone,
{
    Ok(value.map(|value| value.to_rust()).transpose()?)
}
