//! The menu of practice.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;
use tilemax_engine::practice::{Drill, Lesson};
use tilemax_engine::{Language, say};

use super::{Keys, puzzle, save_failure};
use crate::tui::app::next_language;
use crate::tui::practice::{Activity, Entry, Practice};
use crate::tui::view::layout::key_lines;
use crate::tui::view::wrapped;

const WIDEST: u16 = 64;

pub fn draw(frame: &mut Frame, practice: &Practice, chosen: Entry) {
    let (language, entries) = (practice.language, practice.entries());
    let is_roomy = usize::from(frame.area().height) >= 3 * entries.len() + 6;
    let mut lines = vec![say!(language, practice_title).bold().into()];
    lines.extend(save_failure(practice));
    for entry in entries {
        let title = title(entry, language);
        lines.extend(is_roomy.then(Line::default));
        lines.push(if entry == chosen {
            format!("› {title}").bold().into()
        } else {
            format!("  {title}").into()
        });
        lines.extend((is_roomy || entry == chosen).then(|| format!("  {}", detail(entry, practice)).into()));
    }
    let (column, text) = (frame.area().centered_horizontally(Constraint::Length(WIDEST)), wrapped(lines));
    let heights = [Constraint::Max(text.line_count(column.width) as u16 + 1), Constraint::Length(2)];
    let [body, footer] = Layout::vertical(heights).flex(Flex::Center).areas(column);
    frame.render_widget(text, body);
    frame.render_widget(Paragraph::new(key_lines(&keys(chosen, practice), footer)), footer);
}

fn title(entry: Entry, language: Language) -> &'static str {
    match entry {
        Entry::GoOn => say!(language, go_on_title),
        Entry::Start(Activity::Puzzles) => say!(language, puzzles_title),
        Entry::Start(Activity::Mistakes) => say!(language, mistakes_title),
        Entry::Start(Activity::Drill) => say!(language, drills_title),
        Entry::Start(Activity::Path) => say!(language, path_title),
    }
}

fn detail(entry: Entry, practice: &Practice) -> String {
    let (language, choices, progress) = (practice.language, practice.choices, practice.saved.now());
    match entry {
        Entry::GoOn => progress.drill.iter().map(|stored| Drill::resume(stored).task(language)).collect(),
        Entry::Start(Activity::Puzzles) => {
            format!("{} · {}", puzzle::rating(practice), puzzle::wish(practice))
        }
        Entry::Start(Activity::Mistakes) => practice.deck().describe(language),
        Entry::Start(Activity::Drill) => {
            let task = say!(language, make_tile(choices.goal));
            [&task, choices.formation.describe(language), choices.corner.describe(language)].join(" · ")
        }
        Entry::Start(Activity::Path) if choices.lesson.or(Lesson::next(&progress.passed)).is_none() => {
            say!(language, path_finished).into()
        }
        Entry::Start(Activity::Path) => super::drill::step(practice.lesson(), language),
    }
}

fn keys(entry: Entry, practice: &Practice) -> Keys {
    let language = practice.language;
    let mut keys = vec![("↑↓", say!(language, key_choose)), ("Enter", say!(language, key_start))];
    keys.extend(match entry {
        Entry::Start(Activity::Puzzles) => puzzle::wish_keys(language),
        Entry::Start(Activity::Drill) => vec![
            ("+ -", say!(language, key_goal)),
            ("t", say!(language, key_formation)),
            ("Tab", say!(language, key_corner)),
        ],
        Entry::Start(Activity::Path) => vec![("+ -", say!(language, key_step))],
        Entry::Start(Activity::Mistakes) | Entry::GoOn => Vec::new(),
    });
    keys.extend([
        ("v", say!(next_language(language), language_name)),
        (practice.quit_key(), say!(language, key_quit)),
    ]);
    keys
}
