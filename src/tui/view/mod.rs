//! Drawing the state, in either language.

mod board;
mod game;
mod help;
mod hint;
mod inline;
mod layout;
mod palette;
mod practice;
mod review;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};
use tilemax_engine::catalogue::Say;
use tilemax_engine::{Language, say};

pub use self::inline::InlineBoard;
use self::layout::{Areas, key_lines, smallest};
pub use self::palette::Palette;
pub use self::practice::draw as draw_practice;
use super::app::{App, Mode};
use super::store::{Fault, SetAside};

/// Draws a frame, and tells the app what only the window's size can.
pub fn draw(frame: &mut Frame, app: &mut App, palette: Palette) {
    let (language, areas) = (app.language, Areas::within(frame.area(), app.size()));
    app.is_visible = areas.is_some();
    let Some(areas) = areas else { return draw_too_small(frame, app.size(), language, app.quit_key()) };
    match &mut app.mode {
        Mode::Help { scroll } => draw_page(frame, help::text(language), scroll, language),
        Mode::SetAside { scroll } => {
            let report = app.set_aside.iter().flat_map(|file| set_aside(file, language));
            draw_page(frame, report.collect(), scroll, language);
        }
        Mode::Review(reviewing) => review::draw(frame, reviewing, &areas, palette, language),
        Mode::Playing | Mode::ConfirmNewGame | Mode::ChooseSize(_) | Mode::ConfirmMove { .. } => {
            game::draw(frame, app, &areas, palette)
        }
    }
}

fn wrapped(lines: Vec<Line<'_>>) -> Paragraph<'_> {
    Paragraph::new(lines).wrap(Wrap { trim: false })
}

fn draw_too_small(frame: &mut Frame, board: tilemax_engine::Size, language: Language, quit: &str) {
    let size = |Size { width, height }| format!("{width}×{height}");
    let (now, least) = (size(frame.area().as_size()), size(smallest(board)));
    let words = say!(language, window_too_small(now, least, quit));
    frame.render_widget(wrapped(vec![words.into()]), frame.area());
}

/// Text that fills the window, and scrolls if it must.
fn draw_page(frame: &mut Frame, text: Vec<Line<'_>>, scroll: &mut u16, language: Language) {
    const WIDEST: u16 = 78;

    let column = frame.area().centered_horizontally(Constraint::Length(WIDEST));
    let [body, footer] = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(column);
    let scrolls = draw_scrolling(frame, text, body, scroll);
    let keys = [("↑↓", say!(language, key_scroll)), ("Enter", say!(language, key_close))];
    frame.render_widget(Paragraph::new(key_lines(&keys[usize::from(!scrolls)..], footer)), footer);
}

/// Keeps `scroll` within the text, and says whether any of the text is out of sight.
fn draw_scrolling(frame: &mut Frame, text: Vec<Line<'_>>, area: Rect, scroll: &mut u16) -> bool {
    let text = wrapped(text);
    let hidden = (text.line_count(area.width) as u16).saturating_sub(area.height);
    *scroll = hidden.min(*scroll);
    frame.render_widget(text.scroll((*scroll, 0)), area);
    hidden > 0
}

fn set_aside(file: &SetAside, language: Language) -> [Line<'static>; 4] {
    let fault = match file.fault {
        Fault::Newer => say!(language, newer_file).into(),
        Fault::Unreadable => say!(language, unreadable_file).into(),
        Fault::DamagedAfter { moves } => say!(language, damaged_after(language.number(moves as u64))),
    };
    let kept = say!(language, set_aside);
    [Line::from(fault).bold(), kept.into(), file.path.say(language).into(), Line::default()]
}
