//! Builds a record as a replay is read, checking each step against the rules.

use super::error::{Damage, Fault, Problem, ReadError};
use crate::{Grid, Record, Size, Spawn, Turn};

pub(super) struct Playback {
    record: Record<Grid>,
    /// The board after each turn.
    boards: Vec<Grid>,
    /// Starting tiles still to come.
    awaited: usize,
}

impl Playback {
    /// A game whose first steps place this many starting tiles.
    pub fn awaiting(size: Size, tiles: usize) -> Playback {
        Playback { awaited: tiles, ..Playback::from_board(Grid::empty(size)) }
    }

    pub fn from_board(start: Grid) -> Playback {
        Playback { record: Record::plain(start, Vec::new()), boards: Vec::new(), awaited: 0 }
    }

    pub fn has_started(&self) -> bool {
        self.awaited == 0
    }

    /// Whether the game has no tile yet, nor is waiting for one.
    pub fn is_bare(&self) -> bool {
        self.has_started() && self.record.start.sum() == 0
    }

    pub fn board(&self) -> Grid {
        *self.boards.last().unwrap_or(&self.record.start)
    }

    /// The new tile in this column and row, counted from 0.
    pub fn spawn_at(&self, x: usize, y: usize, four: bool) -> Result<Spawn, Fault> {
        let size = self.record.start.size();
        let is_inside = x < size.columns() && y < size.rows();
        is_inside.then(|| Spawn { cell: (size.columns() * y + x) as u8, four }).ok_or(Fault::Meaningless)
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
        Problem::Damaged(Damage::new(turn, byte, self.so_far()).into(), fault).into()
    }

    /// The whole game, from a file that ends at `end`.
    pub fn finish(&self, end: usize) -> Result<Record<Grid>, ReadError> {
        if self.has_started() { Ok(self.so_far()) } else { Err(self.broken(end, Fault::CutShort)) }
    }

    fn so_far(&self) -> Record<Grid> {
        let mut record = self.record.clone();
        if record.times_ms.iter().all(Option::is_none) {
            record.times_ms.clear();
        }
        record
    }
}
