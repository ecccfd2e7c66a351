//! The file of weights: TOML, with a line of `name = number` for each feature.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use toml::de::DeTable;

use super::{Feature, Weights};
use crate::SettingsError;

pub(crate) const FORMAT: &str = "tilemax-weights";
pub(crate) const VERSION: &str = "1";

/// Why some text or number does not make weights.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum WeightsError {
    NotWeights,
    Version(String),
    Missing(&'static str),
    Twice(String),
    Syntax(String),
    Unknown(SettingsError),
    Number { feature: Feature, text: String },
    OnLine(usize, Box<WeightsError>),
}

impl From<SettingsError> for WeightsError {
    fn from(error: SettingsError) -> WeightsError {
        WeightsError::Unknown(error)
    }
}

impl FromStr for Weights {
    type Err = WeightsError;

    /// Version 1 allows values that TOML does not, such as `.5`, so each is judged here by its spelling.
    fn from_str(text: &str) -> Result<Weights, WeightsError> {
        let text = plain_text(text);
        let (table, faults) = DeTable::parse_recoverable(&text);
        let table = table.get_ref();
        let spelling = |span: Range<usize>| text[span].trim_matches(['"', '\'']);
        let find = |name: &str| table.get(name).map(|value| spelling(value.span()));
        let line_of = |at: usize| text[..at].matches('\n').count();
        let on_line = |at, error| WeightsError::OnLine(line_of(at) + 1, Box::new(error));

        if find("format") != Some(FORMAT) {
            return Err(WeightsError::NotWeights);
        }
        if let Some(version) = find("version").filter(|&version| version != VERSION) {
            return Err(WeightsError::Version(version.into()));
        }
        let mut weights = Weights([0.0; Feature::ALL.len()]);
        for (name, value) in
            table.iter().filter(|(name, _)| !["format", "version"].contains(&&**name.get_ref()))
        {
            let read = weights.read(name.get_ref(), spelling(value.span()));
            read.map_err(|error| on_line(name.span().start, error))?;
        }

        let is_in_a_value = |at: usize| {
            let is_at_end =
                |end| at == end && text[at..].chars().next().is_none_or(|next| " \n#".contains(next));
            table.values().any(|value| value.span().contains(&at) || is_at_end(value.span().end))
        };
        let mut places = faults.iter().map(|fault| fault.span().unwrap_or_default());
        if let Some(place) = places.find(|place| !is_in_a_value(place.start)) {
            let line = text.lines().nth(line_of(place.start)).unwrap_or_default().trim();
            let error = match spelling(place.clone()) {
                name if table.contains_key(name) => WeightsError::Twice(name.into()),
                _ => WeightsError::Syntax(line.into()),
            };
            return Err(on_line(place.start, error));
        }
        let mut names = ["version"].into_iter().chain(Feature::ALL.iter().map(|feature| feature.name()));
        names.find(|&name| find(name).is_none()).map_or(Ok(weights), |name| Err(WeightsError::Missing(name)))
    }
}

impl Weights {
    fn read(&mut self, name: &str, text: &str) -> Result<(), WeightsError> {
        let feature = name.parse()?;
        let not_a_number = || WeightsError::Number { feature, text: text.into() };
        let weight = text.replace('_', "").parse().map_err(|_| not_a_number())?;
        self.set(feature, weight).map_err(|_| not_a_number())
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "format = \"{FORMAT}\"\nversion = {VERSION}\n")?;
        Feature::ALL.iter().try_for_each(|&feature| writeln!(f, "{feature} = {}", self.get(feature)))
    }
}

/// The text in lower case, line for line, without the fence that it has when it is copied from Markdown.
fn plain_text(text: &str) -> String {
    let text = text.to_lowercase().replace("\r\n", "\n");
    let lines = text.split(['\r', '\n']).map(|line| if line.starts_with("```") { "" } else { line });
    Vec::from_iter(lines).join("\n").chars().map(plain).collect()
}

/// What a character from a word processor or a web page stands for.
fn plain(character: char) -> char {
    match character {
        '−' => '-',
        '“' | '”' => '"',
        '\u{feff}' => ' ',
        _ if character.is_whitespace() && character != '\n' => ' ',
        _ => character,
    }
}
