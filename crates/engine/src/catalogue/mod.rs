//! Everything that tilemax says, in one file for each language.
//!
//! What is to be said is a value, and each language has a function that words each kind of value. The
//! compiler therefore refuses a language that lacks a message, and a program links only the kinds it says.

pub(crate) mod en;
pub(crate) mod vi;

use std::fmt;

use crate::{BoardError, Language, Loss, ReadError, RecordError, WriteError};

/// Calls the function of this name in a language's file.
macro_rules! say {
    ($language:expr, $function:ident($($argument:expr),*)) => {
        match $language {
            $crate::Language::English => $crate::catalogue::en::$function($($argument),*),
            $crate::Language::Vietnamese => $crate::catalogue::vi::$function($($argument),*),
        }
    };
}

/// Makes errors of these types, which display in English and describe themselves in any language.
macro_rules! errors {
    ($($type:ty => $function:ident,)*) => {$(
        impl $type {
            /// What is wrong, as a clause with no capital and no full stop.
            pub fn describe(&self, language: Language) -> String {
                say!(language, $function(self))
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&en::$function(self))
            }
        }

        impl std::error::Error for $type {}
    )*};
}

errors! {
    BoardError => board_error,
    ReadError => read_error,
    RecordError => record_error,
    WriteError => write_error,
}

impl Loss {
    /// What was left out, as a noun phrase.
    pub fn describe(self, language: Language) -> &'static str {
        say!(language, loss(self))
    }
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
