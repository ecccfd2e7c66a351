//! A seeded game, with its score and history.

use crate::{BareGame, Board, Direction, Grid, Player, Position, Record, RecordError, Size, Spawn, Turn};

/// A game in progress. A seed gives the same tiles for the same moves, everywhere and in every release.
///
/// `Game` is 4×4, and `Game<Grid>` has any size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<B = Board> {
    /// Its score is the points of all turns.
    now: BareGame<B>,
    start_score: u32,
    /// Each turn, with the board that it was played on.
    history: Vec<(B, Turn)>,
    /// Whether the seed gave every tile so far, and so belongs in the record.
    seeded: bool,
}

/// What a legal move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The points that it scored.
    pub points: u32,
    /// The new tile.
    pub spawn: Spawn,
    /// Whether it made the game's first [winning tile](Size::winning_tile). It may also have ended the game.
    pub wins: bool,
}

impl Game {
    /// A new game, with its two opening tiles.
    pub fn new(seed: u64) -> Game {
        Game::from_board(BareGame::new(seed).board(), seed)
    }

    /// A game that goes on from `board`, with a score of 0.
    pub fn from_board(board: Board, seed: u64) -> Game {
        Game::on(board, seed)
    }

    /// Lets a player move until it has no legal move to offer.
    pub fn play_out(&mut self, player: &mut dyn Player) {
        while player.choose(&self.board()).and_then(|direction| self.play(direction)).is_some() {}
    }
}

impl Game<Grid> {
    /// A new game on a board of any size, with its two opening tiles.
    pub fn of_size(size: Size, seed: u64) -> Game<Grid> {
        Game::on(BareGame::of_size(size, seed).board(), seed)
    }

    /// A game that goes on from `grid`, with a score of 0.
    pub fn from_grid(grid: Grid, seed: u64) -> Game<Grid> {
        Game::on(grid, seed)
    }
}

impl<B: Position> Game<B> {
    /// A game that goes on from a board of either type.
    #[doc(hidden)]
    pub fn on(board: B, seed: u64) -> Game<B> {
        Game { now: BareGame::resume(board, seed, 0, 0), start_score: 0, history: Vec::new(), seeded: true }
    }

    /// Replays a record. Further tiles come from its seed, or from `spare_seed` if it has none.
    pub fn from_record(record: &Record<B>, spare_seed: u64) -> Result<Game<B>, RecordError> {
        let mut game = Game::on(record.start, record.seed.unwrap_or(spare_seed));
        (game.start_score, game.seeded) = (record.start_score, record.seed.is_some());
        record.turns.iter().try_for_each(|&turn| game.follow(turn))?;
        Ok(game)
    }

    /// The game so far, to store or replay.
    pub fn record(&self) -> Record<B> {
        let start = self.history.first().map_or(self.board(), |&(board, _)| board);
        let plain = Record::plain(start, self.history().map(|(_, turn)| turn).collect());
        Record { seed: self.seeded.then_some(self.seed()), start_score: self.start_score, ..plain }
    }

    /// Makes a move and adds the new tile. An illegal move changes nothing and gives `None`.
    #[inline]
    pub fn play(&mut self, direction: Direction) -> Option<Outcome> {
        B::play(self, direction)
    }

    /// Adds turns with their own new tiles, as for a redo. It stops at the first that does not fit.
    pub fn replay(&mut self, turns: &[Turn]) -> Result<(), RecordError> {
        turns.iter().try_for_each(|&turn| {
            let is_seeded = self.now.spawn_after(turn.direction) == Some(turn.spawn);
            self.follow(turn).map(|()| self.seeded &= is_seeded)
        })
    }

    /// Takes back the last turn, if there is one. Repeating its move gives the same new tile.
    pub fn undo(&mut self) -> Option<Turn> {
        let (before, turn) = self.history.pop()?;
        let points = self.now.score() - before.grid().slide(turn.direction).map_or(0, |slide| slide.points);
        self.now = BareGame::resume(before, self.seed(), self.moves(), points);
        Some(turn)
    }

    /// The board now.
    pub fn board(&self) -> B {
        self.now.board()
    }

    /// The score now.
    pub fn score(&self) -> u32 {
        self.start_score.saturating_add(self.now.score())
    }

    /// The number of moves made.
    pub fn moves(&self) -> usize {
        self.history.len()
    }

    /// The seed that further tiles come from.
    pub fn seed(&self) -> u64 {
        self.now.seed()
    }

    /// Each turn so far, with the board that it was played on.
    pub fn history(&self) -> impl ExactSizeIterator<Item = (B, Turn)> + DoubleEndedIterator {
        self.history.iter().copied()
    }

    /// Whether the board holds its size's winning tile, which on 4×4 is 2048, or a larger one.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.now.max_tile() >= self.board().size().winning_tile()
    }

    /// Whether no move is legal.
    pub fn is_over(&self) -> bool {
        self.now.is_over()
    }

    fn follow(&mut self, Turn { direction, spawn }: Turn) -> Result<(), RecordError> {
        let turn = self.moves() + 1;
        match self.advance(direction, Some(spawn)) {
            Some(_) => Ok(()),
            None if self.now.is_legal(direction) => Err(RecordError::CellTaken { turn, cell: spawn.cell }),
            None => Err(RecordError::IllegalMove { turn, direction }),
        }
    }

    #[inline]
    pub(crate) fn advance(&mut self, direction: Direction, spawn: Option<Spawn>) -> Option<Outcome> {
        let (before, was_won) = (self.board(), self.is_won());
        let (points, spawn) = self.now.play_with(direction, spawn)?;
        self.history.push((before, Turn { direction, spawn }));
        Some(Outcome { points, spawn, wins: !was_won && self.is_won() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replayed_turns_keep_the_seed_only_if_it_gives_their_tiles() {
        let start = Game::from_board("0000100001000000".parse().unwrap(), 7);
        let mut played = start.clone();
        let spawn = played.play(Direction::Left).unwrap().spawn;
        let turn = Turn { direction: Direction::Left, spawn };

        let mut redone = start.clone();
        redone.replay(&Turn::parse_all(&turn.to_string()).unwrap()).unwrap();
        assert_eq!(redone, played);

        let mut other = start;
        other.replay(&[Turn { spawn: Spawn { four: !spawn.four, ..spawn }, ..turn }]).unwrap();
        assert_eq!(other.record().seed, None);
    }
}
