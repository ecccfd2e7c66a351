//! The help page.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use tilemax_engine::{Language, say};

use crate::tui::app::next_language;

pub fn text(language: Language) -> Vec<Line<'static>> {
    let keys = [
        ("←↑↓→", say!(language, help_move)),
        ("u", say!(language, key_undo)),
        ("y", say!(language, key_redo)),
        ("i", say!(language, key_hint)),
        ("g", say!(language, help_guard)),
        ("Space", say!(language, help_auto_play)),
        ("+ -", say!(language, help_speed)),
        ("t", say!(language, help_stop_tile)),
        ("r", say!(language, help_review)),
        ("n", say!(language, key_new_game)),
        ("b", say!(language, help_size)),
        ("Tab", say!(language, help_other_game)),
        ("v", say!(next_language(language), language_name)),
        ("m", say!(language, help_animation)),
        ("q x", say!(language, help_quit)),
    ];
    let keys = keys.map(|(key, action)| Line::from_iter([format!("{key:<7}").bold(), Span::raw(action)]));
    let opening =
        [say!(language, how_to_play).bold().into(), say!(language, help_rules).into(), Line::default()];
    opening.into_iter().chain(keys).chain([Line::default(), say!(language, help_saving).into()]).collect()
}
