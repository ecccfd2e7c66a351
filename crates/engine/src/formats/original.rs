//! The `gameState` that the original game keeps in the browser's storage.

use serde::{Deserialize, Serialize};

use super::error::Problem;
use super::{Format, Imported, Read, ReadError, WriteError};
use crate::{BoardError, Game, Grid, Record, Size};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    grid: Square,
    score: u32,
    #[serde(default)]
    over: bool,
    #[serde(default)]
    won: bool,
    #[serde(default)]
    keep_playing: bool,
}

#[derive(Serialize, Deserialize)]
struct Square {
    size: usize,
    /// Column by column.
    cells: Vec<Vec<Option<Tile>>>,
}

#[derive(Serialize, Deserialize)]
struct Tile {
    position: Position,
    value: u32,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Position {
    x: usize,
    y: usize,
}

/// Reads the text, if it is a state: bare, in the quotes that a browser's console adds, or within a copy
/// of the whole storage.
pub(super) fn read(text: &str) -> Option<Read> {
    #[derive(Deserialize)]
    struct Storage {
        #[serde(rename = "gameState")]
        state: String,
    }
    let text = text.trim_end().trim_matches('\'');
    let unwrapped = serde_json::from_str(text).or(serde_json::from_str(text).map(|Storage { state }| state));
    let json = unwrapped.as_deref().unwrap_or(text);
    (json.starts_with('{') && json.contains("\"grid\"") && !json.contains("\"turns\""))
        .then(|| read_state(json))
}

fn read_state(json: &str) -> Read {
    let state = serde_json::from_str(json).map_err(|error| Problem::State(error.to_string()));
    let State { grid, score, .. } = state?;
    let start = board(Size::new(grid.size, grid.size)?, &grid.cells)?;
    Ok(Imported::new(Record { start_score: score, ..Record::plain(start, Vec::new()) }, Format::Original))
}

fn board(size: Size, columns: &[Vec<Option<Tile>>]) -> Result<Grid, ReadError> {
    let side = size.rows();
    if columns.len() != side || columns.iter().any(|column| column.len() != side) {
        return Err(Problem::StateCells.into());
    }
    let mut exponents = vec![0; size.cells()];
    for (cell, exponent) in exponents.iter_mut().enumerate() {
        let (x, y) = (cell % side, cell / side);
        let Some(Tile { position, value }) = &columns[x][y] else { continue };
        if *position != (Position { x, y }) {
            return Err(Problem::StatePosition { x, y }.into());
        }
        if *value < 2 || !value.is_power_of_two() {
            return Err(size.blame(BoardError::NotATile { cell, text: value.to_string() }).into());
        }
        *exponent = value.ilog2() as u8;
    }
    Ok(Grid::from_exponents(size, &exponents)?)
}

pub(super) fn write(game: &Game<Grid>) -> Result<String, WriteError> {
    let (tiles, size) = (game.board().tiles(), game.board().size());
    let side = size.rows();
    if side != size.columns() {
        return Err(WriteError::Size(Format::Original, size));
    }
    let tile =
        |x, y| Some(Tile { position: Position { x, y }, value: tiles[side * y + x] }).filter(|t| t.value > 0);
    let cells = (0..side).map(|x| (0..side).map(|y| tile(x, y)).collect()).collect();
    // Without `keepPlaying`, the original ignores moves in a won game.
    let (over, won) = (game.is_over(), game.is_won());
    let state =
        State { grid: Square { size: side, cells }, score: game.score(), over, won, keep_playing: won };
    Ok(serde_json::to_string(&state).expect("numbers and flags always serialise"))
}
