//! A seeded game without its history.

use crate::backend::Backend;
use crate::{Board, Direction, Grid, Position, Size, Spawn};

const OPENING_TILES: usize = 2;

/// A game that keeps no history and allocates nothing, for those who run very many.
///
/// A seed gives it the tiles that it gives a [`Game`](crate::Game).
///
/// ```
/// use tilemax_engine::{BareGame, Direction, Game};
///
/// let (mut bare, mut whole) = (BareGame::new(7), Game::new(7));
/// for direction in Direction::ALL {
///     assert_eq!(bare.play(direction), whole.play(direction).map(|outcome| outcome.points));
/// }
/// assert_eq!(bare.board(), whole.board());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BareGame<B = Board> {
    board: B,
    /// The board after each move, kept from finding the legal ones.
    afterstates: [B; 4],
    legal: [bool; 4],
    max_tile: u32,
    points_built: u32,
    score: u32,
    moves: usize,
    seed: u64,
    backend: Backend,
}

impl BareGame {
    /// A new game, with its two opening tiles.
    #[inline]
    pub fn new(seed: u64) -> BareGame {
        BareGame::opened_on(Board::default(), seed)
    }
}

impl BareGame<Grid> {
    /// A new game on a board of any size, with its two opening tiles.
    pub fn of_size(size: Size, seed: u64) -> BareGame<Grid> {
        BareGame::opened_on(Grid::empty(size), seed)
    }
}

impl<B: Position> BareGame<B> {
    /// A new game, with its two opening tiles put on an empty board.
    #[inline]
    #[doc(hidden)]
    pub fn opened_on(empty: B, seed: u64) -> BareGame<B> {
        let opening = (0..OPENING_TILES).fold(empty, |board, index| {
            let spawn = Spawn::seeded(&board, seed, index);
            board.with(spawn.cell.into(), spawn.exponent())
        });
        BareGame::resume(opening, seed, 0, 0)
    }

    /// The game with this seed that has come to `board` and `score` after so many moves.
    #[inline]
    pub fn resume(board: B, seed: u64, moves: usize, score: u32) -> BareGame<B> {
        let (afterstates, legal, backend) = ([board; 4], [false; 4], Backend::fastest());
        let points_built = board.points_built();
        let mut game =
            BareGame { board, afterstates, legal, max_tile: 0, points_built, score, moves, seed, backend };
        game.look();
        game
    }

    /// Makes a move, adds the new tile and gives the points. An illegal move changes nothing and gives `None`.
    #[inline]
    pub fn play(&mut self, direction: Direction) -> Option<u32> {
        let (points, _) = self.play_with(direction, None)?;
        Some(points)
    }

    /// Makes a move in each game, faster than one by one, and gives the points: 0 where none was made.
    ///
    /// `choose` is given each game's place and the game, and may give `None` to leave it as it is.
    #[inline]
    pub fn play_all<G: AsMut<BareGame<B>>>(
        games: &mut [G],
        mut choose: impl FnMut(usize, &mut G) -> Option<Direction>,
    ) -> Vec<u32> {
        // Two short loops overlap their work better than one long one.
        let advance = |(at, game): (usize, &mut G)| {
            let advanced = choose(at, game).and_then(|direction| game.as_mut().advance(direction, None));
            advanced.map_or(0, |(points, _)| points)
        };
        let points = games.iter_mut().enumerate().map(advance).collect();
        games.iter_mut().for_each(|game| game.as_mut().look());
        points
    }

    /// The board now.
    #[inline]
    pub fn board(&self) -> B {
        self.board
    }

    /// Whether each move is legal, in direction order.
    #[inline]
    pub fn legal(&self) -> [bool; 4] {
        self.legal
    }

    /// Whether a move is legal.
    #[inline]
    pub fn is_legal(&self, direction: Direction) -> bool {
        self.legal[direction as usize]
    }

    /// Whether no move is legal.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.legal == [false; 4]
    }

    /// The value of the largest tile.
    #[inline]
    pub fn max_tile(&self) -> u32 {
        self.max_tile
    }

    /// The score now.
    #[inline]
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The number of moves made.
    #[inline]
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The seed that further tiles come from.
    #[inline]
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Plays with the given new tile, or else the seed's, and gives the points and that tile.
    #[inline]
    pub(crate) fn play_with(&mut self, direction: Direction, spawn: Option<Spawn>) -> Option<(u32, Spawn)> {
        self.advance(direction, spawn).inspect(|_| self.look())
    }

    /// The new tile that the seed gives after a move, if that is legal.
    #[inline(always)]
    pub(crate) fn spawn_after(&self, direction: Direction) -> Option<Spawn> {
        let afterstate = &self.afterstates[direction as usize];
        self.is_legal(direction).then(|| Spawn::seeded(afterstate, self.seed, OPENING_TILES + self.moves))
    }

    /// The first half of a move, which `look` must follow.
    #[inline(always)]
    fn advance(&mut self, direction: Direction, spawn: Option<Spawn>) -> Option<(u32, Spawn)> {
        let spawn = spawn.unwrap_or(self.spawn_after(direction)?);
        let afterstate = &self.afterstates[direction as usize];
        let points = afterstate.points_built() - self.points_built;
        self.board = afterstate.with_spawn(spawn)?;
        self.points_built += points + 4 * u32::from(spawn.four);
        (self.moves, self.score) = (self.moves + 1, self.score.saturating_add(points));
        Some((points, spawn))
    }

    /// Works out all that follows from the board.
    #[inline(always)]
    fn look(&mut self) {
        self.afterstates = self.board.slide_all(self.backend);
        self.legal = self.afterstates.each_ref().map(|afterstate| *afterstate != self.board);
        self.max_tile = self.board.max_tile();
    }
}

impl<B> AsMut<BareGame<B>> for BareGame<B> {
    fn as_mut(&mut self) -> &mut BareGame<B> {
        self
    }
}
