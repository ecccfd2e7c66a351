//! Everything that tilemax says, in one file for each language.
//!
//! Each file has the same functions, and [`say!`](crate::say) calls one in all of them, so a language
//! that lacks a message, or one of its parts, does not compile. A program links only what it says.
//!
//! To add a language, copy `vi.rs`, and name it here, in `say!` and in [`Language`].
//!
//! This module is for tilemax's own front ends, and may change in any release.

#![allow(missing_docs)]

mod words;

pub use words::{Say, Words};

use std::error::Error;
use std::{fmt, io};

use crate::classic::WeightsError;
use crate::review::NoSuchEndgame;
use crate::session::journal::JournalError;
use crate::{
    BoardError, Language, Loss, NetError, PlayerError, ReadError, RecordError, SettingsError, Size,
    WriteError,
};

/// A message in one language: `say!(language, stopped)`, or `say!(language, stop_at(tile))`.
#[macro_export]
#[doc(hidden)]
macro_rules! say {
    ($language:expr, $message:ident $(($($part:expr),* $(,)?))?) => {
        match $language {
            $crate::Language::Vietnamese => $crate::catalogue::vi::$message($($(&$part),*)?),
            _ => $crate::catalogue::en::$message($($(&$part),*)?),
        }
    };
}

/// A message as [`Words`], for code that does not know the language: `words!(cannot_write(path))`.
#[macro_export]
#[doc(hidden)]
macro_rules! words {
    ($($message:tt)*) => {
        $crate::catalogue::Words::new(|language| $crate::say!(language, $($message)*).into())
    };
}

/// Makes a function of each message, which says its parts in the file's `LANGUAGE`.
macro_rules! messages {
    ($($name:ident $(($($part:ident),*))? = $text:literal;)*) => {
        $(messages!(@one $name $(($($part),*))? = $text);)*
    };
    (@one $name:ident = $text:literal) => {
        pub fn $name() -> &'static str {
            $text
        }
    };
    (@one $name:ident($($part:ident),*) = $text:literal) => {
        pub fn $name($($part: &dyn Say),*) -> String {
            format!($text, $($part = $part.say(LANGUAGE)),*)
        }
    };
}

pub mod en;
pub mod vi;

/// Makes errors of these types, which display in English and describe themselves in any language.
macro_rules! errors {
    ($($type:ty => $message:ident,)*) => {
        $(
            impl $type {
                /// What is wrong, as a clause with no capital and no full stop.
                pub fn describe(&self, language: Language) -> String {
                    say!(language, $message(*self))
                }
            }

            impl Say for $type {
                fn say(&self, language: Language) -> String {
                    self.describe(language).say(language)
                }
            }

            impl fmt::Display for $type {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    f.write_str(&en::$message(self))
                }
            }

            impl Error for $type {}
        )*

        /// An error of a type that the catalogue does not know stays in its own words.
        impl Say for dyn Error + 'static {
            fn say(&self, language: Language) -> String {
                let known = [
                    self.downcast_ref::<Words>().map(|error| error as &dyn Say),
                    self.downcast_ref::<io::Error>().map(|error| error as &dyn Say),
                    $(self.downcast_ref::<$type>().map(|error| error as &dyn Say),)*
                ];
                known.into_iter().flatten().next()
                    .map_or_else(|| self.to_string().say(language), |error| error.say(language))
            }
        }
    };
}

errors! {
    BoardError => board_error,
    JournalError => journal_error,
    NetError => net_error,
    NoSuchEndgame => no_such_endgame,
    PlayerError => player_error,
    ReadError => read_error,
    RecordError => record_error,
    SettingsError => settings_error,
    WeightsError => weights_error,
    WriteError => write_error,
}

impl Loss {
    /// What was left out, as a noun phrase.
    pub fn describe(self, language: Language) -> &'static str {
        say!(language, loss(self))
    }
}

/// What is wrong with a command line, or a remark on it.
pub enum Misuse {
    UnknownCommand(String),
    UnknownArgument(String),
    Missing(String),
    MissingValue(String),
    BadValue { option: String, value: String },
    Repeated(String),
    Conflict { option: String, others: String },
    NotANumber,
    OutOfRange { least: String, most: String },
    Choices(String),
    Similar(String),
}

/// The last letter that a size's codes use, if they use any.
fn last_letter(size: Size) -> Option<char> {
    char::from_digit(size.largest_exponent().into(), 36).filter(char::is_ascii_alphabetic)
}

/// The line and column at the end of a complaint of the JSON parser, which speaks only English.
fn json_place(complaint: &str) -> Option<(&str, &str)> {
    complaint.rsplit_once(" at line ")?.1.split_once(" column ")
}

/// The field that a complaint of the JSON parser is about, if it names one.
fn json_field(complaint: &str) -> Option<&str> {
    let quoted = complaint.strip_prefix("missing field `").or(complaint.strip_prefix('"'))?;
    quoted.split(['`', '"']).next()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::Language;

    #[test]
    fn each_language_has_a_catalogue_of_its_own() {
        let names =
            HashSet::<_>::from_iter(Language::ALL.iter().map(|language| say!(language, language_name)));
        assert_eq!(names.len(), Language::ALL.len());
    }
}
