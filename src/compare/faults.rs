//! Where a player goes wrong: the reviews of several of its games, taken together.

use std::cmp::Reverse;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use rayon::prelude::*;
use serde_json::{Value, json};
use tilemax_engine::{Game, Grade, Grid, Language, Mistake, MistakeKind, Review, say};

use crate::contender::Contender;
use crate::progress::Progress;
use crate::review::{moment, reviewer, wrapped};

const WORST_BOARDS: usize = 3;

pub struct Faults {
    games: Vec<Reviewed>,
}

struct Reviewed {
    seed: u64,
    accuracy: Option<f64>,
    mistakes: Vec<Mistake<Grid>>,
}

impl Faults {
    pub fn find(contender: &Contender, games: &[Game<Grid>], language: Language) -> Result<Faults> {
        let (progress, done) = (Progress::new(0.0, language), AtomicUsize::new(0));
        let show = |more| {
            let done = done.fetch_add(more, Ordering::Relaxed) + more;
            let message = say!(language, review_heading(contender.label, games.len()));
            progress.update(done as f64 / games.len() as f64, message);
        };
        show(0);
        let review = |game: &Game<Grid>| {
            let Review { accuracy, mistakes, .. } = reviewer(&game.record(), &contender.settings)?.finish();
            show(1);
            Ok(Reviewed { seed: game.seed(), accuracy, mistakes })
        };
        Ok(Faults { games: games.par_iter().with_max_len(1).map(review).collect::<Result<_>>()? })
    }

    fn mistakes(&self) -> impl Iterator<Item = &Mistake<Grid>> {
        self.games.iter().flat_map(|game| &game.mistakes)
    }

    /// The mean over the games in which a choice mattered.
    fn accuracy(&self) -> Option<f64> {
        let accuracies = Vec::from_iter(self.games.iter().filter_map(|game| game.accuracy));
        (!accuracies.is_empty()).then(|| accuracies.iter().sum::<f64>() / accuracies.len() as f64)
    }

    /// Each kind of mistake that was made, and how often: the commonest first.
    fn kinds(&self) -> Vec<(MistakeKind, usize)> {
        let mut kinds = Vec::from_iter(self.mistakes().map(|mistake| mistake.kind));
        kinds.sort_by_key(|&kind| kind as u8);
        let mut counts = Vec::from_iter(kinds.chunk_by(PartialEq::eq).map(|same| (same[0], same.len())));
        counts.sort_by_key(|&(_, count)| Reverse(count));
        counts
    }

    /// "Other" would tell a bot's author nothing.
    fn commonest(&self) -> Option<(MistakeKind, usize)> {
        self.kinds().into_iter().find(|&(kind, _)| kind != MistakeKind::Other)
    }

    /// The mistakes that added the most risk, with their seeds. One crisis would fill the list, so a game gives one.
    fn worst(&self) -> Vec<(u64, &Mistake<Grid>)> {
        let by_harm =
            |a: &Mistake<Grid>, b: &Mistake<Grid>| (b.risk - b.best_risk).total_cmp(&(a.risk - a.best_risk));
        let of_each_game = self
            .games
            .iter()
            .filter_map(|game| Some((game.seed, game.mistakes.iter().min_by(|a, b| by_harm(a, b))?)));
        let mut worst = Vec::from_iter(of_each_game);
        worst.sort_by(|a, b| by_harm(a.1, b.1));
        worst.truncate(WORST_BOARDS);
        worst
    }

    pub fn to_json(&self, language: Language) -> Value {
        let worst = self.worst().into_iter().map(|(seed, mistake)| {
            let mut object = json!(mistake);
            object["seed"] = seed.to_string().into();
            object["sentence"] = mistake.sentence(language).into();
            object
        });
        json!({
            "games": self.games.len(),
            "accuracy": self.accuracy(),
            "kinds": Value::from_iter(self.kinds().into_iter().map(|(kind, count)| json!({"kind": kind, "count": count}))),
            "commonest": self.commonest().map(|(kind, _)| kind),
            "worst": Value::from_iter(worst),
        })
    }

    pub fn in_words(&self, player: &str, language: Language) -> String {
        let count = |grade| self.mistakes().filter(|mistake| mistake.grade == grade).count();
        let [inaccuracies, mistakes, blunders] =
            Grade::ALL.map(|grade| say!(language, count_graded(count(grade), grade)));
        let tally = match self.accuracy().map(|accuracy| language.decimal(accuracy, 1)) {
            Some(accuracy) => say!(language, mean_accuracy(accuracy, blunders, mistakes, inaccuracies)),
            None => say!(language, nothing_to_judge).into(),
        };
        let mut lines = vec![say!(language, review_heading(player, self.games.len())), tally];
        lines.extend(self.commonest().map(|(kind, count)| {
            say!(language, commonest_mistake(kind.describe(language), say!(language, count_moves(count))))
        }));
        let boards = self.worst().into_iter().map(|(seed, mistake)| {
            format!(
                "{}\n{}",
                say!(language, worst_board(seed, mistake.board.code())),
                moment(mistake, None, language)
            )
        });
        Vec::from_iter([wrapped(&lines.join("\n"))].into_iter().chain(boards)).join("\n\n")
    }
}
