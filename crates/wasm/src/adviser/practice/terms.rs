//! What there is to choose from, in order and with its names.

use serde::Serialize;
use tilemax_engine::Language;
use tilemax_engine::practice::{Corner, Difficulty, Drill, Formation, Lesson, Theme};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::language;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PracticeTerms {
    themes: Vec<(Theme, &'static str)>,
    difficulties: Vec<(Difficulty, &'static str)>,
    formations: Vec<(Formation, &'static str)>,
    corners: Vec<(Corner, &'static str)>,
    goals: Vec<u32>,
    usual_goal: u32,
    lessons: Vec<LessonTerms>,
}

#[derive(Serialize, Tsify)]
struct LessonTerms {
    lesson: Lesson,
    goal: u32,
    title: &'static str,
    /// The part of the strategy page that it is built on.
    topic: Option<&'static str>,
}

#[wasm_bindgen(js_name = practiceTerms)]
pub fn practice_terms(name: Ts<Language>) -> Result<Ts<PracticeTerms>, JsError> {
    let language = language(&name)?;
    let lesson = |&lesson: &Lesson| LessonTerms {
        lesson,
        goal: lesson.goal(),
        title: lesson.title(language),
        topic: lesson.topic(),
    };
    let terms = PracticeTerms {
        themes: Theme::ALL.iter().map(|&it| (it, it.describe(language))).collect(),
        difficulties: Difficulty::ALL.iter().map(|&it| (it, it.describe(language))).collect(),
        formations: Formation::ALL.iter().map(|&it| (it, it.describe(language))).collect(),
        corners: Corner::ALL.iter().map(|&it| (it, it.describe(language))).collect(),
        goals: Drill::GOALS.into(),
        usual_goal: Drill::USUAL_GOAL,
        lessons: Lesson::ALL.iter().map(lesson).collect(),
    };
    Ok(terms.into_ts()?)
}
