//! The classic player on the command line.

mod explain;
mod options;

pub use explain::{ExplainOptions, Explanation};
pub use options::{ClassicOptions, describe, read_weights};
