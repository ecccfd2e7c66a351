//! Advice in words, and the slow work that follows it.

use std::collections::BTreeMap;

use serde::Serialize;
use tilemax_engine::{self as engine, Direction, Language, Meaning, PlayerSettings, SecondLook, Skill};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::nets::Nets;
use super::player::{Advice, by_direction};
use crate::game::read_record;
use crate::js;

/// Advice on a board, with its words in every language.
#[derive(Serialize, Tsify)]
pub struct Hint {
    #[serde(flatten)]
    advice: Advice,
    #[tsify(type = "Board")]
    board: engine::Grid,
    /// The chances at a person's own skill, once they have been simulated.
    simulated: Option<Simulated>,
    #[tsify(type = "Record<Language, HintWords>")]
    words: BTreeMap<&'static str, HintWords>,
}

/// The share of a fallible player's games that made a tile, after each move.
#[derive(Serialize, Tsify)]
struct Simulated {
    skill: f64,
    tile: u32,
    games: usize,
    #[tsify(type = "Record<Direction, number | null>")]
    chances: BTreeMap<&'static str, Option<f64>>,
}

#[derive(Serialize, Tsify)]
struct HintWords {
    /// A few words on what the figures are, if they are chances.
    heading: Option<String>,
    /// A sentence on the same.
    legend: String,
    /// `null` for an illegal move.
    #[tsify(type = "Record<Direction, MoveWords | null>")]
    moves: BTreeMap<&'static str, Option<MoveWords>>,
    /// Each reason once, the best move's first.
    reasons: Vec<MoveReason>,
    /// A sentence with the simulated chances.
    simulated: Option<String>,
}

#[derive(Serialize, Tsify)]
struct MoveWords {
    figure: String,
    label: &'static str,
    reason: Option<String>,
    /// Its simulated chance.
    simulated: Option<String>,
}

#[derive(Serialize, Tsify)]
struct MoveReason {
    direction: Direction,
    sentence: String,
}

/// A move's figure, as it fits a phone's button: a large rating gives up its decimals.
fn short_figure(hint: &engine::Hint, direction: Direction, language: Language) -> Option<String> {
    let value = hint.advice.values.get(direction)?;
    if hint.advice.meaning == Meaning::Rating && value.abs() >= 100.0 {
        return Some(language.decimal(value, usize::from(value.abs() < 10_000.0)));
    }
    hint.figure(direction, language)
}

impl Hint {
    fn of(hint: &engine::Hint) -> Hint {
        let reasons = Direction::ALL.map(|direction| hint.reason(direction));
        let distinct = hint.reasons();
        let of_move = |direction, language| {
            Some(MoveWords {
                figure: short_figure(hint, direction, language)?,
                label: hint.label(direction, language)?,
                reason: reasons[direction as usize].map(|reason| reason.describe(language)),
                simulated: hint.simulated.and_then(|it| it.figure(direction)),
            })
        };
        let words = in_each_language(|language| HintWords {
            heading: hint.heading(language),
            legend: hint.legend(language),
            moves: by_direction(|direction| of_move(direction, language)),
            reasons: (distinct.iter())
                .map(|&(direction, reason)| MoveReason { direction, sentence: reason.describe(language) })
                .collect(),
            simulated: hint.simulated.map(|it| it.describe(language)),
        });
        let simulated = hint.simulated.map(|it| Simulated {
            skill: it.skill.share(),
            tile: it.tile,
            games: it.games,
            chances: by_direction(|direction| it.chances.get(direction)),
        });
        Hint { advice: Advice::from(&hint.advice), board: hint.board, simulated, words }
    }
}

/// A hint that can be added to in steps: by simulating the person, and by the endgame solver if it is unsure.
#[wasm_bindgen]
pub struct Hinting {
    settings: PlayerSettings,
    hint: engine::Hint,
    look: Option<SecondLook>,
}

#[wasm_bindgen]
impl Hinting {
    /// The hint, with all that has been found so far.
    pub fn hint(&self) -> Result<Ts<Hint>, JsError> {
        Ok(Hint::of(&self.look.as_ref().map_or(self.hint, SecondLook::hint)).into_ts()?)
    }

    /// Works for a few milliseconds, and returns whether there is more to do. The first call gives the skill.
    pub fn work(&mut self, skill: Option<f64>) -> Result<bool, JsError> {
        if self.look.is_none() {
            let checked = |share| Skill::new(share).ok_or_else(|| JsError::new("a skill is from 0 to 1"));
            self.look = Some(SecondLook::new(&self.settings, self.hint, skill.map(checked).transpose()?)?);
        }
        Ok(self.look.as_mut().is_some_and(SecondLook::work))
    }

    /// Whether the simulation is under way.
    #[wasm_bindgen(getter)]
    pub fn simulating(&self) -> bool {
        self.look.as_ref().is_some_and(SecondLook::is_simulating)
    }

    /// The share of the solve that is done, while there is one to do.
    #[wasm_bindgen(getter)]
    pub fn solved(&self) -> Option<f64> {
        self.look.as_ref()?.solved()
    }
}

impl Hinting {
    pub(super) fn new(settings: PlayerSettings, hint: engine::Hint) -> Hinting {
        Hinting { settings, hint, look: None }
    }
}

/// The skill, from 0 to 1, that a person's 4×4 games show, given the latest first; `undefined` if they are too short.
#[wasm_bindgen(js_name = skillOf)]
pub fn skill_of(
    #[wasm_bindgen(unchecked_param_type = "GameRecord[]")] records: Vec<JsValue>,
    nets: &Nets,
) -> Result<Option<f64>, JsError> {
    let records = records.iter().map(read_record).collect::<Result<Vec<_>, _>>()?;
    let records = Vec::from_iter(records.into_iter().filter_map(|record| record.convert().ok()));
    Ok(Skill::of(&records, &nets.standard()?).map(Skill::share))
}

/// A true sentence about a board and its moves.
#[derive(Serialize, Tsify)]
pub struct Reason {
    #[tsify(type = "Record<Language, string>")]
    words: BTreeMap<&'static str, String>,
    /// The part of the strategy page that is about it.
    topic: Option<&'static str>,
}

/// What speaks most for one move against another, or `undefined` if nothing plain does.
#[wasm_bindgen(js_name = reasonBetween)]
pub fn reason_between(
    board: &str,
    #[wasm_bindgen(unchecked_param_type = "Direction")] better: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Direction")] worse: &JsValue,
) -> Result<Option<Ts<Reason>>, JsError> {
    let reason = engine::Reason::between(&board.parse()?, js::read(better)?, js::read(worse)?);
    let worded = reason
        .map(|it| Reason { words: in_each_language(|language| it.describe(language)), topic: it.topic() });
    Ok(worded.map(|reason| reason.into_ts()).transpose()?)
}

pub(super) fn in_each_language<T>(say: impl Fn(Language) -> T) -> BTreeMap<&'static str, T> {
    Language::ALL.iter().map(|&language| (language.name(), say(language))).collect()
}
