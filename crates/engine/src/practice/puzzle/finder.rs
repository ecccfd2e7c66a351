//! Sifts the boards of many games for a puzzle, with ever deeper searches.

use super::games::Games;
use super::jury::{Finding, Jury};
use super::{Puzzle, Theme};
use crate::practice::dice::Dice;
use crate::practice::searcher::{Searcher, THOROUGH};
use crate::practice::{Assessment, Coach};
use crate::{Effort, Goal, Grade, Grid, Size};

/// With more risk than this after the best move, the game is as good as lost whatever is played.
const HOPELESS: f64 = 0.5;
const GAMES_A_ROUND: usize = 10;
/// How far a puzzle's difficulty may be from the one asked for: at first, and further with each round.
const TOLERANCE: f64 = 100.0;
const TOLERANCE_A_ROUND: f64 = 20.0;
/// If no theme was asked for, each has so many rounds in turn. Taking any would give mostly final merges.
const ROUNDS_FOR_A_THEME: usize = 5;
/// Some sizes hardly have some themes, so on those one that was asked for gives way after so many turns.
const TURNS_ON_OTHER_SIZES: usize = 3;

pub(in crate::practice) struct Finder<'a> {
    coach: &'a Coach,
    glance: Searcher,
    /// Each costs some tens of times more than the one before, and the last has the final word.
    checks: [Searcher; 3],
    jury: Jury,
}

/// A board with one clearly best move, by one search.
struct Candidate {
    assessment: Assessment,
    finding: Finding,
}

impl Finder<'_> {
    pub fn new(coach: &Coach) -> Finder<'_> {
        let efforts = [Effort::Depth(1), Effort::Depth(2), Effort::Depth(3), THOROUGH];
        let [glance, checks @ ..] = efforts.map(|effort| coach.searcher(effort, Goal::Survive));
        Finder { coach, glance, checks, jury: Jury::new(coach.size()) }
    }

    pub fn find(&mut self, asked: Option<Theme>, difficulty: f64, seed: u32) -> Puzzle {
        let difficulty = Jury::within_reach(difficulty);
        let mut dice = Dice::new(seed.into());
        let drawn = dice.below(Theme::ALL.len());
        let (mut games, mut waiting) = (Games::new(self.coach, difficulty, dice), Vec::new());
        let found = (0..).find_map(|round| {
            let (turn, round_in_turn) = (round / ROUNDS_FOR_A_THEME, round % ROUNDS_FOR_A_THEME);
            let insists = self.coach.size() == Size::STANDARD || turn < TURNS_ON_OTHER_SIZES;
            let theme = asked.filter(|_| insists).unwrap_or(Theme::ALL[(drawn + turn) % Theme::ALL.len()]);
            let widenings = if asked.is_some() { round } else { turn + round_in_turn };
            let tolerance = TOLERANCE + TOLERANCE_A_ROUND * widenings as f64;
            let is_near = |it: &Candidate| (f64::from(it.finding.difficulty) - difficulty).abs() <= tolerance;
            let boards = (0..GAMES_A_ROUND).flat_map(|_| games.play());
            let boards = boards.filter(|board| theme.may_fit(board));
            waiting.extend(
                boards.filter_map(|board| Candidate::new(self.glance.assess(&board)?, &mut self.jury)),
            );

            let suitable = |it: Candidate| {
                let puzzle = is_near(&it).then(|| it.puzzle())??;
                (puzzle.theme == Some(theme)).then_some(puzzle)
            };
            waiting.extract_if(.., |it| is_near(it)).filter_map(suitable).find_map(|seeming| {
                self.checks.iter_mut().try_fold(seeming, |puzzle, check| {
                    suitable(Candidate::new(check.assess(&puzzle.assessment.board)?, &mut self.jury)?)
                })
            })
        });
        found.expect("the games never run out")
    }

    /// The puzzle that a board is, by the deepest search.
    pub fn examine(&mut self, board: &Grid) -> Option<Puzzle> {
        let [.., thorough] = &mut self.checks;
        Candidate::new(thorough.assess(board)?, &mut self.jury)?.puzzle()
    }
}

impl Candidate {
    /// Every other move must be a mistake or worse.
    fn new(assessment: Assessment, jury: &mut Jury) -> Option<Candidate> {
        let is_clear =
            assessment.margin() >= Grade::Mistake.least_cost() && assessment.least_risk() <= HOPELESS;
        Some(Candidate { assessment, finding: is_clear.then(|| jury.hear(&assessment))?? })
    }

    /// The tempting move must be wrong for a plain reason, which gives the theme.
    fn puzzle(&self) -> Option<Puzzle> {
        let Candidate { assessment, finding: Finding { difficulty, lure } } = *self;
        let theme = Theme::of_choice(&assessment.board, assessment.best(), lure)?;
        Some(Puzzle { assessment, lure, theme: Some(theme), difficulty: Some(difficulty) })
    }
}
