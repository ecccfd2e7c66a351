//! A shell command that is talked to with deadlines, and that cannot outlive tilemax.

use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use nix::errno::Errno;
use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

/// Leads the command's process group, and kills that group when its input ends. The system ends that input
/// however tilemax does, so this works where a signal handler would not, as after `kill -9`.
const KEEPER: &str = "read -r line; kill -s KILL 0";

pub struct Process {
    pub child: Child,
    keeper: Child,
}

impl Process {
    pub fn start(command: &str) -> io::Result<Process> {
        let shell = |script: &str, group: i32| {
            let mut shell = Command::new("/bin/sh");
            shell.args(["-c", script]).process_group(group).stdin(Stdio::piped());
            shell
        };
        let keeper = shell(KEEPER, 0).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let child = shell(command, keeper.id() as i32).stdout(Stdio::piped()).spawn()?;
        Ok(Process { child, keeper })
    }

    pub fn send(&mut self, line: &[u8], deadline: Instant) -> io::Result<()> {
        let input = self.child.stdin.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        wait_for(input, PollFlags::POLLOUT, deadline)?;
        input.write_all(line)
    }

    /// Appends the next of its output, and counts that: 0 at the end.
    pub fn receive(&mut self, bytes: &mut Vec<u8>, deadline: Instant) -> io::Result<usize> {
        let output = self.child.stdout.as_mut().ok_or(ErrorKind::BrokenPipe)?;
        wait_for(output, PollFlags::POLLIN, deadline)?;
        let mut chunk = [0; 1024];
        let count = output.read(&mut chunk)?;
        bytes.extend(&chunk[..count]);
        Ok(count)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Waiting closes the keeper's input first.
        self.keeper.wait().ok();
        // The command may have left the group.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn wait_for(pipe: &impl AsFd, event: PollFlags, deadline: Instant) -> io::Result<()> {
    loop {
        let left = PollTimeout::try_from(deadline.saturating_duration_since(Instant::now()));
        match poll(&mut [PollFd::new(pipe.as_fd(), event)], left.unwrap_or(PollTimeout::MAX)) {
            Ok(0) => return Err(ErrorKind::TimedOut.into()),
            Err(Errno::EINTR) => {}
            ready => return Ok(ready.map(drop)?),
        }
    }
}
