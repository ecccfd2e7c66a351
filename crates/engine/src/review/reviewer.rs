//! Goes through a game a little at a time.

use super::checking::Checking;
use super::evaluator::NetEvaluator;
use super::judge::{Judge, Judged};
use super::{
    EndgameReview, Evaluator, NoSuchEndgame, Review, Verdict, conclusions, endgames, rounded, story,
};
use crate::{Board, Game, Grid, Net, Position, Record, RecordError};

/// Where an endgame is checked, the share of the work that judging every move counts for.
const JUDGING_SHARE: f64 = 0.1;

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
pub struct Reviewer<B = Board> {
    judge: Judge,
    game: Game<Grid>,
    /// The last board, in the type that the review has.
    last: B,
    times_ms: Vec<Option<u32>>,
    judged: Vec<Judged>,
    checking: Vec<Checking>,
}

impl Reviewer {
    /// Starts on a game, which fails if its moves do not replay.
    pub fn new(record: &Record, net: Net) -> Result<Reviewer, RecordError> {
        Reviewer::with_evaluator(record, Box::new(NetEvaluator::new(net)))
    }
}

impl<B: Position> Reviewer<B> {
    /// Starts on a game of any size, with a judge for that size: one's own, or that of
    /// [`PlayerSettings::evaluator`](crate::PlayerSettings::evaluator).
    pub fn with_evaluator(
        record: &Record<B>,
        evaluator: Box<dyn Evaluator>,
    ) -> Result<Reviewer<B>, RecordError> {
        let game = Game::from_record(&record.clone().sized(), 0)?;
        let (last, times_ms) =
            (B::from_grid(game.board())?, record.timed_turns().map(|(_, time)| time).collect());
        Ok(Reviewer {
            judge: Judge { evaluator },
            game,
            last,
            times_ms,
            judged: Vec::new(),
            checking: Vec::new(),
        })
    }

    /// Has the endgame solver judge again the costliest moves on the way to a tile, which takes seconds for each.
    /// The whole review then follows the solver.
    pub fn check_endgame(&mut self, target: u32, net: Net) -> Result<(), NoSuchEndgame> {
        let targets = endgames::targets(&self.game);
        if !targets.contains(&target) {
            return Err(NoSuchEndgame { target, targets });
        }
        if self.checking.iter().all(|checking| checking.target != target) {
            self.checking.push(Checking::new(target, net, Vec::new()));
        }
        Ok(())
    }

    /// Keeps what the solver found for an earlier review of the same game by the same net, at no cost.
    pub fn keep_checks(&mut self, earlier: &[EndgameReview], net: &Net) {
        for endgame in earlier {
            let Some(checks) = endgame.checks.clone() else { continue };
            self.checking.retain(|checking| checking.target != endgame.target);
            self.checking.push(Checking::new(endgame.target, net.clone(), checks));
        }
    }

    /// Works for some tens of milliseconds, and returns the share of the work done: 1 when all is.
    pub fn step(&mut self) -> f64 {
        let judging = if self.checking.is_empty() { 1.0 } else { JUDGING_SHARE };
        for (board, turn) in self.game.history().skip(self.judged.len()) {
            self.judged.push(self.judge.judge(board, turn));
            if self.judge.evaluator.should_pause() {
                return judging * self.judged.len() as f64 / self.game.moves() as f64;
            }
        }
        let Some(next) = self.checking.iter_mut().find(|checking| checking.progress() < 1.0) else {
            return 1.0;
        };
        next.work(&mut self.judge, &mut self.judged);
        let left: f64 = self.checking.iter().map(|checking| 1.0 - checking.progress()).sum();
        1.0 - (1.0 - judging) * left / self.checking.len() as f64
    }

    /// Does whatever work is left, and gives the review.
    pub fn finish(mut self) -> Review<B> {
        while self.step() < 1.0 {}
        let Reviewer { judge, game, last, times_ms, judged, checking } = self;
        let verdicts: Vec<Verdict> = judged.iter().map(|judged| judged.verdict).collect();
        let mistakes = conclusions::mistakes(&judged, &times_ms, &game.board());
        let (lost_by, turning_point) =
            game.is_over().then(|| story::ending(&verdicts, &mistakes)).flatten().unzip();
        let mut endgames = endgames::cut(&judged, &mistakes, &times_ms, &game.board());
        for endgame in &mut endgames {
            endgame.checks =
                checking.iter().find(|it| it.target == endgame.target).map(|it| it.checks.clone());
        }
        let total = |risk: fn(&Verdict) -> f64| rounded(verdicts.iter().map(risk).sum());
        Review {
            version: Review::VERSION,
            net: judge.evaluator.id(),
            moves: game.moves(),
            score: game.score(),
            board: last,
            accuracy: conclusions::accuracy(&judged),
            risk_from_choices: total(Verdict::choice_risk),
            risk_from_spawns: total(|verdict| verdict.spawn_risk),
            corner_share: conclusions::corner_share(&judged),
            habit: conclusions::habit(&mistakes),
            lost_by,
            turning_point,
            endgames,
            key_moments: story::key_moments(&mistakes, turning_point),
            mistakes,
            verdicts,
        }
    }
}
