//! Bots: players in any language, which run as a program or behind the move API.

#[cfg_attr(unix, path = "process_unix.rs")]
#[cfg_attr(windows, path = "process_windows.rs")]
mod process;
mod program;
mod remote;

use std::time::Duration;

use anyhow::Result;
use tilemax_engine::catalogue::{Say, Words};
use tilemax_engine::{
    Advice, Board, Direction, Grid, Language, Meaning, Player, PlayerError, Values, say, words,
};

use program::Program;
use remote::{Remote, Url};

const MAX_ANSWER_BYTES: usize = 64 << 10;
const QUOTED_CHARACTERS: usize = 60;

/// Where a bot is.
#[derive(Clone)]
pub enum Address {
    Command(String),
    Url(Url),
}

impl Address {
    /// The address of a player of the form `SCHEME:REST`, or `None` if the scheme is not a bot's.
    pub fn parse(text: &str) -> Option<Result<Address, Words>> {
        let (scheme, rest) = text.split_once(':')?;
        Some(match scheme.to_ascii_lowercase().as_str() {
            "exec" if rest.trim().is_empty() => Err(words!(no_bot_command)),
            "exec" => Ok(Address::Command(rest.into())),
            "http" => Url::parse(text).map(Address::Url).ok_or_else(|| words!(not_a_bot_url)),
            "https" => Err(words!(no_https)),
            _ => return None,
        })
    }
}

/// A way to put a board to a bot.
trait Channel: Send {
    /// The bot's answer as it came, if that was within the `limit`.
    fn ask(&mut self, board: &Grid, limit: Duration) -> Result<Vec<u8>, Words>;
}

pub struct Bot {
    channel: Box<dyn Channel>,
    limit: Duration,
    language: Language,
}

impl Bot {
    /// A bot that has `limit` for each answer. Dropping it ends whatever it started.
    pub fn start(address: &Address, limit: Duration, language: Language) -> Result<Bot> {
        let channel: Box<dyn Channel> = match address {
            Address::Command(command) => Box::new(Program::start(command)?),
            Address::Url(url) => Box::new(Remote::new(url.clone())?),
        };
        Ok(Bot { channel, limit, language })
    }
}

impl Player for Bot {
    fn values(&mut self, board: &Board) -> Values {
        self.advise(board).map(|advice| advice.values).unwrap_or_default()
    }

    fn advise(&mut self, board: &Board) -> Result<Advice, PlayerError> {
        self.advise_on(&Grid::from(*board))
    }

    fn try_choose(&mut self, board: &Board) -> Result<Option<Direction>, PlayerError> {
        self.choose_on(&Grid::from(*board))
    }

    fn advise_on(&mut self, board: &Grid) -> Result<Advice, PlayerError> {
        let choice = self.choose_on(board)?;
        let value = |direction| board.slide(direction).map(|_| f64::from(choice == Some(direction)));
        Ok(Advice::new(Values::from_fn(value), Meaning::Rating))
    }

    fn choose_on(&mut self, board: &Grid) -> Result<Option<Direction>, PlayerError> {
        if board.is_over() {
            return Ok(None);
        }
        let answer = self.channel.ask(board, self.limit);
        let direction = answer
            .and_then(|answer| direction(&answer).ok_or_else(|| words!(not_a_move(quoted(&answer)))))
            .map_err(|why| PlayerError::Failed(why.say(self.language)))?;
        board.slide(direction).map(|_| Some(direction)).ok_or(PlayerError::IllegalMove(direction))
    }
}

/// A capital counts only in a whole name or alone, so that a stray "Loading…" is not a move left.
fn direction(answer: &[u8]) -> Option<Direction> {
    let answer = answer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(answer).trim_ascii();
    Direction::ALL.into_iter().find(|direction| {
        let name = direction.name().as_bytes();
        answer.starts_with(&name[..1])
            || [name, &name[..1]].iter().any(|form| answer.eq_ignore_ascii_case(form))
    })
}

/// The start of an answer, for a message.
fn quoted(answer: &[u8]) -> String {
    let text = String::from_utf8_lossy(answer.trim_ascii());
    let start: String = text.chars().take(QUOTED_CHARACTERS).collect();
    format!("\"{start}{}\"", if start.len() < text.len() { "…" } else { "" })
}

fn seconds(limit: Duration, language: Language) -> String {
    limit.as_secs_f64().to_string().replace('.', say!(language, decimal_mark))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_read_as_programs_print_it() {
        for answer in ["l", "left\r\n", "l 0.93", " l\n", "\u{feff}l", "L\n", "Left", "LEFT"] {
            assert_eq!(direction(answer.as_bytes()), Some(Direction::Left), "{answer:?}");
        }
        for answer in ["", "\n", "3", "g", "Loading…", "None"] {
            assert_eq!(direction(answer.as_bytes()), None, "{answer:?}");
        }
    }
}
