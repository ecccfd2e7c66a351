//! The engine's players.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tilemax_engine::classic::OwnPlayer;
use tilemax_engine::{self as engine, Direction, Effort, Level, Meaning, Standing};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::evaluation::{Evaluate, tuned_but};
use super::hint::Hinting;
use crate::game::Game;
use crate::js;

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct PlayerSettings {
    /// By default `net`, which needs `Nets`.
    #[tsify(optional, type = "PlayerKind")]
    player: Option<String>,
    /// By default `strong`.
    #[tsify(optional, type = "Level")]
    level: Option<String>,
    /// A fixed depth, in place of a level.
    #[tsify(optional)]
    depth: Option<u8>,
    /// The milliseconds to think for each move, in place of a level. Results then vary from run to run.
    #[tsify(optional)]
    time_ms: Option<u32>,
    /// `survive` (the default), `score`, `max-tile`, or a tile such as `"2048"`.
    #[tsify(optional)]
    goal: Option<String>,
    /// The size that it is for, by default 4x4.
    #[tsify(optional, type = "Size")]
    size: Option<String>,
    /// The classic player's weights. Those that are left out are the tuned ones.
    #[tsify(optional, type = "Partial<Weights>")]
    weights: Option<BTreeMap<String, f64>>,
}

/// A player's whole answer about a board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Advice {
    /// `null` when no move is legal.
    best: Option<Direction>,
    /// Higher is better; `null` for an illegal move.
    #[tsify(type = "Record<Direction, number | null>")]
    values: BTreeMap<&'static str, Option<f64>>,
    /// What the values are.
    meaning: Meaning,
    /// How each move compares with the best one; `null` for an illegal move.
    #[tsify(type = "Record<Direction, Standing | null>")]
    standings: BTreeMap<&'static str, Option<Standing>>,
    /// The tile that `chances` speak of. Only the net player has one.
    target: Option<u32>,
    /// Each move's chance of making the target, if the engine plays on.
    #[tsify(type = "Record<Direction, number | null>")]
    chances: BTreeMap<&'static str, Option<f64>>,
    /// With the goal `score`, the points to expect from each move on.
    #[tsify(type = "Record<Direction, number | null>")]
    expected_points: BTreeMap<&'static str, Option<f64>>,
    /// Whether this is a hard endgame, whose chances the endgame solver would make much truer.
    unsure: bool,
}

impl Advice {
    pub(super) fn of(advice: &engine::Advice) -> Result<Ts<Advice>, JsError> {
        Ok(Advice::from(advice).into_ts()?)
    }
}

impl From<&engine::Advice> for Advice {
    fn from(advice: &engine::Advice) -> Advice {
        Advice {
            best: advice.best(),
            values: by_direction(|direction| advice.values.get(direction)),
            meaning: advice.meaning,
            standings: by_direction(|direction| advice.standing(direction)),
            target: advice.target(),
            chances: by_direction(|direction| advice.chance(direction)),
            expected_points: by_direction(|direction| advice.points(direction)),
            unsure: advice.is_unsure(),
        }
    }
}

pub(super) fn by_direction<T>(value: impl Fn(Direction) -> T) -> BTreeMap<&'static str, T> {
    Direction::ALL.map(|direction| (direction.name(), value(direction))).into()
}

/// Judges moves. For the same board and settings it answers as the native engine does.
#[wasm_bindgen]
pub struct Player(Box<dyn engine::Player>, engine::PlayerSettings);

#[wasm_bindgen]
impl Player {
    /// A player that needs no net. For the net player, see `Nets.player`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "PlayerSettings")] settings: &JsValue,
    ) -> Result<Player, JsError> {
        Player::build(read_settings(settings)?)
    }

    /// The classic search over an evaluation of one's own.
    #[wasm_bindgen(js_name = withEvaluation)]
    pub fn with_evaluation(
        #[wasm_bindgen(unchecked_param_type = "PlayerSettings")] settings: &JsValue,
        evaluate: Evaluate,
    ) -> Result<Player, JsError> {
        let settings = read_settings(settings)?;
        Ok(Player(Box::new(OwnPlayer::new(&settings, evaluate.into_function())?), settings))
    }

    /// Whether these settings name a player that needs a net. It throws if they are not valid.
    #[wasm_bindgen(js_name = needsNet)]
    pub fn needs_net(
        #[wasm_bindgen(unchecked_param_type = "PlayerSettings")] settings: &JsValue,
    ) -> Result<bool, JsError> {
        Ok(read_settings(settings)?.needs_net())
    }

    /// The value of each move, what the values mean, and how the moves compare.
    pub fn advise(&mut self, board: &str) -> Result<Ts<Advice>, JsError> {
        Advice::of(&self.0.advise_on(&board.parse()?)?)
    }

    /// The same in words, with a reason for each move, and ready to be added to.
    pub fn hinting(&mut self, board: &str) -> Result<Hinting, JsError> {
        let board: engine::Grid = board.parse()?;
        Ok(Hinting::new(self.1.clone(), engine::Hint::new(&board, self.0.advise_on(&board)?)))
    }

    /// The best move, or `undefined` if none is legal. It can be quicker than `advise`.
    #[wasm_bindgen(unchecked_return_type = "Direction | undefined")]
    pub fn choose(&mut self, board: &str) -> Result<Option<String>, JsError> {
        Ok(self.0.choose_on(&board.parse()?)?.map(|direction| direction.name().into()))
    }

    /// Plays up to `moves` moves of a game, stopping at `untilTile`. Returns the turns, as in a record.
    pub fn play(
        &mut self,
        game: &mut Game,
        moves: usize,
        #[wasm_bindgen(js_name = untilTile)] until_tile: Option<u32>,
    ) -> Result<String, JsError> {
        let (Game(game), mut played) = (game, 0);
        while played < moves
            && until_tile.is_none_or(|tile| game.board().max_tile() < tile)
            && game.play_turn(&mut *self.0)?.is_some()
        {
            played += 1;
        }
        let turns = game.history().skip(game.moves() - played);
        Ok(turns.map(|(_, turn)| turn.to_string()).collect())
    }
}

impl Player {
    pub(super) fn build(settings: engine::PlayerSettings) -> Result<Player, JsError> {
        Ok(Player(settings.build()?, settings))
    }
}

pub(super) fn read_settings(settings: &JsValue) -> Result<engine::PlayerSettings, JsError> {
    let PlayerSettings { player, level, depth, time_ms, goal, size, weights } = js::read(settings)?;
    let level = level.map(|name| name.parse()).transpose()?;
    let time = time_ms.map(|time| Duration::from_millis(time.into()));
    let mut settings = engine::PlayerSettings::default();
    settings.kind = player.map(|name| name.parse()).transpose()?.unwrap_or_default();
    settings.goal = goal.map(|name| name.parse()).transpose()?.unwrap_or_default();
    settings.size = size.map(|name| name.parse()).transpose()?.unwrap_or_default();
    settings.effort = Effort::chosen(level, depth, time, Level::default())?;
    settings.classic.weights = tuned_but(weights.unwrap_or_default())?;
    Ok(settings)
}
