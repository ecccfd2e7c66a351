//! The board, at rest or with its tiles on their way.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Widget};
use tilemax_engine::{self as engine, Direction, Grid};

use super::Palette;

/// How large the board is drawn. Every scale has room for six digits, and larger tiles are written as `2M`.
#[derive(Clone, Copy)]
pub struct Scale {
    tile: Size,
    /// Columns between tiles. One row always parts them.
    gap: u16,
    board: engine::Size,
}

impl Scale {
    pub const LARGE: Scale = Scale { tile: Size::new(12, 5), gap: 2, board: engine::Size::STANDARD };
    pub const MEDIUM: Scale = Scale { tile: Size::new(8, 3), gap: 2, board: engine::Size::STANDARD };
    pub const SMALL: Scale = Scale { tile: Size::new(6, 1), gap: 1, board: engine::Size::STANDARD };

    /// The same tiles on a board of another size.
    pub const fn on(self, board: engine::Size) -> Scale {
        Scale { board, ..self }
    }

    pub const fn size(self) -> Size {
        let (columns, rows) = (self.board.columns() as u16, self.board.rows() as u16);
        Size::new(columns * (self.tile.width + self.gap) + self.gap, rows * (self.tile.height + 1) + 1)
    }

    /// Where a tile is when it has gone the share `done` of the way between two cells.
    fn place(self, board: Rect, from: usize, to: usize, done: f32) -> Rect {
        let offset = |from: usize, to: usize, pitch: u16| {
            ((from as f32 + (to as f32 - from as f32) * done) * f32::from(pitch)).round() as u16
        };
        let columns = self.board.columns();
        let x = board.x + self.gap + offset(from % columns, to % columns, self.tile.width + self.gap);
        let y = board.y + 1 + offset(from / columns, to / columns, self.tile.height + 1);
        Rect::new(x, y, self.tile.width, self.tile.height)
    }
}

pub struct BoardView {
    pub board: Grid,
    pub palette: Palette,
    pub scale: Scale,
    /// A move on `board`, and the share of it that is done.
    pub slide: Option<(Direction, f32)>,
    /// A move to point out.
    pub arrow: Option<Direction>,
    /// A move that was played, which is drawn hollow.
    pub played: Option<Direction>,
    /// Words for a line near the middle, where they hide no tile.
    pub banner: Option<Line<'static>>,
}

impl BoardView {
    pub fn new(board: impl Into<Grid>, palette: Palette, scale: Scale) -> BoardView {
        BoardView {
            board: board.into(),
            palette,
            scale,
            slide: None,
            arrow: None,
            played: None,
            banner: None,
        }
    }

    fn draw_tile(&self, exponent: u8, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        buffer.set_style(area, self.palette.tile(exponent));
        if let Some(outline) = self.palette.outline(exponent).filter(|_| area.height > 1) {
            outline.render(area, buffer);
        }
        let label = match exponent {
            0 if self.palette.is_exact() => return,
            0 => Span::raw("·"),
            20.. if area.width < 8 => {
                Span::styled(format!("{}M", 1u32 << (exponent - 20)), Style::new().bold())
            }
            _ => Span::styled((1u32 << exponent).to_string(), Style::new().bold()),
        };
        let indent = (area.width - label.width() as u16).div_ceil(2);
        buffer.set_span(area.x + indent, area.y + area.height / 2, &label, area.width);
    }

    /// Lines the edge that the move goes to with arrows, one for each row or column.
    fn draw_arrows(&self, direction: Direction, arrow: Span, area: Rect, buffer: &mut Buffer) {
        for cell in 0..self.board.size().cells() {
            let tile = self.scale.place(area, cell, cell, 0.0);
            let (x, y) = (tile.x + tile.width / 2, tile.y + tile.height / 2);
            let (x, y) = match direction {
                Direction::Up => (x, area.top()),
                Direction::Right => (area.right() - 1, y),
                Direction::Down => (x, area.bottom() - 1),
                Direction::Left => (area.left(), y),
            };
            buffer.set_span(x, y, &arrow, 1);
        }
    }
}

impl Widget for BoardView {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.palette.board());
        if !self.palette.is_exact() {
            Block::bordered().render(area, buffer);
        }
        let exponents = self.board.exponents();
        for (cell, &exponent) in exponents.iter().enumerate() {
            let at_rest = if self.slide.is_some() { 0 } else { exponent };
            self.draw_tile(at_rest, self.scale.place(area, cell, cell, 0.0), buffer);
        }
        if let Some((direction, done)) = self.slide {
            for tile in self.board.movements(direction) {
                self.draw_tile(
                    exponents[tile.from],
                    self.scale.place(area, tile.from, tile.to, done),
                    buffer,
                );
            }
        }
        if let Some(direction) = self.played {
            self.draw_arrows(direction, Span::raw(hollow_arrow(direction)), area, buffer);
        }
        if let Some(direction) = self.arrow {
            self.draw_arrows(direction, Span::styled(arrow(direction), Style::new().bold()), area, buffer);
        }
        if let Some(banner) = self.banner {
            let above = self.board.size().rows() as u16 / 2;
            let middle = Rect { y: area.y + above * (self.scale.tile.height + 1), height: 1, ..area };
            Clear.render(middle, buffer);
            banner.centered().render(middle, buffer);
        }
    }
}

pub fn arrow(direction: Direction) -> &'static str {
    ["↑", "→", "↓", "←"][direction as usize]
}

pub fn hollow_arrow(direction: Direction) -> &'static str {
    ["△", "▷", "▽", "◁"][direction as usize]
}
