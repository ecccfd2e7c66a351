//! The text of the terminal's saves: a header, a game record, then a line for each later step.
//!
//! Saving a move adds one line, so it costs the same however long the game is.

use serde::{Deserialize, Serialize};

use super::{Aid, Bests, Origin, Overview, Session};
use crate::{Direction, Game, Grid, Record};

const FORMAT: &str = "tilemax-save";
const VERSION: u64 = 2;
const LONGEST_LINE: usize = "l18 4294967295".len();

/// Something that is done to a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The player's move, after so many milliseconds if that is known.
    Play(Direction, Option<u32>),
    AutoPlay(Direction),
    Undo,
    Redo,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JournalError {
    Newer,
    Unreadable,
}

pub struct Replayed {
    pub session: Session,
    /// Whether a damaged line cut the game short.
    pub is_damaged: bool,
}

#[derive(Serialize, Deserialize)]
struct Header<T> {
    format: String,
    version: u64,
    /// Version 1 has other fields in its place.
    session: Option<T>,
}

impl Step {
    /// Takes the step, and gives its line if it did anything.
    pub fn take(self, session: &mut Session) -> Option<String> {
        let has_effect = match self {
            Step::Play(direction, time) => session.play(direction, time),
            Step::AutoPlay(direction) => session.auto_play(direction),
            Step::Undo => session.undo(),
            Step::Redo => session.redo(),
            Step::Hint => session.mark(Aid::Hint),
        };
        has_effect.then(|| self.line(session.game()))
    }

    /// The game decides the new tile. Its cell is written so that a changed line is noticed.
    fn line(self, after: &Game<Grid>) -> String {
        let cell = after.history().next_back().map_or(0, |(_, turn)| turn.spawn.cell);
        match self {
            Step::Play(direction, None) => format!("{}{cell:x}", direction.letter()),
            Step::Play(direction, Some(time)) => format!("{}{cell:x} {time}", direction.letter()),
            Step::AutoPlay(direction) => format!("{}{cell:x} auto", direction.letter()),
            Step::Undo => "undo".into(),
            Step::Redo => "redo".into(),
            Step::Hint => "hint".into(),
        }
    }

    fn of(line: &str) -> Option<Step> {
        let direction = Direction::ALL.into_iter().find(|direction| line.starts_with(direction.letter()));
        Some(match (line, line.split_once(' ')) {
            ("undo", _) => Step::Undo,
            ("redo", _) => Step::Redo,
            ("hint", _) => Step::Hint,
            (_, None) => Step::Play(direction?, None),
            (_, Some((_, "auto"))) => Step::AutoPlay(direction?),
            (_, Some((_, time))) => Step::Play(direction?, Some(time.parse().ok()?)),
        })
    }
}

/// The whole game, with its undone turns, for the lines of further steps to follow.
pub fn opening(session: &Session) -> String {
    let header = Header { format: FORMAT.into(), version: VERSION, session: Some(session.stored()) };
    let header = serde_json::to_string(&header).expect("strings and numbers always serialise");
    format!("{header}\n{}\n", session.record_of(session.turns.len()).to_json())
}

/// Whether a text begins as a save does, in any version.
pub fn is_journal(text: &str) -> bool {
    lines(text).next().is_some_and(|header| version(header).is_some())
}

/// Reads a save. Lines have no dates, so `written_ms` says when the last was added, if that is known.
pub fn read(text: &str, written_ms: Option<u64>) -> Result<Replayed, JournalError> {
    let mut lines = lines(text);
    let header = lines.next().unwrap_or_default();
    let read = match version(header) {
        Some(1) => read_version_1,
        Some(VERSION) => read_version_2,
        Some(VERSION..) => return Err(JournalError::Newer),
        _ => return Err(JournalError::Unreadable),
    };
    let record =
        Record::from_sized_json(lines.next().unwrap_or_default()).map_err(|_| JournalError::Unreadable)?;
    let steps: Vec<&str> = lines.collect();
    let (mut session, taken) = read(header, &record, &steps).ok_or(JournalError::Unreadable)?;
    let date = if taken == 0 { record.date_ms.or(written_ms) } else { written_ms.or(record.date_ms) };
    session.stored.updated = date.unwrap_or(session.stored.updated);
    // A last line with no end was being written when the program stopped, and was never shown.
    let is_damaged = steps.get(taken).is_some_and(|line| line.ends_with('\n') || line.len() > LONGEST_LINE);
    Ok(Replayed { session, is_damaged })
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_start_matches('\u{feff}').split_inclusive('\n').filter(|line| !line.trim().is_empty())
}

fn version(header: &str) -> Option<u64> {
    let header: Header<serde::de::IgnoredAny> = serde_json::from_str(header).ok()?;
    (header.format == FORMAT).then_some(header.version)
}

/// Gives the session, and the number of steps before the first that does not fit it.
fn read_version_2(header: &str, record: &Record<Grid>, steps: &[&str]) -> Option<(Session, usize)> {
    let stored = serde_json::from_str::<Header<Overview>>(header).ok()?.session?;
    let times_ms = record.timed_turns().map(|(_, time)| time).collect();
    let opening = Session::restore(stored, record.turns.clone(), times_ms)?;
    let follow = |steps: &[&str]| {
        let mut session = opening.clone();
        let fits = |line: &&&str| {
            let taken = Step::of(line.trim()).and_then(|step| step.take(&mut session));
            session.keep_going();
            taken.is_some_and(|taken| taken == line.trim())
        };
        let taken = steps.iter().take_while(fits).count();
        (session, taken)
    };
    // A step that does not fit may have changed the session all the same, and undo would mark it.
    let (session, taken) = follow(steps);
    Some(if taken == steps.len() { (session, taken) } else { follow(&steps[..taken]) })
}

/// Version 1 kept no undone moves, and counted only auto-play's standing moves as help.
fn read_version_1(header: &str, record: &Record<Grid>, steps: &[&str]) -> Option<(Session, usize)> {
    #[derive(Deserialize)]
    struct Header {
        seed: String,
        given_start: bool,
        auto_play_after: Option<usize>,
    }
    let Header { seed, given_start, mut auto_play_after } = serde_json::from_str(header).ok()?;
    let mut game = Game::from_record(record, seed.parse().ok()?).ok()?;
    let mut times_ms: Vec<_> = record.timed_turns().map(|(_, time)| time).collect();
    let mut bests = Bests::default();
    let mut take = |line: &str| {
        let best =
            if given_start || auto_play_after.is_some() { &mut bests.aided } else { &mut bests.unaided };
        *best = game.score().max(*best);
        let step = Step::of(line)?;
        let (direction, time) = match step {
            Step::Play(direction, time) => (direction, time),
            Step::AutoPlay(direction) => (direction, None),
            Step::Undo => {
                times_ms.pop();
                auto_play_after.take_if(|&mut moves| moves >= times_ms.len());
                return game.undo().map(drop);
            }
            Step::Redo | Step::Hint => return None,
        };
        game.play(direction)?;
        if step.line(&game) != line {
            game.undo();
            return None;
        }
        auto_play_after = auto_play_after.or((step == Step::AutoPlay(direction)).then_some(times_ms.len()));
        times_ms.push(time);
        Some(())
    };
    let taken = steps.iter().map_while(|line| take(line.trim())).count();

    let mut session = Session::begin(game, if given_start { Origin::Board } else { Origin::New }, &times_ms);
    session.stored.aids.extend(auto_play_after.map(|_| Aid::Autoplay));
    session.stored.player =
        auto_play_after.map(|moves| format!("auto-play from move {}", moves.saturating_add(1)));
    session.bests = bests;
    session.note_score();
    Some((session, taken))
}
