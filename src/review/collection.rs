//! The games of several files or a folder: a line for each, and their trend.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use rayon::prelude::*;
use serde_json::{Value, json};
use tilemax_engine::catalogue::Say;
use tilemax_engine::{Grid, Language, LostBy, PlayerSettings, Record, Review, Reviewer, Trend, say, words};

use super::{reviewer, wrapped};
use crate::error::{self, bad_input};
use crate::{game_file, input};

pub struct Collection {
    /// In the order of play.
    games: Vec<(PathBuf, Record<Grid>)>,
    /// The files that were named and could not be read. A folder's other files are only skipped.
    unread: Vec<(PathBuf, anyhow::Error)>,
}

impl Collection {
    pub fn read(paths: &[PathBuf], partial: bool, language: Language) -> Result<Collection> {
        let (mut games, mut unread) = (Vec::new(), Vec::new());
        for path in paths {
            if path.is_dir() {
                games.extend(games_in(path, partial, language)?);
                continue;
            }
            match game_file::read(path, partial, None, language) {
                Ok((record, _)) => games.push((path.clone(), record)),
                Err(error) => unread.push((path.clone(), error)),
            }
        }
        if games.iter().all(|(_, record)| record.date_ms.is_some()) {
            games.sort_by_key(|(_, record)| record.date_ms);
        }
        Ok(Collection { games, unread })
    }

    /// Prints each game as it is reviewed, and then the trend. It fails last if a file could not be read.
    pub fn print(self, settings: &PlayerSettings, as_json: bool, language: Language) -> Result<()> {
        let mut out = io::stdout();
        for (path, error) in &self.unread {
            match as_json {
                true => writeln!(
                    out,
                    "{}",
                    json!({"file": path.to_string_lossy(), "error": error::in_words(error).say(language)})
                )?,
                false => error::report(error, language),
            }
        }
        if !as_json && !self.games.is_empty() {
            writeln!(out, "{}", line(say!(language, games_columns)))?;
        }
        let mut reviews = Vec::new();
        for games in self.games.chunks(4 * rayon::current_num_threads()) {
            let made: Vec<_> = games
                .par_iter()
                .map(|(_, record)| reviewer(record, settings).map(Reviewer::finish))
                .collect();
            for ((path, _), review) in games.iter().zip(made) {
                let mut review = review?;
                writeln!(
                    out,
                    "{}",
                    if as_json { object(path, &review, language)? } else { row(path, &review, language) }
                )?;
                // A trend does not read them, and they are nearly all of a review.
                review.verdicts = Vec::new();
                reviews.push(review);
            }
        }
        let trend = Trend::new(&reviews);
        match as_json {
            _ if reviews.is_empty() => {}
            true => writeln!(out, "{{\"trend\":{}}}", trend.to_json(language))?,
            false => writeln!(out, "\n{}", wrapped(&trend.summary(language).join("\n")))?,
        }
        match self.unread.len() {
            0 => Ok(()),
            bad => Err(bad_input(words!(unread_games(bad, bad + reviews.len())))),
        }
    }
}

fn games_in(folder: &Path, partial: bool, language: Language) -> Result<Vec<(PathBuf, Record<Grid>)>> {
    let listed = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| bad_input(words!(cannot_read(folder, error))))?;
    paths.retain(|path| path.is_file());
    paths.sort_by_cached_key(|path| natural_key(&path.to_string_lossy()));
    let mut games = Vec::new();
    for path in paths {
        match game_file::read(&path, partial, None, language) {
            Ok((record, _)) => games.push((path, record)),
            Err(error) => writeln!(io::stderr(), "{}", say!(language, skipped(error::in_words(&error))))?,
        }
    }
    if games.is_empty() { Err(bad_input(words!(no_games_in(folder)))) } else { Ok(games) }
}

/// Orders names as people number them, with game-9 before game-10.
fn natural_key(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit());
    runs.map(|run| (run.len(), run.to_vec())).collect()
}

fn object(path: &Path, review: &Review<Grid>, language: Language) -> Result<String> {
    let mut object: Value = serde_json::from_str(&review.to_json(language))?;
    object["file"] = path.to_string_lossy().into();
    Ok(object.to_string())
}

fn row(path: &Path, review: &Review<Grid>, language: Language) -> String {
    let lost_by = review.lost_by.zip(review.turning_point).map(|(cause, number)| match cause {
        LostBy::Choices => say!(language, choices_at(number)),
        LostBy::Luck => say!(language, luck_at(number)),
    });
    line([
        &language.number(review.score.into()),
        &review.board.max_tile().to_string(),
        &review.accuracy.map(|accuracy| language.decimal(accuracy, 1) + "%").unwrap_or_default(),
        &review.mistakes.len().to_string(),
        &lost_by.unwrap_or_default(),
        &input::name(path).say(language),
    ])
}

fn line([score, tile, accuracy, mistakes, lost_by, file]: [&str; 6]) -> String {
    format!("{score:>9}{tile:>8}{accuracy:>11}{mistakes:>8}  {lost_by:<22}{file}")
}
