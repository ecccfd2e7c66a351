//! Builds a record as a replay is read, checking each step against the rules.

use super::error::{Damage, Fault, Problem, ReadError};
use crate::{Board, Record, Spawn, Turn};

pub(super) struct Playback {
    record: Record,
    /// The board after each turn.
    boards: Vec<Board>,
    /// Starting tiles still to come.
    awaited: usize,
}

impl Playback {
    /// A game whose first steps place this many starting tiles.
    pub fn awaiting(tiles: usize) -> Playback {
        Playback { awaited: tiles, ..Playback::from_board(Board::default()) }
    }

    pub fn from_board(start: Board) -> Playback {
        Playback { record: Record::new(start, Vec::new()), boards: Vec::new(), awaited: 0 }
    }

    pub fn has_started(&self) -> bool {
        self.awaited == 0
    }

    /// Whether the game has no tile yet, nor is waiting for one.
    pub fn is_bare(&self) -> bool {
        self.has_started() && self.record.start == Board::default()
    }

    pub fn board(&self) -> Board {
        *self.boards.last().unwrap_or(&self.record.start)
    }

    /// Places a starting tile.
    pub fn place(&mut self, spawn: Spawn) -> Result<(), Fault> {
        self.record.start = self.record.start.with_spawn(spawn).ok_or(Fault::CellTaken)?;
        self.awaited -= 1;
        Ok(())
    }

    /// Plays a turn, or only places its tile if starting tiles are still to come.
    pub fn step(&mut self, turn: Turn, time_ms: Option<u32>) -> Result<(), Fault> {
        if !self.has_started() {
            return self.place(turn.spawn);
        }
        let slide = self.board().slide(turn.direction).ok_or(Fault::IllegalMove(turn.direction))?;
        self.boards.push(slide.board.with_spawn(turn.spawn).ok_or(Fault::CellTaken)?);
        self.record.turns.push(turn);
        self.record.times_ms.push(time_ms);
        Ok(())
    }

    pub fn undo(&mut self, turns: usize) -> Result<(), Fault> {
        let kept = self.boards.len().checked_sub(turns).ok_or(Fault::NothingToUndo)?;
        self.boards.truncate(kept);
        self.record.turns.truncate(kept);
        self.record.times_ms.truncate(kept);
        Ok(())
    }

    /// The error for a fault in the next step, which begins at `byte`.
    pub fn broken(&self, byte: usize, fault: Fault) -> ReadError {
        let turn = if self.has_started() { self.boards.len() + 1 } else { 0 };
        Problem::Damaged(Damage { turn, byte, before: (turn > 1).then(|| self.so_far()) }, fault).into()
    }

    /// The whole game, from a file that ends at `end`.
    pub fn finish(&self, end: usize) -> Result<Record, ReadError> {
        if self.has_started() { Ok(self.so_far()) } else { Err(self.broken(end, Fault::CutShort)) }
    }

    fn so_far(&self) -> Record {
        let mut record = self.record.clone();
        if record.times_ms.iter().all(Option::is_none) {
            record.times_ms.clear();
        }
        record
    }
}
