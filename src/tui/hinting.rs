//! A hint, and the slow work that follows it, on a thread of their own.

use std::sync::mpsc::{Receiver, SendError, Sender, TryRecvError, channel};
use std::thread;

use tilemax_engine::{Grid, Hint, PlayerError, PlayerSettings, Record, SecondLook, Skill};

/// What is known so far.
pub struct Found {
    pub hint: Hint,
    pub is_simulating: bool,
    /// The share of the endgame solver's work that is done, while it runs.
    pub solved: Option<f64>,
}

type Answer = Result<Found, PlayerError>;

/// Dropping it stops the thread.
pub struct Hinting {
    news: Option<Receiver<Answer>>,
    pub answer: Option<Answer>,
}

impl Hinting {
    /// `own_games` gives the person's games, the latest first. It is not called before the hint is given.
    pub fn start(
        settings: PlayerSettings,
        board: Grid,
        own_games: impl FnOnce() -> Vec<Record> + Send + 'static,
    ) -> Hinting {
        let (sender, news) = channel();
        thread::spawn(move || think(&settings, &board, own_games, &sender).is_ok());
        Hinting { news: Some(news), answer: None }
    }

    /// Takes in whatever has been found.
    pub fn poll(&mut self) {
        while let Some(news) = &self.news {
            match news.try_recv() {
                Ok(answer) => self.answer = Some(answer),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.news = None,
            }
        }
    }

    /// Keeps the hint as it stands, once there is one.
    pub fn stop(&mut self) {
        if let Some(Ok(found)) = &mut self.answer {
            (found.is_simulating, found.solved, self.news) = (false, None, None);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.news.is_some()
    }

    pub fn hint(&self) -> Option<&Hint> {
        Some(&self.answer.as_ref()?.as_ref().ok()?.hint)
    }
}

fn think(
    settings: &PlayerSettings,
    board: &Grid,
    own_games: impl FnOnce() -> Vec<Record>,
    sender: &Sender<Answer>,
) -> Result<(), Box<SendError<Answer>>> {
    const CHECKED: &str = "the command line checked these settings";

    let hint = match settings.build().expect(CHECKED).advise_on(board) {
        Ok(advice) => Hint::new(board, advice),
        Err(error) => return Ok(sender.send(Err(error))?),
    };
    sender.send(Ok(Found { hint, is_simulating: false, solved: None }))?;
    let skill = hint
        .advice
        .target()
        .and(board.board())
        .and_then(|_| Skill::of(&own_games(), &settings.net().expect(CHECKED)));
    let mut look = SecondLook::new(settings, hint, skill).expect(CHECKED);
    loop {
        let goes_on = look.work();
        sender.send(Ok(Found {
            hint: look.hint(),
            is_simulating: look.is_simulating(),
            solved: look.solved(),
        }))?;
        if !goes_on {
            return Ok(());
        }
    }
}
