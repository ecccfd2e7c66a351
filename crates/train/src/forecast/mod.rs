//! Makes a net's forecast: it plays on from boards of all kinds, and fits the model to what happens.

mod cases;
mod fit;

pub(crate) use cases::observe;
pub(crate) use fit::{Example, descend, fit};
