//! Plays stretches of games, and learns each from its end back.

use fastrand::Rng;
use tilemax_engine::internals::Backend;
use tilemax_engine::internals::small::Inlay;
use tilemax_engine::internals::small::ceiling::Ceiling;
use tilemax_engine::internals::small::shape::Shape;
use tilemax_engine::{Board, Grid, Size, Spawn};

use super::Solved;
use super::model::{Model, Reading};
use crate::spawned;

/// The first learning rate; it falls in a straight line to 0.
const RATE: f32 = 0.011;
/// The positions over which the rate rises at the start, and those of a round.
const WARM_UP: f32 = 1e6;
const ROUND: u64 = 20_000;
/// The risk that the ceiling leaves to the best boards, so that the net can still tell them apart.
const MARGIN: f32 = 0.0035;
/// Without a teacher: the moves after which a death counts for 1/e, and the risk that a unit of disorder stands
/// for. Each is given at the start, at the end of the net's youth, and at the end.
const HORIZONS: [f32; 3] = [30.0, 130.0, 130.0];
const PENALTIES: [f32; 3] = [4e-3, 1e-4, 5e-5];
/// The share of a training for which a net is young.
const YOUTH: f32 = 0.2;
/// The share of a later error that corrects a target.
const LAMBDA: f32 = 0.65;
/// On an open board, a new 2 is tried on only so many cells, and a 4 on one.
const SAMPLED_CELLS: usize = 3;
/// The moves of a stretch of its own game, and of one that strays from it.
const STRETCH: usize = 200;
const STRAY_STRETCH: usize = 50;
const STRAY_SHARE: f32 = 0.25;
/// After a death, the chance of trying again, and the share of all tile sums that the game is taken back by at most.
const RETRY: f32 = 0.9;
const REWIND: f32 = 0.02;

/// The training of one small net, on one thread. The same seed and calls give the same net.
pub struct SmallTrainer {
    pub(super) model: Model,
    teacher: Option<Solved>,
    /// The afterstates of its own game so far.
    line: Vec<Board>,
    samples: u64,
    rng: Rng,
}

/// An afterstate of a stretch.
struct Step {
    reading: Reading,
    /// The final score to expect, by the teacher or by the best replies to its new tiles.
    ahead: f32,
    /// Whether the best move led to it, so that its error says something of the step before.
    is_best: bool,
}

/// The settings of one round.
struct Schedule {
    rate: f32,
    /// What is left of a risk one move earlier. A near horizon is learnt sooner.
    discount: f32,
    /// The risk that a unit of disorder stands for, on each move.
    penalty: f32,
}

impl SmallTrainer {
    /// Starts a net from nothing, if the size is a small one. Where it can be solved, that is done first.
    pub fn new(size: Size, seed: u64) -> Option<SmallTrainer> {
        let (shape, mut rng) = (Shape::new(Inlay::new(size)?), Rng::with_seed(seed));
        let teacher = Solved::new(size, size.winning_tile());
        // A ceiling that is learnt beside the net hides the net's own mistakes, and costs 3×4 a quarter of its score.
        let ceiling = match &teacher {
            Some(solved) => Ceiling::above(&solved.highest_scores(), MARGIN),
            None => Ceiling::new(vec![0.0; shape.sums() / 2])?,
        };
        let model = Model::new(shape, ceiling, &mut rng);
        Some(SmallTrainer { model, teacher, line: Vec::new(), samples: 0, rng })
    }

    /// The positions that the built-in net of a size learnt.
    pub fn usual_samples(size: Size) -> u64 {
        match size.cells() {
            ..=8 => 30_000_000,
            9 => 100_000_000,
            _ => 200_000_000,
        }
    }

    /// The positions learnt so far.
    pub fn samples(&self) -> u64 {
        self.samples
    }

    /// The exact solution that it learns from, if its size has one.
    pub fn teacher(&self) -> Option<&Solved> {
        self.teacher.as_ref()
    }

    /// Learns for some tens of milliseconds, with the share `progress` of the training done.
    pub fn round(&mut self, progress: f32) {
        let rate = RATE * (1.0 - progress) * (0.1 + self.samples as f32 / WARM_UP).min(1.0);
        let schedule = match self.teacher {
            Some(_) => Schedule { rate, discount: 1.0, penalty: 0.0 },
            None => Schedule {
                rate,
                discount: 1.0 - 1.0 / on(HORIZONS, progress),
                penalty: on(PENALTIES, progress),
            },
        };
        let end = self.samples + ROUND;
        while self.samples < end {
            let is_stray = self.rng.f32() < STRAY_SHARE;
            let steps = self.play(is_stray);
            self.learn(&steps, &schedule);
            self.samples += steps.len() as u64;
        }
    }

    /// Goes on with its own game, or strays from some board of it with a share of random moves, as people do.
    fn play(&mut self, is_stray: bool) -> Vec<Step> {
        let inlay = self.model.shape.inlay;
        if self.line.is_empty() {
            self.line.push(spawned(&inlay.board(&Grid::empty(inlay.size())), &mut self.rng));
        }
        let (first, length, slips) = match is_stray {
            true => (self.rng.usize(..self.line.len()), STRAY_STRETCH, self.rng.f32().powi(3)),
            false => (self.line.len() - 1, STRETCH, 0.0),
        };
        let (mut board, mut is_best) = (self.line[first], true);
        let (mut steps, mut replies) = (Vec::with_capacity(length), Vec::new());
        while steps.len() < length {
            let reading = self.model.read(board, inlay.sum(&board));
            steps.push(Step { reading, ahead: self.ahead(&reading, &mut replies), is_best });
            replies.clear();
            let next = spawned(&board, &mut self.rng);
            self.add_replies(next, &mut replies);
            let scored = replies.iter().map(|reply| (self.model.score(reply), reply.board));
            let Some((_, best)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) else {
                if !is_stray {
                    self.rewind();
                }
                break;
            };
            board =
                if self.rng.f32() < slips { replies[self.rng.usize(..replies.len())].board } else { best };
            is_best = board == best;
            self.line.extend((!is_stray).then_some(board));
        }
        steps
    }

    /// Takes a lost game back, so that most is learnt where most games end.
    fn rewind(&mut self) {
        let most = 50 + (REWIND * self.model.shape.sums() as f32) as usize;
        let back = if self.rng.f32() < RETRY { self.rng.usize(1..most) } else { usize::MAX };
        self.line.truncate(self.line.len().saturating_sub(back));
    }

    #[inline(always)]
    fn add_replies(&self, board: Board, replies: &mut Vec<Reading>) {
        let inlay = &self.model.shape.inlay;
        let (sum, afterstates) = (inlay.sum(&board), inlay.slide_all(Backend::fastest(), &board));
        for after in afterstates.into_iter().filter(|&after| after != board) {
            replies.push(self.model.read(after, sum));
        }
    }

    fn ahead(&mut self, reading: &Reading, replies: &mut Vec<Reading>) -> f32 {
        if let Some(teacher) = &self.teacher {
            return reading.worth + teacher.of(&reading.board).points;
        }
        let (mut cells, count) = ([0; 16], reading.board.empty_cells().len());
        cells.iter_mut().zip(reading.board.empty_cells()).for_each(|(to, cell)| *to = cell as u8);
        let cells = &mut cells[..count];
        self.rng.shuffle(cells);
        // All keys are found before any row is read, so that the reads overlap.
        let (mut ends, mut count) = ([(0, 0.0); 2 * SAMPLED_CELLS], 0);
        replies.clear();
        for four in [false, true] {
            let tried = if four && cells.len() > 2 { 1 } else { cells.len().min(SAMPLED_CELLS) };
            for &cell in &cells[..tried] {
                self.add_replies(
                    reading.board.with_spawn(Spawn { cell, four }).expect("the cell is empty"),
                    replies,
                );
                (ends[count], count) =
                    ((replies.len(), Spawn::chance(four) as f32 / tried as f32), count + 1);
            }
        }
        // The sum is of what each adds, as floats would lose the small differences between large scores.
        let mut first = 0;
        let gains = ends[..count].iter().map(|&(end, chance)| {
            let scores =
                replies[std::mem::replace(&mut first, end)..end].iter().map(|it| self.model.score(it));
            chance * (scores.fold(reading.worth, f32::max) - reading.worth)
        });
        reading.worth + gains.sum::<f32>()
    }

    fn learn(&mut self, steps: &[Step], schedule: &Schedule) {
        let mut later_error = 0.0;
        for Step { reading, ahead, is_best } in steps.iter().rev() {
            let mut target = schedule.discount * self.model.risk_at(reading, ahead + LAMBDA * later_error);
            if self.teacher.is_none() {
                target += (1.0 - target) * schedule.penalty * self.model.shape.disorder(&reading.board);
                let error = self.model.score_at(reading, target) - self.model.score(reading);
                later_error = if *is_best { error } else { 0.0 };
            }
            self.model.learn(reading, target, schedule.rate);
        }
    }
}

/// A setting at this share of the training. It changes by an even factor within each of the two parts.
fn on([first, grown, last]: [f32; 3], progress: f32) -> f32 {
    match progress < YOUTH {
        true => first * (grown / first).powf(progress / YOUTH),
        false => grown * (last / grown).powf((progress - YOUTH) / (1.0 - YOUTH)),
    }
}
