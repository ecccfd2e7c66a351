//! The screens of practice.

mod drill;
mod menu;
mod puzzle;

use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;
use tilemax_engine::{Grid, say};

use super::board::BoardView;
use super::layout::{Areas, key_lines};
use super::{Palette, draw_page, draw_too_small, set_aside, wrapped};
use crate::tui::practice::{Practice, Stage};

type Keys = Vec<(&'static str, &'static str)>;

/// What a screen with a board shows.
struct Scene {
    header: [Line<'static>; 2],
    board: BoardView,
    /// Paragraphs, with the most pressing first, as a small window cuts them short.
    panel: Vec<Vec<Line<'static>>>,
    keys: Keys,
}

pub fn draw(frame: &mut Frame, practice: &mut Practice, palette: Palette) {
    let size = practice.size();
    let (language, areas) = (practice.language, Areas::within(frame.area(), size));
    practice.is_visible = areas.is_some();
    let Some(areas) = areas else {
        return draw_too_small(frame, size, language, practice.quit_key());
    };
    if !practice.set_aside.is_empty() {
        let report = practice.set_aside.iter().flat_map(|file| set_aside(file, language));
        return draw_page(frame, report.collect(), &mut 0, language);
    }
    let blank = BoardView::new(Grid::empty(size), palette, areas.scale);
    let Scene { header, board, mut panel, mut keys } = match &practice.stage {
        Stage::Menu(entry) => return menu::draw(frame, practice, *entry),
        Stage::Solving(solving) => puzzle::scene(practice, solving, blank),
        Stage::Drilling(drilling) => drill::scene(drilling, blank, language),
    };
    panel.insert(0, save_failure(practice));
    panel.retain(|paragraph| !paragraph.is_empty());
    keys.extend([(practice.quit_key(), say!(language, key_quit)), ("Esc", say!(language, key_menu))]);
    let gap = Vec::from_iter((areas.panel.x > areas.board.right()).then(Line::default));
    frame.render_widget(Text::from_iter(header), areas.header);
    frame.render_widget(board, areas.board);
    frame.render_widget(wrapped(panel.join(&gap[..])), areas.panel);
    frame.render_widget(Paragraph::new(key_lines(&keys, areas.footer)), areas.footer);
}

fn save_failure(practice: &Practice) -> Vec<Line<'static>> {
    let words = |why| say!(practice.language, practice_not_saved(why));
    Vec::from_iter(practice.saved.failure().map(|why| words(why).bold().into()))
}

/// A title, and more after it.
fn titled(title: impl Into<String>, more: impl Into<String>) -> Line<'static> {
    Line::from_iter([title.into().bold(), Span::raw("  "), Span::raw(more.into())])
}
