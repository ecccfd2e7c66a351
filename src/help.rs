//! The command line in the user's language: its help, and what is said when it is misused.
//!
//! The parser speaks only English. It reads the arguments as they are, and only if it has something to
//! say is that put into other words.

use std::error::Error;
use std::ffi::OsString;
use std::io::{self, Write};
use std::num::{ParseFloatError, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, Parser};
use tilemax_engine::catalogue::{Misuse, Say};
use tilemax_engine::{Language, say};

use crate::commands::Cli;

/// The command line, or else the program prints what it has to say and exits.
pub fn parse(arguments: &[OsString], language: Language) -> Cli {
    Cli::try_parse_from(arguments).unwrap_or_else(|error| {
        let mut error = match error.use_stderr() {
            true => error,
            false => {
                translated(Cli::command(), language).try_get_matches_from(arguments).err().unwrap_or(error)
            }
        };
        escape(&mut error, language);
        let Some(complaint) = complaint(&error, language) else { error.exit() };
        let _ =
            writeln!(io::stderr(), "{}\n\n{}", say!(language, failure(complaint)), say!(language, try_help));
        std::process::exit(error.exit_code())
    })
}

/// The parser repeats what it was given, escape codes and all.
fn escape(error: &mut clap::Error, language: Language) {
    for kind in [ContextKind::InvalidSubcommand, ContextKind::InvalidArg, ContextKind::InvalidValue] {
        if let Some(ContextValue::String(given)) = error.get(kind)
            && given.say(language) != *given
        {
            error.insert(kind, ContextValue::String(given.say(language)));
            error.remove(ContextKind::Suggested);
        }
    }
}

/// The language that `--lang` asks for, which is needed before the arguments can be parsed.
pub fn asked_language(arguments: &[OsString]) -> Option<Language> {
    let mut options = arguments.iter().take_while(|argument| *argument != "--").enumerate();
    options.find_map(|(at, argument)| match argument.to_str()? {
        "--lang" => arguments.get(at + 1)?.to_str()?.parse().ok(),
        other => other.strip_prefix("--lang=")?.parse().ok(),
    })
}

fn translated(command: Command, language: Language) -> Command {
    let Some(about) = say!(language, help("help")) else { return command };
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let mut command = translate(command.disable_version_flag(true).arg(version), language);
    // Building it adds the command `help`.
    command.build();
    command.mut_subcommand("help", |help| help.about(about))
}

fn translate(command: Command, language: Language) -> Command {
    let (name, help) = (command.get_name().to_owned(), |key: &str| say!(language, help(key)));
    let word = |english: &str| help(english).map_or(english.to_owned(), String::from);
    let translate_argument = |argument: Arg| {
        let id = argument.get_id();
        let Some(text) = help(&format!("{name}.{id}")).or(help(&format!(".{id}"))) else { return argument };
        let takes_values = argument.get_action().takes_values();
        let defaults =
            Vec::from_iter(argument.get_default_values().iter().map(|value| value.to_string_lossy().into()));
        let choices =
            Vec::from_iter(argument.get_possible_values().iter().map(|value| value.get_name().into()));
        let choices = if argument.is_hide_possible_values_set() { Vec::new() } else { choices };
        let notes =
            [("default", defaults), ("possible values", choices)].map(|(label, values): (_, Vec<String>)| {
                if takes_values && !values.is_empty() {
                    format!(" [{}: {}]", word(label), values.join(", "))
                } else {
                    String::new()
                }
            });
        let heading = word(argument.get_help_heading().unwrap_or(if argument.is_positional() {
            "Arguments"
        } else {
            "Options"
        }));
        argument
            .help(text.to_owned() + &notes.concat())
            .help_heading(heading)
            .hide_default_value(takes_values)
            .hide_possible_values(takes_values)
    };
    let (usage, bold) = (say!(language, usage), *command.get_styles().get_usage());
    let mut command = command
        .disable_help_flag(true)
        .arg(Arg::new("help").short('h').long("help").action(ArgAction::Help).help_heading(None))
        .mut_args(translate_argument)
        .mut_subcommands(|subcommand| translate(subcommand, language))
        .subcommand_help_heading(word("Commands"))
        .help_template(format!(
            "{{about-with-newline}}\n{bold}{usage}{bold:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ));
    if let Some((about, examples)) = help(&name).zip(help(&format!("{name}.examples"))) {
        command = command.about(about).after_help(examples);
    }
    command
}

/// What is wrong, unless the parser's own words will do.
fn complaint(error: &clap::Error, language: Language) -> Option<String> {
    let fact = |kind| error.get(kind).map(ToString::to_string).filter(|fact| !fact.is_empty());
    let (option, value) = (fact(ContextKind::InvalidArg), fact(ContextKind::InvalidValue));
    let misuse = match (error.kind(), option, value, fact(ContextKind::PriorArg)) {
        (ErrorKind::InvalidSubcommand, ..) => Misuse::UnknownCommand(fact(ContextKind::InvalidSubcommand)?),
        (ErrorKind::UnknownArgument, Some(option), ..) => Misuse::UnknownArgument(option),
        (ErrorKind::MissingRequiredArgument, Some(options), ..) => Misuse::Missing(options),
        (_, Some(option), _, Some(others)) if option == others => Misuse::Repeated(option),
        (_, Some(option), _, Some(others)) => Misuse::Conflict { option, others },
        (_, Some(option), Some(value), _) => Misuse::BadValue { option, value },
        (_, option, ..) => Misuse::MissingValue(option?),
    };
    let similar = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].into_iter().find_map(fact);
    let remark = fact(ContextKind::ValidValue).map(Misuse::Choices).or(similar.map(Misuse::Similar));
    let detail =
        error.source().map(|cause| reason(cause, language)).or_else(|| say!(language, misuse(remark?)));
    let misuse = say!(language, misuse(misuse))?;
    Some(detail.map(|detail| say!(language, caused(misuse, detail))).unwrap_or(misuse))
}

/// Why a value was refused.
fn reason(cause: &(dyn Error + 'static), language: Language) -> String {
    let english = cause.to_string();
    let range = english.split_once(" is not in ").and_then(|(_, range)| range.split_once("..="));
    let misuse = match range {
        Some((least, most)) => Some(Misuse::OutOfRange { least: least.into(), most: most.into() }),
        None => (cause.is::<ParseIntError>() || cause.is::<ParseFloatError>()).then_some(Misuse::NotANumber),
    };
    misuse.and_then(|misuse| say!(language, misuse(misuse))).unwrap_or_else(|| cause.say(language))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_help_for_every_command_and_option() {
        let root = Cli::command();
        for &language in Language::ALL.iter().filter(|&&language| language != Language::English) {
            let has = |key: String| say!(language, help(key)).is_some();
            for command in root.get_subcommands().chain([&root]) {
                let name = command.get_name();
                assert!(has(name.into()) && has(format!("{name}.examples")), "{language} lacks {name}");
                for id in command.get_arguments().map(Arg::get_id) {
                    assert!(
                        has(format!("{name}.{id}")) || has(format!(".{id}")),
                        "{language} lacks {name}.{id}"
                    );
                }
            }
        }
    }
}
