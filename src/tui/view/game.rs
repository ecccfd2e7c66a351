//! The screen of a game in play.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Paragraph;
use tilemax_engine::session::BestKind;
use tilemax_engine::{Direction, Language};

use super::board::{BoardView, Scale, arrow};
use super::layout::{Areas, key_lines};
use super::{Palette, wrapped};
use crate::tui::app::{App, Mode, Notice};
use crate::tui::task::Task;

pub fn draw(frame: &mut Frame, app: &App, areas: &Areas, palette: Palette) {
    let at_rest = BoardView::new(app.game().board(), palette, areas.scale);
    let board = match app.slide() {
        Some((board, direction, done)) => BoardView { board, slide: Some((direction, done)), ..at_rest },
        None => {
            let arrow =
                app.hint.as_ref().and_then(Task::result).and_then(|advice| advice.as_ref().ok()?.best());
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
        true => (language.pick("Best, aided", "Kỷ lục hỗ trợ"), app.best().aided.into()),
        false => (language.pick("Best", "Kỷ lục"), app.best().unaided.into()),
    };
    let figures = [
        (language.pick("Score", "Điểm"), game.score().into()),
        best,
        (language.pick("Moves", "Nước"), game.moves() as u64),
    ];
    let widths = [10, 14, 6].map(Constraint::Length);
    let area = Rect { width: area.width.min(Scale::MEDIUM.size().width), ..area };
    let columns: [Rect; 3] = Layout::horizontal(widths).flex(Flex::SpaceBetween).areas(area);
    for ((label, figure), column) in figures.into_iter().zip(columns) {
        frame.render_widget(Text::from_iter([Span::raw(label), language.number(figure).bold()]), column);
    }
}

fn banner(app: &App, palette: Palette) -> Option<Line<'static>> {
    let (words, is_win) = match (app.session().is_celebrating(), app.game().is_over()) {
        (true, false) => (["You win!", "Bạn đã thắng!"], true),
        (true, true) => (["You win! Game over", "Bạn đã thắng! Hết nước đi"], true),
        (false, true) => (["Game over", "Hết nước đi"], false),
        (false, false) => return None,
    };
    Some(Line::styled(app.language.pick(words[0], words[1]), palette.banner(is_win)))
}

/// What there is to say, with the most pressing first, as a small window cuts it short.
fn panel(app: &App) -> Vec<Line<'static>> {
    let mut sections = vec![question(app), save_failure(app)];
    sections.push(app.notices.iter().map(|notice| tell(notice, app.language).into()).collect());
    sections.extend([hint(app), standing(app), auto_play(app)]);
    sections.retain(|section| !section.is_empty());
    sections.join(&Line::default())
}

fn question(app: &App) -> Vec<Line<'static>> {
    let language = app.language;
    let words = match app.mode {
        Mode::ConfirmNewGame => {
            language.pick("End this game and start a new one?", "Kết thúc ván này và chơi ván mới?")
        }
        _ if app.game().is_over() => language.pick(
            "No move is left. Press r to see where the game turned.",
            "Không còn nước đi. Nhấn r để xem bước ngoặt của ván.",
        ),
        _ if app.session().is_celebrating() => language.pick(
            "You made 2048! Press Enter to keep going.",
            "Bạn đã tạo được quân 2048! Nhấn Enter để chơi tiếp.",
        ),
        _ if app.session().looks_back() => language.pick(
            "This game is kept as it went. A different move starts a new game from here.",
            "Ván này được giữ nguyên. Đi một nước khác sẽ mở ván mới từ đây.",
        ),
        _ if app.game().moves() == 0 && app.hint.is_none() && !app.game().is_won() => {
            return vec![
                language
                    .pick(
                        "Slide equal tiles together to make 2048.",
                        "Gộp các quân bằng nhau để tạo quân 2048.",
                    )
                    .into(),
            ];
        }
        _ => return Vec::new(),
    };
    vec![words.bold().into()]
}

fn save_failure(app: &App) -> Vec<Line<'static>> {
    let Some(cause) = app.saved.failure() else { return Vec::new() };
    let warning = app.language.pick("Not saved; will try again.", "Chưa lưu được; sẽ thử lại.");
    vec![warning.bold().reversed().into(), cause.into()]
}

fn tell(notice: &Notice, language: Language) -> String {
    let say = |english: &str, vietnamese: &str| language.pick(english, vietnamese).to_owned();
    match notice {
        Notice::Resumed => say("Your game is as you left it.", "Tiếp tục ván đang chơi dở."),
        Notice::OtherGameWaits => say("Tab opens another saved game.", "Tab mở một ván khác đã lưu."),
        Notice::NoOtherGame => say("No other saved game is free.", "Không có ván nào khác để mở."),
        Notice::NothingToUndo => say("There is no move to undo.", "Không có gì để hoàn tác."),
        Notice::NothingToRedo => say("There is no move to redo.", "Không có gì để làm lại."),
        Notice::BroughtBack => say("Your last game is back.", "Đã mở lại ván trước."),
        Notice::Azerty => say(
            "AZERTY keys: z q s d move, and x quits. Press w or a to go back to WASD.",
            "Bàn phím AZERTY: z q s d để đi, x để thoát. Nhấn w hoặc a để trở lại WASD.",
        ),
        Notice::NothingToReview => say("There is no move to review.", "Chưa có nước nào để xem lại."),
        Notice::TryingAgain => say(
            "Try again from here. The game as it went is saved, and Tab opens it.",
            "Hãy thử lại từ đây. Ván cũ vẫn được lưu; nhấn Tab để mở.",
        ),
        Notice::Motion(true) => say("Animation is on.", "Đã bật hiệu ứng."),
        Notice::Motion(false) => say("Animation is off.", "Đã tắt hiệu ứng."),
        Notice::PlayerFailed(error) => error.describe(language),
        Notice::Reached(tile) => format!("{} {tile}.", say("Auto-play stopped at", "Tự chơi đã dừng ở ô")),
        Notice::CannotLeave(cause) => {
            let reason =
                say("This game stays open, as it cannot be stored", "Ván này vẫn mở vì chưa lưu được");
            format!("{reason}: {cause}")
        }
    }
}

fn hint(app: &App) -> Vec<Line<'static>> {
    let language = app.language;
    let advice = match app.hint.as_ref().map(Task::result) {
        None => return Vec::new(),
        Some(None) => return vec![language.pick("Thinking…", "Đang tính…").into()],
        Some(Some(Err(error))) => return vec![error.describe(language).into()],
        Some(Some(Ok(advice))) => advice,
    };
    let Some(best) = advice.best() else { return Vec::new() };
    let title = format!("{}: {} {}", language.pick("Hint", "Gợi ý"), language.direction(best), arrow(best));
    let mut lines = vec![title.bold().into()];
    // Only chances mean something to a player.
    if let Some(heading) = advice.meaning.heading(language) {
        let line = |direction| {
            let chance = advice.figure(direction, language).unwrap_or("-".into());
            let line =
                Line::from(format!("{} {:<6}{chance:>10}", arrow(direction), language.direction(direction)));
            if direction == best { line.bold() } else { line }
        };
        lines.push(heading.into());
        lines.extend(Direction::ALL.map(line));
    }
    lines
}

/// What the game counts for, and how long it has taken.
fn standing(app: &App) -> Vec<Line<'static>> {
    let (language, stored) = (app.language, app.session().stored());
    let counts_for = match stored.best_kind() {
        None => {
            Some(language.pick("An imported game sets no best score.", "Ván nhập từ tệp không tính kỷ lục."))
        }
        Some(_) => app.session().help_costs().then_some(language.pick(
            "A hint, undo or auto-play makes this game aided.",
            "Gợi ý, hoàn tác hay tự chơi sẽ tính là ván có hỗ trợ.",
        )),
    };
    let time = match stored.played_ms / 1000 {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    };
    let time = format!("{}: {time}", language.pick("Time played", "Thời gian chơi"));
    counts_for.map(Line::from).into_iter().chain([time.into()]).collect()
}

fn auto_play(app: &App) -> Vec<Line<'static>> {
    let language = app.language;
    if app.game().is_over() {
        return Vec::new();
    }
    let state = match app.autopilot {
        Some(_) => language.pick("Auto-play is on", "Tự chơi đang bật").bold(),
        None => language.pick("Auto-play is off", "Tự chơi đang tắt").into(),
    };
    let speed = match app.preferences.speed.0.map(|rate| language.number(rate.into())) {
        Some(rate) => language.pick(format!("speed: {rate} a second"), format!("tốc độ: {rate} nước/giây")),
        None => language.pick("speed: flat out", "tốc độ: tối đa").into(),
    };
    let stop = match app.stop_tile() {
        Some(tile) => language.pick(format!("stop at: {tile}"), format!("dừng ở: quân {tile}")),
        None => language.pick("stop at: the end", "dừng ở: cuối ván").into(),
    };
    let setting = |key: &'static str, words: String| Line::from_iter([key.bold(), words.into()]);
    vec![state.into(), setting("+ - ", speed), setting("t   ", stop)]
}

/// The keys that matter now, in order of need.
fn keys(app: &App) -> Vec<(&'static str, &'static str)> {
    let key = |key, english, vietnamese| (key, app.language.pick(english, vietnamese));
    let (undo, new) = (key("u", "undo", "hoàn tác"), key("n", "new game", "ván mới"));
    let (quit, help) = (key(app.quit_key(), "quit", "thoát"), key("?", "help", "trợ giúp"));
    let (review, language) = (key("r", "review", "xem lại"), key("v", "Tiếng Việt", "English"));
    match app.mode {
        Mode::ConfirmNewGame => {
            vec![key("y", "new game", "ván mới"), key("Esc", "keep playing", "chơi tiếp")]
        }
        _ if app.game().is_over() => vec![review, new, undo, quit, language, help],
        _ if app.session().is_celebrating() => {
            vec![key("Enter", "keep going", "chơi tiếp"), new, review, quit, help]
        }
        _ if app.autopilot.is_some() => vec![key("Space", "stop", "dừng"), quit, help],
        _ => {
            let (slide, hint) = (key("←↑↓→", "move", "di chuyển"), key("i", "hint", "gợi ý"));
            let can_redo = app.game().moves() < app.session().turns().len();
            let redo = can_redo.then_some(key("y", "redo", "làm lại"));
            let others = [hint, key("Space", "auto-play", "tự chơi"), new, quit, language, help];
            [slide, undo].into_iter().chain(redo).chain(others).collect()
        }
    }
}
