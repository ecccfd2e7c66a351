//! A mistake as the commands print it, with its boards.

use std::collections::HashMap;

use rayon::prelude::*;
use tilemax_engine::{Grid, Language, Mistake, PlayerSettings, Record, Review, Simulated, Skill, say};

/// By a move's number, what simulated games make of it.
pub type Simulations = HashMap<usize, Simulated>;

/// Simulates the key moments at the skill that the game shows, if it is 4×4.
pub fn simulate(review: &Review<Grid>, record: &Record<Grid>, settings: &PlayerSettings) -> Simulations {
    let beginners = record.clone().convert().ok().filter(|_| !review.is_expert());
    let Some((record, net)) = beginners.and_then(|record| Some((record, settings.net().ok()?))) else {
        return Simulations::new();
    };
    let skill = Skill::of(&[record], &net);
    let each = |&number: &usize| Some((number, review.mistake(number)?.simulate(&net, skill?)?));
    review.key_moments.par_iter().filter_map(each).collect()
}

pub fn moment(mistake: &Mistake<Grid>, simulated: Option<&Simulated>, language: Language) -> String {
    let (number, grade) = (say!(language, move_number(mistake.number)), mistake.grade.describe(language));
    let (sentence, consequence) = (mistake.reason(language), mistake.consequence_in(simulated, language));
    let words = wrapped(&format!("{sentence}\n{consequence}"));
    format!("{number}: {grade}\n{}\n{words}", boards(mistake, language))
}

/// Side by side: the board, and what the move played and the best one make of it.
fn boards(mistake: &Mistake<Grid>, language: Language) -> String {
    let Mistake { board, played, best, .. } = *mistake;
    let after = |direction| board.slide(direction).map_or(board, |slide| slide.board);
    let columns = [
        format!("{}\n{board}", say!(language, board_before)),
        format!("{}\n{}", say!(language, board_played(played)), after(played)),
        format!("{}\n{}", say!(language, board_best(best)), after(best)),
    ];
    let width = columns.iter().flat_map(|column| column.lines()).map(|line| line.chars().count()).max();
    let line = |nth| {
        let cell =
            |column: &String| format!("{:>1$}", column.lines().nth(nth).unwrap_or(""), width.unwrap_or(0));
        columns.each_ref().map(cell).join("  | ")
    };
    (0..=board.size().rows()).map(line).collect::<Vec<_>>().join("\n")
}

/// Breaks lines between words, to fit a terminal.
pub fn wrapped(text: &str) -> String {
    let Some((_, columns)) = console::Term::stdout().size_checked() else { return text.into() };
    textwrap::fill(text, textwrap::Options::new(columns.into()).break_words(false))
}
