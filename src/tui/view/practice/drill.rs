//! The screen of a drill.

use ratatui::style::Stylize;
use ratatui::text::Line;
use tilemax_engine::practice::{Drill, DrillEnding, Graded, Lesson};
use tilemax_engine::{Language, Standing, say};

use super::{Keys, Scene, titled};
use crate::tui::practice::Drilling;
use crate::tui::view::board::{BoardView, arrow};

/// The moves in the row of marks, which fits the narrowest panel.
const MARKS: usize = 14;

pub fn scene(Drilling { drill, refused, .. }: &Drilling, mut board: BoardView, language: Language) -> Scene {
    let tally = drill.tally();
    let accuracy = tally.accuracy.map_or("–".into(), |accuracy| language.decimal(accuracy, 0) + "%");
    let lesson = drill.lesson().map(|lesson| step(lesson, language));
    let header = [
        titled(drill.task(language), lesson.unwrap_or_default()),
        say!(language, drill_figures(accuracy, tally.streak)).into(),
    ];
    (board.board, board.arrow) = (drill.game().board().into(), drill.hint().map(|hint| hint.best()));
    let paragraph = |words: String| vec![Line::from(words)];
    let panel = match drill.ending() {
        Some(_) => drill.summary(language).into_iter().map(paragraph).collect(),
        None => vec![
            Vec::from_iter(refused.map(|habit| habit.describe(language).bold().into())),
            hint(drill, language),
            drill.notable().map(|graded| grade(&graded, language)).unwrap_or_default(),
            marks(drill),
            paragraph(drill.advice(language).into()),
        ],
    };
    Scene { header, board, panel, keys: keys(drill, language) }
}

/// A lesson's place on the path, and its title.
pub fn step(lesson: Lesson, language: Language) -> String {
    let place = say!(language, part_of(lesson as usize + 1, Lesson::ALL.len()));
    say!(language, step_of_path(place, lesson.title(language)))
}

fn hint(drill: &Drill, language: Language) -> Vec<Line<'static>> {
    let Some(hint) = drill.hint() else {
        return Vec::from_iter(drill.wants_hint().then(|| say!(language, thinking).into()));
    };
    let title = say!(language, hint(hint.best(), arrow(hint.best()))).bold().into();
    [title].into_iter().chain(hint.merit(language).map(Line::from)).collect()
}

fn grade(graded: &Graded, language: Language) -> Vec<Line<'static>> {
    let heading = graded.heading(language).map(|heading| heading.bold().into());
    heading.into_iter().chain(graded.fault(language).map(Line::from)).collect()
}

/// A mark for each of the last moves, the newest at the right.
fn marks(drill: &Drill) -> Vec<Line<'static>> {
    let mark = |graded: Graded| match graded.standing() {
        Some(Standing::Blunder) => "??",
        Some(Standing::Mistake) => "? ",
        Some(Standing::Inaccuracy) => "?!",
        _ => "· ",
    };
    let marks = Vec::from_iter(drill.grades().take(MARKS).map(mark));
    Vec::from_iter((!marks.is_empty()).then(|| String::from_iter(marks.into_iter().rev()).into()))
}

fn keys(drill: &Drill, language: Language) -> Keys {
    let (back, again) = (("u", say!(language, key_take_back)), ("n", say!(language, key_again)));
    match (drill.ending(), drill.lesson()) {
        (None, _) => vec![("←↑↓→", say!(language, key_move)), back, ("i", say!(language, key_hint)), again],
        (Some(DrillEnding::Made), Some(_)) => vec![("Enter", say!(language, key_next)), again, back],
        (Some(_), _) => vec![("Enter", say!(language, key_again)), back],
    }
}
