//! A seeded game, with its score and history.

use crate::{Board, Direction, Player, Record, RecordError, Slide, Spawn, Turn};

pub(crate) const WINNING_TILE: u32 = 2048;
const OPENING_TILES: usize = 2;

/// A game in progress. A seed gives the same tiles for the same moves, everywhere and in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    start_score: u32,
    /// Each turn, with the board that it was played on.
    history: Vec<(Board, Turn)>,
    /// The points of all turns.
    points: u32,
    seed: u64,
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
    /// Whether it made the game's first 2048. It may also have ended the game.
    pub wins: bool,
}

impl Game {
    /// A new game, with its two opening tiles.
    pub fn new(seed: u64) -> Game {
        let opening = (0..OPENING_TILES).fold(Board::default(), |board, index| {
            let spawn = Spawn::seeded(&board, seed, index);
            board.with(spawn.cell.into(), spawn.exponent())
        });
        Game::from_board(opening, seed)
    }

    /// A game that goes on from `board`, with a score of 0.
    pub fn from_board(board: Board, seed: u64) -> Game {
        Game { board, start_score: 0, history: Vec::new(), points: 0, seed, seeded: true }
    }

    /// Replays a record. Further tiles come from its seed, or from `spare_seed` if it has none.
    pub fn from_record(record: &Record, spare_seed: u64) -> Result<Game, RecordError> {
        let mut game = Game::from_board(record.start, record.seed.unwrap_or(spare_seed));
        (game.start_score, game.seeded) = (record.start_score, record.seed.is_some());
        game.follow(&record.turns)?;
        Ok(game)
    }

    /// The game so far, to store or replay.
    pub fn record(&self) -> Record {
        let start = self.history.first().map_or(self.board, |&(board, _)| board);
        let plain = Record::new(start, self.history().map(|(_, turn)| turn).collect());
        Record { seed: self.seeded.then_some(self.seed), start_score: self.start_score, ..plain }
    }

    /// Makes a move and adds the new tile. An illegal move changes nothing and gives `None`.
    #[inline]
    pub fn play(&mut self, direction: Direction) -> Option<Outcome> {
        let slide = self.board.slide(direction)?;
        self.advance(direction, slide, Game::spawn(self.seed, self.moves(), &slide.board))
    }

    /// The new tile on `afterstate` in the game with this seed, after so many earlier moves.
    ///
    /// It is for those who run many games and cannot afford their histories.
    #[inline]
    #[doc(hidden)]
    pub fn spawn(seed: u64, earlier_moves: usize, afterstate: &Board) -> Spawn {
        Spawn::seeded(afterstate, seed, OPENING_TILES + earlier_moves)
    }

    /// Lets a player move until it has no legal move to offer.
    pub fn play_out(&mut self, player: &mut dyn Player) {
        while player.choose(&self.board).and_then(|direction| self.play(direction)).is_some() {}
    }

    /// Adds turns with their own new tiles, as for a redo. It stops at the first that does not fit.
    pub fn replay(&mut self, turns: &[Turn]) -> Result<(), RecordError> {
        let first = self.moves();
        let result = self.follow(turns);
        self.seeded &=
            self.history[first..].iter().zip(OPENING_TILES + first..).all(|((board, turn), index)| {
                board
                    .slide(turn.direction)
                    .is_some_and(|slide| Spawn::seeded(&slide.board, self.seed, index) == turn.spawn)
            });
        result
    }

    /// Takes back the last turn, if there is one. Repeating its move gives the same new tile.
    pub fn undo(&mut self) -> Option<Turn> {
        let (before, turn) = self.history.pop()?;
        self.points -= before.slide(turn.direction).map_or(0, |slide| slide.points);
        self.board = before;
        Some(turn)
    }

    /// The board now.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The score now.
    pub fn score(&self) -> u32 {
        self.start_score.saturating_add(self.points)
    }

    /// The number of moves made.
    pub fn moves(&self) -> usize {
        self.history.len()
    }

    /// The seed that further tiles come from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Each turn so far, with the board that it was played on.
    pub fn history(&self) -> impl ExactSizeIterator<Item = (Board, Turn)> + DoubleEndedIterator {
        self.history.iter().copied()
    }

    /// Whether the board holds 2048 or more.
    #[inline]
    pub fn is_won(&self) -> bool {
        self.board.max_tile() >= WINNING_TILE
    }

    /// Whether no move is legal.
    pub fn is_over(&self) -> bool {
        self.board.is_over()
    }

    fn follow(&mut self, turns: &[Turn]) -> Result<(), RecordError> {
        for (&Turn { direction, spawn }, turn) in turns.iter().zip(self.moves() + 1..) {
            let slide = self.board.slide(direction).ok_or(RecordError::IllegalMove { turn, direction })?;
            self.advance(direction, slide, spawn).ok_or(RecordError::CellTaken { turn, cell: spawn.cell })?;
        }
        Ok(())
    }

    #[inline]
    fn advance(&mut self, direction: Direction, slide: Slide, spawn: Spawn) -> Option<Outcome> {
        let (next, was_won) = (slide.board.with_spawn(spawn)?, self.is_won());
        self.history.push((self.board, Turn { direction, spawn }));
        self.board = next;
        self.points += slide.points;
        Some(Outcome { points: slide.points, spawn, wins: !was_won && self.is_won() })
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
