//! The `gameState` that the original game keeps in the browser's storage.

use serde::{Deserialize, Serialize};

use super::error::{Problem, check_size};
use super::{Format, Imported, ReadError};
use crate::{Board, BoardError, Game, Record};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct State {
    grid: Grid,
    score: u32,
    #[serde(default)]
    over: bool,
    #[serde(default)]
    won: bool,
    #[serde(default)]
    keep_playing: bool,
}

#[derive(Serialize, Deserialize)]
struct Grid {
    size: u64,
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
pub(super) fn read(text: &str) -> Option<Result<Imported, ReadError>> {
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

fn read_state(json: &str) -> Result<Imported, ReadError> {
    let state = serde_json::from_str(json).map_err(|error| Problem::State(error.to_string()));
    let State { grid, score, .. } = state?;
    check_size(grid.size, grid.size)?;
    let start = board(&grid.cells)?;
    Ok(Imported::new(Record { start_score: score, ..Record::new(start, Vec::new()) }, Format::Original))
}

fn board(columns: &[Vec<Option<Tile>>]) -> Result<Board, ReadError> {
    if columns.len() != 4 || columns.iter().any(|column| column.len() != 4) {
        return Err(Problem::StateCells.into());
    }
    let mut exponents = [0; 16];
    for (cell, exponent) in exponents.iter_mut().enumerate() {
        let (x, y) = (cell % 4, cell / 4);
        let Some(Tile { position, value }) = &columns[x][y] else { continue };
        if *position != (Position { x, y }) {
            return Err(Problem::StatePosition { x, y }.into());
        }
        if *value < 2 || !value.is_power_of_two() {
            return Err(BoardError::NotATile { cell, text: value.to_string() }.into());
        }
        *exponent = value.ilog2() as u8;
    }
    Ok(Board::from_exponents(exponents)?)
}

pub(super) fn write(game: &Game) -> String {
    let tiles = game.board().tiles();
    let tile =
        |x, y| Some(Tile { position: Position { x, y }, value: tiles[4 * y + x] }).filter(|t| t.value > 0);
    let cells = (0..4).map(|x| (0..4).map(|y| tile(x, y)).collect()).collect();
    // Without `keepPlaying`, the original ignores moves in a won game.
    let (over, won) = (game.is_over(), game.is_won());
    let state = State { grid: Grid { size: 4, cells }, score: game.score(), over, won, keep_playing: won };
    serde_json::to_string(&state).expect("numbers and flags always serialise")
}
