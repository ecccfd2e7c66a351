//! Practice in the terminal: its state, and what each key does to it.

mod drilling;
mod menu;
mod offer;
mod solving;

use std::time::{Instant, SystemTime, UNIX_EPOCH};

use anyhow::{Result, anyhow};
use ratatui::Frame;
use tilemax_engine::practice::{Card, Deck, Drill, DrillEnding, Lesson};
use tilemax_engine::{Direction, Language, Size, words};

pub use self::drilling::Drilling;
pub use self::menu::{Activity, Choices, Entry};
pub use self::offer::offer;
pub use self::solving::{Solving, Source};
use super::Screen;
use super::app::next_language;
use super::keys::{Key, is_azerty};
use super::store::{Preferences, SavedProgress, SetAside, Store};
use super::view::{self, Palette};

/// What the command line chose.
pub struct PracticeSetup {
    /// What to begin with, in place of the menu.
    pub activity: Option<Activity>,
    pub choices: Choices,
    /// A drill from a board of the player's own, to begin with.
    pub drill: Option<Drill>,
    /// Mistakes to add to the player's own.
    pub cards: Vec<Card>,
    /// The seed of the first puzzle or drill. Each after it takes the next.
    pub seed: u32,
    /// A language that overrides the one chosen in the game.
    pub language: Option<Language>,
    pub system_language: Language,
}

/// What the keys are talking to.
pub enum Stage {
    Menu(Entry),
    Solving(Box<Solving>),
    Drilling(Box<Drilling>),
}

pub struct Practice {
    store: Store,
    pub saved: SavedProgress,
    preferences: Preferences,
    stored_preferences: Preferences,
    pub language: Language,
    pub choices: Choices,
    pub stage: Stage,
    seed: u32,
    /// Files that could not be used, to report before anything else.
    pub set_aside: Vec<SetAside>,
    /// Whether the window has room for a board.
    pub is_visible: bool,
    has_quit: bool,
}

impl Practice {
    pub fn new(store: Store, setup: PracticeSetup) -> Practice {
        let mut set_aside = Vec::new();
        let preferences = store.preferences(&mut set_aside);
        let chosen = preferences.language.as_ref().and_then(|name| name.parse().ok());
        let mut practice = Practice {
            saved: SavedProgress::open(store.clone(), &mut set_aside),
            store,
            stored_preferences: preferences.clone(),
            preferences,
            language: setup.language.or(chosen).unwrap_or(setup.system_language),
            choices: setup.choices,
            stage: Stage::Menu(Entry::Start(Activity::Puzzles)),
            seed: setup.seed,
            set_aside,
            is_visible: true,
            has_quit: false,
        };
        practice.saved.add_cards(setup.cards);
        match (setup.drill, setup.activity) {
            (Some(drill), _) => practice.drill(drill),
            (None, Some(activity)) => practice.start(Entry::Start(activity)),
            (None, None) => practice.stage = Stage::Menu(practice.entries()[0]),
        }
        practice
    }

    pub fn quit_key(&self) -> &'static str {
        if is_azerty(self.preferences.azerty) { "x" } else { "q" }
    }

    /// The menu's lines.
    pub fn entries(&self) -> Vec<Entry> {
        let unfinished = self.saved.now().drill.as_ref().map(|_| Entry::GoOn);
        unfinished.into_iter().chain(Activity::ALL.map(Entry::Start)).collect()
    }

    /// The size of the board on screen.
    pub fn size(&self) -> Size {
        match &self.stage {
            Stage::Solving(solving) => solving.source.size(),
            _ => Size::STANDARD,
        }
    }

    pub fn deck(&self) -> Deck {
        Deck::of(self.saved.now().cards.values(), now())
    }

    /// The step of the path that the player chose, or else the first not passed.
    pub fn lesson(&self) -> Lesson {
        self.choices.lesson.or(Lesson::next(&self.saved.now().passed)).unwrap_or_default()
    }

    fn next_seed(&mut self) -> u32 {
        let next = self.seed.wrapping_add(1);
        std::mem::replace(&mut self.seed, next)
    }

    fn start(&mut self, entry: Entry) {
        let (Choices { size, theme, difficulty, goal, formation, corner, .. }, seed) =
            (self.choices, self.next_seed());
        let progress = self.saved.now();
        let solving = |source| Stage::Solving(Box::new(Solving::start(source)));
        match entry {
            Entry::GoOn => {
                progress.drill.as_ref().map(Drill::resume).into_iter().for_each(|it| self.drill(it))
            }
            Entry::Start(Activity::Puzzles) => {
                self.stage =
                    solving(Source::New { size, theme, difficulty: progress.rating.aim(difficulty), seed });
            }
            Entry::Start(Activity::Mistakes) => {
                let card = Card::next(progress.cards.values(), now()).cloned();
                self.stage = card.map_or(Stage::Menu(entry), |card| solving(Source::Own(card)));
            }
            Entry::Start(Activity::Drill) => {
                self.drill(Drill::new(goal, formation, corner, seed).expect("the goal is one of a drill's"));
            }
            Entry::Start(Activity::Path) => self.drill(Drill::of_lesson(self.lesson(), seed)),
        }
    }

    fn drill(&mut self, drill: Drill) {
        self.stage = Stage::Drilling(Box::new(Drilling::new(drill)));
    }

    fn press_in_menu(&mut self, entry: Entry, key: Key) {
        let (entries, lesson) = (self.entries(), self.lesson());
        match key {
            Key::Move(Direction::Up) => self.stage = Stage::Menu(menu::step(&entries, entry, false)),
            Key::Move(Direction::Down) => self.stage = Stage::Menu(menu::step(&entries, entry, true)),
            Key::Confirm | Key::AutoPlay => self.start(entry),
            _ => _ = self.choices.adjust(entry, key, lesson),
        }
    }

    fn press_in_puzzle(&mut self, key: Key) {
        let lesson = self.lesson();
        let Stage::Solving(solving) = &mut self.stage else { return };
        let entry = Entry::Start(solving.source.activity());
        match key {
            Key::Move(direction) => solving.press(direction, &mut self.saved),
            Key::Confirm | Key::AutoPlay | Key::NewGame if solving.is_over() => self.start(entry),
            Key::Back => self.stage = Stage::Menu(entry),
            _ if self.choices.adjust(entry, key, lesson) => self.start(entry),
            _ => {}
        }
    }

    fn press_in_drill(&mut self, key: Key) {
        let Stage::Drilling(drilling) = &mut self.stage else { return };
        drilling.press(key);
        let (drill, ending) = (drilling.drill.clone(), drilling.drill.ending());
        let passed = drill.lesson().filter(|_| ending == Some(DrillEnding::Made));
        if let Some(lesson) = passed.filter(|lesson| !self.saved.now().passed.contains(lesson)) {
            self.saved.change(move |progress| {
                progress.passed.retain(|&other| other != lesson);
                progress.passed.push(lesson);
            });
        }
        let activity = if drill.lesson().is_some() { Activity::Path } else { Activity::Drill };
        let onwards = passed.map(Lesson::following);
        match (key, onwards) {
            (Key::Confirm, Some(Some(lesson))) => {
                self.settle();
                self.choices.lesson = Some(lesson);
                self.start(Entry::Start(activity));
            }
            (Key::Back, _) | (Key::Confirm, Some(None)) => {
                self.settle();
                self.choices.lesson = None;
                self.stage = Stage::Menu(Entry::Start(activity));
            }
            (Key::Confirm | Key::NewGame, _) if key == Key::NewGame || ending.is_some() => {
                let seed = self.next_seed();
                self.drill(drill.again(seed));
            }
            _ => {}
        }
    }
}

impl Screen for Practice {
    fn advance(&mut self, _: Instant) {
        match &mut self.stage {
            Stage::Menu(_) => {}
            Stage::Solving(solving) => solving.puzzle.poll(),
            Stage::Drilling(drilling) => drilling.poll(),
        }
    }

    fn draw(&mut self, frame: &mut Frame, palette: Palette) {
        view::draw_practice(frame, self, palette);
    }

    fn is_busy(&self) -> bool {
        match &self.stage {
            Stage::Menu(_) => false,
            Stage::Solving(solving) => solving.puzzle.result().is_none(),
            Stage::Drilling(drilling) => drilling.is_busy(),
        }
    }

    fn settle(&mut self) {
        if let Stage::Drilling(drilling) = &self.stage
            && let drill = &drilling.drill
            && let unfinished = drill.ending().is_none().then(|| drill.stored().clone())
            && drill.game().moves() > 0
            && unfinished != self.saved.now().drill
        {
            self.saved.change(move |progress| progress.drill = unfinished.clone());
        }
        self.saved.save();
        if self.preferences != self.stored_preferences
            && self.store.store_preferences(&mut self.preferences).is_ok()
        {
            self.stored_preferences = self.preferences.clone();
        }
    }

    fn press(&mut self, key: Key) {
        match (key.on_layout(&mut self.preferences.azerty), &self.stage) {
            (Key::Quit, _) => self.has_quit = true,
            (Key::Language, _) => {
                self.language = next_language(self.language);
                self.preferences.language = Some(self.language.to_string());
            }
            // No answer is taken about a board that cannot be seen.
            _ if !self.is_visible => {}
            (Key::Confirm | Key::Back, _) if !self.set_aside.is_empty() => self.set_aside.clear(),
            _ if !self.set_aside.is_empty() => {}
            (key, &Stage::Menu(entry)) => self.press_in_menu(entry, key),
            (key, Stage::Solving(_)) => self.press_in_puzzle(key),
            (key, Stage::Drilling(_)) => self.press_in_drill(key),
        }
    }

    fn has_quit(&self) -> bool {
        self.has_quit
    }

    fn language(&self) -> Language {
        self.language
    }

    fn close(mut self) -> Result<()> {
        self.settle();
        self.saved.failure().map_or(Ok(()), |why| Err(anyhow!(words!(practice_not_saved(why)))))
    }
}

/// In milliseconds since 1970 began.
fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}
