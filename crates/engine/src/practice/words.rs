//! Practice in words.

use super::{Assessment, Corner, Deck, Difficulty, Drill, DrillEnding, Formation, Graded, Habit, Lesson};
use super::{NextStep, Puzzle, Theme};
use crate::{Direction, Grade, Language, Reason, Standing, say};

/// Past this, a ratio of odds is no longer worth its digits.
const MOST_TIMES: f64 = 20.0;

/// Gives each type a `describe` that says one message of it.
macro_rules! described {
    ($($type:ty => $message:ident,)*) => {$(
        impl $type {
            /// Its words for a player.
            pub fn describe(self, language: Language) -> &'static str {
                say!(language, $message(self))
            }
        }
    )*};
}

described! {
    Corner => corner_name,
    Difficulty => difficulty_name,
    Formation => formation_name,
    Habit => refusal,
    Theme => theme_name,
}

impl Lesson {
    /// Its name.
    pub fn title(self, language: Language) -> &'static str {
        say!(language, lesson_words(self))[0]
    }

    /// What to do in it.
    pub fn advice(self, language: Language) -> &'static str {
        say!(language, lesson_words(self))[1]
    }
}

impl Assessment {
    /// Why a move is worse than the best, or that it is not. `None` if it may not be made.
    pub fn remark(&self, played: Direction, language: Language) -> Option<String> {
        let (best, times) = (self.best(), libm::exp(self.cost(played)?));
        Some(match self.standing(played)? {
            Standing::Best => say!(language, best_of_all(played)),
            Standing::Good => say!(language, as_good_as(played, best)),
            _ => match Reason::between(&self.board, best, played) {
                Some(reason) => reason.describe(language),
                None if times > MOST_TIMES => say!(language, far_likelier_to_lose(played, best)),
                None => say!(language, likelier_to_lose(played, language.decimal(times, 1), best)),
            },
        })
    }

    /// What speaks for the best move against the nearest one that would be graded, if there is one.
    pub fn merit(&self, language: Language) -> Option<String> {
        let graded = self.rivals().filter(|&(direction, _)| !self.approves(direction));
        self.remark(graded.min_by(|a, b| a.1.total_cmp(&b.1))?.0, language)
    }
}

impl Puzzle {
    /// What is asked.
    pub fn task(&self, language: Language) -> &'static str {
        match self.difficulty {
            Some(_) => say!(language, find_the_move),
            None => say!(language, find_a_better_move),
        }
    }

    /// Whether an answer is right, and if not, what is.
    pub fn verdict(&self, answer: Direction, language: Language) -> String {
        match self.assessment.approves(answer) {
            true => say!(language, answer_right).into(),
            false => say!(language, answer_wrong(self.assessment.best())),
        }
    }

    /// The reason to give with a move: what is wrong with it, or with the tempting one if it is sound.
    pub fn reason(&self, direction: Direction, language: Language) -> Option<String> {
        self.assessment.standing(direction)?;
        let faulted = if self.assessment.approves(direction) { self.lure } else { direction };
        let remark = self.assessment.remark(faulted, language)?;
        let is_chased = self.theme == Some(Theme::Chase) && faulted == self.lure;
        Some(if is_chased { say!(language, merge_can_wait(remark)) } else { remark })
    }

    /// What to say of it after the answer: how hard it is, or what the player did in their game.
    pub fn footnote(&self, language: Language) -> String {
        match self.difficulty {
            Some(difficulty) => format!("{} · {difficulty}", Difficulty::of(difficulty).describe(language)),
            None => say!(language, in_the_game(self.lure)),
        }
    }
}

impl Deck {
    /// What there is to do.
    pub fn describe(self, language: Language) -> String {
        match (self.due, self.wait_ms, self.learnt) {
            (1.., ..) => say!(language, mistakes_due(say!(language, count_own_mistakes(self.due)))),
            (_, Some(wait), _) => say!(language, next_mistake_in(duration(wait, language))),
            (.., 1..) => say!(language, all_learnt).into(),
            _ => say!(language, no_mistakes_yet).into(),
        }
    }
}

fn duration(milliseconds: u64, language: Language) -> String {
    match milliseconds.div_ceil(60_000) as usize {
        minutes @ ..90 => say!(language, count_minutes(minutes)),
        minutes @ ..2160 => say!(language, count_hours((minutes + 30) / 60)),
        minutes => say!(language, count_days((minutes + 720) / 1440)),
    }
}

impl Graded {
    /// The move and its standing.
    pub fn heading(&self, language: Language) -> Option<String> {
        let standing = self.standing()?.describe(language);
        let mut letters = language.direction(self.played).chars();
        let played = String::from_iter(letters.next()?.to_uppercase().chain(letters));
        Some(say!(language, graded_move(played, standing)))
    }

    /// What was wrong with the move, if anything was.
    pub fn fault(&self, language: Language) -> Option<String> {
        self.assessment.remark(self.played, language).filter(|_| !self.assessment.approves(self.played))
    }
}

impl Drill {
    /// What is asked.
    pub fn task(&self, language: Language) -> String {
        say!(language, make_tile(self.tile()))
    }

    /// What to keep in mind while playing.
    pub fn advice(&self, language: Language) -> &'static str {
        self.lesson().map_or(say!(language, drill_begins), |lesson| lesson.advice(language))
    }

    /// How it ended, and then how it was played once every move is graded. It is empty before the end.
    pub fn summary(&self, language: Language) -> Vec<String> {
        let (tile, moves) = (self.tile(), say!(language, count_moves(self.game().moves())));
        let ending = self.ending().map(|ending| match ending {
            DrillEnding::Made => say!(language, drill_made(tile, moves)),
            DrillEnding::Lost => say!(language, drill_lost(tile, moves)),
        });
        let Some(chances) = self.chance().zip(self.own_chance()) else {
            return Vec::from_iter(ending);
        };
        let tally = self.tally();
        let [engine, own] = [chances.0, chances.1].map(|chance| language.rough_chance(chance));
        let [inaccuracies, mistakes, blunders] =
            Grade::ALL.map(|grade| say!(language, count_graded(tally.graded[grade as usize], grade)));
        let marks = match tally.graded {
            [0, 0, 0] => say!(language, drill_clean).into(),
            _ => say!(language, drill_marks(blunders, mistakes, inaccuracies)),
        };
        let take_backs = (self.take_backs() > 0)
            .then(|| say!(language, drill_take_backs(say!(language, count_moves(self.take_backs())))));
        let solver = tally.solved.then(|| say!(language, graded_by_solver).into());
        let lines =
            [ending, Some(say!(language, drill_chances(engine, own))), Some(marks), take_backs, solver];
        lines.into_iter().flatten().collect()
    }
}

impl NextStep {
    /// The offer, in a few words.
    pub fn describe(self, language: Language) -> String {
        match self {
            NextStep::Lesson { lesson } => say!(language, next_lesson(lesson.title(language))),
            NextStep::Mistakes { due } => {
                say!(language, next_mistakes(say!(language, count_own_mistakes(due))))
            }
            NextStep::Puzzles { theme } => say!(language, next_puzzles(theme.describe(language))),
            NextStep::Drill { goal } => say!(language, next_drill(goal)),
        }
    }
}
