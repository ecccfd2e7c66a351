//! The screen of a game in play.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;
use tilemax_engine::catalogue::Say;
use tilemax_engine::session::BestKind;
use tilemax_engine::{Language, Size, say};

use super::board::{BoardView, Scale};
use super::layout::{Areas, key_lines};
use super::{Palette, hint, wrapped};
use crate::tui::app::{App, Mode, Notice, next_language};

pub fn draw(frame: &mut Frame, app: &App, areas: &Areas, palette: Palette) {
    let at_rest = BoardView::new(app.game().board(), palette, areas.scale);
    let board = match app.slide() {
        Some((board, direction, done)) => BoardView { board, slide: Some((direction, done)), ..at_rest },
        None => {
            let arrow = app.hint.as_ref().and_then(|hinting| hinting.hint()?.advice.best());
            BoardView { arrow, banner: banner(app, palette), ..at_rest }
        }
    };
    frame.render_widget(board, areas.board);
    draw_scores(frame, app, areas.header);
    frame.render_widget(wrapped(panel(app)), areas.panel);
    frame.render_widget(Paragraph::new(key_lines(&keys(app), areas.footer)), areas.footer);
}

fn draw_scores(frame: &mut Frame, app: &App, area: Rect) {
    let (language, game) = (app.language, app.game());
    let best = match app.session().stored().best_kind() != Some(BestKind::Unaided) {
        true => (say!(language, best_aided_score), app.best().aided.into()),
        false => (say!(language, best_score), app.best().unaided.into()),
    };
    let figures =
        [(say!(language, score), game.score().into()), best, (say!(language, moves), game.moves() as u64)];
    let widths = [10, 14, 6].map(Constraint::Length);
    let area = Rect { width: area.width.min(Scale::MEDIUM.size().width), ..area };
    let columns: [Rect; 3] = Layout::horizontal(widths).flex(Flex::SpaceBetween).areas(area);
    for ((label, figure), column) in figures.into_iter().zip(columns) {
        frame.render_widget(Text::from_iter([Span::raw(label), language.number(figure).bold()]), column);
    }
}

fn banner(app: &App, palette: Palette) -> Option<Line<'static>> {
    let (words, is_win) = match (app.session().is_celebrating(), app.game().is_over()) {
        (true, false) => (say!(app.language, you_win), true),
        (true, true) => (say!(app.language, won_and_over), true),
        (false, true) => (say!(app.language, game_over), false),
        (false, false) => return None,
    };
    Some(Line::styled(words, palette.banner(is_win)))
}

/// What there is to say, with the most pressing first, as a small window cuts it short.
fn panel(app: &App) -> Vec<Line<'static>> {
    let mut sections = vec![question(app), save_failure(app)];
    sections.push(app.notices.iter().map(|notice| tell(notice, app.language).into()).collect());
    sections.extend(app.hint.iter().map(|hinting| hint::text(hinting, app.language)));
    sections.extend([standing(app), auto_play(app)]);
    sections.retain(|section| !section.is_empty());
    sections.join(&Line::default())
}

fn question(app: &App) -> Vec<Line<'static>> {
    let language = app.language;
    let words = match app.mode {
        Mode::ConfirmNewGame => {
            say!(language, confirm_new_game)
        }
        Mode::ConfirmMove { direction, risk } => {
            return vec![say!(language, guard_asks(direction, language.rough_chance(risk))).bold().into()];
        }
        Mode::ChooseSize(chosen) => {
            let offer = |size: Size| {
                if size == chosen { format!("[{size}]").bold() } else { format!(" {size} ").into() }
            };
            return vec![Line::from_iter(Size::ALL.map(offer)), say!(language, choose_size).into()];
        }
        _ if app.game().is_over() => say!(language, no_move_left),
        _ if app.session().is_celebrating() => {
            return vec![say!(language, made_the_tile(app.size().winning_tile())).bold().into()];
        }
        _ if app.session().looks_back() => say!(language, looking_back),
        _ if app.game().moves() == 0 && app.hint.is_none() && !app.game().is_won() => {
            return vec![say!(language, aim_of_the_game(app.size().winning_tile())).into()];
        }
        _ => return Vec::new(),
    };
    vec![words.bold().into()]
}

fn save_failure(app: &App) -> Vec<Line<'static>> {
    let Some(cause) = app.saved.failure() else { return Vec::new() };
    let warning = say!(app.language, not_saved_yet);
    vec![warning.bold().reversed().into(), cause.say(app.language).into()]
}

fn tell(notice: &Notice, language: Language) -> String {
    let words = match notice {
        Notice::Resumed => say!(language, resumed),
        Notice::OtherGameWaits => say!(language, other_game_waits),
        Notice::NoOtherGame => say!(language, no_other_game),
        Notice::NothingToUndo => say!(language, nothing_to_undo),
        Notice::NothingToRedo => say!(language, nothing_to_redo),
        Notice::BroughtBack => say!(language, brought_back),
        Notice::Azerty => say!(language, azerty),
        Notice::NothingToReview => say!(language, nothing_to_review),
        Notice::TryingAgain => say!(language, trying_again),
        Notice::Motion(true) => say!(language, animation_on),
        Notice::Motion(false) => say!(language, animation_off),
        Notice::Guard(true) => say!(language, guard_on),
        Notice::Guard(false) => say!(language, guard_off),
        Notice::PlayerFailed(error) => return error.say(language),
        Notice::Reached(tile) => return say!(language, stopped_at(tile)),
        Notice::CannotLeave(cause) => return say!(language, cannot_leave(cause)),
    };
    words.into()
}

/// What the game counts for, and how long it has taken.
fn standing(app: &App) -> Vec<Line<'static>> {
    let (language, stored) = (app.language, app.session().stored());
    let counts_for = match stored.best_kind() {
        None => Some(say!(language, import_sets_no_best)),
        Some(_) => app.session().help_costs().then_some(say!(language, help_makes_aided)),
    };
    let time = match stored.played_ms / 1000 {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    };
    let time = say!(language, time_played(time));
    counts_for.map(Line::from).into_iter().chain([time.into()]).collect()
}

fn auto_play(app: &App) -> Vec<Line<'static>> {
    let language = app.language;
    if app.game().is_over() {
        return Vec::new();
    }
    let state = match app.autopilot {
        Some(_) => say!(language, auto_play_on).bold(),
        None => say!(language, auto_play_off).into(),
    };
    let speed = match app.preferences.speed.0.map(|rate| language.number(rate.into())) {
        Some(rate) => say!(language, speed(rate)),
        None => say!(language, full_speed).into(),
    };
    let stop = match app.stop_tile() {
        Some(tile) => say!(language, stop_at(tile)),
        None => say!(language, stop_at_the_end).into(),
    };
    let setting = |key: &'static str, words: String| Line::from_iter([key.bold(), words.into()]);
    vec![state.into(), setting("+ - ", speed), setting("t   ", stop)]
}

/// The keys that matter now, in order of need.
fn keys(app: &App) -> Vec<(&'static str, &'static str)> {
    let language = app.language;
    let (undo, new) = (("u", say!(language, key_undo)), ("n", say!(language, key_new_game)));
    let (quit, help) = ((app.quit_key(), say!(language, key_quit)), ("?", say!(language, key_help)));
    let (review, switch) =
        (("r", say!(language, key_review)), ("v", say!(next_language(language), language_name)));
    match app.mode {
        Mode::ConfirmNewGame => {
            vec![("y", say!(language, key_new_game)), ("Esc", say!(language, key_keep_playing))]
        }
        Mode::ChooseSize(_) => {
            vec![
                ("←→", say!(language, key_size)),
                ("Enter", say!(language, key_play)),
                ("Esc", say!(language, key_back)),
            ]
        }
        Mode::ConfirmMove { .. } => {
            vec![("y", say!(language, key_play_anyway)), ("←↑↓→", say!(language, key_move)), quit]
        }
        _ if app.game().is_over() => vec![review, new, undo, quit, switch, help],
        _ if app.session().is_celebrating() => {
            vec![("Enter", say!(language, key_keep_going)), new, review, quit, help]
        }
        _ if app.autopilot.is_some() => vec![("Space", say!(language, key_stop)), quit, help],
        _ => {
            let (slide, hint) = (("←↑↓→", say!(language, key_move)), ("i", say!(language, key_hint)));
            let can_redo = app.game().moves() < app.session().turns().len();
            let redo = can_redo.then_some(("y", say!(language, key_redo)));
            let others = [hint, ("Space", say!(language, key_auto_play)), new, quit, switch, help];
            [slide, undo].into_iter().chain(redo).chain(others).collect()
        }
    }
}
