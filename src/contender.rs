//! A player that a command can put to the test: a built-in one, or a bot.

use std::ffi::OsStr;
use std::str::FromStr;
use std::time::Duration;

use anyhow::Result;
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Args, Command};
use tilemax_engine::catalogue::{Say, Words};
use tilemax_engine::{Effort, Game, Grid, Language, Level, Player, PlayerKind, PlayerSettings, Size, words};

use crate::bot::{Address, Bot};
use crate::error::bad_input;
use crate::options::{SearchOptions, describe};

const MOST_SECONDS: f64 = 86_400.0;

/// A player as it is typed: `greedy`, `net:fast`, `classic:4`, `exec:COMMAND` or `http://…`.
#[derive(Clone)]
pub struct PlayerName {
    text: String,
    who: Who,
}

#[derive(Clone)]
enum Who {
    BuiltIn(PlayerKind, Option<Effort>),
    Bot(Address),
}

impl FromStr for PlayerName {
    type Err = Words;

    fn from_str(text: &str) -> Result<PlayerName, Words> {
        let text = text.trim();
        let who = Address::parse(text).map_or_else(|| built_in(text), |address| address.map(Who::Bot))?;
        Ok(PlayerName { text: text.into(), who })
    }
}

fn built_in(text: &str) -> Result<Who, Words> {
    let (name, effort) = text.split_once(':').map_or((text, None), |(name, effort)| (name, Some(effort)));
    let kinds = Vec::from_iter(PlayerKind::ALL.iter().map(|kind| kind.name())).join(", ");
    let kind = name.parse().map_err(|_| words!(not_a_player(kinds)))?;
    let Some(effort) = effort else { return Ok(Who::BuiltIn(kind, None)) };
    if !matches!(kind, PlayerKind::Net | PlayerKind::Classic) {
        return Err(words!(does_not_search(name)));
    }
    let levels = Vec::from_iter(Level::ALL.iter().map(|level| level.name())).join(", ");
    let effort = effort.parse().map(Effort::Depth).or_else(|_| effort.parse().map(Effort::Level));
    Ok(Who::BuiltIn(kind, Some(effort.map_err(|_| words!(not_an_effort(levels)))?)))
}

/// Parses any name, and offers the built-in ones to completions.
#[derive(Clone)]
pub struct NameParser;

impl TypedValueParser for NameParser {
    type Value = PlayerName;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<PlayerName, clap::Error> {
        StringValueParser::new().try_map(|text| text.parse::<PlayerName>()).parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(PlayerKind::ALL.iter().map(|kind| PossibleValue::new(kind.name()))))
    }
}

// The options that all of a command's players share.
#[derive(Args)]
#[command(next_help_heading = "Player")]
pub struct FieldOptions {
    /// How long a bot may take over a move; its first includes its start
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    bot_timeout: Duration,
    #[command(flatten)]
    search: SearchOptions,
}

fn parse_seconds(text: &str) -> Result<Duration, Words> {
    let seconds = text.replace(',', ".").parse().ok().filter(|it| (0.001..=MOST_SECONDS).contains(it));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| words!(not_a_timeout(MOST_SECONDS as u32)))
}

impl FieldOptions {
    /// The players of these names. Each takes the options that suit it, but its own level or depth first.
    pub fn contenders(
        &self,
        names: &[PlayerName],
        size: Size,
        level: Level,
        language: Language,
    ) -> Result<Vec<Contender>> {
        let kinds = Vec::from_iter(names.iter().filter_map(|name| match name.who {
            Who::BuiltIn(kind, _) => Some(kind),
            Who::Bot(_) => None,
        }));
        if kinds.is_empty() && self.search.shapes_the_search() {
            return Err(bad_input(words!(not_for_bots)));
        }
        let shared = self.search.settings(&kinds, size, level)?;
        let contender = |name: &PlayerName| {
            let (label, mut settings) = (name.text.say(language), shared.clone());
            let (description, bot) = match &name.who {
                Who::Bot(address) => (label.clone(), Some((address.clone(), self.bot_timeout))),
                &Who::BuiltIn(kind, effort) => {
                    (settings.kind, settings.effort) = (kind, effort.unwrap_or(shared.effort));
                    settings.build().map_err(bad_input)?;
                    (describe(&settings)?, None)
                }
            };
            let description =
                if size == Size::STANDARD { description } else { format!("{description}, on {size}") };
            Ok(Contender { label, description, settings, bot, language })
        };
        names.iter().map(contender).collect()
    }
}

// The options of a command with one player, which may be a bot.
#[derive(Args)]
#[command(next_help_heading = "Player")]
pub struct ContenderOptions {
    /// Who plays: net, classic, greedy, random, a program as exec:COMMAND, or a server as http://HOST:PORT
    #[arg(long = "player", value_name = "PLAYER", default_value = "net", value_parser = NameParser, hide_possible_values = true)]
    contender: PlayerName,
    #[command(flatten)]
    field: FieldOptions,
}

impl ContenderOptions {
    pub fn contender(&self, size: Size, level: Level, language: Language) -> Result<Contender> {
        Ok(self.field.contenders(std::slice::from_ref(&self.contender), size, level, language)?.remove(0))
    }
}

pub struct Contender {
    /// Its name as it was typed.
    pub label: String,
    /// Everything that shapes its moves, for reports, records and logs.
    pub description: String,
    /// Of a bot's, only the net is used: it brings the boards of stages, and judges reviews.
    pub settings: PlayerSettings,
    bot: Option<(Address, Duration)>,
    language: Language,
}

impl Contender {
    pub fn is_bot(&self) -> bool {
        self.bot.is_some()
    }

    pub fn build(&self) -> Result<Box<dyn Player>> {
        Ok(match &self.bot {
            Some((address, limit)) => Box::new(Bot::start(address, *limit, self.language)?),
            None => self.settings.build()?,
        })
    }

    /// Where it failed, if it did so at this point of a game.
    pub fn place_in(&self, game: &Game<Grid>) -> Words {
        words!(failed_at(self.label, game.seed(), game.moves() + 1, game.board().code()))
    }
}
