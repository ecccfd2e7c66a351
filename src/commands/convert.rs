//! `tilemax convert`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use tilemax_engine::catalogue::Say;
use tilemax_engine::{Format, Language, say, words};
use tilemax_train::{Existing, write_file};

use crate::error::bad_input;
use crate::game_file::GameFile;
use crate::options::one_of;
use crate::start::SizeOption;

const EXAMPLES: &str = "\
Examples:
  tilemax convert game.vrs --to tilemax --output game.json
  tilemax convert game.json --to original    The last board, for the original game's storage";

/// Write a game in another format
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    #[command(flatten)]
    game: GameFile,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL))]
    to: Format,
    /// Write to this file, in place of standard output
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output file if it exists
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    size: SizeOption,
}

impl Convert {
    pub fn run(self, language: Language) -> Result<()> {
        let (record, mut losses) = self.game.read(self.size.size, language)?;
        let exported = record.export(self.to).map_err(bad_input)?;
        match self.output.as_ref().filter(|path| path.as_os_str() != "-") {
            Some(path) if path.is_dir() => {
                return Err(bad_input(words!(not_a_file(path))));
            }
            Some(path) if path.is_file() && !self.force => {
                return Err(bad_input(words!(output_exists(path))));
            }
            Some(path) => write_file(path, &exported.bytes, Existing::replace_if(self.force))?,
            None => print(&exported.bytes, language)?,
        }
        losses.extend(exported.losses);
        if !losses.is_empty() {
            let lost: Vec<&str> = losses.iter().map(|loss| loss.describe(language)).collect();
            writeln!(io::stderr(), "{}", say!(language, left_out(lost.join("; "))))?;
        }
        Ok(())
    }
}

/// Writes the exact bytes to a pipe, and to a terminal a line of text that can be copied.
fn print(bytes: &[u8], language: Language) -> io::Result<()> {
    let mut stdout = io::stdout();
    if !stdout.is_terminal() {
        return stdout.write_all(bytes).and_then(|()| stdout.flush());
    }
    let latin1 = |_| bytes.iter().copied().map(char::from).collect();
    let text = String::from_utf8(bytes.into()).unwrap_or_else(latin1);
    text.lines().try_for_each(|line| writeln!(stdout, "{}", line.say(language)))
}
