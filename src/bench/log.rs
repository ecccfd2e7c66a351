//! The log of a bench: a line of JSON for each game, from which a rerun goes on.

use std::collections::HashMap;
use std::fs::{File, OpenOptions};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tilemax_engine::catalogue::Words;
use tilemax_engine::{Size, words};

use crate::error::bad_input;

const VERSION: u32 = 1;
const LINE_START: &[u8] = br#"{"version":"#;
const MAX_LINE: u64 = 1 << 16;

/// The result of one game.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Played {
    pub score: u32,
    pub max_tile: u32,
    pub tile_sum: u32,
    pub moves: u64,
    pub cpu_seconds: f64,
}

#[derive(Serialize, Deserialize)]
struct Line {
    version: u32,
    settings: String,
    seed: String,
    #[serde(flatten)]
    played: Played,
}

pub struct BenchLog {
    path: PathBuf,
    file: File,
    settings: String,
    earlier: HashMap<u64, Played>,
}

impl BenchLog {
    /// Opens or starts a log. Games with other settings stay in it, and do not count.
    pub fn open(path: &Path, settings: String) -> Result<BenchLog> {
        // A pipe or a terminal has no earlier games, and reading it would wait for ever.
        let has_past = !path.exists() || path.is_file();
        let opened = OpenOptions::new().read(has_past).append(true).create(true).open(path);
        let file = opened.with_context(|| words!(cannot_open(path)))?;
        let (mut reader, mut earlier, mut bytes) = (BufReader::new(&file), HashMap::new(), Vec::new());
        for number in (1usize..).take_while(|_| has_past) {
            let ends_open = bytes.last().is_some_and(|&last| last != b'\n');
            bytes.clear();
            if reader.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes)? == 0 {
                (&file).write_all(if ends_open { b"\n" } else { b"" })?;
                break;
            }
            let refuse = |why: Words| Err(bad_input(words!(caused(words!(on_line(path, number)), why))));
            let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
            match serde_json::from_slice::<Line>(text) {
                Ok(line) if line.version != VERSION => return refuse(words!(newer_log_line)),
                Ok(line) if line.played.tile_sum > most_tile_sum(&line.settings) => {
                    return refuse(words!(impossible_log_line));
                }
                Ok(line) if line.settings == settings => {
                    earlier.extend(line.seed.parse().map(|seed| (seed, line.played)))
                }
                Ok(_) => {}
                // A kill can cut a line short; its game is played again.
                Err(error) if error.is_eof() && text.iter().zip(LINE_START).all(|(a, b)| a == b) => {}
                Err(_) => return refuse(words!(not_a_log_line)),
            }
        }
        Ok(BenchLog { path: path.into(), file, settings, earlier })
    }

    /// The game that an earlier run played with this seed.
    pub fn earlier(&self, seed: u64) -> Option<Played> {
        self.earlier.get(&seed).copied()
    }

    pub fn append(&self, seed: u64, played: Played) -> Result<()> {
        let line = Line { version: VERSION, settings: self.settings.clone(), seed: seed.to_string(), played };
        // One write to a file in append mode, so lines from several threads do not mix.
        let written = (&self.file).write_all((serde_json::to_string(&line)? + "\n").as_bytes());
        written.with_context(|| words!(cannot_write(self.path)))
    }
}

/// Settings name their size, unless it is 4×4.
fn most_tile_sum(settings: &str) -> u32 {
    let named = Size::ALL.into_iter().find(|size| settings.contains(&format!(", on {size}")));
    2 * named.unwrap_or_default().largest_tile()
}
