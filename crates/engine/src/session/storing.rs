//! Where a session comes from, and what is kept of it.

use super::{Aid, Bests, Origin, Overview, Session, identity, overview, stand, total};
use crate::{Game, Grid, Position, Record, RecordError, Size, Turn};

/// The last moment that JavaScript's dates can hold.
const LAST_DATE_MS: u64 = 8_640_000_000_000_000;

impl Session {
    /// A new 4×4 game, with its two opening tiles.
    pub fn new(seed: u64) -> Session {
        Session::of_size(Size::STANDARD, seed)
    }

    /// A new game of any size.
    pub fn of_size(size: Size, seed: u64) -> Session {
        Session::begin(Game::of_size(size, seed), Origin::New, &[])
    }

    /// A game from a typed board.
    pub fn from_board(board: Grid, seed: u64) -> Session {
        Session::begin(Game::from_grid(board, seed), Origin::Board, &[])
    }

    /// A game from a file. The same game always gets the same id, whatever its format.
    pub fn import(record: &Record<Grid>) -> Result<Session, RecordError> {
        let mut session = Session::begin(replay(record)?, Origin::Import, &record.times_ms);
        let stored = &mut session.stored;
        stored.id = format!("{}{}", identity::IMPORTED, identity::fingerprint(record));
        stored.player = record.player.clone();
        stored.aids =
            Aid::ALL.into_iter().filter(|aid| record.aids.iter().any(|name| name == aid.name())).collect();
        stored.updated = record.date_ms.filter(|&date| date <= LAST_DATE_MS).unwrap_or(stored.updated);
        Ok(session)
    }

    /// A new game that shares this one's first moves; `None` if no move would be legal in it.
    pub fn branch(&self, moves: usize) -> Option<Session> {
        let game =
            replay(&self.record_of(moves.min(self.turns.len()))).ok().filter(|game| !game.is_over())?;
        let origin = if self.stored.origin == Origin::Import { Origin::Import } else { Origin::Board };
        Some(Session::begin(game, origin, &self.times_ms))
    }

    /// Opens what [`Session::stored`], [`Session::turns`] and [`Session::times_ms`] gave, or gives
    /// `None` if those do not fit together.
    pub fn restore(stored: Overview, turns: Vec<Turn>, times_ms: Vec<Option<u32>>) -> Option<Session> {
        let is_sound = stored.version == overview::VERSION
            && stored.moves <= stored.length
            && [turns.len(), times_ms.len()] == [stored.length; 2]
            && stored.seed.as_ref().is_none_or(|seed| seed.parse::<u64>().is_ok());
        let (game, bests) = (Game::from_grid(stored.start, 0), Bests::default());
        let mut session =
            is_sound.then_some(Session { game, turns, times_ms, stored, bests, is_celebrating: false })?;
        session.game = replay(&session.record_of(session.turns.len())).ok()?;

        let Overview { moves, board, score, .. } = session.stored;
        // Earlier releases let undo reopen a finished game. Its ending is sealed all the same.
        let is_finished = session.game.is_over();
        stand(&mut session.stored, &session.game);
        while session.game.moves() > moves {
            session.game.undo();
        }
        if !is_finished {
            stand(&mut session.stored, &session.game);
        }
        session.note_score();
        (session.game.board() == board && session.game.score() == score).then_some(session)
    }

    /// The game as it is to be stored and listed.
    pub fn stored(&self) -> &Overview {
        &self.stored
    }

    /// Every turn kept, with those that were undone.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The time taken for each of [`Session::turns`], where it is known.
    pub fn times_ms(&self) -> &[Option<u32>] {
        &self.times_ms
    }

    /// The stored game as a record, with its times, its date and its help.
    pub fn record(&self) -> Record<Grid> {
        self.record_of(self.stored.moves)
    }

    /// A number that two games share if they have the same start and the same turns.
    pub fn fingerprint(&self) -> u64 {
        identity::fingerprint(&self.record())
    }

    pub(super) fn begin(game: Game<Grid>, origin: Origin, times_ms: &[Option<u32>]) -> Session {
        let Record { start, turns, seed, start_score, .. } = game.record();
        let times_ms: Vec<_> = (0..turns.len()).map(|turn| times_ms.get(turn).copied().flatten()).collect();
        let stored = Overview {
            version: overview::VERSION,
            id: identity::fresh_id(&[game.seed(), game.moves() as u64].map(u64::to_le_bytes).concat()),
            origin,
            seed: seed.map(|seed| seed.to_string()),
            player: None,
            start,
            start_score,
            length: turns.len(),
            moves: turns.len(),
            board: game.board(),
            score: game.score(),
            over: game.is_over(),
            celebrated: game.is_won(),
            aids: Vec::new(),
            previous: None,
            played_ms: total(&times_ms),
            updated: identity::now_ms(),
        };
        let mut session =
            Session { game, turns, times_ms, stored, bests: Bests::default(), is_celebrating: false };
        session.note_score();
        session
    }

    pub(super) fn record_of(&self, moves: usize) -> Record<Grid> {
        let (stored, times_ms) = (&self.stored, &self.times_ms[..moves]);
        Record {
            seed: stored.seed.as_ref().and_then(|seed| seed.parse().ok()),
            start_score: stored.start_score,
            times_ms: if times_ms.iter().any(Option::is_some) { times_ms.to_vec() } else { Vec::new() },
            player: stored.player.clone(),
            date_ms: Some(stored.updated),
            aids: stored.aids.iter().map(|aid| aid.name().into()).collect(),
            ..Record::plain(stored.start, self.turns[..moves].to_vec())
        }
    }
}

/// Where no seed gave a game's tiles, further ones come from its start, which a reload does not change.
fn replay(record: &Record<Grid>) -> Result<Game<Grid>, RecordError> {
    Game::from_record(record, record.start.fingerprint())
}
