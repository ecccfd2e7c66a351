//! Games as files.

use serde_json::{Value, json};
use tilemax_engine::{Board, Game, Language, Loss, Record};
use wasm_bindgen::prelude::*;

use crate::game::read_record;
use crate::js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("formats.d.ts");

/// A game as a file.
#[wasm_bindgen(getter_with_clone)]
pub struct Exported {
    /// The file.
    #[wasm_bindgen(readonly)]
    pub bytes: Vec<u8>,
    losses: Vec<Loss>,
}

#[wasm_bindgen]
impl Exported {
    /// What the record holds and the format cannot.
    #[wasm_bindgen(getter, unchecked_return_type = "Words[]")]
    pub fn losses(&self) -> JsValue {
        js::object(describe(&self.losses))
    }
}

/// The code of a board as people type or paste it. The error's `cause` is a `FileProblem`.
#[wasm_bindgen(js_name = parseBoard)]
pub fn parse_board(text: &str) -> Result<String, JsValue> {
    Ok(Board::read(text).map_err(|error| refusal(|language| error.describe(language), None))?.code())
}

/// Reads a game in any format, or a bare board. The error's `cause` is a `FileProblem`.
#[wasm_bindgen(js_name = importGame, unchecked_return_type = "Imported")]
pub fn import_game(bytes: &[u8]) -> Result<JsValue, JsValue> {
    let imported = Record::import(bytes).map_err(|error| {
        refusal(|language| error.describe(language), error.damage().and_then(|damage| damage.before.as_ref()))
    })?;
    Ok(js::object(json!({
        "record": as_json(&imported.record),
        "format": imported.format.map(|format| format.name()),
        "board": Game::from_record(&imported.record, 0).map_err(JsError::from)?.board(),
        "losses": describe(&imported.losses),
    })))
}

/// Writes a game in a format. The error's `cause` is a `FileProblem`.
#[wasm_bindgen(js_name = exportGame)]
pub fn export_game(
    #[wasm_bindgen(unchecked_param_type = "GameRecord")] record: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Format")] format: &str,
) -> Result<Exported, JsValue> {
    let exported = read_record(record)?.export(format.parse().map_err(JsError::from)?);
    let exported = exported.map_err(|error| refusal(|language| error.describe(language), None))?;
    Ok(Exported { bytes: exported.bytes, losses: exported.losses })
}

fn refusal(describe: impl Fn(Language) -> String, before: Option<&Record>) -> JsValue {
    js::error(
        &describe(Language::English),
        json!({ "words": words(&describe), "before": before.map(as_json) }),
    )
}

/// Something in every language, so that a page can show it in another after a switch.
fn words(describe: impl Fn(Language) -> String) -> Value {
    Language::ALL.iter().map(|&language| (language.name(), describe(language))).collect()
}

fn as_json(record: &Record) -> Value {
    record.to_json().parse().expect("a record is JSON")
}

fn describe(losses: &[Loss]) -> Value {
    losses.iter().map(|loss| words(|language| loss.describe(language).into())).collect()
}
