//! The native half of the Python package. Its public face is in `python/tilemax`, which also
//! checks the shapes and types of arrays before they come here.

mod arrays;
mod batch;
mod bench;
mod boards;
mod episode;
mod episodes;
mod game;
mod parallel;
mod player;
mod sizes;

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use crate::batch::Batch;
    #[pymodule_export]
    use crate::bench::{play_games, summarise};
    #[pymodule_export]
    use crate::boards::{afterstates, format_board, parse_board, spawns};
    #[pymodule_export]
    use crate::episode::Episode;
    #[pymodule_export]
    use crate::episodes::Episodes;
    #[pymodule_export]
    use crate::game::{Game, trend};
    #[pymodule_export]
    use crate::player::{Net, Player, decode_text, skill};
    #[pymodule_export]
    use crate::sizes::dimensions;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
