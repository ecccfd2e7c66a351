//! The classic player: how deep to search on each board.

use std::time::Duration;

use web_time::Instant;

use super::Options;
use super::objective::Objective;
use super::search::Search;
use crate::{
    Advice, Board, Effort, Goal, Level, Meaning, Player, PlayerError, PlayerKind, SettingsError, Values,
};

/// A full search of an open board to this depth takes seconds, and two layers more would take minutes.
const MAX_DEPTH: u8 = 12;
const DEEP_CUTOFF: f32 = 1e-4;

pub(crate) struct ClassicPlayer {
    pub(super) search: Search,
    effort: Effort,
    goal: Goal,
}

impl ClassicPlayer {
    pub fn new(options: Options, effort: Effort, goal: Goal) -> Result<ClassicPlayer, SettingsError> {
        if let Effort::Depth(depth) = effort
            && depth > MAX_DEPTH
        {
            return Err(SettingsError::Depth { player: PlayerKind::Classic, depth, min: 0, max: MAX_DEPTH });
        }
        // Only the net can solve an endgame, so this player does the most that it can.
        let effort =
            if effort == Effort::Level(Level::Endgame) { Effort::Level(Level::Deep) } else { effort };
        let cutoff =
            options.cutoff.unwrap_or(if effort == Effort::Level(Level::Deep) { DEEP_CUTOFF } else { 0.0 });
        if !(0.0..=1.0).contains(&cutoff) {
            return Err(SettingsError::Cutoff);
        }
        let search = Search::new(options, Objective::new(goal, &Board::default()), cutoff);
        Ok(ClassicPlayer { search, effort, goal })
    }

    /// The value of each move, and the depth that gave it.
    pub(super) fn think(&mut self, board: &Board) -> (Values, u8) {
        self.search.start_afresh();
        let objective = Objective::new(self.goal, board);
        let depth = match self.effort {
            Effort::Depth(depth) => depth,
            Effort::Level(Level::Instant) => 0,
            Effort::Level(Level::Fast) => 4,
            Effort::Level(Level::Strong) => 6,
            Effort::Level(Level::Analyse) => 8,
            Effort::Level(Level::Deep | Level::Endgame) => match board.empty_cells().len() {
                7.. => 6,
                3.. => 8,
                _ => 10,
            },
            Effort::Time(time) => return self.deepen(board, objective, time),
        };
        (self.search.root(board, depth, objective), depth)
    }

    pub(super) fn meaning(&self, board: &Board) -> Meaning {
        self.goal.tile_to_make(board).map_or(Meaning::Rating, |tile| Meaning::TileRating { tile })
    }

    /// Searches a move deeper each time, and keeps the last search that ended within `time`.
    fn deepen(&mut self, board: &Board, objective: Objective, time: Duration) -> (Values, u8) {
        self.search.deadline = Instant::now().checked_add(time);
        let mut deepest = (Values::default(), 0);
        for depth in (0..=MAX_DEPTH).step_by(2) {
            let values = self.search.root(board, depth, objective);
            if std::mem::take(&mut self.search.gave_up) {
                break;
            }
            deepest = (values, depth);
        }
        self.search.deadline = None;
        deepest
    }
}

impl Player for ClassicPlayer {
    fn values(&mut self, board: &Board) -> Values {
        self.think(board).0
    }

    fn advise(&mut self, board: &Board) -> Result<Advice, PlayerError> {
        Ok(Advice::new(self.values(board), self.meaning(board)))
    }
}
