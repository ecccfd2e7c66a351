//! What practice has come to, which several copies of the program may add to at once.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use tilemax_engine::catalogue::Words;
use tilemax_engine::practice::{Card, Lesson, Rating, StoredDrill};
use tilemax_train::write_atomically;

use super::format::Format;
use super::{Fault, SetAside, Store, open_lock, read_text};
use crate::error::cause;

const FORMAT: Format = Format { name: "tilemax-practice", version: 1 };

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub rating: Rating,
    pub solved: u64,
    pub tried: u64,
    /// The player's own mistakes, each under its key.
    pub cards: BTreeMap<String, Card>,
    /// The steps of the path that have been passed.
    pub passed: Vec<Lesson>,
    /// A drill that was left unfinished.
    pub drill: Option<StoredDrill>,
}

type Change = Box<dyn Fn(&mut Progress)>;

/// The progress on disk. A change is made to the file as it is then, so that another copy's are kept.
pub struct SavedProgress {
    store: Store,
    now: Progress,
    unsaved: Vec<Change>,
    failure: Option<Words>,
}

impl SavedProgress {
    pub fn open(store: Store, set_aside: &mut Vec<SetAside>) -> SavedProgress {
        let mut saved = SavedProgress { store, now: Progress::default(), unsaved: Vec::new(), failure: None };
        match saved.read() {
            Ok(progress) => saved.now = progress,
            Err(error) => set_aside.push(saved.store.set_aside(&saved.path(), Fault::of(&error))),
        }
        saved
    }

    pub fn now(&self) -> &Progress {
        &self.now
    }

    /// Why the last changes are not on disk, if they are not.
    pub fn failure(&self) -> Option<&Words> {
        self.failure.as_ref()
    }

    pub fn change(&mut self, change: impl Fn(&mut Progress) + 'static) {
        change(&mut self.now);
        self.unsaved.push(Box::new(change));
        self.save();
    }

    /// Adds the mistakes that are not there yet.
    pub fn add_cards(&mut self, cards: Vec<Card>) {
        if cards.iter().any(|card| !self.now.cards.contains_key(&card.key())) {
            self.change(move |progress| {
                cards.iter().for_each(|card| _ = progress.cards.entry(card.key()).or_insert(card.clone()));
            });
        }
    }

    /// Writes any changes that are waiting.
    pub fn save(&mut self) {
        if !self.unsaved.is_empty() {
            self.failure = self.write().err().map(|error| cause(&error));
        }
    }

    fn write(&mut self) -> Result<()> {
        let lock = open_lock(&self.path().with_extension("lock"))?;
        lock.lock()?;
        let mut progress = self.read()?;
        self.unsaved.iter().for_each(|change| change(&mut progress));
        write_atomically(&self.path(), FORMAT.write(&progress).as_bytes())?;
        (self.now, self.unsaved) = (progress, Vec::new());
        Ok(())
    }

    fn read(&self) -> Result<Progress> {
        let path = self.path();
        if path.exists() { FORMAT.read(&read_text(&path)?) } else { Ok(Progress::default()) }
    }

    fn path(&self) -> PathBuf {
        self.store.root.join("practice.json")
    }
}
