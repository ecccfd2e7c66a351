//! A fixed number of threads that search, each with its own player.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use hyper::StatusCode;
use tilemax_engine::catalogue::Words;
use tilemax_engine::{Advice, Grid, Player, PlayerError, words};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::MAX_CONNECTIONS;
use super::reply::Refusal;

/// How long a request may wait for its answer, its time in the queue included.
const SEARCH_TIME: Duration = Duration::from_secs(60);

struct Job {
    board: Grid,
    answer: oneshot::Sender<Result<Advice, PlayerError>>,
}

pub struct Searchers(SyncSender<Job>);

impl Searchers {
    /// Starts a thread for each player.
    pub fn new(players: Vec<Box<dyn Player>>) -> Searchers {
        // A connection asks one thing at a time, so there is room for all of them.
        let (jobs, queue) = mpsc::sync_channel(MAX_CONNECTIONS);
        let queue = Arc::new(Mutex::new(queue));
        for player in players {
            let queue = queue.clone();
            thread::spawn(move || work(player, &queue));
        }
        Searchers(jobs)
    }

    pub(super) async fn advice(&self, board: Grid) -> Result<Advice, Refusal> {
        let (answer, advice) = oneshot::channel();
        if self.0.try_send(Job { board, answer }).is_ok()
            && let Ok(Ok(advice)) = timeout(SEARCH_TIME, advice).await
        {
            return advice.map_err(|error| {
                Refusal(StatusCode::INTERNAL_SERVER_ERROR, Words::new(|language| error.describe(language)))
            });
        }
        Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, words!(too_busy)))
    }
}

fn work(mut player: Box<dyn Player>, queue: &Mutex<Receiver<Job>>) {
    let next = || queue.lock().ok()?.recv().ok();
    while let Some(Job { board, answer }) = next() {
        if !answer.is_closed() {
            answer.send(player.advise_on(&board)).ok();
        }
    }
}
