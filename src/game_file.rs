//! Reading the game that a command is given.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use tilemax_engine::{BoardError, Grid, Language, Loss, Record, Size, say, words};

use crate::error::bad_input;
use crate::input;

#[derive(Args)]
pub struct GameFile {
    /// A game in any format that tilemax reads, or a board; - for standard input
    #[arg(value_name = "FILE")]
    path: PathBuf,
    /// If the file is damaged, use the moves before the damage
    #[arg(long)]
    partial: bool,
}

impl GameFile {
    /// The game, and what the file held besides.
    pub fn read(&self, size: Option<Size>, language: Language) -> Result<(Record<Grid>, Vec<Loss>)> {
        read(&self.path, self.partial, size, language)
    }

    /// The game, for a command that takes only 4×4.
    pub fn read_standard(&self, language: Language) -> Result<Record> {
        let (record, _) = self.read(Some(Size::STANDARD), language)?;
        record.convert().map_err(|error| bad_input(words!(caused(input::name(&self.path), error))))
    }
}

/// The game in a file, and what the file held besides. With `partial`, a damaged one is read up to the damage.
pub fn read(
    path: &Path,
    partial: bool,
    size: Option<Size>,
    language: Language,
) -> Result<(Record<Grid>, Vec<Loss>)> {
    let (name, bytes) = (input::name(path), input::read_bytes(path, Record::MAX_BYTES)?);
    let error = match Record::import_sized(&bytes, size) {
        Ok(imported) if imported.record.start.max_tile() == 0 => BoardError::NoTiles.into(),
        Ok(imported) => return Ok((imported.record, imported.losses)),
        Err(error) => error,
    };
    let problem = words!(caused(name, error));
    let Some(before) = error.damage().and_then(|damage| damage.sized_before.clone()) else {
        return Err(bad_input(problem));
    };
    let last = before.turns.len();
    if !partial {
        return Err(bad_input(words!(offer_partial(problem, last))));
    }
    writeln!(io::stderr(), "{}", say!(language, using_partial(problem, last)))?;
    Ok((before, Vec::new()))
}
