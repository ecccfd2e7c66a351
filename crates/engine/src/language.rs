//! The languages that tilemax speaks to players.

use crate::named::named;
use crate::{Direction, say};

named! {
    /// A language that tilemax speaks to players.
    Language, "language" {
        /// English.
        #[default]
        English = "en",
        /// Vietnamese.
        Vietnamese = "vi",
    }
}

impl Language {
    /// Whichever of two wordings is in this language, for a program with words of its own.
    pub fn pick<T>(self, english: T, vietnamese: T) -> T {
        match self {
            Language::English => english,
            Language::Vietnamese => vietnamese,
        }
    }

    /// The word for a direction.
    pub fn direction(self, direction: Direction) -> &'static str {
        say!(self, direction(direction))
    }

    /// A whole number, with its thousands marked.
    pub fn number(self, number: u64) -> String {
        match number {
            ..1000 => number.to_string(),
            _ => format!("{}{}{:03}", self.number(number / 1000), say!(self, thousands_mark), number % 1000),
        }
    }

    /// A number with so many decimal places.
    pub fn decimal(self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', say!(self, decimal_mark))
    }
}
