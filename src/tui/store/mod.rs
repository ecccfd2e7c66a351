//! The data folder, which several copies of the game may share.
//!
//! Each game in progress has a file of its own, and belongs to the copy that holds its lock.

mod format;
mod practice;
mod preferences;
mod saved_game;

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail};
use tilemax_engine::session::Session;
use tilemax_engine::session::journal::{self, JournalError};
use tilemax_engine::{Record, Size, decode_text, words};
use tilemax_train::write_atomically;

pub use self::practice::SavedProgress;
pub use self::preferences::Preferences;
pub use self::saved_game::{Retired, SavedGame, Unsaved};

/// The longest game takes about a fiftieth of this.
const MAX_BYTES: u64 = 64 << 20;
/// How the name of an imported game starts.
const IMPORT: &str = "import-";

#[derive(Clone)]
pub struct Store {
    root: PathBuf,
}

/// A file that could not be used.
#[derive(Debug)]
pub struct SetAside {
    /// Where it is now.
    pub path: PathBuf,
    pub fault: Fault,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Newer,
    Unreadable,
    /// The game was recovered up to the damage.
    DamagedAfter {
        moves: usize,
    },
}

impl Store {
    pub fn open() -> Result<Store> {
        let folder = dirs::data_local_dir().context(words!(no_home_folder))?;
        Ok(Store { root: folder.join("tilemax") })
    }

    pub fn start(&self, session: Session) -> SavedGame {
        // An import is named by its moves, so a second one takes the place of the first.
        let name =
            if session.is_import() { format!("{IMPORT}{}", session.fingerprint()) } else { new_name() };
        self.start_as(name, session)
    }

    /// Takes back [`SavedGame::retire`].
    pub fn bring_back(&self, Retired { name, session }: Retired) -> SavedGame {
        let record = self.record_path(&name);
        let game = self.start_as(name, session);
        if game.failure().is_none() && !game.session().stored().over {
            // At worst the game is among the past ones too.
            let _ = fs::remove_file(record);
        }
        game
    }

    fn start_as(&self, name: String, session: Session) -> SavedGame {
        match self.claim(&name) {
            Ok(Some(lock)) => SavedGame::new(self.clone(), name, session, Some(lock)),
            Ok(None) => SavedGame::new(self.clone(), new_name(), session, None),
            Err(_) => SavedGame::new(self.clone(), name, session, None),
        }
    }

    /// The game saved last, of those that have this size and that no copy of the program has open; or a new one.
    pub fn resume_or_start(&self, size: Option<Size>, set_aside: &mut Vec<SetAside>) -> SavedGame {
        // A file that cannot be read is resumed all the same, which sets it aside.
        let fits = |name: &String| {
            let size_of = |name| Some(read_game(&self.save_path(name)).ok()?.session.game().board().size());
            size.is_none_or(|size| size_of(name).is_none_or(|its_size| its_size == size))
        };
        let latest =
            self.saved_names().into_iter().rev().filter(fits).find_map(|name| self.resume(name, set_aside));
        latest.unwrap_or_else(|| self.start(Session::of_size(size.unwrap_or_default(), fastrand::u64(..))))
    }

    /// The game that has waited longest. Resuming saves it, so repeated calls visit every game.
    pub fn resume_oldest(&self, set_aside: &mut Vec<SetAside>) -> Option<SavedGame> {
        self.saved_names().into_iter().find_map(|name| self.resume(name, set_aside))
    }

    /// Whether there is a saved game that no copy of the program has open.
    pub fn has_waiting_game(&self) -> bool {
        self.saved_names().iter().any(|name| matches!(self.claim(name), Ok(Some(_))))
    }

    /// The latest 4×4 games that were played here, the latest first. One that cannot be read is left out.
    pub fn own_games(&self) -> Vec<Record> {
        const MOST: usize = 30;

        let files = fs::read_dir(self.past_games()).into_iter().flatten().flatten();
        let is_own = |file: &fs::DirEntry| !file.file_name().to_string_lossy().starts_with(IMPORT);
        let mut paths: Vec<PathBuf> = files.filter(is_own).map(|file| file.path()).collect();
        paths.sort();
        let read = |path: &PathBuf| Record::from_json(&read_text(path).ok()?).ok();
        paths.iter().rev().take(MOST).filter_map(read).collect()
    }

    pub fn preferences(&self, set_aside: &mut Vec<SetAside>) -> Preferences {
        self.read_preferences().unwrap_or_else(|error| {
            set_aside.push(self.set_aside(&self.preferences_path(), Fault::of(&error)));
            Preferences::default()
        })
    }

    /// Stores the preferences, after raising their best scores to any that another copy has stored.
    pub fn store_preferences(&self, ours: &mut Preferences) -> Result<()> {
        let (path, lock) = (self.preferences_path(), open_lock(&self.root.join("preferences.lock"))?);
        lock.lock()?;
        let stored = self.read_preferences()?;
        Size::ALL.into_iter().for_each(|size| ours.raise_bests(size, stored.bests(size)));
        write_atomically(&path, ours.to_json().as_bytes())
    }

    fn read_preferences(&self) -> Result<Preferences> {
        let path = self.preferences_path();
        if path.exists() { Preferences::from_json(&read_text(&path)?) } else { Ok(Preferences::default()) }
    }

    fn resume(&self, name: String, set_aside: &mut Vec<SetAside>) -> Option<SavedGame> {
        let path = self.save_path(&name);
        let lock = self.claim(&name).transpose()?.ok();
        // Another copy may have retired the game since it was listed.
        let replayed = path.exists().then(|| read_game(&path))?;
        let session = match replayed {
            Ok(journal::Replayed { session, is_damaged: false }) => session,
            Ok(journal::Replayed { session, is_damaged: true }) => {
                set_aside.push(self.set_aside(&path, Fault::DamagedAfter { moves: session.game().moves() }));
                return Some(self.start(session));
            }
            Err(error) => {
                set_aside.push(self.set_aside(&path, Fault::of(&error)));
                return None;
            }
        };
        // Without its lock the file is not ours to change, so play goes on in a copy.
        let name = if lock.is_some() { name } else { new_name() };
        Some(SavedGame::new(self.clone(), name, session, lock))
    }

    /// Replaces a game's file, taking its lock if that is not held yet, and opens it to add lines.
    fn write_game(&self, name: &str, session: &Session, lock: &mut Option<File>) -> Result<File> {
        if lock.is_none() {
            *lock = Some(self.claim(name)?.context(words!(open_elsewhere))?);
        }
        let path = self.save_path(name);
        write_atomically(&path, journal::opening(session).as_bytes())?;
        Ok(File::options().append(true).open(path)?)
    }

    /// Puts a game's record among the past games, unless it is sealed and there already.
    fn file_record(&self, name: &str, session: &Session) -> Result<()> {
        let (record, path) = (session.record(), self.record_path(name));
        let holds_it = |path: &Path| {
            let past = read_text(path).and_then(|text| Ok(Record::from_sized_json(&text)?));
            past.is_ok_and(|past| past.start == record.start && past.turns == record.turns)
        };
        fs::create_dir_all(self.past_games())?;
        let is_filed = match session.is_import() {
            true => fs::read_dir(self.past_games())?.flatten().any(|file| holds_it(&file.path())),
            false => session.is_sealed() && holds_it(&path),
        };
        if is_filed { Ok(()) } else { write_atomically(&path, (record.to_json() + "\n").as_bytes()) }
    }

    /// A game's lock, or `None` if it is held. The system frees it however its holder ends.
    fn claim(&self, name: &str) -> io::Result<Option<File>> {
        let lock = open_lock(&self.lock_path(name))?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn set_aside(&self, path: &Path, fault: Fault) -> SetAside {
        let folder = self.root.join("set-aside");
        let aside = folder.join(new_name()).with_extension(path.extension().unwrap_or_default());
        let moved = fs::create_dir_all(folder).and_then(|()| fs::rename(path, &aside));
        SetAside { path: if moved.is_ok() { aside } else { path.into() }, fault }
    }

    /// The games in progress, with the one saved last at the end.
    fn saved_names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.saves()).into_iter().flatten().flatten();
        let mut saves: Vec<(SystemTime, String)> = entries
            .filter_map(|entry| {
                let name = entry.file_name().to_str()?.strip_suffix(".save")?.to_owned();
                Some((entry.metadata().ok()?.modified().ok()?, name))
            })
            .collect();
        saves.sort();
        saves.into_iter().map(|(_, name)| name).collect()
    }

    fn saves(&self) -> PathBuf {
        self.root.join("playing")
    }

    fn save_path(&self, name: &str) -> PathBuf {
        self.saves().join(format!("{name}.save"))
    }

    fn lock_path(&self, name: &str) -> PathBuf {
        self.saves().join(format!("{name}.lock"))
    }

    fn past_games(&self) -> PathBuf {
        self.root.join("games")
    }

    fn record_path(&self, name: &str) -> PathBuf {
        self.past_games().join(format!("{name}.json"))
    }

    fn preferences_path(&self) -> PathBuf {
        self.root.join("preferences.json")
    }
}

impl Fault {
    fn of(error: &anyhow::Error) -> Fault {
        let is_newer = error.is::<format::Newer>() || error.downcast_ref() == Some(&JournalError::Newer);
        if is_newer { Fault::Newer } else { Fault::Unreadable }
    }
}

/// A name that no other file has, and that sorts by time.
fn new_name() -> String {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    format!("{seconds}-{:08x}", fastrand::u32(..))
}

fn open_lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::options().create(true).write(true).truncate(false).open(path)
}

fn read_game(path: &Path) -> Result<journal::Replayed> {
    let written = fs::metadata(path)?.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    Ok(journal::read(&read_text(path)?, written.map(|time| time.as_millis() as u64))?)
}

/// Bytes that are not text spoil only their own line.
fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    if File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)? as u64 == MAX_BYTES {
        bail!("the file is too large");
    }
    Ok(decode_text(&bytes))
}
