//! The screen of a puzzle.

use ratatui::style::Stylize;
use ratatui::text::Line;
use tilemax_engine::practice::Puzzle;
use tilemax_engine::{Direction, Language, Size, say};

use super::{Keys, Scene, titled};
use crate::tui::practice::{Practice, Solving, Source};
use crate::tui::view::board::{BoardView, arrow};

pub fn scene(practice: &Practice, solving: &Solving, mut board: BoardView) -> Scene {
    let language = practice.language;
    let (header, choices) = match solving.source {
        Source::New { .. } => {
            let gain = if solving.is_over() { format!(" ({:+})", solving.gain) } else { String::new() };
            let title = titled(say!(language, puzzles_title), rating(practice) + &gain);
            ([title, wish(practice).into()], wish_keys(language))
        }
        Source::Own(_) => (
            [say!(language, mistakes_title).bold().into(), practice.deck().describe(language).into()],
            Vec::new(),
        ),
    };
    let (panel, keys) = match (solving.puzzle.result().and_then(Option::as_ref), solving.answer) {
        (None, _) => (vec![vec![say!(language, thinking).into()]], Vec::new()),
        (Some(puzzle), None) => {
            board.board = puzzle.assessment.board;
            (vec![vec![puzzle.task(language).into()]], vec![("←↑↓→", say!(language, key_answer))])
        }
        (Some(puzzle), Some(answer)) => {
            let result = solving.shown.and_then(|shown| puzzle.assessment.board.slide(shown));
            board.board = result.map_or(puzzle.assessment.board, |slide| slide.board);
            board.arrow = solving.shown.or(Some(puzzle.assessment.best()));
            board.played = Some(answer).filter(|_| solving.shown.is_none());
            let keys = vec![("Enter", say!(language, key_next)), ("←↑↓→", say!(language, key_show_move))];
            (answered(puzzle, answer, solving.shown.unwrap_or(answer), practice), keys)
        }
    };
    Scene { header, board, panel, keys: [keys, choices].concat() }
}

fn answered(
    puzzle: &Puzzle,
    answer: Direction,
    shown: Direction,
    practice: &Practice,
) -> Vec<Vec<Line<'static>>> {
    let language = practice.language;
    let standings = Direction::ALL.into_iter().filter_map(|direction| {
        let standing = puzzle.assessment.standing(direction)?.describe(language);
        let line = Line::from(format!("{} {:<7}{standing}", arrow(direction), language.direction(direction)));
        Some(if direction == shown { line.bold() } else { line })
    });
    let progress = practice.saved.now();
    let [solved, tried] = [progress.solved, progress.tried].map(|count| language.number(count));
    let facts = [
        puzzle.theme.map(|theme| theme.describe(language).into()),
        Some(puzzle.footnote(language)),
        puzzle.difficulty.map(|_| say!(language, puzzles_solved(say!(language, part_of(solved, tried))))),
    ];
    vec![
        vec![puzzle.verdict(answer, language).bold().into()],
        Vec::from_iter(puzzle.reason(shown, language).map(Line::from)),
        standings.collect(),
        facts.into_iter().flatten().map(Line::from).collect(),
    ]
}

pub fn rating(practice: &Practice) -> String {
    say!(practice.language, puzzle_rating(practice.saved.now().rating.rating.to_string()))
}

/// The theme and the difficulty that were chosen.
pub fn wish(practice: &Practice) -> String {
    let (language, choices) = (practice.language, practice.choices);
    let theme = choices.theme.map_or(say!(language, any_theme), |theme| theme.describe(language));
    let band = choices.difficulty.map_or(say!(language, own_level), |band| band.describe(language));
    match choices.size {
        Size::STANDARD => format!("{theme} · {band}"),
        size => format!("{size} · {theme} · {band}"),
    }
}

pub fn wish_keys(language: Language) -> Keys {
    vec![
        ("t", say!(language, key_theme)),
        ("+ -", say!(language, key_difficulty)),
        ("b", say!(language, key_size)),
    ]
}
