//! The review of the game: its progress, and then the place that the player has reached in it.

use std::sync::mpsc::{Receiver, channel};
use std::thread;

use tilemax_engine::catalogue::Words;
use tilemax_engine::{
    Direction, EndgameReview, Game, Grid, Mistake, PlayerSettings, Record, Review, Reviewer,
};

use super::keys::Key;
use super::task::Task;
use crate::review::{Simulations, reviewer, simulate};

const REPLAYS: &str = "a game that was played replays";

enum Report {
    Progress(f64),
    Finished(Box<Review<Grid>>),
}

/// Dropping it cancels the work.
pub struct Reviewing {
    pub record: Box<Record<Grid>>,
    game: Box<Game<Grid>>,
    settings: Box<PlayerSettings>,
    reports: Receiver<Report>,
    /// The share that is done of the review, or of an endgame's check, while one is being made.
    pub progress: Option<f64>,
    pub review: Option<Box<Review<Grid>>>,
    pub simulations: Option<Task<Simulations>>,
    /// The move on show, from 1, or `None` for the opening.
    pub shown: Option<usize>,
    /// Whether the better move is hidden, for the player to find.
    pub is_asking: bool,
    /// The player's last answer to that.
    pub answer: Option<Direction>,
    /// What to practise next.
    pub offer: Option<Words>,
    pub scroll: u16,
}

impl Reviewing {
    pub fn start(record: Record<Grid>, settings: PlayerSettings) -> Reviewing {
        Reviewing {
            game: Box::new(Game::from_record(&record, 0).expect(REPLAYS)),
            reports: run(reviewer(&record, &settings).expect(REPLAYS)),
            record: Box::new(record),
            settings: Box::new(settings),
            progress: Some(0.0),
            review: None,
            simulations: None,
            shown: None,
            is_asking: false,
            answer: None,
            offer: None,
            scroll: 0,
        }
    }

    pub fn poll(&mut self) {
        for report in self.reports.try_iter() {
            match report {
                Report::Progress(done) => self.progress = Some(done),
                Report::Finished(review) => {
                    let (made, record, settings) =
                        (review.clone(), self.record.clone(), self.settings.clone());
                    self.simulations = Some(Task::start(move || simulate(&made, &record, &settings)));
                    (self.review, self.progress) = (Some(review), None);
                    // The solver may have cleared the move that was being asked about.
                    (self.is_asking, self.answer) = (false, None);
                }
            }
        }
        self.simulations.iter_mut().for_each(Task::poll);
    }

    pub fn is_busy(&self) -> bool {
        self.progress.is_some() || matches!(self.simulations, Some(Task::Running(_)))
    }

    pub fn press(&mut self, key: Key) {
        let Some(review) = &self.review else { return };
        if let Some(&Mistake { sound, .. }) = self.mistake().filter(|_| self.is_asking) {
            match key {
                Key::Move(way) => return (self.answer, self.is_asking) = (Some(way), !sound[way as usize]),
                Key::Confirm | Key::AutoPlay => return (self.answer, self.is_asking) = (None, false),
                _ => {}
            }
        }
        let (here, end) = (self.shown.unwrap_or(0), review.moves + 1);
        let mut mistakes = review.mistakes.iter().map(|mistake| mistake.number);
        let shown = match key {
            Key::Move(Direction::Up) => return self.scroll = self.scroll.saturating_sub(1),
            Key::Move(Direction::Down) => return self.scroll = self.scroll.saturating_add(1),
            Key::Hint => return self.check_endgame(),
            Key::AutoPlay | Key::Confirm => review.key_moments.iter().copied().filter(|&it| it > here).min(),
            Key::Move(Direction::Right) => mistakes.find(|&number| number > here),
            Key::Move(Direction::Left) => mistakes.rfind(|&number| number < self.shown.unwrap_or(end)),
            Key::Plus => Some(here + 1),
            Key::Minus => Some(self.shown.unwrap_or(end) - 1),
            _ => return,
        };
        (self.shown, self.answer, self.scroll) = (shown.filter(|number| (1..end).contains(number)), None, 0);
        self.is_asking = self.shown.is_some() && matches!(key, Key::AutoPlay | Key::Confirm);
    }

    pub fn mistake(&self) -> Option<&Mistake<Grid>> {
        self.review.as_ref()?.mistake(self.shown?)
    }

    /// The move whose board is on show. The review opens on the move that its headline names.
    pub fn place(&self) -> Option<usize> {
        let review = self.review.as_ref()?;
        self.shown.or(review.turning_point).or(review.key_moments.first().copied())
    }

    pub fn board(&self) -> Grid {
        let turn = self.place().and_then(|number| self.game.history().nth(number - 1));
        turn.map_or(self.game.board(), |(board, _)| board)
    }

    /// The endgame of the board on show, if the solver is free and has not checked it.
    pub fn unchecked_endgame(&self) -> Option<&EndgameReview> {
        let review = self.review.as_ref().filter(|_| self.progress.is_none())?;
        let endgame = review.endgames.iter().find(|it| self.place().unwrap_or(review.moves) <= it.last_move);
        endgame.filter(|endgame| endgame.checks.is_none())
    }

    fn check_endgame(&mut self) {
        let Some((review, endgame)) = self.review.as_ref().zip(self.unchecked_endgame()) else { return };
        let (mut reviewer, net) = (
            reviewer(&self.record, &self.settings).expect(REPLAYS),
            self.settings.net().expect("a net is built in"),
        );
        reviewer.keep_checks(&review.endgames, &net);
        reviewer.check_endgame(endgame.target, net).expect("the endgame is this game's");
        (self.reports, self.progress) = (run(reviewer), Some(0.0));
    }
}

fn run(mut reviewer: Reviewer<Grid>) -> Receiver<Report> {
    let (sender, reports) = channel();
    thread::spawn(move || {
        while let done @ ..1.0 = reviewer.step() {
            sender.send(Report::Progress(done)).ok()?;
        }
        sender.send(Report::Finished(Box::new(reviewer.finish()))).ok()
    });
    reports
}
