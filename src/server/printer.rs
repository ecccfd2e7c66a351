//! Standard output, for a server that must go on when nobody reads it.

use std::io::{self, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

/// Lines that may wait for a slow reader. Later ones are dropped.
const BACKLOG: usize = 4096;

pub struct Printer(SyncSender<String>);

impl Printer {
    pub fn new() -> Printer {
        let (lines, waiting) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || waiting.iter().try_for_each(|line| writeln!(io::stdout(), "{line}")));
        Printer(lines)
    }

    pub fn print(&self, line: String) {
        self.0.try_send(line).ok();
    }
}
