//! Games as files.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};
use tilemax_engine::{BoardError, Game, Grid, Language, Loss, Record};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::read_size;
use crate::game::read_record;
use crate::js;

/// Something in every language, so that a page can show it in another after a switch.
#[derive(Serialize, Tsify)]
#[tsify(type = "Record<Language, string>")]
pub struct Words(BTreeMap<&'static str, String>);

/// A game that was read.
#[derive(Serialize, Tsify)]
pub struct Imported {
    #[tsify(type = "GameRecord")]
    record: Value,
    /// `null` for a board written as a code or a grid.
    #[tsify(type = "Format | null")]
    format: Option<&'static str>,
    /// The last board.
    #[tsify(type = "Board")]
    board: Grid,
    /// What the file holds and a record cannot.
    losses: Vec<Words>,
}

/// The `cause` of the error for a file that cannot be read.
#[derive(Serialize, Tsify)]
struct FileProblem {
    words: Words,
    /// The game up to the damage, if it has a move.
    #[tsify(type = "GameRecord | null")]
    before: Option<Value>,
}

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
        js::object(json!(describe(&self.losses)))
    }
}

/// The code of a board as people type or paste it. The error's `cause` is a `FileProblem`.
#[wasm_bindgen(js_name = parseBoard)]
pub fn parse_board(
    text: &str,
    #[wasm_bindgen(unchecked_optional_param_type = "Size")] size: &JsValue,
) -> Result<String, JsValue> {
    let board = Grid::read(text, read_size(size)?);
    Ok(board.map_err(|error| refusal(|language| error.describe(language), None))?.code())
}

/// Reads a game in any format, or a bare board. The error's `cause` is a `FileProblem`.
#[wasm_bindgen(js_name = importGame)]
pub fn import_game(
    bytes: &[u8],
    #[wasm_bindgen(unchecked_optional_param_type = "Size")] size: &JsValue,
) -> Result<Ts<Imported>, JsValue> {
    let imported = Record::import_sized(bytes, read_size(size)?).map_err(|error| {
        refusal(
            |language| error.describe(language),
            error.damage().and_then(|damage| damage.sized_before.clone()),
        )
    })?;
    if imported.record.start.max_tile() == 0 {
        return Err(refusal(|language| BoardError::NoTiles.describe(language), None));
    }
    let imported = Imported {
        record: as_json(&imported.record),
        format: imported.format.map(|format| format.name()),
        board: Game::from_record(&imported.record, 0).map_err(JsError::from)?.board(),
        losses: describe(&imported.losses),
    };
    Ok(imported.into_ts().map_err(JsError::from)?)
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

fn refusal(describe: impl Fn(Language) -> String, before: Option<Record<Grid>>) -> JsValue {
    js::error(
        &describe(Language::English),
        json!(FileProblem { words: words(&describe), before: before.as_ref().map(as_json) }),
    )
}

fn words(describe: impl Fn(Language) -> String) -> Words {
    Words(Language::ALL.iter().map(|&language| (language.name(), describe(language))).collect())
}

fn as_json(record: &Record<Grid>) -> Value {
    record.to_json().parse().expect("a record is JSON")
}

fn describe(losses: &[Loss]) -> Vec<Words> {
    losses.iter().map(|loss| words(|language| loss.describe(language).into())).collect()
}
