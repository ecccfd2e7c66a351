//! Progress on stderr: a bar on a terminal, and a line now and then in a log.

use std::io::{self, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};
use tilemax_engine::{Language, say};

const STEPS: u64 = 10_000;
const LINE_EVERY: Duration = Duration::from_secs(10);

pub struct Progress {
    bar: ProgressBar,
    last_line: Mutex<Instant>,
    language: Language,
}

impl Progress {
    /// Progress on a job of which the share `done` is done already.
    pub fn new(done: f64, language: Language) -> Progress {
        let left = say!(language, time_left("{eta:>3}"));
        let style = ProgressStyle::with_template(&format!("{{bar:24}} {{percent:>3}}% {left}  {{wide_msg}}"));
        let bar = ProgressBar::new(STEPS).with_style(style.expect("the template is valid"));
        bar.set_position((done * STEPS as f64) as u64);
        bar.reset_eta();
        Progress { bar, last_line: Mutex::new(Instant::now()), language }
    }

    pub fn update(&self, done: f64, message: String) {
        self.bar.set_position((done * STEPS as f64) as u64);
        if !self.bar.is_hidden() {
            return self.bar.set_message(message);
        }
        if let Ok(mut last_line) = self.last_line.try_lock()
            && last_line.elapsed() >= LINE_EVERY
        {
            *last_line = Instant::now();
            let left = say!(self.language, time_left(format!("{:#}", HumanDuration(self.bar.eta()))));
            // A closed stderr is no reason to stop the job.
            let _ = writeln!(io::stderr(), "{:.0}%, {left}: {message}", (100.0 * done).floor());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
