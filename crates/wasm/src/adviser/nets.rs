//! The trained nets.

use tilemax_engine::{self as engine, PlayerSettings};
use wasm_bindgen::prelude::*;

use super::player::{Player, read_settings};
use crate::board::read_size;

/// A net for each size that has been given one.
#[wasm_bindgen]
#[derive(Default)]
pub struct Nets(pub(super) PlayerSettings);

#[wasm_bindgen]
impl Nets {
    /// None yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Nets {
        Nets::default()
    }

    /// Reads a net file, in place of any for its size, and gives that size. It throws if the file is damaged.
    #[wasm_bindgen(unchecked_return_type = "Size")]
    pub fn add(&mut self, bytes: &[u8]) -> Result<String, JsError> {
        Ok(self.0.load_net(bytes)?.to_string())
    }

    /// The name that a review of this size carries, if one can be made.
    pub fn id(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "Size")] size: &JsValue,
    ) -> Result<Option<String>, JsError> {
        Ok(self.0.evaluator(read_size(size)?.unwrap_or_default()).ok().map(|judge| judge.id()))
    }

    /// A player that may use these nets.
    pub fn player(
        &self,
        #[wasm_bindgen(unchecked_param_type = "PlayerSettings")] settings: &JsValue,
    ) -> Result<Player, JsError> {
        let mut settings = read_settings(settings)?;
        (settings.net, settings.small_nets) = (self.0.net.clone(), self.0.small_nets.clone());
        Player::build(settings)
    }
}

impl Nets {
    pub(super) fn standard(&self) -> Result<engine::Net, JsError> {
        Ok(self.0.net()?)
    }
}
