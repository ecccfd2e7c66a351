//! The review of one game, as text.

use tilemax_engine::{EndgameReview, Grid, Language, Mistake, Review, say};

use super::chart::chart;
use super::{Simulations, moment, wrapped};

/// The mistakes listed after the key moments, unless every move is asked for.
const MOST_LISTED: usize = 10;
/// A game with fewer moves has no course to draw.
const LEAST_CHARTED: usize = 10;

pub fn report(review: &Review<Grid>, simulations: &Simulations, all: bool, language: Language) -> String {
    if review.moves == 0 {
        let advice = say!(language, only_a_position);
        return format!("{}\n\n{advice}\n  tilemax solve {}", review.board, review.board.code());
    }
    let mut parts = vec![opening(review, language)];
    parts.extend((review.moves >= LEAST_CHARTED).then(|| chart(review, language)));
    parts.extend(endgames(review, language));
    let moments = review.mistakes.iter().filter(|mistake| review.key_moments.contains(&mistake.number));
    parts.extend(moments.map(|mistake| moment(mistake, simulations.get(&mistake.number), language)));
    parts.extend(notes(review, language));
    parts.extend(table(review, all, language));
    parts.join("\n\n")
}

fn opening(review: &Review<Grid>, language: Language) -> String {
    let (moves, score) = (language.number(review.moves as u64), language.number(review.score.into()));
    let mut lines =
        vec![say!(language, game_facts(moves, score, review.board.max_tile())), review.tally(language)];
    lines.extend(review.headline(language));
    wrapped(&lines.join("\n"))
}

fn notes(review: &Review<Grid>, language: Language) -> Option<String> {
    let mut lines = review.notes(language);
    lines.extend(
        review.topic().map(|topic| {
            say!(language, see_example(format!("http://127.0.0.1:8080/#/strategy?topic={topic}")))
        }),
    );
    (!lines.is_empty()).then(|| wrapped(&lines.join("\n")))
}

fn endgames(review: &Review<Grid>, language: Language) -> Option<String> {
    let last = review.endgames.last().filter(|last| last.target > 2048)?;
    let mut lines = vec![say!(language, endgames_title).to_owned()];
    lines.extend(review.endgames.iter().flat_map(|endgame| {
        let labels = [endgame.target.to_string(), String::new()];
        labels
            .into_iter()
            .zip(endgame_lines(review, endgame, language))
            .map(|(label, line)| format!("{label:>6}  {line}"))
    }));
    lines.extend(last.checks.is_none().then(|| say!(language, offer_check(last.target))));
    Some(wrapped(&lines.join("\n")))
}

/// What there is to say of an endgame, and then its costliest moves if it has any.
pub fn endgame_lines(review: &Review<Grid>, endgame: &EndgameReview, language: Language) -> Vec<String> {
    let numbers = Vec::from_iter(endgame.costliest.iter().map(usize::to_string)).join(", ");
    let costliest = (!numbers.is_empty()).then(|| say!(language, costliest_moves(numbers)));
    [review.describe_endgame(endgame, language)].into_iter().chain(costliest).collect()
}

/// Every move, or the costliest mistakes if the key moments were not all of them.
fn table(review: &Review<Grid>, all: bool, language: Language) -> Option<String> {
    if all {
        return Some(rows(review, 1..=review.moves, language));
    }
    let others =
        review.costliest().into_iter().filter(|mistake| !review.key_moments.contains(&mistake.number));
    let numbers = Vec::from_iter(others.take(MOST_LISTED).map(|mistake| mistake.number));
    let title = say!(language, other_mistakes);
    (!numbers.is_empty()).then(|| format!("{title}\n{}", rows(review, numbers.into_iter(), language)))
}

fn rows(review: &Review<Grid>, numbers: impl Iterator<Item = usize>, language: Language) -> String {
    let line = |[number, played, best, cost, chance, best_chance, remark]: [&str; 7]| {
        let line =
            format!("{number:>6}  {played:<7}{best:<9}{cost:>5}{chance:>10}{best_chance:>10}  {remark}");
        line.trim_end().to_owned()
    };
    // An expert asks about a tenth of a point. To a beginner, 99.93% against 99.92% says nothing.
    let chance = if review.is_expert() { Language::chance } else { Language::rough_chance };
    let rows = numbers.map(|number| {
        let verdict = review.verdicts[number - 1];
        let remark = |mistake: &Mistake<Grid>| {
            format!("{}: {}", mistake.grade.describe(language), mistake.kind.describe(language))
        };
        line([
            &number.to_string(),
            language.direction(verdict.played),
            language.direction(verdict.best),
            &language.decimal(verdict.cost, 2),
            &chance(language, verdict.chance),
            &chance(language, verdict.best_chance),
            &review.mistake(number).map(remark).unwrap_or_default(),
        ])
    });
    Vec::from_iter([line(say!(language, review_columns))].into_iter().chain(rows)).join("\n")
}
