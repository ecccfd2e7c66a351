//! A game as a person plays it: undo and redo, the win banner, help, best scores and time played.
//!
//! The site and the terminal both show a [`Session`], so they have the same rules.
//!
//! ```
//! use tilemax_engine::session::{BestKind, Session};
//!
//! let mut session = Session::new(7);
//! let direction = session.game().board().legal_moves().next().unwrap();
//! session.play(direction, Some(1200));
//! assert!(session.help_costs());
//! assert!(session.undo() && session.redo());
//! assert_eq!(session.overview().best_kind(), Some(BestKind::Aided));
//! assert_eq!(session.overview().played_ms, 1200);
//! ```

mod daily;
mod identity;
#[doc(hidden)]
pub mod journal;
mod overview;
mod storing;

pub use daily::{Day, Streak};
pub use overview::{Aid, BestKind, Bests, Origin, Overview, Totals};

use crate::{Direction, Game, Grid, RecordError, Turn};

/// A longer wait is a break, not thought.
const LONGEST_THOUGHT_MS: u32 = 120_000;

/// One game, with the turns undone and the help taken.
///
/// A finished or imported game never changes. Undo and redo only look through it, and the first
/// move that leaves its path turns the session into a new game, with another id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    /// The position on show.
    game: Game<Grid>,
    /// Every turn kept. Those past the game's moves can be redone.
    turns: Vec<Turn>,
    times_ms: Vec<Option<u32>>,
    /// The game as it is stored, which stays at the last turn once it is sealed.
    stored: Overview,
    bests: Bests,
    is_celebrating: bool,
}

impl Session {
    /// The position on show.
    pub fn game(&self) -> &Game<Grid> {
        &self.game
    }

    /// The game as it is on show. It differs from [`Session::stored`] only while it looks back.
    pub fn overview(&self) -> Overview {
        let mut overview = self.stored.clone();
        stand(&mut overview, &self.game);
        overview
    }

    /// The highest scores that the game has had since it was opened. Undo does not lower them.
    pub fn bests(&self) -> Bests {
        self.bests
    }

    /// Makes the player's move, after so much thought. Gives whether the move was made, which it is
    /// not if it is illegal or the win banner is up.
    pub fn play(&mut self, direction: Direction, thought_ms: Option<u32>) -> bool {
        let time = thought_ms.filter(|&time| time < LONGEST_THOUGHT_MS);
        !self.is_celebrating && self.make_move(direction, time, None)
    }

    /// Makes a bot's move, which the win banner does not hold. Gives whether it was legal.
    pub fn auto_play(&mut self, direction: Direction) -> bool {
        self.make_move(direction, None, Some(Aid::Autoplay))
    }

    /// Adds turns that a bot played elsewhere from this position, up to the first that does not fit.
    pub fn auto_turns(&mut self, turns: &[Turn]) -> Result<(), RecordError> {
        let first = self.game.moves();
        let fit = self.game.replay(turns);
        self.keep(&turns[..self.game.moves() - first], None, Some(Aid::Autoplay));
        fit
    }

    /// Takes back a move, and gives whether there was one.
    pub fn undo(&mut self) -> bool {
        let was_undone = self.game.undo().is_some();
        if was_undone {
            self.is_celebrating = false;
            self.update(Some(Aid::Undo));
        }
        was_undone
    }

    /// Repeats the move that was undone last, and gives whether there was one.
    pub fn redo(&mut self) -> bool {
        let was_redone = self.repeat_turn().is_some();
        if was_redone {
            self.update(None);
        }
        was_redone
    }

    /// Notes help that the game has had, and gives whether that changed it.
    pub fn mark(&mut self, aid: Aid) -> bool {
        let is_new = !self.is_sealed() && !self.stored.aids.contains(&aid);
        if is_new {
            self.update(Some(aid));
        }
        is_new
    }

    /// Whether help would make the game aided. While it would, the player must be told so.
    pub fn help_costs(&self) -> bool {
        !self.is_sealed() && self.stored.best_kind() == Some(BestKind::Unaided)
    }

    /// Whether an earlier position of a finished or imported game is on show.
    pub fn looks_back(&self) -> bool {
        self.game.moves() != self.stored.moves
    }

    /// Whether the win banner is up. It holds play, so that a quick hand cannot miss it.
    pub fn is_celebrating(&self) -> bool {
        self.is_celebrating
    }

    /// Takes the win banner down for good.
    pub fn keep_going(&mut self) {
        self.is_celebrating = false;
    }

    /// The id of the game that undo brings back, until this one has had a move.
    pub fn brings_back(&self) -> Option<&str> {
        self.stored.previous.as_deref().filter(|_| self.turns.is_empty())
    }

    /// The id that the next game should bring back. A second new game must not bury the last real one.
    pub fn id_to_return_to(&self) -> Option<&str> {
        if self.stored.is_untouched() { self.stored.previous.as_deref() } else { Some(&self.stored.id) }
    }

    /// The same session, as the one that replaces the game with this id.
    pub fn after(mut self, previous: Option<&str>) -> Session {
        self.stored.previous = previous.map(Into::into);
        self
    }

    /// Gives the game a new id, for when another window has gone on with the old one.
    pub fn renew(&mut self) {
        self.stored.id = identity::fresh_id(self.stored.id.as_bytes());
    }

    /// Whether the game is finished or imported, and so will never change.
    pub fn is_sealed(&self) -> bool {
        self.stored.over || self.is_import()
    }

    /// Whether the game is just as a file had it, and not one that was played on from there.
    pub fn is_import(&self) -> bool {
        self.stored.id.starts_with(identity::IMPORTED)
    }

    fn repeat_turn(&mut self) -> Option<Turn> {
        let turn = *self.turns.get(self.game.moves())?;
        self.game.replay(&[turn]).expect("the kept turns have been played before");
        Some(turn)
    }

    fn make_move(&mut self, direction: Direction, time: Option<u32>, aid: Option<Aid>) -> bool {
        // A repeated move brings the same tile, even in a game whose tiles no seed gave.
        let turn = match self.turns.get(self.game.moves()) {
            Some(undone) if undone.direction == direction => self.repeat_turn(),
            _ => self.game.play(direction).map(|outcome| Turn { direction, spawn: outcome.spawn }),
        };
        turn.inspect(|&turn| self.keep(&[turn], time, aid)).is_some()
    }

    /// Keeps the turns that the game has just played, in place of any that were undone.
    fn keep(&mut self, turns: &[Turn], time: Option<u32>, aid: Option<Aid>) {
        let first = self.game.moves() - turns.len();
        if turns.is_empty() || self.is_sealed() && self.turns[first..].starts_with(turns) {
            return;
        }
        self.turns.splice(first.., turns.iter().copied());
        self.times_ms.splice(first.., turns.iter().map(|_| time));
        self.stored.played_ms = self.stored.played_ms.saturating_add(time.unwrap_or(0).into());
        if self.is_sealed() {
            self.break_away(first);
        }
        self.is_celebrating = false;
        self.update(aid);
    }

    /// Turns a sealed game into a new one, which shares its first moves.
    fn break_away(&mut self, shared_moves: usize) {
        if shared_moves < self.stored.moves && !self.stored.aids.contains(&Aid::Undo) {
            self.stored.aids.push(Aid::Undo);
        }
        if self.stored.origin == Origin::New {
            self.stored.origin = Origin::Board;
        }
        (self.stored.over, self.stored.played_ms) = (false, total(&self.times_ms));
        self.renew();
    }

    /// Brings the stored game up to the one on show, unless it is sealed.
    fn update(&mut self, aid: Option<Aid>) {
        if self.is_sealed() {
            return;
        }
        let stored = &mut self.stored;
        stand(stored, &self.game);
        (stored.length, stored.updated) = (self.turns.len(), identity::now_ms());
        stored.aids.extend(aid.filter(|aid| !stored.aids.contains(aid)));
        if self.game.is_won() && !stored.celebrated {
            (stored.celebrated, self.is_celebrating) = (true, true);
        }
        self.note_score();
    }

    fn note_score(&mut self) {
        let best = match self.stored.best_kind() {
            Some(BestKind::Unaided) => &mut self.bests.unaided,
            Some(BestKind::Aided) => &mut self.bests.aided,
            None => return,
        };
        *best = self.stored.score.max(*best);
    }
}

/// Moves an overview to a game's position.
fn stand(overview: &mut Overview, game: &Game<Grid>) {
    (overview.moves, overview.board) = (game.moves(), game.board());
    (overview.score, overview.over) = (game.score(), game.is_over());
}

fn total(times_ms: &[Option<u32>]) -> u64 {
    times_ms.iter().flatten().map(|&time| u64::from(time)).sum()
}
