//! Goes through a game a little at a time.

use super::evaluator::NetEvaluator;
use super::judge::{Judge, Judged};
use super::{Evaluator, Review, Verdict, conclusions, rounded};
use crate::{Game, Net, Record, RecordError};

/// A review in progress, for front ends that show progress or have one thread. Drop it to cancel.
///
/// ```
/// # use tilemax_engine::{Game, Net, Reviewer};
/// # let record = Game::new(1).record();
/// let mut reviewer = Reviewer::new(&record, Net::embedded())?;
/// while reviewer.step() < 1.0 { /* show progress */ }
/// let review = reviewer.finish();
/// # Ok::<(), tilemax_engine::RecordError>(())
/// ```
pub struct Reviewer {
    judge: Judge,
    game: Game,
    times_ms: Vec<Option<u32>>,
    judged: Vec<Judged>,
}

impl Reviewer {
    /// Starts on a game, which fails if its moves do not replay.
    pub fn new(record: &Record, net: Net) -> Result<Reviewer, RecordError> {
        Reviewer::with_evaluator(record, Box::new(NetEvaluator::new(net)))
    }

    /// The same, with any evaluator as the judge in place of a net.
    pub fn with_evaluator(record: &Record, evaluator: Box<dyn Evaluator>) -> Result<Reviewer, RecordError> {
        let (game, times_ms) =
            (Game::from_record(record, 0)?, record.timed_turns().map(|(_, time)| time).collect());
        Ok(Reviewer { judge: Judge { evaluator }, game, times_ms, judged: Vec::new() })
    }

    /// Works for some tens of milliseconds, and returns the share of the game done: 1 when all is.
    pub fn step(&mut self) -> f64 {
        for (board, turn) in self.game.history().skip(self.judged.len()) {
            self.judged.push(self.judge.judge(board, turn));
            if self.judge.evaluator.should_pause() {
                return self.judged.len() as f64 / self.game.moves() as f64;
            }
        }
        1.0
    }

    /// Does whatever work is left, and gives the review.
    pub fn finish(mut self) -> Review {
        while self.step() < 1.0 {}
        let Reviewer { judge, game, times_ms, judged } = self;
        let verdicts: Vec<Verdict> = judged.iter().map(|judged| judged.verdict).collect();
        let mistakes = conclusions::mistakes(&judged, &times_ms, game.is_over());
        let total = |risk: fn(&Verdict) -> f64| rounded(verdicts.iter().map(risk).sum());
        Review {
            version: Review::VERSION,
            net: judge.evaluator.id(),
            moves: game.moves(),
            score: game.score(),
            board: game.board(),
            accuracy: conclusions::accuracy(&judged),
            risk_from_choices: total(Verdict::choice_risk),
            risk_from_spawns: total(|verdict| verdict.spawn_risk),
            corner_share: conclusions::corner_share(&judged),
            habit: conclusions::habit(&mistakes),
            key_moments: conclusions::key_moments(&mistakes),
            mistakes,
            verdicts,
        }
    }
}
