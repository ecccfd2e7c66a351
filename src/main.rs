//! The `tilemax` command.

mod bench;
mod classic;
mod commands;
mod error;
mod game_file;
mod input;
mod options;
mod progress;
mod server;
mod tui;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match commands::Cli::parse_from(std::env::args_os().map(input::shield_board)).run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // If even stderr is closed, the exit status is all that can be said.
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::from(if error.is::<error::BadInput>() { 2 } else { 1 })
        }
    }
}
