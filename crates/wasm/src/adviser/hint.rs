//! Advice in words.

use std::collections::BTreeMap;

use serde::Serialize;
use tilemax_engine::{self as engine, Language};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::js;

/// A true sentence about a board and its moves.
#[derive(Serialize, Tsify)]
pub struct Reason {
    #[tsify(type = "Record<Language, string>")]
    words: BTreeMap<&'static str, String>,
    /// The part of the strategy page that is about it.
    topic: Option<&'static str>,
}

impl Reason {
    fn of(reason: engine::Reason) -> Reason {
        Reason { words: in_each_language(|language| reason.describe(language)), topic: reason.topic() }
    }
}

/// What speaks most for one move against another, or `undefined` if nothing plain does.
#[wasm_bindgen(js_name = reasonBetween)]
pub fn reason_between(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "Direction")] better: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Direction")] worse: &JsValue,
) -> Result<Option<Ts<Reason>>, JsError> {
    let reason = engine::Reason::between(&board.parse()?, js::read(better)?, js::read(worse)?);
    Ok(reason.map(|reason| Reason::of(reason).into_ts()).transpose()?)
}

pub(super) fn in_each_language<T>(say: impl Fn(Language) -> T) -> BTreeMap<&'static str, T> {
    Language::ALL.iter().map(|&language| (language.name(), say(language))).collect()
}
