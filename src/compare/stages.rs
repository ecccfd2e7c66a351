//! Players compared on stages played alone.

use serde_json::{Value, json};
use tilemax_engine::{Language, say};

use super::difference::Difference;
use crate::bench::stages::{StageReport, name};
use crate::contender::Contender;
use crate::review::wrapped;

pub struct StageComparison {
    pub contenders: Vec<Contender>,
    pub reports: Vec<StageReport>,
}

impl StageComparison {
    /// Each stage's name, and the difference from the first player there.
    fn differences(&self, later: &StageReport) -> Vec<(usize, Difference)> {
        let pairs = self.reports[0].results.iter().zip(&later.results);
        pairs.map(|(a, b)| (name(a.stage), Difference::of_shares(a.survival, b.survival, a.tries))).collect()
    }

    pub fn to_json(&self) -> Value {
        let stage = |(stage, difference): (usize, Difference)| {
            let mut object = difference.to_json();
            object["stage"] = stage.into();
            object
        };
        let stages =
            |later| json!({"stages": Value::from_iter(self.differences(later).into_iter().map(stage))});
        json!({
            "players": Value::from_iter(self.reports.iter().map(StageReport::to_json)),
            "differences": Value::from_iter(self.reports[1..].iter().map(stages)),
        })
    }

    pub fn in_words(&self, language: Language) -> String {
        let mut parts = Vec::from_iter(self.reports.iter().map(|report| report.in_words(language)));
        let first = self.contenders[0].label.as_str();
        for (contender, report) in self.contenders.iter().zip(&self.reports).skip(1) {
            for (stage, difference) in self.differences(report) {
                let heading = |mean| say!(language, stage_difference(stage, contender.label, first, mean));
                let percent = |share: f64| language.decimal(100.0 * share, 1);
                parts.push(wrapped(&difference.in_words(
                    [first, &contender.label],
                    heading,
                    percent,
                    language,
                )));
            }
        }
        parts.join("\n\n")
    }
}
