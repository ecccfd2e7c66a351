//! The endgame solver, in steps that leave a page or a worker free to show progress and to stop.

use tilemax_engine as engine;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::nets::Nets;
use super::player::Advice;

/// A solve from one board to the next merge of large tiles.
#[wasm_bindgen]
pub struct Endgame(engine::Endgame);

#[wasm_bindgen]
impl Endgame {
    #[wasm_bindgen(constructor)]
    pub fn new(nets: &Nets, board: &str) -> Result<Endgame, JsError> {
        Ok(Endgame(engine::Endgame::new(&nets.0, &board.parse::<engine::Grid>()?.try_into()?)?))
    }

    /// Works for a few milliseconds, and returns whether there is more to do.
    pub fn work(&mut self) -> bool {
        self.0.work()
    }

    /// The share of the work that is done, from 0 to 1.
    #[wasm_bindgen(getter)]
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// Each move's chance of making the tile, as far as it is known.
    pub fn advice(&self) -> Result<Ts<Advice>, JsError> {
        Advice::of(&self.0.advice())
    }
}
