//! Runs the endgame solver where it can be watched, and stopped with Ctrl-C.

use std::process;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use tilemax_engine::{Advice, Board, Endgame, Language, PlayerSettings, say};

use crate::progress::Progress;

pub struct WatchedEndgames {
    /// Whether a solve is running. Ctrl-C clears it, and ends the program if it is clear already.
    running: Arc<AtomicBool>,
    language: Language,
}

impl WatchedEndgames {
    pub fn new(language: Language) -> Result<WatchedEndgames> {
        let running = Arc::new(AtomicBool::new(false));
        let flag = running.clone();
        ctrlc::set_handler(move || {
            if !flag.swap(false, Ordering::Relaxed) {
                process::exit(1);
            }
        })?;
        Ok(WatchedEndgames { running, language })
    }

    /// The advice, and whether the solve ran to its end.
    pub fn solve(&self, settings: &PlayerSettings, board: &Board) -> Result<(Advice, bool)> {
        let (mut endgame, language) = (Endgame::new(settings, board)?, self.language);
        let progress = Progress::new(0.0, language);
        self.running.store(true, Ordering::Relaxed);
        while self.running.load(Ordering::Relaxed) && endgame.work() {
            let values = endgame.values(board);
            let Some((best, chance)) = values.best().and_then(|best| Some((best, values.get(best)?))) else {
                continue;
            };
            let chance = language.rough_chance(chance);
            let megabytes = Endgame::MAX_BYTES / 1_000_000;
            let message =
                say!(language, solving(language.direction(best), chance, endgame.tile(), megabytes));
            progress.update(endgame.progress(), message);
        }
        Ok((endgame.advice(), self.running.swap(false, Ordering::Relaxed)))
    }
}
