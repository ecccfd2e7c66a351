//! A drill in progress.

use serde::Serialize;
use tilemax_engine::practice::{self, Assessment, Corner, Formation, Habit, Lesson, Question, StoredDrill};
use tilemax_engine::practice::{DrillEnding, Graded, Tally};
use tilemax_engine::{Board, Direction, Language, Standing};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::language;

/// The moves in a view's trail.
const TRAIL: usize = 24;
/// The moves in its list of faults.
const FAULTS: usize = 4;

/// All that there is to show of a drill.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct DrillView {
    board: Board,
    tile: u32,
    lesson: Option<Lesson>,
    moves: usize,
    /// From 0 to 1.
    progress: f64,
    ending: Option<DrillEnding>,
    tally: Tally,
    /// The engine's chance from the start, once it is known.
    chance: Option<DrillChance>,
    /// What the player's moves left of it, at the end.
    own_chance: Option<DrillChance>,
    /// The standings of the last moves that have been graded, the newest first.
    trail: Vec<Standing>,
    /// The move to speak of.
    notable: Option<DrillMove>,
    /// The last few moves with a grade, the newest first.
    faults: Vec<DrillMove>,
    wants_hint: bool,
    hint: Option<Direction>,
    hint_reason: Option<String>,
    /// Why the last move was refused, if it was.
    refusal: Option<&'static str>,
    advice: &'static str,
    task: String,
    summary: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct DrillMove {
    /// Which move it was, from 1.
    number: usize,
    standing: Standing,
    heading: String,
    fault: Option<String>,
}

#[derive(Serialize, Tsify)]
struct DrillChance {
    share: f64,
    words: String,
}

/// A stretch of a game, with each move graded. It never waits: see `question`.
#[wasm_bindgen]
pub struct Drill {
    drill: practice::Drill,
    refused: Option<Habit>,
}

impl From<practice::Drill> for Drill {
    fn from(drill: practice::Drill) -> Drill {
        Drill { drill, refused: None }
    }
}

#[wasm_bindgen]
impl Drill {
    /// The last stretch before a tile, or `undefined` if there is no drill for it.
    #[wasm_bindgen(js_name = forGoal)]
    pub fn for_goal(
        goal: u32,
        formation: Ts<Formation>,
        corner: Ts<Corner>,
        seed: u32,
    ) -> Result<Option<Drill>, JsError> {
        Ok(practice::Drill::new(goal, formation.to_rust()?, corner.to_rust()?, seed).map(Drill::from))
    }

    /// From a board's code to its next merge of large tiles, or `undefined` if that is no board with a move.
    #[wasm_bindgen(js_name = fromBoard)]
    pub fn from_board(board: &str, seed: u32) -> Option<Drill> {
        practice::Drill::from_board(Board::from_code(board).ok()?, seed).map(Drill::from)
    }

    #[wasm_bindgen(js_name = ofLesson)]
    pub fn of_lesson(lesson: Ts<Lesson>, seed: u32) -> Result<Drill, JsError> {
        Ok(practice::Drill::of_lesson(lesson.to_rust()?, seed).into())
    }

    /// Goes on with a stored drill, or gives `undefined` if that cannot be read.
    pub fn resume(stored: Ts<StoredDrill>) -> Option<Drill> {
        Some(practice::Drill::resume(&stored.to_rust().ok()?).into())
    }

    /// The same start, with other new tiles.
    pub fn again(&self, seed: u32) -> Drill {
        self.drill.again(seed).into()
    }

    pub fn stored(&self) -> Result<Ts<StoredDrill>, JsError> {
        Ok(self.drill.stored().into_ts()?)
    }

    /// Makes a move, and gives whether it did anything.
    pub fn play(&mut self, direction: Ts<Direction>) -> Result<bool, JsError> {
        let played = self.drill.play(direction.to_rust()?);
        self.refused = played.err();
        Ok(played == Ok(true))
    }

    #[wasm_bindgen(js_name = takeBack)]
    pub fn take_back(&mut self) -> bool {
        self.refused = None;
        self.drill.take_back()
    }

    #[wasm_bindgen(js_name = askForHint)]
    pub fn ask_for_hint(&mut self) {
        self.refused = None;
        self.drill.ask_for_hint();
    }

    /// What it would next like a `Coach` to answer, if anything.
    pub fn question(&self) -> Result<Option<Ts<Question>>, JsError> {
        Ok(self.drill.question().map(|question| question.into_ts()).transpose()?)
    }

    /// Takes in that answer.
    pub fn learn(&mut self, assessment: Ts<Assessment>) -> Result<(), JsError> {
        self.drill.learn(assessment.to_rust()?);
        Ok(())
    }

    pub fn view(&self, name: Ts<Language>) -> Result<Ts<DrillView>, JsError> {
        let (Drill { drill, refused }, language) = (self, language(&name)?);
        let worded_move = |graded: Graded| {
            Some(DrillMove {
                number: drill.game().moves() - graded.ago,
                standing: graded.standing()?,
                heading: graded.heading(language)?,
                fault: graded.fault(language),
            })
        };
        let faults = drill.grades().filter(|graded| !graded.assessment.approves(graded.played));
        let worded = |share| DrillChance { share, words: language.rough_chance(share) };
        let view = DrillView {
            board: drill.game().board(),
            tile: drill.tile(),
            lesson: drill.lesson(),
            moves: drill.game().moves(),
            progress: drill.progress(),
            ending: drill.ending(),
            tally: drill.tally(),
            chance: drill.chance().map(worded),
            own_chance: drill.own_chance().map(worded),
            trail: drill.grades().take(TRAIL).filter_map(|graded| graded.standing()).collect(),
            notable: drill.notable().and_then(worded_move),
            faults: faults.take(FAULTS).filter_map(worded_move).collect(),
            wants_hint: drill.wants_hint(),
            hint: drill.hint().map(|hint| hint.best()),
            hint_reason: drill.hint().and_then(|hint| hint.merit(language)),
            refusal: refused.map(|habit| habit.describe(language)),
            advice: drill.advice(language),
            task: drill.task(language),
            summary: drill.summary(language),
        };
        Ok(view.into_ts()?)
    }
}
