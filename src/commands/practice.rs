//! `tilemax practice`.

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::{Args, ValueEnum};
use tilemax_engine::catalogue::Words;
use tilemax_engine::practice::{Card, Corner, Difficulty, Drill, Formation, Lesson, Theme};
use tilemax_engine::{Board, Language, Net, Review, words};

use crate::error::bad_input;
use crate::game_file::GameFile;
use crate::options::one_of;
use crate::start::SizeOption;
use crate::tui::{self, Activity, Choices, PracticeSetup};

const FILE_HELP: &str = "A game whose mistakes to add to your own, in any format that `review` reads";

const EXAMPLES: &str = "\
Examples:
  tilemax practice                                  Choose from a menu
  tilemax practice --theme trap --difficulty hard   Puzzles of one kind
  tilemax practice mistakes game.vrs                Add a game's mistakes to yours, and try them
  tilemax practice --goal 8192 --formation block    A drill, with each move graded
  tilemax practice --from edcb368a21540012          A drill from any board
  tilemax practice path                             From the first merge to 2048";

/// Practise with puzzles, your own mistakes and drills
#[derive(Args)]
#[command(after_help = EXAMPLES, mut_arg("partial", |partial| partial.requires("path")))]
#[command(mut_arg("path", |file| file.required(false).index(2).help(FILE_HELP)))]
pub struct Practice {
    /// What to begin with, in place of the menu
    #[arg(index = 1, ignore_case = true)]
    activity: Option<Activity>,
    #[command(flatten)]
    file: Option<GameFile>,
    #[command(flatten)]
    size: SizeOption,
    /// Puzzles of this theme alone
    #[arg(long, ignore_case = true, value_parser = one_of(Theme::ALL))]
    theme: Option<Theme>,
    /// Puzzles of this difficulty [default: to suit your rating]
    #[arg(long, ignore_case = true, value_parser = one_of(Difficulty::ALL))]
    difficulty: Option<Difficulty>,
    /// The tile that a drill is for, from 512 to 65536 [default: 2048]
    #[arg(long, value_name = "TILE", value_parser = goal)]
    goal: Option<u32>,
    /// How a drill's large tiles lie
    #[arg(long, ignore_case = true, value_parser = one_of(Formation::ALL))]
    formation: Option<Formation>,
    /// The corner of a drill's largest tile
    #[arg(long, ignore_case = true, value_parser = one_of(Corner::ALL))]
    corner: Option<Corner>,
    /// A drill from this board to its next merge of large tiles
    #[arg(long, value_name = "BOARD", value_parser = crate::start::standard_board)]
    #[arg(conflicts_with_all = ["goal", "formation", "corner"])]
    from: Option<Board>,
    /// A step of the path [default: the first not passed]
    #[arg(long, ignore_case = true, value_parser = one_of(Lesson::ALL))]
    lesson: Option<Lesson>,
    /// Puzzles and new tiles that repeat
    #[arg(long)]
    seed: Option<u32>,
}

impl Practice {
    /// `asked` is the language that the command line asks for, if it does.
    pub fn run(self, asked: Option<Language>, language: Language) -> Result<()> {
        let (activity, seed) = (self.activity()?, self.seed.unwrap_or_else(|| fastrand::u32(..)));
        let from = |board| Drill::from_board(board, seed).ok_or_else(|| bad_input(words!(no_move_to_drill)));
        let drill = self.from.map(from).transpose()?;
        let record = self.file.map(|file| file.read_standard(language)).transpose()?;
        if tui::is_dumb() || !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(bad_input(words!(practice_needs_a_terminal)));
        }
        let cards = match record {
            Some(record) => {
                Card::from_game(&Review::new(&record, Net::embedded()).map_err(bad_input)?, &record)
            }
            None => Vec::new(),
        };
        let choices = Choices {
            size: self.size.size.unwrap_or_default(),
            theme: self.theme,
            difficulty: self.difficulty,
            goal: self.goal.unwrap_or(Drill::USUAL_GOAL),
            formation: self.formation.unwrap_or_default(),
            corner: self.corner.unwrap_or_default(),
            lesson: self.lesson,
        };
        let (language, system_language) = (asked, language);
        tui::practise(PracticeSetup { activity, choices, drill, cards, seed, language, system_language })
    }

    /// The activity that is named, or that the options belong to. They must all agree.
    fn activity(&self) -> Result<Option<Activity>> {
        let options = [
            ("FILE", self.file.is_some(), Activity::Mistakes),
            ("--size", self.size.size.is_some(), Activity::Puzzles),
            ("--theme", self.theme.is_some(), Activity::Puzzles),
            ("--difficulty", self.difficulty.is_some(), Activity::Puzzles),
            ("--goal", self.goal.is_some(), Activity::Drill),
            ("--formation", self.formation.is_some(), Activity::Drill),
            ("--corner", self.corner.is_some(), Activity::Drill),
            ("--from", self.from.is_some(), Activity::Drill),
            ("--lesson", self.lesson.is_some(), Activity::Path),
        ];
        let mut given = options.into_iter().filter(|&(_, is_given, _)| is_given);
        given.try_fold(self.activity, |chosen, (option, _, own)| match own.to_possible_value() {
            Some(name) if chosen.is_some_and(|chosen| chosen != own) => {
                Err(bad_input(words!(option_is_for(option, name.get_name()))))
            }
            _ => Ok(Some(own)),
        })
    }
}

fn goal(text: &str) -> Result<u32, Words> {
    text.parse().ok().filter(|tile| Drill::GOALS.contains(tile)).ok_or_else(|| words!(not_a_drill_goal))
}
