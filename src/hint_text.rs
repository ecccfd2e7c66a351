//! A hint as plain text.

use tilemax_engine::{Direction, Hint, Language, Meaning, say};

/// A heading, and what each move has under it.
type Column = (String, [Option<String>; 4]);

/// A table of the moves, the reasons, and what the figures are.
pub fn whole(hint: &Hint, language: Language) -> String {
    if hint.advice.best().is_none() {
        return say!(language, no_legal_move).into();
    }
    let notes = [
        Some(hint.legend(language)),
        hint.advice.is_unsure().then(|| say!(language, unsure_use_endgame).into()),
        hint.simulated.map(|simulated| simulated.describe(language)),
    ];
    let mut paragraphs =
        [table(hint, language), reasons(hint, language), notes.into_iter().flatten().collect()].to_vec();
    paragraphs.retain(|lines| !lines.is_empty());
    paragraphs.iter().map(|lines| lines.join("\n")).collect::<Vec<_>>().join("\n\n")
}

fn reasons(hint: &Hint, language: Language) -> Vec<String> {
    hint.reasons().iter().map(|(_, reason)| reason.describe(language)).collect()
}

fn table(hint: &Hint, language: Language) -> Vec<String> {
    let columns = columns(hint, language);
    let row = |name: &str, cell: &dyn Fn(&Column) -> String, label: &str| {
        let cells = columns
            .iter()
            .map(|column| format!("{:>1$}", cell(column), 13.max(column.0.chars().count() + 2)));
        format!("{name:<6}{}  {label}", cells.collect::<String>()).trim_end().to_owned()
    };
    let of_move = |direction: Direction| match hint.label(direction, language) {
        Some(label) => {
            let cell = |(_, cells): &Column| cells[direction as usize].clone().unwrap_or_default();
            row(language.direction(direction), &cell, label)
        }
        None => format!("{:<6}{:>13}", language.direction(direction), say!(language, illegal)),
    };
    let headings = (columns.len() > 1).then(|| row("", &|(heading, _)| heading.clone(), ""));
    headings.into_iter().chain(Direction::ALL.map(of_move)).collect()
}

fn columns(hint: &Hint, language: Language) -> Vec<Column> {
    let each = |cell: &dyn Fn(Direction) -> Option<String>| Direction::ALL.map(cell);
    let target = hint.advice.target();
    let heading = target.map(|tile| say!(language, to_make(tile))).unwrap_or_default();
    let mut columns = vec![(heading, each(&|direction| hint.figure(direction, language)))];
    // The endgame solver's own values are for the next merge of large tiles, which may come before the target.
    if let Meaning::Tile { tile } = hint.advice.meaning
        && target.is_some_and(|target| target != tile)
    {
        let chance = |direction| Some(language.rough_chance(hint.advice.values.get(direction)?));
        columns.push((say!(language, to_make_next(tile)), each(&chance)));
    }
    columns
        .push((say!(language, points_to_expect).into(), each(&|direction| hint.points(direction, language))));
    columns.retain(|(_, cells)| cells.iter().any(Option::is_some));
    columns
}

/// One move in a line: its label, its chance if the player states one, and why.
pub fn of_move(hint: &Hint, direction: Direction, language: Language) -> [String; 2] {
    let label = hint.label(direction, language).unwrap_or_default();
    let verdict = match hint.advice.target().zip(hint.figure(direction, language)) {
        Some((tile, chance)) => say!(language, label_and_chance(label, chance, tile)),
        None => label.into(),
    };
    [verdict, hint.reason(direction).map(|reason| reason.describe(language)).unwrap_or_default()]
}
