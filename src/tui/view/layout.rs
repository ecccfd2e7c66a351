//! Where things go in a window of any size.

use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::board::Scale;

const HEADER: u16 = 2;
const FOOTER: u16 = 2;
const GUTTER: u16 = 2;
/// A column on either side, where the panel is beside the board.
const MARGINS: u16 = 2;
/// The least room for the panel: its width beside the board, and its height below it.
const PANEL: Size = Size::new(30, 3);
const WIDEST_PANEL: u16 = 44;
const TALLEST_PANEL: u16 = 12;

/// The smallest window that holds a game.
pub fn smallest(board: tilemax_engine::Size) -> Size {
    let Size { width, height } = Scale::SMALL.on(board).size();
    Size::new(width.max(PANEL.width), HEADER + height + PANEL.height + FOOTER)
}

pub struct Areas {
    pub scale: Scale,
    pub header: Rect,
    pub board: Rect,
    /// For words about the board.
    pub panel: Rect,
    pub footer: Rect,
}

impl Areas {
    /// The largest board that fits with the panel beside it, or else below it.
    pub fn within(window: Rect, board: tilemax_engine::Size) -> Option<Areas> {
        [Scale::LARGE, Scale::MEDIUM, Scale::SMALL].map(|scale| scale.on(board)).into_iter().find_map(
            |scale| {
                let Size { width, height } = scale.size();
                let beside = window.width.saturating_sub(width + GUTTER + MARGINS).min(WIDEST_PANEL);
                let below = window.height.checked_sub(HEADER + height + FOOTER)?.min(TALLEST_PANEL);
                if beside >= PANEL.width {
                    // A low board leaves the panel the height that it would have beside a square one.
                    let spare = scale.on(Default::default()).size().height.saturating_sub(height) + 1;
                    let [header, body, footer] =
                        rows(window, width + GUTTER + beside, height + below.min(spare));
                    let panel = Rect { x: body.x + width + GUTTER, width: beside, ..body };
                    Some(Areas { scale, header, board: Rect { width, height, ..body }, panel, footer })
                } else if below >= PANEL.height && window.width >= width.max(PANEL.width) {
                    let [header, body, footer] =
                        rows(window, width.max(Scale::MEDIUM.size().width), height + below);
                    let board = Rect { x: body.x + (body.width - width) / 2, width, height, ..body };
                    let panel = Rect { y: board.bottom(), height: below, ..body };
                    Some(Areas { scale, header, board, panel, footer })
                } else {
                    None
                }
            },
        )
    }
}

/// A header, a body of this size and a footer, in the middle of the window.
fn rows(window: Rect, width: u16, height: u16) -> [Rect; 3] {
    let column = window.centered_horizontally(Constraint::Length(width));
    Layout::vertical([HEADER, height, FOOTER]).flex(Flex::Center).areas(column)
}

/// Keys and what they do, in lines that fit the area. The last one is never left out.
pub fn key_lines(keys: &[(&'static str, &'static str)], area: Rect) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default()];
    for &(key, action) in keys {
        let entry = Line::from_iter([key.bold(), Span::raw(format!(" {action}"))]);
        match lines.last_mut() {
            Some(line) if line.spans.is_empty() => *line = entry,
            Some(line) if line.width() + 2 + entry.width() <= area.width.into() => {
                line.extend([Span::raw("  ")].into_iter().chain(entry));
            }
            _ => lines.push(entry),
        }
    }
    match keys {
        [first @ .., _, last] if lines.len() > area.height.into() => {
            key_lines(&[first, &[*last]].concat(), area)
        }
        _ => lines,
    }
}
