//! The kinds of practice, and the choices that go with each.

use clap::ValueEnum;
use tilemax_engine::Size;
use tilemax_engine::practice::{Corner, Difficulty, Drill, Formation, Lesson, Theme};

use crate::tui::keys::Key;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Activity {
    Puzzles,
    Mistakes,
    Drill,
    Path,
}

impl Activity {
    pub const ALL: [Activity; 4] = [Activity::Puzzles, Activity::Mistakes, Activity::Drill, Activity::Path];
}

/// A line of the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entry {
    /// With the drill that was left unfinished.
    GoOn,
    Start(Activity),
}

#[derive(Clone, Copy)]
pub struct Choices {
    /// Of puzzles.
    pub size: Size,
    pub theme: Option<Theme>,
    /// `None` follows the rating.
    pub difficulty: Option<Difficulty>,
    pub goal: u32,
    pub formation: Formation,
    pub corner: Corner,
    /// `None` for the first that has not been passed.
    pub lesson: Option<Lesson>,
}

impl Choices {
    /// Changes what a key is for in this entry, and gives whether it is for anything.
    pub fn adjust(&mut self, entry: Entry, key: Key, lesson: Lesson) -> bool {
        let Entry::Start(activity) = entry else { return false };
        let forwards = key != Key::Minus;
        match (activity, key) {
            (Activity::Puzzles, Key::StopTile) => self.theme = step(&or_none(Theme::ALL), self.theme, true),
            (Activity::Puzzles, Key::Size) => self.size = step(&Size::ALL, self.size, true),
            (Activity::Puzzles, Key::Plus | Key::Minus) => {
                self.difficulty = step(&or_none(Difficulty::ALL), self.difficulty, forwards);
            }
            (Activity::Drill, Key::Plus | Key::Minus) => self.goal = step(&Drill::GOALS, self.goal, forwards),
            (Activity::Drill, Key::StopTile) => self.formation = step(Formation::ALL, self.formation, true),
            (Activity::Drill, Key::OtherGame) => self.corner = step(Corner::ALL, self.corner, true),
            (Activity::Path, Key::Plus | Key::Minus) => {
                self.lesson = Some(step(Lesson::ALL, lesson, forwards))
            }
            _ => return false,
        }
        true
    }
}

/// The choice after `now` or before it, going round at the ends.
pub fn step<T: Copy + PartialEq>(choices: &[T], now: T, forwards: bool) -> T {
    let at = choices.iter().position(|&choice| choice == now).unwrap_or(0);
    choices[(at + if forwards { 1 } else { choices.len() - 1 }) % choices.len()]
}

fn or_none<T: Copy>(choices: &[T]) -> Vec<Option<T>> {
    [None].into_iter().chain(choices.iter().copied().map(Some)).collect()
}
