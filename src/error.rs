//! Errors in words, and what decides the exit status: 2 for bad input, and 1 for any other failure.

use std::error::Error;
use std::io::{self, Write};

use tilemax_engine::catalogue::{Say, Words};
use tilemax_engine::{Language, say, words};

/// An error in what the user gave.
#[derive(Debug, thiserror::Error)]
#[error("bad input")]
pub struct BadInput(#[source] Words);

pub fn bad_input(error: impl Error + Say) -> anyhow::Error {
    BadInput(Words::new(|language| error.say(language))).into()
}

/// What was being done, if the error has that as its context, and what went wrong.
pub fn in_words(error: &anyhow::Error) -> Words {
    match error.downcast_ref::<Words>().filter(|_| error.source().is_some()) {
        Some(context) => words!(caused(context, cause(error))),
        None => cause(error),
    }
}

pub fn cause(error: &anyhow::Error) -> Words {
    // The context of a missing value is its own cause, and only this finds its type.
    let alone = error.downcast_ref::<Words>().filter(|_| error.source().is_none());
    alone.cloned().unwrap_or_else(|| Words::new(|language| error.root_cause().say(language)))
}

pub fn report(error: &anyhow::Error, language: Language) {
    // If even stderr is closed, the exit status is all that can be said.
    let _ = writeln!(io::stderr(), "{}", say!(language, failure(in_words(error))));
}

/// Whether whoever read our output has stopped, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
