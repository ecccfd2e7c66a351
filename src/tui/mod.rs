//! The game in the terminal.
//!
//! [`app`] or [`practice`] holds the state, and [`view`] draws it. [`store`] keeps it on disk, and
//! [`terminal`] and [`events`] are all that touch the terminal itself.

mod app;
mod autopilot;
mod events;
mod hinting;
mod keys;
mod practice;
mod review;
mod store;
mod task;
mod terminal;
mod view;

use std::io;
use std::time::{Duration, Instant};

use anyhow::Result;
use ratatui::Frame;
use tilemax_engine::session::Session;
use tilemax_engine::{Language, PlayerSettings, Size};

use self::app::App;
use self::events::{Event, Events};
use self::keys::Key;
use self::practice::Practice;
pub use self::practice::{Activity, Choices, PracticeSetup};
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
    /// Without that, the size whose saved game is wanted.
    pub size: Option<Size>,
    pub hinter: PlayerSettings,
    pub pilot: PlayerSettings,
    /// A language that overrides the one chosen in the game.
    pub language: Option<Language>,
    pub system_language: Language,
}

/// What the main loop runs: the game, or practice.
trait Screen {
    /// Does what happens without a key, until `deadline` at the latest.
    fn advance(&mut self, deadline: Instant);
    fn draw(&mut self, frame: &mut Frame, palette: Palette);
    /// Whether the screen will change without a key.
    fn is_busy(&self) -> bool;
    /// Does the saving that is too slow for every move.
    fn settle(&mut self);
    fn press(&mut self, key: Key);
    fn has_quit(&self) -> bool;
    fn language(&self) -> Language;
    /// Saves what is left, or says why it cannot.
    fn close(self) -> Result<()>;
}

impl Screen for App {
    fn advance(&mut self, deadline: Instant) {
        App::advance(self, deadline);
        // Saving comes before drawing, so that no move is ever shown and then lost.
        self.saved.save();
    }

    fn draw(&mut self, frame: &mut Frame, palette: Palette) {
        view::draw(frame, self, palette);
    }

    fn is_busy(&self) -> bool {
        App::is_busy(self)
    }

    fn settle(&mut self) {
        App::settle(self);
    }

    fn press(&mut self, key: Key) {
        App::press(self, key);
    }

    fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn language(&self) -> Language {
        self.language
    }

    fn close(self) -> Result<()> {
        let language = self.language;
        App::close(self).map_err(|unsaved| unsaved.rescue(language).into())
    }
}

/// Plays until the player or a signal says to stop.
pub fn run(setup: Setup) -> Result<()> {
    show(Events::new()?, App::new(Store::open()?, setup))
}

/// The same for practice.
pub fn practise(setup: PracticeSetup) -> Result<()> {
    show(Events::new()?, Practice::new(Store::open()?, setup))
}

fn show(events: Events, mut app: impl Screen) -> Result<()> {
    let ending = Terminal::enter().and_then(|mut terminal| play(&mut app, &mut terminal, &events));
    let language = app.language();
    let saved = app.close();
    if let Some(signal) = ending.as_ref().ok().copied().flatten() {
        if let Err(error) = &saved {
            error::report(error, language);
        }
        events::die_of(signal);
    }
    saved.and(ending.map(drop).map_err(Into::into))
}

/// The main loop. It gives the signal that ended it, if one did.
fn play(app: &mut impl Screen, terminal: &mut Terminal, events: &Events) -> io::Result<Option<i32>> {
    let palette = Palette::detect();
    events.read_keyboard();
    while !app.has_quit() {
        let started = Instant::now();
        app.advance(started + FRAME);
        terminal.draw(|frame| app.draw(frame, palette))?;

        let is_busy = app.is_busy();
        let first = events.wait(if is_busy { FRAME.saturating_sub(started.elapsed()) } else { PAUSE });
        if first.is_none() && !is_busy {
            app.settle();
        }
        for event in first.into_iter().chain(events.waiting()) {
            match event {
                Event::Key(Key::Suspend) => terminal.suspend()?,
                Event::Key(Key::Redraw) | Event::Resized => terminal.repaint()?,
                Event::Key(key) if !app.has_quit() => app.press(key),
                Event::Key(_) => {}
                Event::Signal(signal) => return Ok(Some(signal)),
                Event::Closed => return Ok(None),
            }
        }
    }
    Ok(None)
}
