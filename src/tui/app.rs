//! The state of the game on screen, and what each key does to it.

use std::time::{Duration, Instant};

use tilemax_engine::catalogue::Words;
use tilemax_engine::session::journal::Step;
use tilemax_engine::session::{Bests, Origin, Session};
use tilemax_engine::{Direction, Game, Grid, Language, Player, PlayerError, PlayerSettings, Record, Size};

use super::Setup;
use super::autopilot::Autopilot;
use super::hinting::Hinting;
use super::keys::{Key, is_azerty};
use super::practice::offer;
use super::review::Reviewing;
use super::store::{Preferences, Retired, SavedGame, SetAside, Store, Unsaved};
use crate::error::cause;

const SLIDE: Duration = Duration::from_millis(90);

/// What the keys are talking to.
pub enum Mode {
    Playing,
    ConfirmNewGame,
    /// The sizes are on offer, with this one marked.
    ChooseSize(Size),
    /// The guard asks about a move, which has this chance of ending the game.
    ConfirmMove {
        direction: Direction,
        risk: f64,
    },
    Help {
        scroll: u16,
    },
    Review(Reviewing),
    /// The report of files that could not be used.
    SetAside {
        scroll: u16,
    },
}

/// Something to tell the player, until the next key.
pub enum Notice {
    Resumed,
    OtherGameWaits,
    NoOtherGame,
    NothingToUndo,
    NothingToRedo,
    BroughtBack,
    /// Z has shown the keyboard to be AZERTY.
    Azerty,
    NothingToReview,
    TryingAgain,
    Reached(u32),
    Motion(bool),
    Guard(bool),
    PlayerFailed(PlayerError),
    /// The game cannot be left, as it could not be stored for this reason.
    CannotLeave(Words),
}

pub struct App {
    store: Store,
    pub saved: SavedGame,
    /// The game that undo brings back, until the new one has had a move.
    replaced: Option<Retired>,
    pilot: PlayerSettings,
    hinter: PlayerSettings,
    pub preferences: Preferences,
    stored_preferences: Preferences,
    pub language: Language,
    pub mode: Mode,
    pub notices: Vec<Notice>,
    pub set_aside: Vec<SetAside>,
    pub hint: Option<Hinting>,
    pub autopilot: Option<Autopilot>,
    /// When the last move was made, while its tiles are still sliding.
    sliding_since: Option<Instant>,
    /// When the player was given this board to think about.
    thinking_since: Option<Instant>,
    /// Whether the window has room for the game.
    pub is_visible: bool,
    pub has_quit: bool,
}

impl App {
    pub fn new(store: Store, setup: Setup) -> App {
        let mut set_aside = Vec::new();
        let preferences = store.preferences(&mut set_aside);
        let chosen = preferences.language.as_ref().and_then(|name| name.parse().ok());
        let saved = match setup.session {
            Some(session) => store.start(session),
            None => store.resume_or_start(setup.size, &mut set_aside),
        };
        let mut app = App {
            store,
            saved,
            replaced: None,
            pilot: setup.pilot,
            hinter: setup.hinter,
            stored_preferences: preferences.clone(),
            preferences,
            language: setup.language.or(chosen).unwrap_or(setup.system_language),
            mode: Mode::Playing,
            notices: Vec::new(),
            set_aside,
            hint: None,
            autopilot: None,
            sliding_since: None,
            thinking_since: None,
            is_visible: true,
            has_quit: false,
        };
        app.greet();
        app
    }

    pub fn session(&self) -> &Session {
        self.saved.session()
    }

    pub fn game(&self) -> &Game<Grid> {
        self.session().game()
    }

    pub fn size(&self) -> Size {
        self.game().board().size()
    }

    fn keep_best(&mut self) {
        self.preferences.raise_bests(self.size(), self.session().bests());
    }

    pub fn best(&self) -> Bests {
        self.preferences.bests(self.size()).max(self.session().bests())
    }

    fn is_azerty(&self) -> bool {
        is_azerty(self.preferences.azerty)
    }

    pub fn quit_key(&self) -> &'static str {
        if self.is_azerty() { "x" } else { "q" }
    }

    /// The move that is being shown: the board before it, its direction, and the share of it done.
    pub fn slide(&self) -> Option<(Grid, Direction, f32)> {
        let (before, turn) = self.game().history().next_back()?;
        Some((before, turn.direction, self.sliding_since?.elapsed().div_duration_f32(SLIDE).min(1.0)))
    }

    /// Whether the screen will change without a key.
    pub fn is_busy(&self) -> bool {
        let is_thinking = self.hint.as_ref().is_some_and(Hinting::is_busy)
            || matches!(&self.mode, Mode::Review(reviewing) if reviewing.is_busy());
        is_thinking || self.autopilot.is_some() || self.sliding_since.is_some()
    }

    /// Does what happens without a key, until `deadline` at the latest.
    pub fn advance(&mut self, deadline: Instant) {
        let speed = self.preferences.speed;
        while let Some(choice) = self.autopilot.as_mut().and_then(|pilot| pilot.next(speed, deadline)) {
            match choice {
                Ok(direction) => self.auto_move(direction),
                Err(error) => {
                    self.autopilot = None;
                    self.notices.push(Notice::PlayerFailed(error));
                }
            }
        }
        self.hint.iter_mut().for_each(Hinting::poll);
        if let Mode::Review(reviewing) = &mut self.mode {
            reviewing.poll();
            if let Reviewing { review: Some(review), offer: None, record, .. } = reviewing
                && review.board.size() == Size::STANDARD
            {
                reviewing.offer = Some(offer(&self.store, review, record, &mut self.set_aside));
            }
        }
        self.sliding_since.take_if(|since| since.elapsed() >= SLIDE);
    }

    /// Does the saving that is too slow for every move.
    pub fn settle(&mut self) {
        self.saved.settle();
        self.keep_best();
        if self.preferences != self.stored_preferences
            && self.store.store_preferences(&mut self.preferences).is_ok()
        {
            self.stored_preferences = self.preferences.clone();
        }
    }

    pub fn close(mut self) -> Result<(), Unsaved> {
        self.settle();
        self.saved.close()
    }

    pub fn press(&mut self, key: Key) {
        let was_azerty = self.is_azerty();
        let key = key.on_layout(&mut self.preferences.azerty);
        self.press_in_mode(key);
        self.notices.extend((self.is_azerty() && !was_azerty).then_some(Notice::Azerty));
    }

    fn press_in_mode(&mut self, key: Key) {
        match (&mut self.mode, key) {
            (_, Key::Quit) => self.has_quit = true,
            (_, Key::Language) => self.switch_language(),
            // No move is made on a board that cannot be seen.
            _ if !self.is_visible => self.autopilot = None,
            (Mode::Playing, Key::Move(_) | Key::Hint) if self.saved.session().is_celebrating() => {}
            (Mode::Playing, _) => self.press_in_game(key),
            (Mode::ConfirmNewGame, Key::Confirm | Key::Redo) => self.new_game(),
            (&mut Mode::ChooseSize(size), Key::Confirm) => self.change_size(size),
            (Mode::ChooseSize(size), Key::Size | Key::Move(_)) => {
                let is_back = matches!(key, Key::Move(Direction::Left | Direction::Up));
                let at = Size::ALL.iter().take_while(|&other| other != size).count();
                *size = Size::ALL[(at + if is_back { Size::ALL.len() - 1 } else { 1 }) % Size::ALL.len()];
            }
            (&mut Mode::ConfirmMove { direction, .. }, Key::Confirm | Key::Redo) => {
                self.mode = Mode::Playing;
                self.play(direction);
            }
            // The same move again only asks again, as its key may be held down.
            (Mode::ConfirmMove { .. }, _) => {
                self.mode = Mode::Playing;
                self.press_in_game(key);
            }
            (Mode::Review(_), Key::Back | Key::Review) => self.mode = Mode::Playing,
            (&mut Mode::Review(Reviewing { shown: Some(number), is_asking: false, .. }), Key::Confirm) => {
                self.try_again(number)
            }
            (Mode::Review(reviewing), _) => reviewing.press(key),
            (Mode::Help { scroll } | Mode::SetAside { scroll }, Key::Move(Direction::Up)) => {
                *scroll = scroll.saturating_sub(1)
            }
            (Mode::Help { scroll } | Mode::SetAside { scroll }, Key::Move(Direction::Down)) => {
                *scroll = scroll.saturating_add(1)
            }
            (Mode::SetAside { .. }, Key::Confirm | Key::Back) => {
                self.set_aside.clear();
                self.mode = Mode::Playing;
            }
            (Mode::SetAside { .. }, _) => {}
            (Mode::ConfirmNewGame | Mode::ChooseSize(_) | Mode::Help { .. }, _) => self.mode = Mode::Playing,
        }
    }

    fn press_in_game(&mut self, key: Key) {
        self.notices.clear();
        let is_setting = matches!(key, Key::Plus | Key::Minus | Key::StopTile | Key::Motion);
        let was_auto_playing = self.autopilot.take_if(|_| !is_setting).is_some();
        // Time spent on anything but the board would pass for thought.
        self.thinking_since.take_if(|_| !matches!(key, Key::Move(_) | Key::Hint));
        self.saved.keep_going();
        match key {
            // The board that the key was meant for has already gone.
            Key::Move(_) | Key::AutoPlay if was_auto_playing => {}
            Key::Move(direction) => match self.game().board().needless_risk(direction) {
                Some(risk) if self.preferences.guard => {
                    self.take(Step::Hint);
                    self.mode = Mode::ConfirmMove { direction, risk };
                }
                _ => self.play(direction),
            },
            Key::Undo => self.undo(),
            Key::Redo if !self.take(Step::Redo) => self.notices.push(Notice::NothingToRedo),
            Key::Hint if self.hint.is_none() && !self.game().is_over() => self.give_hint(),
            Key::Back => self.hint.iter_mut().for_each(Hinting::stop),
            Key::Guard => {
                self.preferences.guard ^= true;
                self.notices.push(Notice::Guard(self.preferences.guard));
            }
            Key::AutoPlay if !self.game().is_over() => {
                self.autopilot = Some(Autopilot::start(self.session().clone(), build(&self.pilot)));
            }
            Key::Plus => self.preferences.speed = self.preferences.speed.faster(),
            Key::Minus => self.preferences.speed = self.preferences.speed.slower(),
            Key::StopTile => {
                let above = self.game().board().max_tile().max(self.preferences.stop_tile.unwrap_or(0));
                self.preferences.stop_tile =
                    std::iter::successors(Some(self.size().winning_tile() / 4), |tile| Some(2 * tile))
                        .take_while(|&tile| tile <= self.size().largest_tile())
                        .find(|&tile| tile > above);
            }
            Key::Motion => {
                self.preferences.motion ^= true;
                self.notices.push(Notice::Motion(self.preferences.motion));
            }
            Key::NewGame if self.session().is_sealed() || self.session().turns().is_empty() => {
                self.new_game()
            }
            Key::NewGame => self.mode = Mode::ConfirmNewGame,
            Key::Size => self.mode = Mode::ChooseSize(self.size()),
            Key::OtherGame => self.other_game(),
            Key::Review if self.session().stored().moves == 0 => self.notices.push(Notice::NothingToReview),
            Key::Review => {
                self.mode = Mode::Review(Reviewing::start(self.session().record(), self.hinter.clone()));
            }
            Key::Help => self.mode = Mode::Help { scroll: 0 },
            _ => {}
        }
    }

    fn play(&mut self, direction: Direction) {
        let thought = self.thinking_since.and_then(|since| since.elapsed().as_millis().try_into().ok());
        self.take(Step::Play(direction, thought));
    }

    fn give_hint(&mut self) {
        self.take(Step::Hint);
        let (store, session) = (self.store.clone(), self.session());
        let this_game = (session.stored().origin != Origin::Import).then(|| session.record());
        let own_games =
            move || this_game.into_iter().flat_map(Record::convert).chain(store.own_games()).collect();
        self.hint = Some(Hinting::start(self.hinter.clone(), self.game().board(), own_games));
    }

    /// The tile that auto-play will stop at, unless the board has it already.
    pub fn stop_tile(&self) -> Option<u32> {
        self.preferences
            .stop_tile
            .filter(|&tile| tile > self.game().board().max_tile() && tile <= self.size().largest_tile())
    }

    fn auto_move(&mut self, direction: Direction) {
        let stop_tile = self.stop_tile();
        let has_moved = self.take(Step::AutoPlay(direction));
        let reached = stop_tile.filter(|_| self.stop_tile().is_none());
        self.notices.extend(reached.map(Notice::Reached));
        if !has_moved || reached.is_some() || self.game().is_over() {
            self.autopilot = None;
        } else {
            // Only the stop tile stops auto-play, and a win does not.
            self.saved.keep_going();
        }
    }

    /// Takes a step in the game, and gives whether it did anything.
    fn take(&mut self, step: Step) -> bool {
        // The step may lead to another game, and this one's score must not go with it.
        self.keep_best();
        let taken = self.saved.take(step);
        self.notices.extend(taken.as_ref().err().map(|error| Notice::CannotLeave(cause(error))));
        let has_effect = taken.unwrap_or(false);
        if has_effect && step != Step::Hint {
            let is_auto = matches!(step, Step::AutoPlay(_));
            let slides = step != Step::Undo && (!is_auto || self.preferences.speed.interval() >= 2 * SLIDE);
            self.sliding_since = (self.preferences.motion && slides).then(Instant::now);
            (self.hint, self.thinking_since) = (None, Some(Instant::now()));
        }
        has_effect
    }

    fn undo(&mut self) {
        if self.take(Step::Undo) {
            return;
        }
        let wanted = self.saved.session().brings_back();
        let Some(replaced) = self.replaced.take_if(|game| Some(&*game.session.stored().id) == wanted) else {
            return self.notices.push(Notice::NothingToUndo);
        };
        let game = self.store.bring_back(replaced);
        self.saved.discard_if_untouched();
        self.change_to(game);
        self.notices = vec![Notice::BroughtBack];
    }

    fn new_game(&mut self) {
        self.mode = Mode::Playing;
        match self.saved.retire() {
            Ok(retired) => {
                let session =
                    Session::of_size(self.size(), fastrand::u64(..)).after(retired.session.id_to_return_to());
                if !retired.session.stored().is_untouched() {
                    self.replaced = Some(retired);
                }
                self.change_to(self.store.start(session));
            }
            Err(error) => self.notices.push(Notice::CannotLeave(cause(&error))),
        }
    }

    /// Goes on with the latest saved game of a size, or starts one.
    fn change_size(&mut self, size: Size) {
        self.mode = Mode::Playing;
        if size != self.size() && self.may_leave() {
            let game = self.store.resume_or_start(Some(size), &mut self.set_aside);
            self.saved.discard_if_untouched();
            self.change_to(game);
        }
    }

    fn other_game(&mut self) {
        if !self.may_leave() {
            return;
        }
        match self.store.resume_oldest(&mut self.set_aside) {
            Some(other) => {
                self.saved.discard_if_untouched();
                self.change_to(other);
            }
            None if self.set_aside.is_empty() => self.notices.push(Notice::NoOtherGame),
            None => self.mode = Mode::SetAside { scroll: 0 },
        }
    }

    /// Opens a new game just before a move, and keeps the old one.
    fn try_again(&mut self, number: usize) {
        self.mode = Mode::Playing;
        if self.may_leave()
            && let Some(branch) = self.session().branch(number - 1)
        {
            self.change_to(self.store.start(branch));
            self.notices = vec![Notice::TryingAgain];
        }
    }

    /// Whether the game is safe on disk. If it is not, the player is told.
    fn may_leave(&mut self) -> bool {
        self.saved.settle();
        self.notices.extend(self.saved.failure().map(Notice::CannotLeave));
        self.saved.failure().is_none()
    }

    fn change_to(&mut self, game: SavedGame) {
        self.keep_best();
        (self.saved, self.hint, self.sliding_since, self.thinking_since) = (game, None, None, None);
        self.greet();
    }

    /// Says what there is to know about a game that has just been opened.
    fn greet(&mut self) {
        // The file has just been rewritten without its earlier scores, one of which may be the best.
        self.settle();
        self.notices.extend((self.game().moves() > 0 && !self.game().is_over()).then_some(Notice::Resumed));
        self.notices.extend(self.store.has_waiting_game().then_some(Notice::OtherGameWaits));
        if !self.set_aside.is_empty() {
            self.mode = Mode::SetAside { scroll: 0 };
        }
    }

    fn switch_language(&mut self) {
        self.language = next_language(self.language);
        self.preferences.language = Some(self.language.to_string());
    }
}

/// The language that the key for it switches to.
pub fn next_language(language: Language) -> Language {
    Language::ALL[(language as usize + 1) % Language::ALL.len()]
}

fn build(settings: &PlayerSettings) -> Box<dyn Player> {
    settings.build().expect("the command line checked these settings")
}
