//! The program in a real pseudo-terminal, seen through a terminal emulator.

use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;
use tilemax_engine::Board;
use vt100::{Parser, Screen};

pub const TILEMAX: &str = env!("CARGO_BIN_EXE_tilemax");
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A user's home folder.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Home {
        Home(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A path in the game's data folder, whose parent exists.
    pub fn data(&self, name: &str) -> PathBuf {
        let data = if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
        let path = self.path(data).join("tilemax").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    /// The contents of each file in a folder of the data folder.
    pub fn texts(&self, folder: &str) -> Vec<String> {
        let files = fs::read_dir(self.data(folder)).unwrap();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    /// Starts tilemax, and waits for its first screen.
    pub fn play(&self, arguments: &[&str]) -> Pty {
        let mut pty = self.run(&[&[TILEMAX], arguments].concat(), &[]);
        pty.wait_until("a first screen", |screen| screen.alternate_screen() && !screen.contents().is_empty());
        pty
    }

    pub fn run(&self, command_line: &[&str], variables: &[(&str, &str)]) -> Pty {
        let mut command = CommandBuilder::from_argv(command_line.iter().map(Into::into).collect());
        command.env_clear();
        command.cwd(self.0.path());
        command.env("HOME", self.0.path());
        command.env("TMPDIR", self.0.path());
        for (name, value) in [("TERM", "xterm-256color"), ("LANG", "en_US.UTF-8")].iter().chain(variables) {
            command.env(name, value);
        }
        Pty::spawn(command)
    }
}

pub struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: Parser,
    first_modes: String,
}

impl Pty {
    fn spawn(command: CommandBuilder) -> Pty {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = modes(&*pair.master);
        let (mut reader, (sender, output)) = (pair.master.try_clone_reader().unwrap(), channel());
        thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send(bytes[..count].to_vec()).is_ok()
            {}
        });
        let (child, keyboard) =
            (pair.slave.spawn_command(command).unwrap(), pair.master.take_writer().unwrap());
        let emulator = Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Pty { master: pair.master, child, keyboard, output, emulator, first_modes }
    }

    pub fn press(&mut self, keys: &str) -> &mut Pty {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Pty {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Pty {
        let id = self.child.process_id().unwrap().to_string();
        assert!(Command::new("sh").args(["-c", "kill -s $0 $1", name, &id]).status().unwrap().success());
        self
    }

    pub fn screen(&self) -> &Screen {
        self.emulator.screen()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_met: impl Fn(&Screen) -> bool) -> &mut Pty {
        let deadline = Instant::now() + PATIENCE;
        while !is_met(self.screen()) {
            match deadline.checked_duration_since(Instant::now()).map(|left| self.output.recv_timeout(left)) {
                Some(Ok(bytes)) => self.emulator.process(&bytes),
                _ => panic!("expected {what}, and the screen is\n{}", self.screen().contents()),
            }
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Pty {
        self.wait_until(text, |screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn stops_showing(&mut self, text: &str) -> &mut Pty {
        self.wait_until(&format!("no {text}"), |screen| !screen.contents().contains(text))
    }

    #[track_caller]
    pub fn shows_board(&mut self, board: Board) -> &mut Pty {
        self.wait_until(&format!("\n{board}\n"), |screen| self::board(screen) == Some(board))
    }

    /// Waits for the score, the best score and the number of moves.
    #[track_caller]
    pub fn shows_figures(&mut self, expected: [u32; 3]) -> &mut Pty {
        self.wait_until(&format!("{expected:?}"), |screen| figures(screen) == Some(expected))
    }

    /// Waits for the program to end.
    pub fn ends(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while let Ok(bytes) = self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            self.emulator.process(&bytes);
        }
        assert!(self.output.try_recv() == Err(std::sync::mpsc::TryRecvError::Disconnected), "it did not end");
        self.child.wait().unwrap()
    }

    pub fn quit(&mut self) {
        assert!(self.press("q").ends().success());
    }

    /// Whether the terminal is as the program found it.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        let is_taken = screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste();
        !is_taken && modes(&*self.master) == self.first_modes
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

fn modes(terminal: &dyn MasterPty) -> String {
    format!("{:?}", terminal.get_termios().map(|modes| (modes.local_flags, modes.output_flags)))
}

/// The board of an 80×24 screen, read from the middle line of each tile.
fn board(screen: &Screen) -> Option<Board> {
    /// The line of the first tiles' digits.
    const TOP: usize = 5;

    let rows: Vec<String> = screen.rows(0, 80).collect();
    let tile = |cell: usize| {
        let digits: String = rows[TOP + cell / 4 * 4].chars().skip(4 + cell % 4 * 10).take(6).collect();
        digits.trim().parse().unwrap_or(0).to_string()
    };
    (0..16).map(tile).collect::<Vec<_>>().join(" ").parse().ok()
}

pub fn figures(screen: &Screen) -> Option<[u32; 3]> {
    let row = screen.rows(0, 80).skip_while(|row| !row.contains("Score")).nth(1)?.replace(',', "");
    row.split_whitespace().map_while(|word| word.parse().ok()).collect::<Vec<_>>().try_into().ok()
}
