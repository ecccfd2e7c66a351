//! The board as lines of coloured text, for commands that do not take over the screen.

use ratatui::backend::IntoCrossterm;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;
use tilemax_engine::{Grid, Size};

use super::Palette;
use super::board::{BoardView, Scale};

pub struct InlineBoard {
    palette: Palette,
    scale: Scale,
}

impl InlineBoard {
    /// The larger board that fits in this room, if one does.
    pub fn within(size: Size, columns: u16, rows: u16) -> Option<InlineBoard> {
        let fits = |scale: &Scale| scale.size().width <= columns && scale.size().height <= rows;
        let scale = [Scale::MEDIUM, Scale::SMALL].map(|scale| scale.on(size)).into_iter().find(fits)?;
        Some(InlineBoard { palette: Palette::detect(), scale })
    }

    pub fn picture(&self, board: Grid) -> String {
        let area = Rect::from(self.scale.size());
        let mut buffer = Buffer::empty(area);
        BoardView::new(board, self.palette, self.scale).render(area, &mut buffer);
        let line = |row: &[Cell]| row.chunk_by(|a, b| a.style() == b.style()).map(paint).collect();
        buffer.content.chunks(area.width.into()).map(line).collect::<Vec<String>>().join("\n")
    }
}

/// Cells that share a style, as text that leaves the terminal's style as it was.
fn paint(run: &[Cell]) -> String {
    let chosen = |colour| Some(colour).filter(|&colour| colour != Color::Reset);
    let style = Style { fg: chosen(run[0].fg), bg: chosen(run[0].bg), ..run[0].style() };
    style.into_crossterm().apply(run.iter().map(Cell::symbol).collect::<String>()).to_string()
}
