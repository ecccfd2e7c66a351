//! Game review.

use std::collections::BTreeMap;

use serde::Serialize;
use tilemax_engine::{self as engine, Grid, Language, Trend as TrendFacts};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::hint::in_each_language;
use super::nets::Nets;
use crate::game::read_record;
use crate::js;

pub(super) type ReviewFacts = engine::Review<Grid>;
type Mistake = engine::Mistake<Grid>;

const CHART_COLUMNS: usize = 300;
const CHART_LINES: [f64; 3] = [0.99, 0.5, 0.01];

/// As `tilemax review --json` gives it, with its words in every language.
#[derive(Serialize, Tsify)]
pub struct Review {
    #[serde(flatten)]
    facts: ReviewFacts,
    chart: Chart,
    /// The numbers of all the mistakes, the costliest first.
    costliest: Vec<usize>,
    #[tsify(type = "Record<Language, ReviewWords>")]
    words: BTreeMap<&'static str, ReviewWords>,
}

/// The chance over the game. Heights go from 0 to 1, on a scale of log-odds.
#[derive(Serialize, Tsify)]
struct Chart {
    /// One for each move, or for each of 300 equal stretches of a longer game.
    heights: Vec<f64>,
    /// Chances to draw lines at, each with its height.
    lines: [(f64, f64); 3],
}

/// A review in one language. A topic names a part of the strategy page.
#[derive(Serialize, Tsify)]
struct ReviewWords {
    summary: Vec<String>,
    /// The summary's sentence on where the game turned.
    headline: Option<String>,
    /// Its lines after that.
    notes: Vec<String>,
    /// One for each endgame, in the same order.
    endgames: Vec<String>,
    topic: Option<&'static str>,
    /// One for each mistake, in the same order.
    mistakes: Vec<MistakeWords>,
}

#[derive(Serialize, Tsify)]
struct MistakeWords {
    grade: &'static str,
    sentence: String,
    /// The sentence without its lesson.
    reason: String,
    consequence: String,
    topic: Option<&'static str>,
}

/// A review in progress.
#[wasm_bindgen]
pub struct Reviewer(engine::Reviewer<Grid>);

#[wasm_bindgen]
impl Reviewer {
    /// The `version` of the reviews that this makes.
    pub fn version() -> u32 {
        engine::Review::VERSION
    }

    /// Starts on a game.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "GameRecord")] record: &JsValue,
        nets: &Nets,
    ) -> Result<Reviewer, JsError> {
        let record = read_record(record)?;
        Ok(Reviewer(engine::Reviewer::with_evaluator(&record, nets.0.evaluator(record.start.size())?)?))
    }

    /// Has the endgame solver judge again the costliest moves on the way to a tile.
    #[wasm_bindgen(js_name = checkEndgame)]
    pub fn check_endgame(&mut self, target: u32, nets: &Nets) -> Result<(), JsError> {
        Ok(self.0.check_endgame(target, nets.standard()?)?)
    }

    /// Keeps what the solver found for an earlier review of the same game by the same net.
    #[wasm_bindgen(js_name = keepChecks)]
    pub fn keep_checks(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "EndgameReview[]")] earlier: &JsValue,
        nets: &Nets,
    ) -> Result<(), JsError> {
        self.0.keep_checks(&js::read::<Vec<_>>(earlier)?, &nets.standard()?);
        Ok(())
    }

    /// Works for a moment, and returns the share of the work done: 1 when all is.
    pub fn step(&mut self) -> f64 {
        self.0.step()
    }

    /// Does whatever work is left and gives the review. That uses up the reviewer.
    pub fn finish(self) -> Result<Ts<Review>, JsError> {
        told(self.0.finish())
    }
}

/// A stored review of any version, with today's fields and words. Its moves are not judged again.
#[wasm_bindgen]
pub fn retell(
    #[wasm_bindgen(unchecked_param_type = "StoredReview")] review: &JsValue,
) -> Result<Ts<Review>, JsError> {
    told(js::read(review)?)
}

/// What a mistake cost in games simulated at the skill that its own game shows, as a sentence in every language.
/// It takes seconds, and is `undefined` where they add nothing.
#[wasm_bindgen(js_name = costAtLevel, unchecked_return_type = "Record<Language, string> | undefined")]
pub fn cost_at_level(
    #[wasm_bindgen(unchecked_param_type = "Mistake")] mistake: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "GameRecord")] record: &JsValue,
    nets: &Nets,
) -> Result<JsValue, JsError> {
    let Ok(record) = read_record(record)?.convert() else { return Ok(JsValue::UNDEFINED) };
    let (mistake, net): (Mistake, _) = (js::read(mistake)?, nets.standard()?);
    let simulated = engine::Skill::of(&[record], &net).and_then(|skill| mistake.simulate(&net, skill));
    let words = simulated.map(|it| in_each_language(|language| mistake.consequence_in(Some(&it), language)));
    Ok(words.map_or(JsValue::UNDEFINED, |words| js::object(serde_json::json!(words))))
}

/// What several games have in common, with its words in every language.
#[derive(Serialize, Tsify)]
pub struct Trend {
    #[serde(flatten)]
    facts: TrendFacts,
    /// The part of the strategy page that is about the habit.
    topic: Option<&'static str>,
    #[tsify(type = "Record<Language, TrendWords>")]
    words: BTreeMap<&'static str, TrendWords>,
}

#[derive(Serialize, Tsify)]
struct TrendWords {
    summary: Vec<String>,
    /// The habit's name, in lower case.
    habit: Option<&'static str>,
    cure: Option<&'static str>,
}

/// The trend of reviews in the order of play. Their `verdicts` may be empty.
#[wasm_bindgen]
pub fn trend(
    #[wasm_bindgen(unchecked_param_type = "StoredReview[]")] reviews: &JsValue,
) -> Result<Ts<Trend>, JsError> {
    let facts = TrendFacts::new(&js::read::<Vec<ReviewFacts>>(reviews)?);
    let words = in_each_language(|language| TrendWords {
        summary: facts.summary(language),
        habit: facts.habit.map(|habit| habit.describe(language)),
        cure: facts.habit.filter(|_| !facts.expert).and_then(|habit| habit.cure(language)),
    });
    Ok(Trend { topic: facts.habit.and_then(|habit| habit.topic()), facts, words }.into_ts()?)
}

fn told(facts: ReviewFacts) -> Result<Ts<Review>, JsError> {
    let lines = CHART_LINES.map(|chance| (chance, engine::Review::height(chance)));
    let chart = Chart { heights: facts.chart(CHART_COLUMNS), lines };
    let costliest = facts.costliest().iter().map(|mistake| mistake.number).collect();
    let words = in_each_language(|language| words(&facts, language));
    Ok(Review { facts, chart, costliest, words }.into_ts()?)
}

fn words(review: &ReviewFacts, language: Language) -> ReviewWords {
    let describe = |mistake: &Mistake| MistakeWords {
        grade: mistake.grade.describe(language),
        sentence: mistake.sentence(language),
        reason: mistake.reason(language),
        consequence: mistake.consequence(language),
        topic: mistake.topic(),
    };
    ReviewWords {
        summary: review.summary(language),
        headline: review.headline(language),
        notes: review.notes(language),
        endgames: review.endgames.iter().map(|endgame| review.describe_endgame(endgame, language)).collect(),
        topic: review.topic(),
        mistakes: review.mistakes.iter().map(describe).collect(),
    }
}
