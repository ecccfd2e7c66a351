//! A comparison as an SVG picture: the spread of each player's scores, and the tiles that it reached.

use console::truncate_str;
use tilemax_engine::{Language, say};

use super::{Comparison, MOST_PLAYERS};

const COLOURS: [&str; MOST_PLAYERS] =
    ["#1f6fb5", "#d9730d", "#14906b", "#b8438f", "#222222", "#5cb3e6", "#b89b00", "#8a5a44"];
const WIDTH: f64 = 760.0;
const LEFT: f64 = 64.0;
const PLOT_WIDTH: f64 = 656.0;
const PLOT_HEIGHT: f64 = 220.0;
/// A plot with its title above and its labels below.
const PANEL_HEIGHT: f64 = PLOT_HEIGHT + 84.0;
const LINE_HEIGHT: f64 = 22.0;
/// A curve has no more steps than this, however many games there are.
const MOST_STEPS: usize = 500;
const LABEL_COLUMNS: usize = 56;

pub fn chart(comparison: &Comparison, language: Language) -> String {
    let top = LINE_HEIGHT * (comparison.players.len() as f64 + 3.0);
    let height = top + 2.0 * PANEL_HEIGHT - 2.0 * LINE_HEIGHT;
    let (scores_title, tiles_title) = (say!(language, chart_scores), say!(language, chart_tiles));
    [
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" lang="{language}" role="img" font-family="sans-serif" font-size="13">"#),
        format!("<title>{scores_title}; {tiles_title}</title>"),
        r#"<rect width="100%" height="100%" fill="white"/>"#.into(),
        legend(comparison, language),
        panel(top, scores_title, scores(comparison, language)),
        panel(top + PANEL_HEIGHT, tiles_title, tiles(comparison)),
        "</svg>\n".into(),
    ]
    .join("\n")
}

fn legend(comparison: &Comparison, language: Language) -> String {
    let entries = comparison.players.iter().zip(COLOURS).zip(1..).map(|((player, colour), number)| {
        let y = LINE_HEIGHT * f64::from(number) + 6.0;
        let label = truncate_str(&player.contender.label, LABEL_COLUMNS, "…");
        let mean = language.number(player.games.report.summary.mean_score.round() as u64);
        let words = format!("{label} ({} {mean})", say!(language, mean_label));
        bar(LEFT, y - 11.0, 12.0, 12.0, colour) + &text(LEFT + 20.0, y, "start", &words)
    });
    entries.collect()
}

/// A plot of shares, whose marks are placed from its top left corner.
fn panel(top: f64, title: &str, marks: String) -> String {
    let grid = [0, 25, 50, 75, 100].map(|percent| {
        let y = y_of(f64::from(percent) / 100.0);
        rule(0.0, y, PLOT_WIDTH, y) + &text(-8.0, y + 4.0, "end", &format!("{percent}%"))
    });
    let title = format!(r#"<text y="-14" font-size="15" font-weight="bold">{title}</text>"#);
    format!("<g transform=\"translate({LEFT} {top})\">{title}\n{}\n{marks}</g>", grid.concat())
}

fn y_of(share: f64) -> f64 {
    PLOT_HEIGHT * (1.0 - share)
}

/// For each player, the share of its games with at least each score. Players can be a thousand times apart, so
/// the scale is logarithmic.
fn scores(comparison: &Comparison, language: Language) -> String {
    let all =
        || comparison.players.iter().flat_map(|player| &player.games.scores).map(|&score| u64::from(score));
    let (least, most) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
    let round = Vec::from_iter((0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power))));
    let first = round.partition_point(|&tick| tick < least).saturating_sub(1);
    let ticks = &round[first..=round.partition_point(|&tick| tick <= most).max(first + 1)];
    let (low, high) = (ticks[0] as f64, ticks[ticks.len() - 1] as f64);
    let x_of = |score: f64| PLOT_WIDTH * (score.max(low) / low).ln() / (high / low).ln();
    let shown = ticks.iter().filter(|tick| ticks.len() <= 10 || tick.to_string().starts_with('1'));
    let axis = shown.map(|&tick| {
        let x = x_of(tick as f64);
        rule(x, 0.0, x, PLOT_HEIGHT) + &text(x, PLOT_HEIGHT + 18.0, "middle", &language.number(tick))
    });
    let curves = comparison.players.iter().zip(COLOURS).map(|(player, colour)| {
        let mut scores = player.games.scores.clone();
        scores.sort_unstable();
        let steps = scores.len().min(MOST_STEPS);
        let step = |step: usize| {
            let score = scores[step * scores.len() / steps - 1];
            format!("H{:.1}V{:.1}", x_of(score.into()), y_of(1.0 - step as f64 / steps as f64))
        };
        let path: String = (1..=steps).map(step).collect();
        format!("\n<path d=\"M0 0{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"2\"/>")
    });
    axis.chain(curves).collect()
}

fn tiles(comparison: &Comparison) -> String {
    let (tiles, players) = (comparison.tiles(), comparison.players.len() as f64);
    let room = PLOT_WIDTH / tiles.len() as f64;
    let width = (0.8 * room / players).min(40.0);
    let group = |(at, &tile): (usize, &u32)| {
        let middle = room * (at as f64 + 0.5);
        let bars = comparison.players.iter().zip(COLOURS).enumerate().map(|(place, (player, colour))| {
            let y = y_of(player.games.report.summary.reached(tile));
            bar(middle + width * (place as f64 - players / 2.0), y, 0.9 * width, PLOT_HEIGHT - y, colour)
        });
        String::from_iter(bars) + &text(middle, PLOT_HEIGHT + 18.0, "middle", &tile.to_string()) + "\n"
    };
    tiles.iter().enumerate().map(group).collect()
}

fn bar(x: f64, y: f64, width: f64, height: f64, colour: &str) -> String {
    format!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" fill="{colour}"/>"#)
}

fn rule(x1: f64, y1: f64, x2: f64, y2: f64) -> String {
    format!(r##"<line x1="{x1:.1}" y1="{y1:.1}" x2="{x2:.1}" y2="{y2:.1}" stroke="#ddd"/>"##)
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(r#"<text x="{x:.1}" y="{y:.1}" text-anchor="{anchor}">{words}</text>"#)
}
