//! The colours of the board, for what the terminal can show.
//!
//! Text outside the board keeps the terminal's own colours, so light and dark need no telling apart.

use ratatui::style::{Color, Style};
use ratatui::widgets::{Block, BorderType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    TrueColour,
    Indexed,
    /// Sixteen colours, which every theme defines in its own way.
    Ansi,
    Plain,
}

/// A colour, and its stand-in among the 256.
#[derive(Clone, Copy)]
struct Shade(u32, u8);

/// Terminals with 256 colours or more whose names do not say so.
const MODERN_TERMINALS: [&str; 5] = ["alacritty", "foot", "ghostty", "kitty", "wezterm"];

const BOARD: Shade = Shade(0x4a4540, 238);
const GOLD: Shade = Shade(0xffc800, 220);
const DARK_INK: Shade = Shade(0x1c1814, 16);
const LIGHT_INK: Shade = Shade(0xffffff, 231);

/// The tiles past 131072, which only 5×5 has, take the colours from 128 up again.
fn shade_of(exponent: u8) -> usize {
    let exponent = usize::from(exponent);
    if exponent < TILES.len() { exponent } else { exponent - TILES.len() + 7 }
}

/// The ground and ink of an empty cell, and then of each tile from 2 to 131072.
const TILES: [(Shade, Shade); 18] = [
    (Shade(0x5e5852, 240), LIGHT_INK),
    (Shade(0xf3ede2, 255), DARK_INK),
    (Shade(0xecd9ac, 223), DARK_INK),
    (Shade(0xf7b267, 215), DARK_INK),
    (Shade(0xf58a3c, 208), DARK_INK),
    (Shade(0xf2705f, 203), DARK_INK),
    (Shade(0xd12f26, 160), LIGHT_INK),
    (Shade(0xf5e67e, 228), DARK_INK),
    (Shade(0xc3dd5a, 149), DARK_INK),
    (Shade(0x6cc870, 77), DARK_INK),
    (Shade(0x3cc2b4, 43), DARK_INK),
    (GOLD, DARK_INK),
    (Shade(0x7cc0f8, 117), DARK_INK),
    (Shade(0x2b66dd, 26), LIGHT_INK),
    (Shade(0x8a4bdc, 92), LIGHT_INK),
    (Shade(0xc92a86, 162), LIGHT_INK),
    (Shade(0xf7b3dc, 218), DARK_INK),
    (Shade(0x0c0a08, 16), GOLD),
];

/// With sixteen colours only the outlines take them, as no pair of the sixteen reads well in every theme.
const OUTLINES: [Color; 6] =
    [Color::Blue, Color::Cyan, Color::Green, Color::Yellow, Color::Red, Color::Magenta];

impl Palette {
    pub fn detect() -> Palette {
        let variable = |name| std::env::var(name).unwrap_or_default();
        let term = variable("TERM");
        if !variable("NO_COLOR").is_empty() || ["dumb", "vt100", "vt102", "vt220"].contains(&term.as_str()) {
            Palette::Plain
        } else if ["truecolor", "24bit"].contains(&variable("COLORTERM").as_str())
            || term.ends_with("-direct")
            || cfg!(windows) && term.is_empty()
        {
            Palette::TrueColour
        } else if term.contains("256") || MODERN_TERMINALS.iter().any(|name| term.contains(name)) {
            Palette::Indexed
        } else {
            Palette::Ansi
        }
    }

    /// The ground between the tiles.
    pub fn board(self) -> Style {
        self.paint((BOARD, LIGHT_INK)).unwrap_or_default()
    }

    /// A tile, or an empty cell for the exponent 0.
    pub fn tile(self, exponent: u8) -> Style {
        let is_solid = self == Palette::Plain && exponent >= 7;
        self.paint(TILES[shade_of(exponent)]).unwrap_or(if is_solid {
            Style::new().reversed()
        } else {
            Style::new()
        })
    }

    /// Whether the colours are exact. Where they are not, lines must set the tiles apart.
    pub fn is_exact(self) -> bool {
        matches!(self, Palette::TrueColour | Palette::Indexed)
    }

    /// The line around a tile, which grows heavier with its value.
    pub fn outline(self, exponent: u8) -> Option<Block<'static>> {
        let weight = match exponent {
            0 => return None,
            1..5 => BorderType::Plain,
            5..11 => BorderType::Thick,
            _ => BorderType::Double,
        };
        let outline = Block::bordered().border_type(weight);
        match self {
            Palette::TrueColour | Palette::Indexed => None,
            Palette::Ansi => Some(outline.border_style(OUTLINES[usize::from(exponent - 1) % OUTLINES.len()])),
            Palette::Plain => Some(outline),
        }
    }

    /// The banner across the board.
    pub fn banner(self, is_win: bool) -> Style {
        let shades = if is_win { (GOLD, DARK_INK) } else { (DARK_INK, LIGHT_INK) };
        self.paint(shades).unwrap_or(Style::new().reversed()).bold()
    }

    fn paint(self, (ground, ink): (Shade, Shade)) -> Option<Style> {
        let colour = |Shade(rgb, index)| match self {
            Palette::TrueColour => Some(Color::from_u32(rgb)),
            Palette::Indexed => Some(Color::Indexed(index)),
            Palette::Ansi | Palette::Plain => None,
        };
        Some(Style::new().bg(colour(ground)?).fg(colour(ink)?))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// Relative luminance, as WCAG defines it.
    fn luminance(colour: Option<Color>) -> f64 {
        let channels = match colour {
            Some(Color::Rgb(red, green, blue)) => [red, green, blue],
            Some(Color::Indexed(grey @ 232..)) => [8 + 10 * (grey - 232); 3],
            Some(Color::Indexed(cube @ 16..)) => {
                [36, 6, 1].map(|place| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / place % 6)])
            }
            other => panic!("{other:?} depends on the theme"),
        };
        let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn every_tile_has_its_own_colour_and_digits_that_stand_out() {
        for palette in [Palette::TrueColour, Palette::Indexed] {
            let styles = (0..=17).map(|exponent| palette.tile(exponent)).chain([palette.board()]);
            for style in styles.clone() {
                let contrast = (luminance(style.fg) + 0.05) / (luminance(style.bg) + 0.05);
                assert!(contrast.max(1.0 / contrast) >= 4.5, "{style:?}");
            }
            assert_eq!(styles.map(|style| style.bg).collect::<HashSet<_>>().len(), 19);
        }
    }
}
