//! A shell command that is talked to with deadlines. A pipe has none here, so a thread reads it.

use std::io::{self, ErrorKind, Read, Write};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::Instant;

pub struct Process {
    pub child: Child,
    output: Receiver<Vec<u8>>,
}

impl Process {
    pub fn start(command: &str) -> io::Result<Process> {
        let mut shell = Command::new("cmd");
        shell.raw_arg(format!("/S /C \"{command}\"")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = shell.spawn()?;
        let mut pipe = child.stdout.take().ok_or(ErrorKind::BrokenPipe)?;
        let (chunks, output) = sync_channel(1);
        thread::spawn(move || {
            let mut chunk = [0; 1024];
            while let Ok(count @ 1..) = pipe.read(&mut chunk)
                && chunks.send(chunk[..count].to_vec()).is_ok()
            {}
        });
        Ok(Process { child, output })
    }

    pub fn send(&mut self, line: &[u8], _: Instant) -> io::Result<()> {
        self.child.stdin.as_mut().ok_or(ErrorKind::BrokenPipe)?.write_all(line)
    }

    /// Appends the next of its output, and counts that: 0 at the end.
    pub fn receive(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> io::Result<usize> {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(chunk) => bytes.write(&chunk),
            Err(RecvTimeoutError::Disconnected) => Ok(0),
            Err(RecvTimeoutError::Timeout) => Err(ErrorKind::TimedOut.into()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            // Unlike `Child::kill`, this ends what the shell started too.
            Command::new("taskkill").args(["/T", "/F", "/PID", &self.child.id().to_string()]).output().ok();
        }
    }
}
