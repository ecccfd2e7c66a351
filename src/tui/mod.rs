//! The game in the terminal.
//!
//! [`app`] holds the state and [`view`] draws it. [`store`] keeps it on disk, and [`terminal`] and
//! [`events`] are all that touch the terminal itself.

mod app;
mod autopilot;
mod events;
mod hinting;
mod keys;
mod review;
mod store;
mod task;
mod terminal;
mod view;

use std::io;
use std::time::{Duration, Instant};

use anyhow::Result;
use tilemax_engine::session::Session;
use tilemax_engine::{Language, PlayerSettings};

use self::app::App;
use self::events::{Event, Events};
use self::keys::Key;
use self::store::Store;
use self::terminal::Terminal;
pub use self::terminal::is_dumb;
pub use self::view::InlineBoard;
use self::view::Palette;
use crate::error;

const FRAME: Duration = Duration::from_millis(16);
/// How long the player must pause before the slower kind of saving is done.
const PAUSE: Duration = Duration::from_secs(1);

/// What the command line chose.
pub struct Setup {
    /// A game to play in place of the saved one.
    pub session: Option<Session>,
    pub hinter: PlayerSettings,
    pub pilot: PlayerSettings,
    /// A language that overrides the one chosen in the game.
    pub language: Option<Language>,
    pub system_language: Language,
}

/// Plays until the player or a signal says to stop.
pub fn run(setup: Setup) -> Result<()> {
    let events = Events::new()?;
    let mut app = App::new(Store::open()?, setup);
    let ending = Terminal::enter().and_then(|mut terminal| play(&mut app, &mut terminal, &events));
    let language = app.language;
    let saved = app.close().map_err(|unsaved| unsaved.rescue(language).into());
    if let Some(signal) = ending.as_ref().ok().copied().flatten() {
        if let Err(error) = &saved {
            error::report(error, language);
        }
        events::die_of(signal);
    }
    saved.and(ending.map(drop).map_err(Into::into))
}

/// The main loop. It gives the signal that ended it, if one did.
fn play(app: &mut App, terminal: &mut Terminal, events: &Events) -> io::Result<Option<i32>> {
    let palette = Palette::detect();
    events.read_keyboard();
    while !app.has_quit {
        let started = Instant::now();
        app.advance(started + FRAME);
        // Saving comes first, so that no move is ever shown and then lost.
        app.saved.save();
        terminal.draw(|frame| view::draw(frame, app, palette))?;

        let is_busy = app.is_busy();
        let first = events.wait(if is_busy { FRAME.saturating_sub(started.elapsed()) } else { PAUSE });
        if first.is_none() && !is_busy {
            app.settle();
        }
        for event in first.into_iter().chain(events.waiting()) {
            match event {
                Event::Key(Key::Suspend) => terminal.suspend()?,
                Event::Key(Key::Redraw) | Event::Resized => terminal.repaint()?,
                Event::Key(key) if !app.has_quit => app.press(key),
                Event::Key(_) => {}
                Event::Signal(signal) => return Ok(Some(signal)),
                Event::Closed => return Ok(None),
            }
        }
    }
    Ok(None)
}
