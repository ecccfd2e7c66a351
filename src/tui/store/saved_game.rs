//! A game in progress and its file, kept in step.

use std::fs::{self, File};
use std::io::Write;

use anyhow::Result;
use tilemax_engine::catalogue::Words;
use tilemax_engine::session::Session;
use tilemax_engine::session::journal::Step;
use tilemax_engine::{Language, say};
use tilemax_train::{Existing, write_file};

use super::Store;
use crate::error::cause;

pub struct SavedGame {
    store: Store,
    name: String,
    session: Session,
    /// Keeps other copies of the program away from this game.
    lock: Option<File>,
    /// The file to add lines to, or why it lacks part of the game and must be written afresh.
    file: Result<File>,
    unwritten: String,
    /// Whether nothing has changed since the last [`SavedGame::settle`].
    is_settled: bool,
}

/// A game that has given way to another.
pub struct Retired {
    pub(super) name: String,
    pub session: Session,
}

/// A game that the data folder would not take.
#[derive(Debug)]
pub struct Unsaved {
    record: String,
    cause: Words,
}

impl SavedGame {
    /// Writes the game in full, which also clears its file of a torn last line.
    pub(super) fn new(store: Store, name: String, session: Session, mut lock: Option<File>) -> SavedGame {
        let file = store.write_game(&name, &session, &mut lock);
        SavedGame { store, name, session, lock, file, unwritten: String::new(), is_settled: false }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Takes a step, and gives whether it did anything.
    ///
    /// A step that leads out of a sealed game retires that game, and fails if it cannot be stored.
    pub fn take(&mut self, step: Step) -> Result<bool> {
        if !self.session.is_sealed() {
            let Some(line) = step.take(&mut self.session) else { return Ok(false) };
            self.unwritten.extend([&line, "\n"]);
            self.is_settled = false;
            return Ok(true);
        }
        let mut next = self.session.clone();
        let has_effect = step.take(&mut next).is_some();
        if next.stored().id == self.session.stored().id {
            self.session = next;
            return Ok(has_effect);
        }
        // An import is still in the file that it came from.
        if self.session.is_import() {
            self.remove();
        } else {
            self.retire()?;
        }
        *self = self.store.start(next);
        Ok(has_effect)
    }

    pub fn keep_going(&mut self) {
        self.session.keep_going();
    }

    /// Writes the latest moves, after which no kill can lose them.
    pub fn save(&mut self) {
        if let Ok(file) = &mut self.file
            && let Err(error) = file.write_all(self.unwritten.as_bytes())
        {
            self.file = Err(error.into());
        }
        self.unwritten.clear();
    }

    /// Does what is too slow for every move: waits for the disk, tries again after a failure, and
    /// files the record of a game that is over.
    pub fn settle(&mut self) {
        self.save();
        if self.is_settled {
            return;
        }
        if !self.file.as_ref().is_ok_and(|file| file.sync_data().is_ok()) {
            self.file = self.store.write_game(&self.name, &self.session, &mut self.lock);
        }
        // The save still holds the game, so a failure to file it needs no warning.
        self.is_settled = self.file.is_ok() && (!self.session.stored().over || self.file_record().is_ok());
    }

    /// Why the latest moves are not on disk, if they are not.
    pub fn failure(&self) -> Option<Words> {
        self.file.as_ref().err().map(cause)
    }

    /// Moves the game from those in progress to the past ones. After an error it is still in progress.
    pub fn retire(&mut self) -> Result<Retired> {
        if self.session.stored().moves > 0 {
            self.file_record()?;
        }
        self.remove();
        Ok(Retired { name: self.name.clone(), session: self.session.clone() })
    }

    /// Removes a game with no moves, so that it is not resumed ahead of a real one.
    pub fn discard_if_untouched(&self) {
        if self.session.turns().is_empty() && self.store.saved_names().iter().any(|name| *name != self.name) {
            self.remove();
        }
    }

    /// Puts the game away, to be resumed.
    pub fn close(mut self) -> Result<(), Unsaved> {
        self.settle();
        self.discard_if_untouched();
        match self.failure().filter(|_| self.session.stored().moves > 0) {
            Some(cause) => Err(Unsaved { record: self.session.record().to_json(), cause }),
            None => Ok(()),
        }
    }

    fn file_record(&self) -> Result<()> {
        self.store.file_record(&self.name, &self.session)
    }

    fn remove(&self) {
        // At worst a file stays, and its game is offered again.
        let _ = fs::remove_file(self.store.save_path(&self.name))
            .and_then(|()| fs::remove_file(self.store.lock_path(&self.name)));
    }
}

impl Unsaved {
    /// Puts the game in the temporary folder, or failing that in the message that this gives.
    pub fn rescue(&self, language: Language) -> Words {
        let Unsaved { record, cause } = self;
        let path = std::env::temp_dir().join(format!("tilemax-{}.json", super::new_name()));
        let message = match write_file(&path, record.as_bytes(), Existing::Keep) {
            Ok(()) => say!(language, rescued_to_file(cause, path)),
            Err(_) => say!(language, rescued_as_line(cause, record)),
        };
        // The game may have been switched to another language than the command's.
        Words::new(|_| message.clone())
    }
}
