//! The parts of messages, and a message whose language is not chosen yet.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::{Direction, Language, Size, say};

/// Something that can stand in a message.
pub trait Say {
    fn say(&self, language: Language) -> String;
}

/// A message in every language. As an error it displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words(Vec<String>);

impl Words {
    pub fn new(say: impl FnMut(Language) -> String) -> Words {
        Words(Language::ALL.iter().copied().map(say).collect())
    }
}

impl Say for Words {
    fn say(&self, language: Language) -> String {
        self.0[language as usize].clone()
    }
}

impl fmt::Display for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::English))
    }
}

impl std::error::Error for Words {}

/// All text from outside enters a message here, so none of it can steer a terminal or reorder a line.
impl Say for str {
    fn say(&self, _: Language) -> String {
        let mut said = String::new();
        for character in self.chars() {
            if character.is_control()
                || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
            {
                said.extend(character.escape_default());
            } else {
                said.push(character);
            }
        }
        said
    }
}

impl Say for Direction {
    fn say(&self, language: Language) -> String {
        language.direction(*self).into()
    }
}

impl Say for io::Error {
    fn say(&self, language: Language) -> String {
        say!(language, io_error(*self)).say(language)
    }
}

impl Say for Path {
    fn say(&self, language: Language) -> String {
        self.to_string_lossy().say(language)
    }
}

impl Say for PathBuf {
    fn say(&self, language: Language) -> String {
        self.as_path().say(language)
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, language: Language) -> String {
        (**self).say(language)
    }
}

macro_rules! said_as_displayed {
    ($($type:ty),*) => {$(
        impl Say for $type {
            fn say(&self, language: Language) -> String {
                self.to_string().as_str().say(language)
            }
        }
    )*};
}

said_as_displayed!(String, Size, u8, u16, u32, u64, usize);
