//! Plain JavaScript values, by way of JSON.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON)]
    fn parse(json: &str) -> JsValue;

    #[wasm_bindgen(js_namespace = JSON, catch)]
    fn stringify(value: &JsValue) -> Result<Option<String>, JsValue>;

    #[cfg(feature = "adviser")]
    #[wasm_bindgen(js_name = Error)]
    fn new_error(message: &str, options: JsValue) -> JsValue;
}

/// Only a stored review of version 1 lacks some fields, and the engine fills them in when it reads one.
#[wasm_bindgen(typescript_custom_section)]
const REVIEW_TYPES: &str = "
export type ReviewFacts = Required<StoredReview>;
export type Mistake = Required<StoredMistake>;
export type Verdict = Required<StoredVerdict>;
";

pub fn from_json(json: &str) -> JsValue {
    parse(json)
}

pub fn to_json(value: &JsValue) -> String {
    stringify(value).ok().flatten().unwrap_or_else(|| "null".into())
}

pub fn object(value: Value) -> JsValue {
    parse(&value.to_string())
}

pub fn plain(value: &impl Serialize) -> JsValue {
    parse(&serde_json::to_string(value).expect("strings and numbers always serialise"))
}

pub fn read<T: DeserializeOwned>(value: &JsValue) -> Result<T, JsError> {
    Ok(serde_json::from_str(&to_json(value))?)
}

/// An `Error` whose `cause` holds the facts, so that a page can word them in its own language.
#[cfg(feature = "adviser")]
pub fn error(message: &str, cause: Value) -> JsValue {
    new_error(message, object(serde_json::json!({ "cause": cause })))
}
