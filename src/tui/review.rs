//! The review of the game: its progress, and then the place that the player has reached in it.

use std::sync::mpsc::{Receiver, channel};
use std::thread;

use tilemax_engine::{Board, Direction, Game, Net, Record, Review, Reviewer};

use super::keys::Key;

enum Report {
    Progress(f64),
    Finished(Box<Review>),
}

/// Dropping it cancels the work.
pub struct Reviewing {
    game: Box<Game>,
    reports: Receiver<Report>,
    /// The share of the work that is done.
    pub progress: f64,
    pub review: Option<Box<Review>>,
    /// The move on show, from 1, or `None` for the summary.
    pub shown: Option<usize>,
    pub scroll: u16,
}

impl Reviewing {
    pub fn start(record: Record, net: Net) -> Reviewing {
        let game = Game::from_record(&record, 0).expect("a game that was played replays");
        let (sender, reports) = channel();
        thread::spawn(move || {
            let mut reviewer = Reviewer::new(&record, net).expect("a game that was played replays");
            while let done @ ..1.0 = reviewer.step() {
                sender.send(Report::Progress(done)).ok()?;
            }
            sender.send(Report::Finished(Box::new(reviewer.finish()))).ok()
        });
        Reviewing { game: Box::new(game), reports, progress: 0.0, review: None, shown: None, scroll: 0 }
    }

    pub fn poll(&mut self) {
        for report in self.reports.try_iter() {
            match report {
                Report::Progress(done) => self.progress = done,
                Report::Finished(review) => self.review = Some(review),
            }
        }
    }

    pub fn press(&mut self, key: Key) {
        let Some(review) = &self.review else { return };
        let shown = match key {
            Key::Move(Direction::Up) => return self.scroll = self.scroll.saturating_sub(1),
            Key::Move(Direction::Down) => return self.scroll = self.scroll.saturating_add(1),
            Key::Move(Direction::Right) => self.next_mistake(review, true),
            Key::Move(Direction::Left) => self.next_mistake(review, false),
            Key::Plus => self.shown.map_or(Some(1), |number| Some(number + 1)),
            Key::Minus => self.shown.map_or(Some(review.moves), |number| Some(number - 1)),
            _ => return,
        };
        (self.shown, self.scroll) = (shown.filter(|number| (1..=review.moves).contains(number)), 0);
    }

    /// The next stop on the tour, in either direction. From a sound move it is the nearest mistake.
    fn next_mistake(&self, review: &Review, forwards: bool) -> Option<usize> {
        let mut tour = tour(review);
        if !forwards {
            tour.reverse();
        }
        let Some(shown) = self.shown else { return tour.first().copied() };
        match tour.iter().position(|&number| number == shown) {
            Some(at) => tour.get(at + 1).copied(),
            None => tour
                .into_iter()
                .filter(|&number| (number > shown) == forwards)
                .min_by_key(|number| number.abs_diff(shown)),
        }
    }

    /// The board that the move on show was played on, or the last one.
    pub fn board(&self) -> Board {
        let turn = self.shown.and_then(|number| self.game.history().nth(number - 1));
        turn.map_or(self.game.board(), |(board, _)| board)
    }
}

/// The numbers of the mistakes in the order of showing: the key moments, then the rest as played.
pub fn tour(review: &Review) -> Vec<usize> {
    let others = review.mistakes.iter().map(|mistake| mistake.number);
    let others = others.filter(|number| !review.key_moments.contains(number));
    review.key_moments.iter().copied().chain(others).collect()
}
