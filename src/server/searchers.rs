//! A fixed number of threads that search, each with its own player.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use hyper::StatusCode;
use tilemax_engine::{Board, Player, Values};
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::MAX_CONNECTIONS;
use super::reply::Refusal;

/// How long a request may wait for its answer, its time in the queue included.
const SEARCH_TIME: Duration = Duration::from_secs(60);

struct Job {
    board: Board,
    answer: oneshot::Sender<Values>,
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

    pub(super) async fn values(&self, board: Board) -> Result<Values, Refusal> {
        let (answer, values) = oneshot::channel();
        if self.0.try_send(Job { board, answer }).is_ok()
            && let Ok(Ok(values)) = timeout(SEARCH_TIME, values).await
        {
            return Ok(values);
        }
        Err(Refusal(StatusCode::SERVICE_UNAVAILABLE, "the server is too busy to search this board".into()))
    }
}

fn work(mut player: Box<dyn Player>, queue: &Mutex<Receiver<Job>>) {
    let next = || queue.lock().ok()?.recv().ok();
    while let Some(Job { board, answer }) = next() {
        if !answer.is_closed() {
            answer.send(player.values(&board)).ok();
        }
    }
}
