//! The review screen: a board, words about it, and the risk over the game.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use tilemax_engine::{Language, Review, say};

use super::board::{BoardView, arrow};
use super::layout::{Areas, key_lines};
use super::{Palette, draw_scrolling};
use crate::tui::review::{Reviewing, tour};

pub fn draw(
    frame: &mut Frame,
    reviewing: &mut Reviewing,
    areas: &Areas,
    palette: Palette,
    language: Language,
) {
    let [title_area, chart_area] = Layout::vertical([Constraint::Length(1); 2]).areas(areas.header);
    let mut board = BoardView::new(reviewing.board(), palette, areas.scale);
    let (mistakes, moves) = (("←→", say!(language, key_mistakes)), ("+ -", say!(language, key_moves)));
    let (title, text, mut keys) = match (&reviewing.review, reviewing.shown) {
        (None, _) => (say!(language, reviewing((100.0 * reviewing.progress) as u8)), Vec::new(), Vec::new()),
        (Some(review), None) => {
            let title = say!(language, review_title).into();
            (title, summary(review, language), vec![mistakes, moves])
        }
        (Some(review), Some(number)) => {
            board.arrow = Some(review.verdicts[number - 1].best);
            let keys = vec![mistakes, ("Enter", say!(language, key_try_again)), moves];
            (place(review, number, language), verdict(review, number, language), keys)
        }
    };
    if let Some(review) = &reviewing.review {
        frame.render_widget(chart(review, reviewing.shown, chart_area, language), chart_area);
    }
    frame.render_widget(title.bold(), title_area);
    frame.render_widget(board, areas.board);
    if draw_scrolling(frame, text, areas.panel, &mut reviewing.scroll) {
        keys.insert(0, ("↑↓", say!(language, key_scroll)));
    }
    keys.push(("Esc", say!(language, key_back)));
    frame.render_widget(Paragraph::new(key_lines(&keys, areas.footer)), areas.footer);
}

fn summary(review: &Review, language: Language) -> Vec<Line<'static>> {
    let onwards = say!(language, to_key_moments);
    let onwards = (!review.key_moments.is_empty()).then(|| Line::from(onwards).bold());
    let paragraphs = review.summary(language).into_iter().map(Line::from).chain(onwards);
    paragraphs.map(|paragraph| vec![paragraph]).collect::<Vec<_>>().join(&Line::default())
}

/// Where a move is in the game, and among the mistakes.
fn place(review: &Review, number: usize, language: Language) -> String {
    let of = |part: usize, whole: usize| {
        say!(language, part_of(language.number(part as u64), language.number(whole as u64)))
    };
    let (tour, moments) = (tour(review), review.key_moments.len());
    let place = of(number, review.moves);
    match tour.iter().position(|&mistake| mistake == number) {
        Some(at) if at < moments => say!(language, at_key_moment(place, of(at + 1, moments))),
        Some(at) => say!(language, at_mistake(place, of(at + 1, tour.len()))),
        None => say!(language, move_number(place)),
    }
}

fn verdict(review: &Review, number: usize, language: Language) -> Vec<Line<'static>> {
    let (verdict, mistake) = (review.verdicts[number - 1], review.mistake(number));
    let name = |direction| format!("{} {}", language.direction(direction), arrow(direction));
    let grade = mistake.map(|mistake| format!(" ({})", mistake.grade.describe(language))).unwrap_or_default();
    let mut lines = vec![
        say!(language, move_played(name(verdict.played) + &grade)).into(),
        say!(language, move_best(name(verdict.best))).bold().into(),
    ];
    let paragraphs = match mistake {
        Some(mistake) => vec![mistake.sentence(language), mistake.consequence(language)],
        None => {
            // A review rounds its risks, and none is really 0.
            let risk = language.chance(verdict.risk.max(f64::MIN_POSITIVE));
            vec![say!(language, risk_of_losing(risk))]
        }
    };
    lines.extend(paragraphs.into_iter().flat_map(|words| [Line::default(), words.into()]));
    lines
}

/// The greatest risk in each stretch of the game, with the move on show marked.
fn chart(review: &Review, shown: Option<usize>, area: Rect, language: Language) -> Line<'static> {
    const BARS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

    let label = Span::raw(say!(language, risk_label));
    let columns = (usize::from(area.width) - label.width()).min(review.moves);
    let bars = (0..columns).map(|column| {
        let moves = column * review.moves / columns..(column + 1) * review.moves / columns;
        let risk = review.verdicts[moves.clone()].iter().map(|verdict| verdict.risk).fold(0.0, f64::max);
        match shown {
            Some(number) if moves.contains(&(number - 1)) => "▼".bold(),
            _ => BARS[(risk * (BARS.len() - 1) as f64).round() as usize].into(),
        }
    });
    [label].into_iter().chain(bars).collect()
}
