//! A puzzle on screen.

use tilemax_engine::practice::{Card, Coach, Puzzle, Theme};
use tilemax_engine::{Direction, Size};

use super::{Activity, now};
use crate::tui::store::SavedProgress;
use crate::tui::task::Task;

#[derive(Clone)]
pub enum Source {
    New { size: Size, theme: Option<Theme>, difficulty: f64, seed: u32 },
    Own(Card),
}

impl Source {
    pub fn size(&self) -> Size {
        match self {
            Source::New { size, .. } => *size,
            Source::Own(_) => Size::STANDARD,
        }
    }

    pub fn activity(&self) -> Activity {
        match self {
            Source::New { .. } => Activity::Puzzles,
            Source::Own(_) => Activity::Mistakes,
        }
    }
}

pub struct Solving {
    pub source: Source,
    /// It is `None` for a card whose board has no move, as only a changed file holds.
    pub puzzle: Task<Option<Puzzle>>,
    pub answer: Option<Direction>,
    /// What the answer did to the rating.
    pub gain: f64,
    /// A move whose result is on show, once there is an answer.
    pub shown: Option<Direction>,
}

impl Solving {
    pub fn start(source: Source) -> Solving {
        let asked = source.clone();
        let puzzle = Task::start(move || {
            let coach = Coach::of_size(asked.size(), &Default::default()).ok()?;
            match asked {
                Source::New { theme, difficulty, seed, .. } => Some(coach.puzzle(theme, difficulty, seed)),
                Source::Own(card) => coach.recall(&card),
            }
        });
        Solving { source, puzzle, answer: None, gain: 0.0, shown: None }
    }

    pub fn is_over(&self) -> bool {
        self.answer.is_some()
    }

    /// The first legal move is the answer. Each after it shows its result, or the puzzle again.
    pub fn press(&mut self, direction: Direction, saved: &mut SavedProgress) {
        let Some(&Some(Puzzle { assessment, difficulty, .. })) = self.puzzle.result() else { return };
        if assessment.standing(direction).is_none() {
            return;
        }
        if self.is_over() {
            return self.shown = Some(direction).filter(|_| self.shown != Some(direction));
        }
        self.answer = Some(direction);
        let (right, before) = (assessment.approves(direction), saved.now().rating.rating);
        match (self.source.clone(), difficulty, now()) {
            (Source::Own(card), _, at) => saved.change(move |progress| {
                progress.cards.entry(card.key()).or_insert(card.clone()).answer(right, at);
            }),
            (_, Some(difficulty), _) => saved.change(move |progress| {
                progress.rating = progress.rating.after(difficulty, right);
                progress.tried += 1;
                progress.solved += u64::from(right);
            }),
            (_, None, _) => {}
        }
        self.gain = saved.now().rating.rating - before;
    }
}
