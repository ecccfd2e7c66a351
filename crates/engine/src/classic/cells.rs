//! Which empty cells a chance node expands, when it may not take them all.

use std::cmp::Reverse;

use crate::Grid;
use crate::named::named;

named! {
    /// How a chance node picks some of its empty cells.
    CellChoice, "choice of cells" {
        /// Evenly spaced among the empty cells, in reading order.
        #[default]
        Spread = "spread",
        /// The least harmful: those farthest from the largest tile.
        Harmless = "harmless",
    }
}

impl CellChoice {
    /// A bit for each of `count` empty cells. The board must have more than that.
    #[inline(never)]
    pub(super) fn pick(self, board: &Grid, count: usize) -> u32 {
        let (mut cells, empty) = ([0; 32], board.empty_cells().len());
        board.empty_cells().zip(&mut cells).for_each(|(cell, slot)| *slot = cell);
        let cells = &mut cells[..empty];
        match self {
            CellChoice::Spread => {
                (0..count).map(|part| 1 << cells[(2 * part + 1) * empty / (2 * count)]).sum()
            }
            CellChoice::Harmless => {
                let largest = (0..board.size().cells())
                    .min_by_key(|&cell| Reverse(board.tile(cell)))
                    .unwrap_or_default();
                cells.sort_by_key(|&cell| Reverse(board.size().distance(cell, largest)));
                cells[..count].iter().map(|cell| 1 << cell).sum()
            }
        }
    }
}
