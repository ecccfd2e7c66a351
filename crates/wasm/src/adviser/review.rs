//! Game review.

use std::collections::BTreeMap;

use serde::Serialize;
use tilemax_engine::{self as engine, Language, Mistake, Review as ReviewFacts};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::player::Net;
use crate::game::read_record;

/// As `tilemax review --json` gives it, with its words in every language.
#[derive(Serialize, Tsify)]
pub struct Review {
    #[serde(flatten)]
    facts: ReviewFacts,
    #[tsify(type = "Record<Language, ReviewWords>")]
    words: BTreeMap<&'static str, ReviewWords>,
}

/// A review in one language. A topic names a part of the strategy page.
#[derive(Serialize, Tsify)]
struct ReviewWords {
    summary: Vec<String>,
    topic: Option<&'static str>,
    /// One for each mistake, in the same order.
    mistakes: Vec<MistakeWords>,
}

#[derive(Serialize, Tsify)]
struct MistakeWords {
    grade: &'static str,
    sentence: String,
    consequence: String,
    topic: Option<&'static str>,
}

/// A review in progress.
#[wasm_bindgen]
pub struct Reviewer(engine::Reviewer);

#[wasm_bindgen]
impl Reviewer {
    /// The `version` of the reviews that this makes.
    pub fn version() -> u32 {
        ReviewFacts::VERSION
    }

    /// Starts on a game.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "GameRecord")] record: &JsValue,
        net: &Net,
    ) -> Result<Reviewer, JsError> {
        Ok(Reviewer(engine::Reviewer::new(&read_record(record)?, net.0.clone())?))
    }

    /// Works for a moment, and returns the share of the game done: 1 when all is.
    pub fn step(&mut self) -> f64 {
        self.0.step()
    }

    /// Does whatever work is left and gives the review. That uses up the reviewer.
    pub fn finish(self) -> Result<Ts<Review>, JsError> {
        let facts = self.0.finish();
        let words =
            Language::ALL.iter().map(|&language| (language.name(), words(&facts, language))).collect();
        Ok(Review { facts, words }.into_ts()?)
    }
}

fn words(review: &ReviewFacts, language: Language) -> ReviewWords {
    let describe = |mistake: &Mistake| MistakeWords {
        grade: mistake.grade.describe(language),
        sentence: mistake.sentence(language),
        consequence: mistake.consequence(language),
        topic: mistake.kind.topic(),
    };
    ReviewWords {
        summary: review.summary(language),
        topic: review.habit.and_then(|habit| habit.topic()),
        mistakes: review.mistakes.iter().map(describe).collect(),
    }
}
