//! `tilemax review`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use tilemax_engine::{Language, Mistake, Net, Review, Reviewer, say};

use crate::error::bad_input;
use crate::game_file::GameFile;
use crate::moments::{moment, wrapped};
use crate::options::read_net;
use crate::progress::Progress;

/// The mistakes listed after the key moments, unless every move is asked for.
const MOST_LISTED: usize = 10;

const EXAMPLES: &str = "\
Examples:
  tilemax review game.vrs          Why the game was lost
  tilemax review game.vrs --all    Every move, with the best one and what the difference cost";

/// Find a game's mistakes, and say why it was lost
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct ReviewCommand {
    #[command(flatten)]
    game: GameFile,
    /// List every move, and not only the costliest mistakes
    #[arg(long)]
    all: bool,
    /// Print the whole review as one JSON object
    #[arg(long)]
    json: bool,
    /// A net made by `tilemax train`, in place of the built-in one
    #[arg(long, value_name = "FILE")]
    net: Option<PathBuf>,
}

impl ReviewCommand {
    pub fn run(self, language: Language) -> Result<()> {
        let (record, _) = self.game.read(language)?;
        let net = self.net.as_deref().map_or_else(|| Ok(Net::embedded()), read_net)?;
        let review = with_progress(Reviewer::new(&record, net).map_err(bad_input)?, language);
        let text = if self.json { review.to_json(language) } else { report(&review, self.all, language) };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn with_progress(mut reviewer: Reviewer, language: Language) -> Review {
    let progress = Progress::new(0.0, language);
    while let done @ ..1.0 = reviewer.step() {
        progress.update(done, String::new());
    }
    reviewer.finish()
}

fn report(review: &Review, all: bool, language: Language) -> String {
    if review.moves == 0 {
        let advice = say!(language, only_a_position);
        return format!("{}\n\n{advice}\n  tilemax solve {}", review.board, review.board.code());
    }
    let mut parts = vec![overview(review, language)];
    let moments = review.key_moments.iter().filter_map(|&number| review.mistake(number));
    parts.extend(moments.map(|mistake| moment(mistake, language)));
    parts.extend(table(review, all, language));
    parts.join("\n\n")
}

fn overview(review: &Review, language: Language) -> String {
    let (moves, score) = (language.number(review.moves as u64), language.number(review.score.into()));
    let tile = review.board.max_tile();
    let mut lines = vec![say!(language, game_facts(moves, score, tile))];
    lines.extend(review.summary(language));
    lines.extend(review.habit.and_then(|habit| habit.topic()).map(|topic| {
        let page = format!("http://127.0.0.1:8080/#/strategy?topic={topic}");
        say!(language, see_example(page))
    }));
    wrapped(&lines.join("\n"))
}

/// Every move, or the costliest mistakes if the key moments were not all of them.
fn table(review: &Review, all: bool, language: Language) -> Option<String> {
    if all {
        return Some(rows(review, 1..=review.moves, language));
    }
    let mut others: Vec<&Mistake> =
        review.mistakes.iter().filter(|mistake| !review.key_moments.contains(&mistake.number)).collect();
    others.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    let title = say!(language, other_mistakes);
    let numbers = others.iter().take(MOST_LISTED).map(|mistake| mistake.number);
    (!others.is_empty()).then(|| format!("{title}\n{}", rows(review, numbers, language)))
}

fn rows(review: &Review, numbers: impl Iterator<Item = usize>, language: Language) -> String {
    let line = |[number, played, best, cost, risk, remark]: [&str; 6]| {
        format!("{number:>6}  {played:<7}{best:<9}{cost:>5}{risk:>10}  {remark}").trim_end().to_owned()
    };
    let header = say!(language, review_columns);
    let rows = numbers.map(|number| {
        let verdict = review.verdicts[number - 1];
        let remark = |mistake: &Mistake| {
            format!("{}: {}", mistake.grade.describe(language), mistake.kind.describe(language))
        };
        line([
            &number.to_string(),
            language.direction(verdict.played),
            language.direction(verdict.best),
            &language.decimal(verdict.cost, 2),
            // No move is wholly safe: a risk of 0 is one that the review has rounded down.
            &language.chance(verdict.risk.max(f64::MIN_POSITIVE)),
            &review.mistake(number).map(remark).unwrap_or_default(),
        ])
    });
    [line(header)].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
}
