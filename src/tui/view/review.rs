//! The review screen: a board, words about it, and the chance over the game.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use tilemax_engine::catalogue::{Say, Words};
use tilemax_engine::{Direction, Grade, Grid, Language, Mistake, Review, say};

use super::board::{BoardView, arrow, hollow_arrow};
use super::layout::{Areas, key_lines};
use super::{Palette, draw_scrolling};
use crate::review::{bars, endgame_lines};
use crate::tui::review::Reviewing;

/// A lower panel has no room for the accuracy in large figures.
const TALL_PANEL: u16 = 12;

type Keys = Vec<(&'static str, &'static str)>;

pub fn draw(
    frame: &mut Frame,
    reviewing: &mut Reviewing,
    areas: &Areas,
    palette: Palette,
    language: Language,
) {
    let [title_area, chart_area] = Layout::vertical([Constraint::Length(1); 2]).areas(areas.header);
    let mut board = BoardView::new(reviewing.board(), palette, areas.scale);
    let percent = reviewing.progress.map(|done| (100.0 * done) as u8);
    let (mut title, mut text) = (say!(language, reviewing(percent.unwrap_or(0))), Vec::new());
    if let Some(review) = &reviewing.review {
        board.played = reviewing.place().map(|number| review.verdicts[number - 1].played);
        board.arrow = reviewing.mistake().filter(|_| !reviewing.is_asking).map(|mistake| mistake.best);
        (title, text) = match reviewing.shown {
            None => (
                say!(language, review_title).into(),
                opening(review, reviewing.offer.as_ref(), areas.panel, language),
            ),
            Some(number) => (place(review, number, language), comment(reviewing, review, number, language)),
        };
        title = percent.map_or(title, |percent| say!(language, checking(percent)));
        frame.render_widget(chart(review, reviewing.place(), chart_area, language), chart_area);
    }
    frame.render_widget(title.bold(), title_area);
    frame.render_widget(board, areas.board);
    let mut keys = keys(reviewing, language);
    if draw_scrolling(frame, text, areas.panel, &mut reviewing.scroll) && !reviewing.is_asking {
        keys.insert(0, ("↑↓", say!(language, key_scroll)));
    }
    frame.render_widget(Paragraph::new(key_lines(&keys, areas.footer)), areas.footer);
}

fn keys(reviewing: &Reviewing, language: Language) -> Keys {
    let back = ("Esc", say!(language, key_back));
    let Some(review) = &reviewing.review else { return vec![back] };
    if reviewing.is_asking {
        return vec![("←↑→↓", say!(language, key_answer)), ("Space", say!(language, key_show_answer)), back];
    }
    let has_mistakes = !review.mistakes.is_empty();
    let keys = [
        has_mistakes.then_some(("Space", say!(language, key_key_moments))),
        reviewing.shown.map(|_| ("Enter", say!(language, key_try_again))),
        has_mistakes.then_some(("←→", say!(language, key_mistakes))),
        Some(("+ -", say!(language, key_moves))),
        reviewing.unchecked_endgame().map(|_| ("i", say!(language, key_check_endgame))),
        Some(back),
    ];
    keys.into_iter().flatten().collect()
}

fn opening(
    review: &Review<Grid>,
    offer: Option<&Words>,
    panel: Rect,
    language: Language,
) -> Vec<Line<'static>> {
    let mut paragraphs = vec![match review.accuracy.filter(|_| panel.height >= TALL_PANEL) {
        Some(accuracy) => figures(review, accuracy, language),
        None => vec![review.tally(language).into()],
    }];
    paragraphs.extend(review.headline(language).map(|headline| vec![headline.into()]));
    paragraphs.extend(review.key_moments.first().map(|_| vec![say!(language, to_key_moments).bold().into()]));
    paragraphs.extend(offer.map(|offer| vec![offer.say(language).into()]));
    paragraphs.extend(review.notes(language).into_iter().map(|note| vec![note.into()]));
    paragraphs.extend(review.endgames.iter().rev().map(|endgame| {
        let lines = endgame_lines(review, endgame, language).into_iter().map(Line::from);
        [endgame.target.to_string().bold().into()].into_iter().chain(lines).collect()
    }));
    paragraphs.join(&Line::default())
}

/// The accuracy three rows high, with the count of each grade under it.
fn figures(review: &Review<Grid>, accuracy: f64, language: Language) -> Vec<Line<'static>> {
    const DIGITS: [[&str; 10]; 3] = [
        ["┏━┓", " ┓ ", "╺━┓", "╺━┓", "╻ ╻", "┏━╸", "┏━╸", "╺━┓", "┏━┓", "┏━┓"],
        ["┃ ┃", " ┃ ", "┏━┛", " ━┫", "┗━┫", "┗━┓", "┣━┓", "  ┃", "┣━┫", "┗━┫"],
        ["┗━┛", " ┻ ", "┗━╸", "╺━┛", "  ╹", "╺━┛", "┗━┛", "  ╹", "┗━┛", "╺━┛"],
    ];
    let shown = format!("{accuracy:.1}");
    let (whole, tenths) = shown.split_once('.').unwrap_or_default();
    let rest = format!("{}{tenths}% {}", say!(language, decimal_mark), say!(language, accuracy_label));
    let large = DIGITS.iter().zip([String::new(), String::new(), rest]).map(|(row, rest)| {
        Line::from(whole.bytes().map(|digit| row[usize::from(digit - b'0')]).collect::<String>() + &rest)
            .bold()
    });
    let counts =
        Grade::ALL.iter().rev().map(|&grade| say!(language, count_graded(review.count(grade), grade)));
    large.chain(counts.map(Line::from)).collect()
}

/// Where a move is in the game, and among the key moments or the mistakes.
fn place(review: &Review<Grid>, number: usize, language: Language) -> String {
    let of = |part: usize, whole: usize| {
        say!(language, part_of(language.number(part as u64), language.number(whole as u64)))
    };
    let (place, moments) = (of(number, review.moves), &review.key_moments);
    if moments.contains(&number) {
        let rank = moments.iter().filter(|&&moment| moment <= number).count();
        return say!(language, at_key_moment(place, of(rank, moments.len())));
    }
    match review.mistakes.iter().position(|mistake| mistake.number == number) {
        Some(at) => say!(language, at_mistake(place, of(at + 1, review.mistakes.len()))),
        None => say!(language, move_number(place)),
    }
}

fn comment(
    reviewing: &Reviewing,
    review: &Review<Grid>,
    number: usize,
    language: Language,
) -> Vec<Line<'static>> {
    let verdict = review.verdicts[number - 1];
    let played = format!("{} {}", language.direction(verdict.played), hollow_arrow(verdict.played));
    let Some(mistake) = review.mistake(number) else {
        let chance = say!(language, chance_after(verdict.target, language.rough_chance(verdict.chance)));
        return vec![say!(language, move_played(played)).into(), Line::default(), chance.into()];
    };
    let played =
        Line::from(say!(language, move_played(format!("{played} ({})", mistake.grade.describe(language)))));
    let reply = reviewing.answer.map(|answer| reply(mistake, answer, language));
    if reviewing.is_asking {
        return vec![played, reply.unwrap_or(say!(language, find_the_better_move).into()).bold().into()];
    }
    let best =
        say!(language, move_best(format!("{} {}", language.direction(mistake.best), arrow(mistake.best))));
    let simulated = reviewing.simulations.as_ref().and_then(|task| task.result()?.get(&number));
    let paragraphs = [mistake.sentence(language), mistake.consequence_in(simulated, language)];
    let paragraphs = paragraphs.into_iter().flat_map(|words| [Line::default(), words.into()]);
    reply.map(Line::from).into_iter().chain([played, best.bold().into()]).chain(paragraphs).collect()
}

fn reply(mistake: &Mistake<Grid>, answer: Direction, language: Language) -> String {
    match answer {
        _ if answer == mistake.best => say!(language, answer_is_best).into(),
        _ if answer == mistake.played => say!(language, answer_was_played).into(),
        _ if mistake.sound[answer as usize] => say!(language, answer_is_sound(answer)),
        _ if mistake.board.slide(answer).is_none() => say!(language, answer_is_illegal(answer)),
        _ => say!(language, answer_is_wrong(answer)),
    }
}

/// The chance over the game, with the move on show marked.
fn chart(review: &Review<Grid>, shown: Option<usize>, area: Rect, language: Language) -> Line<'static> {
    let label = Span::raw(say!(language, chance_label));
    let heights = review.chart(usize::from(area.width) - label.width());
    let marked = shown.map(|number| (number * heights.len() - 1) / review.moves);
    let bars = bars(&heights, 0, 1).enumerate().map(|(column, bar)| match Some(column) == marked {
        true => "▼".bold(),
        false => bar.to_string().into(),
    });
    [label].into_iter().chain(bars).collect()
}
