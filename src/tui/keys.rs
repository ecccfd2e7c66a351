//! What each key asks for.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tilemax_engine::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Move(Direction),
    /// W or A, which show that the keyboard is not AZERTY.
    Wasd(Direction),
    /// Up on AZERTY, and of no use elsewhere.
    Z,
    /// Left on AZERTY, and quit elsewhere.
    Q,
    Undo,
    /// Also "yes", where there is a question.
    Redo,
    Hint,
    Guard,
    AutoPlay,
    Plus,
    Minus,
    StopTile,
    NewGame,
    OtherGame,
    Size,
    Review,
    Language,
    Motion,
    Help,
    Confirm,
    Back,
    Quit,
    Suspend,
    Redraw,
}

impl Key {
    pub fn from_event(event: KeyEvent) -> Option<Key> {
        if event.is_release() {
            return None;
        }
        Some(match event.code {
            KeyCode::Up => Key::Move(Direction::Up),
            KeyCode::Right => Key::Move(Direction::Right),
            KeyCode::Down => Key::Move(Direction::Down),
            KeyCode::Left => Key::Move(Direction::Left),
            KeyCode::Tab => Key::OtherGame,
            KeyCode::F(1) => Key::Help,
            KeyCode::Enter => Key::Confirm,
            KeyCode::Esc => Key::Back,
            KeyCode::Char(letter) if event.modifiers == KeyModifiers::CONTROL => match letter {
                'c' => Key::Quit,
                'z' => Key::Suspend,
                'l' => Key::Redraw,
                'y' | 'r' => Key::Redo,
                // Enter, if it was typed before the terminal was in raw mode.
                'j' => Key::Confirm,
                _ => return None,
            },
            KeyCode::Char(character) => match character.to_ascii_lowercase() {
                'w' => Key::Wasd(Direction::Up),
                'a' => Key::Wasd(Direction::Left),
                'z' => Key::Z,
                'q' => Key::Q,
                'k' => Key::Move(Direction::Up),
                'd' | 'l' => Key::Move(Direction::Right),
                's' | 'j' => Key::Move(Direction::Down),
                'h' => Key::Move(Direction::Left),
                'u' => Key::Undo,
                'i' => Key::Hint,
                'g' => Key::Guard,
                ' ' => Key::AutoPlay,
                '+' | '=' => Key::Plus,
                '-' | '_' => Key::Minus,
                't' => Key::StopTile,
                'b' => Key::Size,
                'n' => Key::NewGame,
                'r' => Key::Review,
                'v' => Key::Language,
                'm' => Key::Motion,
                '?' => Key::Help,
                'y' => Key::Redo,
                'x' => Key::Quit,
                _ => return None,
            },
            _ => return None,
        })
    }

    /// What the key means on this keyboard. A terminal is told letters and not places, so the
    /// letters that the player moves with must show which keyboard it is.
    pub fn on_layout(self, azerty: &mut Option<bool>) -> Key {
        match self {
            Key::Wasd(direction) => {
                *azerty = Some(false);
                Key::Move(direction)
            }
            Key::Z => {
                *azerty = Some(true);
                Key::Move(Direction::Up)
            }
            Key::Q if is_azerty(*azerty) => Key::Move(Direction::Left),
            Key::Q => Key::Quit,
            key => key,
        }
    }
}

/// Until a key has shown otherwise, keyboards are AZERTY in France and Belgium.
pub fn is_azerty(shown: Option<bool>) -> bool {
    let is_its_region = |locale: String| locale.ends_with("-FR") || locale.ends_with("-BE");
    shown.unwrap_or_else(|| sys_locale::get_locale().is_some_and(is_its_region))
}
