//! A hint in the panel.

use ratatui::style::Stylize;
use ratatui::text::Line;
use tilemax_engine::{Direction, Hint, Language, say};

use super::board::arrow;
use crate::tui::hinting::{Found, Hinting};

/// The most useful lines come first, as a small window cuts the rest off.
pub fn text(hinting: &Hinting, language: Language) -> Vec<Line<'static>> {
    let found = match &hinting.answer {
        None => return vec![say!(language, thinking).into()],
        Some(Err(error)) => return vec![error.describe(language).into()],
        Some(Ok(found)) => found,
    };
    let hint = &found.hint;
    let Some(best) = hint.advice.best() else { return Vec::new() };
    let mut lines = vec![say!(language, hint(best, arrow(best))).bold().into()];
    lines.extend(hint.reasons().first().map(|(_, reason)| reason.describe(language).into()));
    // Only chances mean something to a player.
    if let Some(heading) = hint.heading(language) {
        lines.push(heading.into());
        lines.extend(hint.board.legal_moves().map(|direction| row(hint, direction, language)));
    }
    lines.extend(second_look(found, language).into_iter().map(Line::from));
    lines
}

fn row(hint: &Hint, direction: Direction, language: Language) -> Line<'static> {
    let (name, label) = (language.direction(direction), hint.label(direction, language).unwrap_or_default());
    let chance = hint.figure(direction, language).unwrap_or_default();
    let points = hint.points(direction, language).map(|points| format!("{points:>8}")).unwrap_or_default();
    let line = Line::from(format!("{} {name:<6}{chance:>4}{points}  {label}", arrow(direction)));
    if hint.advice.best() == Some(direction) { line.bold() } else { line }
}

fn second_look(Found { hint, is_simulating, solved }: &Found, language: Language) -> Vec<String> {
    let simulation = match hint.simulated {
        Some(simulated) => Some(simulated.describe(language)),
        None => is_simulating.then(|| say!(language, simulating).into()),
    };
    let solve = match solved {
        Some(share) => Some(say!(language, refining((100.0 * share) as u32))),
        None => hint.advice.is_unsure().then(|| say!(language, unsure).into()),
    };
    simulation.into_iter().chain(solve).collect()
}
