//! The chance over a game, drawn in block characters.

use tilemax_engine::{Grid, Language, Review, say};

const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const EIGHTHS: usize = BLOCKS.len() - 1;
const ROWS: usize = 6;
const COLUMNS: usize = 64;
const LABELLED: [f64; 4] = [0.999, 0.9, 0.5, 0.01];
const LABEL_WIDTH: usize = 6;

/// One row, counted from the foot, of a chart of these heights that is `rows` high.
pub fn bars(heights: &[f64], row: usize, rows: usize) -> impl Iterator<Item = char> {
    heights.iter().map(move |height| {
        let eighths = (height * (rows * EIGHTHS) as f64).round().max(1.0) as usize;
        BLOCKS[eighths.saturating_sub(row * EIGHTHS).min(EIGHTHS)]
    })
}

/// The chart with its scale, and under it a mark at the turning point.
pub fn chart(review: &Review<Grid>, language: Language) -> String {
    let heights = review.chart(COLUMNS);
    let rows = (0..ROWS).rev().map(|row| {
        let chance =
            LABELLED.into_iter().find(|&chance| (Review::height(chance) * ROWS as f64) as usize == row);
        let label =
            chance.map(|it| language.decimal(100.0 * it, usize::from(it > 0.99)) + "%").unwrap_or_default();
        format!("{label:>LABEL_WIDTH$} │{}", String::from_iter(bars(&heights, row, ROWS)))
            .trim_end()
            .to_owned()
    });
    let turned = review.turning_point.map(|number| (number * heights.len() - 1) / review.moves);
    let axis = (0..heights.len()).map(|column| if Some(column) == turned { '▲' } else { '─' });
    let axis =
        format!("{:LABEL_WIDTH$} └{} {}", "", String::from_iter(axis), language.number(review.moves as u64));
    Vec::from_iter([say!(language, chart_title).into()].into_iter().chain(rows).chain([axis])).join("\n")
}
