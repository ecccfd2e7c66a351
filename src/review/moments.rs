//! A mistake as the commands print it, with its boards.

use tilemax_engine::{Language, Mistake, say};

pub fn moment(mistake: &Mistake, language: Language) -> String {
    let (number, grade) = (say!(language, move_number(mistake.number)), mistake.grade.describe(language));
    let (sentence, consequence) = (mistake.reason(language), mistake.consequence(language));
    let words = wrapped(&format!("{sentence}\n{consequence}"));
    format!("{number}: {grade}\n{}\n{words}", boards(mistake, language))
}

/// Side by side: the board, and what the move played and the best one make of it.
fn boards(mistake: &Mistake, language: Language) -> String {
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
    (0..5).map(line).collect::<Vec<_>>().join("\n")
}

/// Breaks lines between words, to fit a terminal.
pub fn wrapped(text: &str) -> String {
    let Some((_, columns)) = console::Term::stdout().size_checked() else { return text.into() };
    textwrap::fill(text, textwrap::Options::new(columns.into()).break_words(false))
}
