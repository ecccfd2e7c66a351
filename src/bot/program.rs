//! A bot that is a program: a board's code goes to its input, and a line comes back.

use std::io::ErrorKind;
use std::process::ExitStatus;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tilemax_engine::catalogue::Words;
use tilemax_engine::{Grid, say, words};

use super::process::Process;
use super::{Channel, MAX_ANSWER_BYTES, seconds};

/// How long a program has to end by itself, once its input has.
const GRACE: Duration = Duration::from_secs(1);

pub struct Program {
    process: Process,
    /// What it has written and is not yet taken as an answer.
    unread: Vec<u8>,
}

impl Program {
    pub fn start(command: &str) -> Result<Program> {
        let process = Process::start(command).with_context(|| words!(cannot_start(command)))?;
        Ok(Program { process, unread: Vec::new() })
    }

    /// Ends its input, and gives its status if it then ends in good time.
    fn finish(&mut self) -> Option<ExitStatus> {
        drop(self.process.child.stdin.take());
        let started = Instant::now();
        loop {
            match self.process.child.try_wait() {
                Ok(None) if started.elapsed() < GRACE => sleep(Duration::from_millis(2)),
                status => return status.ok().flatten(),
            }
        }
    }

    fn why_it_ended(&mut self) -> Words {
        match self.finish().map(|status| (status.code(), status)) {
            Some((Some(code), _)) => words!(bot_exited(code.to_string())),
            Some((None, signal)) => words!(bot_killed(signal.to_string().trim_start_matches("signal: "))),
            None => words!(bot_closed_output),
        }
    }
}

impl Channel for Program {
    fn ask(&mut self, board: &Grid, limit: Duration) -> Result<Vec<u8>, Words> {
        let deadline = Instant::now() + limit;
        let silence = || Words::new(|language| say!(language, bot_silent(seconds(limit, language))));
        // If it has gone, what it wrote last says more than the broken pipe does.
        let sent = self.process.send((board.code() + "\n").as_bytes(), deadline);
        if sent.is_err_and(|error| error.kind() == ErrorKind::TimedOut) {
            return Err(silence());
        }
        loop {
            if let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                return Ok(self.unread.drain(..=end).collect());
            }
            if self.unread.len() > MAX_ANSWER_BYTES {
                return Err(words!(answer_too_long(MAX_ANSWER_BYTES)));
            }
            match self.process.receive(&mut self.unread, deadline) {
                Ok(1..) => {}
                Err(error) if error.kind() == ErrorKind::TimedOut => return Err(silence()),
                _ if self.unread.is_empty() => return Err(self.why_it_ended()),
                _ => self.unread.push(b'\n'),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.finish();
    }
}
