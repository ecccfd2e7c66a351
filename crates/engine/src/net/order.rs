//! How far a board's tiles are from the *snake*, the formation that the net is trained to keep.

use std::array::from_fn;

use super::shape::{LAST_SMALL, large_tiles, stage};

/// Each code's weight in disorder.
pub struct Order([u8; 16]);

/// However wild a board is, its disorder stays below this, or tidying it would be worth any risk.
const MOST_DISORDER: f32 = 4.0;

impl Order {
    /// Tiles from 512 up count.
    pub const LARGE: Order = Order([0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 16, 16, 16, 16, 16]);
    /// Only large tiles count.
    pub const FROM_1024: Order = Order([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 16, 16, 16, 16, 16]);
    /// While the edge is still being filled, smaller tiles must keep their order too.
    const GRADED: Order = Order([0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 16, 16, 16, 16, 16, 16]);

    /// The order that training asks for at this tile sum. On a full board deaths teach the order of the
    /// tiles that merge at the stage's end, so only those that outlast it count.
    pub fn wanted_at(sum: u32) -> Order {
        let first_lasting = usize::from(LAST_SMALL) + 1 + stage(sum).trailing_ones() as usize;
        match large_tiles(sum) {
            ..4 => Order::GRADED,
            _ => Order(from_fn(|code| if code >= first_lasting { 16 } else { 0 })),
        }
    }

    /// How far a board is from the formation: for each tile, its weight times the smaller ones ahead of it.
    pub fn disorder(&self, view: &[u8; 16]) -> f32 {
        /// Each cell's place along the snake. The far half has no order.
        const PLACES: [u8; 16] = [0, 1, 2, 3, 7, 6, 5, 4, 8, 8, 8, 8, 8, 8, 8, 8];
        let mut ahead = [0u8; 16];
        for (&tile, place) in view.iter().zip(PLACES).take(8) {
            ahead = from_fn(|cell| ahead[cell] + u8::from((place < PLACES[cell]) & (tile < view[cell])));
        }
        let weighted = view
            .iter()
            .zip(ahead)
            .map(|(&code, ahead)| u16::from(self.0[usize::from(code) % 16]) * u16::from(ahead));
        let total = f32::from(weighted.sum::<u16>()) / 32.0;
        total / (1.0 + total / MOST_DISORDER)
    }
}
