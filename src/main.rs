//! The `tilemax` command.

mod bench;
mod bot;
mod classic;
mod commands;
mod compare;
mod contender;
mod endgame;
mod error;
mod game_file;
mod help;
mod hint_text;
mod input;
mod options;
mod progress;
mod review;
mod server;
mod start;
mod tui;

use std::process::ExitCode;

use tilemax_engine::Language;

fn main() -> ExitCode {
    let arguments = Vec::from_iter(std::env::args_os().map(input::shield_board));
    let language = help::asked_language(&arguments).or_else(system_language).unwrap_or_default();
    match help::parse(&arguments, language).run(language) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            error::report(&error, language);
            ExitCode::from(if error.is::<error::BadInput>() { 2 } else { 1 })
        }
    }
}

fn system_language() -> Option<Language> {
    sys_locale::get_locale()?.split('-').next()?.parse().ok()
}
