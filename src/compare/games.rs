//! Players compared on whole games.

use anyhow::Result;
use console::{Alignment, measure_text_width, pad_str, truncate_str};
use serde_json::{Value, json};
use tilemax_engine::{Language, say};

use super::difference::Difference;
use super::faults::Faults;
use crate::bench::games::Games;
use crate::bench::report::Report;
use crate::contender::Contender;
use crate::review::wrapped;

const HEADING_WIDTH: usize = 24;

pub struct Comparison {
    pub(super) players: Vec<Entry>,
}

pub(super) struct Entry {
    pub contender: Contender,
    pub games: Games,
    faults: Option<Faults>,
}

impl Comparison {
    /// It reviews the games that were kept whole.
    pub fn new(contenders: Vec<Contender>, games: Vec<Games>, language: Language) -> Result<Comparison> {
        let entry = |(contender, games): (Contender, Games)| {
            let faults = (!games.kept.is_empty()).then(|| Faults::find(&contender, &games.kept, language));
            Ok(Entry { faults: faults.transpose()?, contender, games })
        };
        Ok(Comparison { players: contenders.into_iter().zip(games).map(entry).collect::<Result<_>>()? })
    }

    fn difference(&self, later: &Entry) -> Difference {
        Difference::of_scores(&self.players[0].games.scores, &later.games.scores)
    }

    pub(super) fn tiles(&self) -> Vec<u32> {
        Report::telling_tiles(&Vec::from_iter(self.players.iter().map(|player| &player.games.report)))
    }

    pub fn to_json(&self, language: Language) -> Value {
        let player = |player: &Entry| {
            let mut object = player.games.report.to_json();
            if let Some(faults) = &player.faults {
                object["review"] = faults.to_json(language);
            }
            object
        };
        json!({
            "players": Value::from_iter(self.players.iter().map(player)),
            "differences": Value::from_iter(self.players[1..].iter().map(|later| self.difference(later).to_json())),
        })
    }

    pub fn in_words(&self, language: Language) -> String {
        let numbered = self.players.iter().zip(1..);
        let legend = numbered.map(|(player, number)| format!("{number}  {}", player.contender.description));
        let mut parts = vec![Vec::from_iter(legend).join("\n"), self.table(language)];
        for player in &self.players {
            parts.extend(
                player.faults.as_ref().map(|faults| faults.in_words(&player.contender.label, language)),
            );
        }
        let first = self.players[0].contender.label.as_str();
        for later in &self.players[1..] {
            let label = later.contender.label.as_str();
            let heading = |mean| say!(language, difference(label, first, mean));
            let points = |points: f64| language.number(points.round() as u64);
            parts.push(wrapped(&self.difference(later).in_words([first, label], heading, points, language)));
        }
        parts.join("\n\n")
    }

    /// A column of figures for each player.
    fn table(&self, language: Language) -> String {
        let tiles = self.tiles();
        // A bot's labels are true of every player.
        let labelled =
            self.players.iter().find(|player| player.contender.is_bot()).unwrap_or(&self.players[0]);
        let labels = labelled.games.report.rows(&tiles, language).into_iter().map(|(label, _)| label);
        let mut lines = padded(String::new(), labels, Alignment::Left);
        for (player, number) in self.players.iter().zip(1..) {
            let heading = format!("{number} {}", player.contender.label);
            let heading = truncate_str(&heading, HEADING_WIDTH, "…").into_owned();
            let figures = player.games.report.rows(&tiles, language).into_iter().map(|(_, figure)| figure);
            for (line, cell) in lines.iter_mut().zip(padded(heading, figures, Alignment::Right)) {
                *line += &format!("   {cell}");
            }
        }
        lines.join("\n")
    }
}

/// A column whose cells are all as wide as its widest.
fn padded(heading: String, cells: impl Iterator<Item = String>, alignment: Alignment) -> Vec<String> {
    let cells = Vec::from_iter([heading].into_iter().chain(cells));
    let width = cells.iter().map(|cell| measure_text_width(cell)).max().unwrap_or(0);
    cells.iter().map(|cell| pad_str(cell, width, alignment, None).into_owned()).collect()
}
