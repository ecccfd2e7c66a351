//! Checkpoints: all of a training, in one file that is replaced whole or not at all.
//!
//! The file is the magic, the version, the hash of the net's shape, the length and JSON of the state, every
//! row's visits, the rows that have any, the corrections with their visits, and a CRC-32 of all that. Weights
//! and visits are in the machine's byte order. Each version has the keys of a net of that version.

use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use bytemuck::{bytes_of, bytes_of_mut, cast_slice, cast_slice_mut};
use fastrand::Rng;
use tilemax_engine::internals::baseline::Baseline;
use tilemax_engine::internals::file::{keys, shape_hash};
use tilemax_engine::{NetError, words};

use crate::atomic::write_atomically;
use crate::model::{Learnt, Model};
use crate::trainer::{State, Trainer};

const MAGIC: &[u8; 8] = b"TMAXCKPT";
const VERSION: u32 = 3;
const MAX_BYTES: u64 = 1200 << 20;

impl Trainer {
    /// Writes a checkpoint.
    pub fn save(&self, path: &Path) -> Result<()> {
        let state = serde_json::to_vec(&self.state)?;
        let header = [VERSION, shape_hash(VERSION), state.len() as u32].map(u32::to_le_bytes);
        let mut bytes = [MAGIC, header.as_flattened(), &state].concat();
        let Learnt { rows, visits, corrections, .. } = &self.model.learnt;
        bytes.extend_from_slice(cast_slice(visits));
        for (row, _) in rows.iter().zip(visits.iter()).filter(|(_, visits)| **visits > 0) {
            bytes.extend_from_slice(bytes_of(row));
        }
        bytes.extend_from_slice(cast_slice(corrections));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        write_atomically(path, &bytes)
    }

    /// Goes on from a checkpoint.
    pub fn load(path: &Path) -> Result<Trainer> {
        ensure!(fs::metadata(path)?.len() <= MAX_BYTES, words!(checkpoint_too_large));
        parse(&fs::read(path)?)
    }
}

fn parse(bytes: &[u8]) -> Result<Trainer> {
    let cut_short = || words!(checkpoint_cut_short);
    let rest = bytes.strip_prefix(MAGIC).context(words!(not_a_checkpoint))?;
    let (version, rest) = rest.split_first_chunk().with_context(cut_short)?;
    let version = u32::from_le_bytes(*version);
    ensure!((1..=VERSION).contains(&version), words!(checkpoint_version(version, VERSION)));
    let (rest, checksum) = rest.split_last_chunk().with_context(cut_short)?;
    let intact = crc32fast::hash(&bytes[..bytes.len() - 4]) == u32::from_le_bytes(*checksum);
    ensure!(intact, words!(checkpoint_checksum));
    let (shape, rest) = rest.split_first_chunk().with_context(cut_short)?;
    ensure!(u32::from_le_bytes(*shape) == shape_hash(version), NetError::OtherShape);
    let (length, rest) = rest.split_first_chunk().with_context(cut_short)?;
    let (state, mut rest) =
        rest.split_at_checked(u32::from_le_bytes(*length) as usize).with_context(cut_short)?;
    let state: State = serde_json::from_slice(state)?;
    ensure!(Baseline::new(state.hazards.clone()).is_some(), words!(checkpoint_baseline));

    // Rows that were never learnt are not stored: they are as they started.
    let mut model = match state.recipe.experience {
        0 => Model::random(&mut Rng::with_seed(state.recipe.seed)),
        _ => Model::blank(),
    };
    let Learnt { rows, visits, corrections, .. } = &mut model.learnt;
    let visits = &mut visits[..keys(version)];
    rest.read_exact(cast_slice_mut(visits)).with_context(cut_short)?;
    for (row, _) in rows.iter_mut().zip(visits).filter(|(_, visits)| **visits > 0) {
        rest.read_exact(bytes_of_mut(row)).with_context(cut_short)?;
    }
    rest.read_exact(cast_slice_mut(corrections)).with_context(cut_short)?;
    if version == 1 {
        model.add_second_layer(&mut Rng::with_seed(state.recipe.seed));
    }
    Ok(Trainer::assemble(state, model))
}

#[cfg(test)]
mod tests {
    use tilemax_engine::internals::shape::{CORRECTIONS, KEYS, MOMENTS, SLICE_KEYS, VERSION_1_KEYS, WIDTH};

    use super::*;
    use crate::model::{Correction, FloatRow};
    use crate::{Budget, Recipe, Spent};

    const RECIPE: Recipe = Recipe { budget: Budget::Seconds(60.0), seed: 7, rate: 0.01, experience: 1000 };
    const SPENT: Spent = Spent { samples: 12_345, seconds: 15.0, cpu_seconds: 29.5 };

    /// The fixtures are deflated, as they are nearly all zeros.
    fn inflated(fixture: &[u8]) -> Vec<u8> {
        miniz_oxide::inflate::decompress_to_vec(fixture).unwrap()
    }

    fn version_1() -> Vec<u8> {
        inflated(include_bytes!("../tests/fixtures/checkpoint-v1.deflate"))
    }

    #[test]
    fn a_checkpoint_of_each_version_opens_whole() {
        let version_2 = inflated(include_bytes!("../tests/fixtures/checkpoint-v2.deflate"));
        let version_3 = inflated(include_bytes!("../tests/fixtures/checkpoint-v3.deflate"));
        for (bytes, keys) in [(version_1(), VERSION_1_KEYS), (version_2, SLICE_KEYS), (version_3, KEYS)] {
            let Trainer { state, model: Model { learnt, .. }, .. } = parse(&bytes).unwrap();
            assert_eq!((state.recipe, state.spent, state.hazards[MOMENTS - 1]), (RECIPE, SPENT, 0.125));
            for (key, visits, value) in [(5, 3, 0.5), (6, 0, 0.0), (keys - 1, 9, -0.25)] {
                let FloatRow(row) = learnt.rows[key];
                assert_eq!((learnt.visits[key], row), (visits, [value; WIDTH]));
            }
            let Correction { value, visits } = learnt.corrections[CORRECTIONS - 1];
            assert_eq!((value, visits), (1.5, 4));
        }
    }

    #[test]
    fn a_checkpoint_of_another_shape_is_refused() {
        let mut bytes = version_1();
        bytes.truncate(bytes.len() - 4);
        bytes[12] ^= 1;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        assert_eq!(parse(&bytes).err().unwrap().downcast::<NetError>().unwrap(), NetError::OtherShape);
    }
}
