//! The classic player: how deep to search on each board.

use std::time::Duration;

use web_time::Instant;

use super::Options;
use super::objective::Objective;
use super::search::Search;
use crate::{
    Advice, Board, Effort, Goal, Grid, Level, Meaning, Player, PlayerError, PlayerKind, Position,
    SettingsError, Size, Values,
};

/// A full search of an open board to this depth takes seconds, and two layers more would take minutes.
const MAX_DEPTH: u8 = 12;
const DEEP_CUTOFF: f32 = 1e-4;

pub(crate) struct ClassicPlayer<B = Board> {
    pub(super) search: Search<B>,
    effort: Effort,
    goal: Goal,
}

impl<B: Position> ClassicPlayer<B> {
    pub fn new(options: Options, effort: Effort, goal: Goal) -> Result<ClassicPlayer<B>, SettingsError> {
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
    pub(super) fn think(&mut self, board: &B) -> (Values, u8) {
        self.search.start_afresh();
        let objective = Objective::new(self.goal, board);
        let depth = match self.effort {
            Effort::Depth(depth) => depth,
            Effort::Level(Level::Instant) => 0,
            Effort::Level(level) if board.size() > Size::STANDARD => {
                roomy_depth(level, board.empty_cells().len())
            }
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

    pub(super) fn meaning(&self, board: &B) -> Meaning {
        self.goal.tile_to_make(board).map_or(Meaning::Rating, |tile| Meaning::TileRating { tile })
    }

    /// Searches a move deeper each time, and keeps the last search that ended within `time`.
    fn deepen(&mut self, board: &B, objective: Objective, time: Duration) -> (Values, u8) {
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

/// A 5×5 game has tens of thousands of moves, and many cells for each new tile. It is searched where room is short.
fn roomy_depth(level: Level, empty_cells: usize) -> u8 {
    // The most empty cells with which it looks one, two and three moves further.
    let limits: [usize; 3] = match level {
        Level::Fast => [8, 2, 0],
        Level::Strong => [25, 4, 0],
        _ => [25, 25, 4],
    };
    2 * limits.into_iter().filter(|&most| most > 0 && empty_cells <= most).count() as u8
}

impl<B: Position> Player for ClassicPlayer<B> {
    fn values(&mut self, board: &Board) -> Values {
        self.advise(board).map(|advice| advice.values).unwrap_or_default()
    }

    fn advise(&mut self, board: &Board) -> Result<Advice, PlayerError> {
        self.advise_on(&Grid::from(*board))
    }

    #[inline]
    fn advise_on(&mut self, grid: &Grid) -> Result<Advice, PlayerError> {
        let board = B::from_grid(*grid).map_err(|_| PlayerError::Size(grid.size()))?;
        Ok(Advice::new(self.think(&board).0, self.meaning(&board)))
    }
}
