//! A game as a person plays it. The engine's `session` module has the rules, and says what each call does.

use tilemax_engine::Turn;
use tilemax_engine::session::{self as engine, Overview, Totals};
use wasm_bindgen::prelude::*;

use crate::board::{read_board, read_size};
use crate::game::{last_move, read_record, read_seed};
use crate::js::{self, plain};

/// One game, with the turns undone and the help taken. `previous` is the id of the game that it replaces.
#[wasm_bindgen]
pub struct Session(engine::Session);

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(
        seed: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] previous: Option<String>,
        #[wasm_bindgen(unchecked_optional_param_type = "Size")] size: &JsValue,
    ) -> Result<Session, JsError> {
        let size = read_size(size)?.unwrap_or_default();
        Ok(Session(engine::Session::of_size(size, read_seed(seed)?).after(previous.as_deref())))
    }

    #[wasm_bindgen(js_name = fromBoard)]
    pub fn from_board(board: &str, seed: &str, previous: Option<String>) -> Result<Session, JsError> {
        Ok(Session(
            engine::Session::from_board(read_board(board)?, read_seed(seed)?).after(previous.as_deref()),
        ))
    }

    pub fn import(
        #[wasm_bindgen(unchecked_param_type = "GameRecord")] record: &JsValue,
    ) -> Result<Session, JsError> {
        Ok(Session(engine::Session::import(&read_record(record)?)?))
    }

    /// Opens what `stored`, `turns` and `times` gave. It throws if they are damaged.
    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "Overview")] stored: &JsValue,
        turns: &str,
        #[wasm_bindgen(unchecked_param_type = "(number | null)[]")] times: &JsValue,
    ) -> Result<Session, JsError> {
        let session = engine::Session::restore(js::read(stored)?, Turn::parse_all(turns)?, js::read(times)?);
        session.map(Session).ok_or_else(|| JsError::new("the saved game is damaged"))
    }

    pub fn branch(&self, moves: usize, previous: Option<String>) -> Option<Session> {
        self.0.branch(moves).map(|branch| Session(branch.after(previous.as_deref())))
    }

    /// The game to show.
    #[wasm_bindgen(getter, unchecked_return_type = "Overview")]
    pub fn overview(&self) -> JsValue {
        plain(&self.0.overview())
    }

    /// The game to save and list.
    #[wasm_bindgen(getter, unchecked_return_type = "Overview")]
    pub fn stored(&self) -> JsValue {
        plain(self.0.stored())
    }

    /// The turns kept, from this one on, as a record writes them.
    pub fn turns(&self, from: Option<usize>) -> String {
        self.0.turns().iter().skip(from.unwrap_or(0)).map(Turn::to_string).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "(number | null)[]")]
    pub fn times(&self, from: Option<usize>) -> JsValue {
        plain(&self.0.times_ms().get(from.unwrap_or(0)..).unwrap_or_default())
    }

    #[wasm_bindgen(unchecked_return_type = "GameRecord")]
    pub fn record(&self) -> JsValue {
        js::from_json(&self.0.record().to_json())
    }

    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
        thought_ms: Option<f64>,
    ) -> Result<bool, JsError> {
        Ok(self.0.play(js::read(direction)?, thought_ms.map(|time| time.round() as u32)))
    }

    #[wasm_bindgen(js_name = autoPlay)]
    pub fn auto_play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] direction: &JsValue,
    ) -> Result<bool, JsError> {
        Ok(self.0.auto_play(js::read(direction)?))
    }

    #[wasm_bindgen(js_name = autoTurns)]
    pub fn auto_turns(&mut self, turns: &str) -> Result<(), JsError> {
        Ok(self.0.auto_turns(&Turn::parse_all(turns)?)?)
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    pub fn mark(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Aid")] aid: &JsValue,
    ) -> Result<bool, JsError> {
        Ok(self.0.mark(js::read(aid)?))
    }

    #[wasm_bindgen(js_name = keepGoing)]
    pub fn keep_going(&mut self) {
        self.0.keep_going();
    }

    pub fn renew(&mut self) {
        self.0.renew();
    }

    #[wasm_bindgen(getter, js_name = canUndo)]
    pub fn can_undo(&self) -> bool {
        self.0.game().moves() > 0
    }

    #[wasm_bindgen(getter, js_name = canRedo)]
    pub fn can_redo(&self) -> bool {
        self.0.game().moves() < self.0.turns().len()
    }

    #[wasm_bindgen(getter, js_name = lastMove, unchecked_return_type = "Move | undefined")]
    pub fn last_move(&self) -> JsValue {
        last_move(self.0.game())
    }

    #[wasm_bindgen(getter, js_name = bringsBack)]
    pub fn brings_back(&self) -> Option<String> {
        self.0.brings_back().map(Into::into)
    }

    #[wasm_bindgen(getter, js_name = idToReturnTo)]
    pub fn id_to_return_to(&self) -> Option<String> {
        self.0.id_to_return_to().map(Into::into)
    }

    #[wasm_bindgen(getter)]
    pub fn celebrating(&self) -> bool {
        self.0.is_celebrating()
    }

    #[wasm_bindgen(getter, js_name = helpCosts)]
    pub fn help_costs(&self) -> bool {
        self.0.help_costs()
    }

    #[wasm_bindgen(getter, js_name = looksBack)]
    pub fn looks_back(&self) -> bool {
        self.0.looks_back()
    }

    #[wasm_bindgen(getter, unchecked_return_type = "Bests")]
    pub fn bests(&self) -> JsValue {
        plain(&self.0.bests())
    }

    #[wasm_bindgen(getter)]
    pub fn fingerprint(&self) -> String {
        self.0.fingerprint().to_string()
    }
}

/// The best score that a game competes for, if any.
#[wasm_bindgen(js_name = bestKind, unchecked_return_type = "BestKind | undefined")]
pub fn best_kind(
    #[wasm_bindgen(unchecked_param_type = "Overview")] game: &JsValue,
) -> Result<JsValue, JsError> {
    Ok(js::read::<Overview>(game)?.best_kind().map_or(JsValue::UNDEFINED, |kind| plain(&kind)))
}

/// Whether a game is a deal that nobody has played.
#[wasm_bindgen(js_name = isUntouched)]
pub fn is_untouched(
    #[wasm_bindgen(unchecked_param_type = "Overview")] game: &JsValue,
) -> Result<bool, JsError> {
    Ok(js::read::<Overview>(game)?.is_untouched())
}

/// What these games add up to.
#[wasm_bindgen(unchecked_return_type = "Totals")]
pub fn totals(
    #[wasm_bindgen(unchecked_param_type = "Overview[]")] games: &JsValue,
) -> Result<JsValue, JsError> {
    Ok(plain(&Totals::of(&js::read::<Vec<Overview>>(games)?)))
}
