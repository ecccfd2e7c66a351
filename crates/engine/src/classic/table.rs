//! The features of every possible line, worked out once: a board then takes eight look-ups.

use std::sync::LazyLock;

use bytemuck::cast;
use wide::{i16x8, i32x4, i32x8, u8x16};

use super::features::Features;
use crate::Board;
use crate::board::MAX_EXPONENT;

/// A line's place in the table is its exponents, read as a number in this base.
const BASE: u32 = MAX_EXPONENT as u32 + 1;
/// Rounded up, so that a mask can stand in for a bounds check.
const SIZE: usize = BASE.pow(4).next_power_of_two() as usize;

pub(super) struct LineTable(Box<[Features; SIZE]>);

impl LineTable {
    pub fn shared() -> &'static LineTable {
        static TABLE: LazyLock<LineTable> = LazyLock::new(|| {
            let line = |place: u32| (0..4).map(move |cell| (place / BASE.pow(cell) % BASE) as u8);
            let lines: Box<[_]> = (0..SIZE as u32).map(|place| Features::of_line(line(place))).collect();
            LineTable(lines.try_into().expect("there are SIZE lines"))
        });
        &TABLE
    }

    #[inline(always)]
    pub fn features(&self, board: &Board) -> Features {
        let mut sum = Features::default();
        for place in places(board) {
            sum += self.0[place as usize % SIZE];
        }
        sum.completed(board)
    }
}

/// The places of the four rows and the four columns, as vector arithmetic.
#[inline(always)]
fn places(board: &Board) -> [u32; 8] {
    let (base, square) = (BASE as i16, (BASE * BASE) as i16);

    let cell_pairs = i16x8::new(cast::<_, [i16; 8]>(board.0).map(i16::from_le));
    let half_rows = (cell_pairs & i16x8::splat(0xff)) + (cell_pairs >> 8u8) * base;
    let rows = half_rows.dot(cast([[1, square]; 4]));

    let cells = u8x16::new(board.0);
    let half_columns = i16x8::from_u8x16_low(cells) + i16x8::from_u8x16_high(cells) * square;
    let [even_rows, odd_rows]: [i32x4; 2] = cast(i32x8::from_i16x8(half_columns));
    let columns = even_rows + cast::<_, i16x8>(odd_rows).dot(i16x8::splat(base));

    cast([rows, columns])
}
