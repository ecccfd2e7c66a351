//! Which rows of a small net a board looks up.

use std::array::from_fn;

use bytemuck::cast;
use wide::{i8x16, i16x8, u8x16};

use super::Inlay;
use crate::Board;
use crate::net::shape::symmetry;

/// The numbers in a row.
pub const WIDTH: usize = 16;
/// The most rows that a board adds up.
pub const MOST_ROWS: usize = 19;

/// Tiles up to this exponent are their own code, and larger ones are coded by rank.
const LAST_SMALL: usize = 7;
const CODES: usize = 13;
/// From one pattern's first key to the next's.
const PATTERN_KEYS: usize = CODES.pow(4);
/// Each band sees the whole board with its codes clamped to a range.
const BANDS: [[u8; 2]; 3] = [[4, 15], [6, 15], [0, 4]];
const MOBILITY_BITS: u32 = 15;
/// The points of tile sum after which a moment comes again, those in a phase, and those that share a head.
const CYCLE: usize = 256;
const PHASE: usize = 16;
const HEAD_SPAN: usize = 32;
/// The weight of each code, for finding the corner that a board leans towards.
const MASS: [u8; 16] = [0, 1, 1, 2, 3, 4, 6, 9, 14, 21, 32, 48, 72, 72, 72, 72];
/// The order in which 3×4 is steered to keep its tiles: down one short side, and up the next column.
const FORMATION: [usize; 12] = [0, 4, 8, 9, 5, 1, 2, 6, 10, 11, 7, 3];
/// A bit for each large tile, by its exponent.
const LARGE_BITS: [u8; 16] = [0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 0, 0];
/// A cell that is outside every small board, and so is always empty.
const OUTSIDE: usize = 15;

/// For each set of large tiles present, the code of each exponent.
static RANKS: [[u8; 16]; 64] = {
    let (mut ranks, mut at) = ([[0; 16]; 64], 0_usize);
    while at < 64 * 16 {
        let (present, exponent) = (at / 16, at % 16);
        let code = match exponent.checked_sub(LAST_SMALL + 1) {
            Some(large) => LAST_SMALL + 1 + (present & ((1_usize << large) - 1)).count_ones() as usize,
            None => exponent,
        };
        ranks[present][exponent] = if code < CODES { code } else { CODES - 1 } as u8;
        at += 1;
    }
    ranks
};

/// The features of one small size. Its keys are those of the patterns, the mobility, the bands, and the tile sums.
#[derive(Clone, Debug)]
pub struct Shape {
    /// How its boards lie in a [`Board`].
    pub inlay: Inlay,
    /// The number of rows, columns and 2×2 squares.
    patterns: usize,
    /// For each of a pattern's four places, the cell of each pattern.
    cells: [[u8; 16]; 4],
    /// Each cell's distance from the centre, across and down.
    arms: [[i16x8; 2]; 2],
    symmetries: [[u8; 16]; 8],
    band_bits: u32,
    correction_bits: u32,
}

/// What a board looks up.
#[derive(Clone, Copy, Default)]
pub struct Keys {
    /// The rows to add up, of which [`Shape::rows`] count. The last two depend on the tile sum alone.
    pub rows: [u32; MOST_ROWS],
    /// The row that reads their sum.
    pub head: u32,
    /// The slot of its correction.
    pub correction: u32,
}

impl Shape {
    /// The shape for boards that lie so.
    pub fn new(inlay: Inlay) -> Shape {
        let (rows, columns) = (inlay.size().rows(), inlay.size().columns());
        let rectangles = |height: usize, width: usize| {
            let corners =
                (0..=rows - height).flat_map(move |y| (0..=columns - width).map(move |x| 4 * y + x));
            let cell = move |corner, at: usize| corner + at / width * 4 + at % width;
            corners.map(move |corner| {
                from_fn(|at| if at < height * width { cell(corner, at) } else { OUTSIDE } as u8)
            })
        };
        let long_columns = rectangles(rows, 1).filter(|_| rows > 2);
        let turned = |symmetry: usize, cell: usize| {
            let (x, y) = (cell % 4, cell / 4);
            if x >= columns || y >= rows {
                return OUTSIDE as u8;
            }
            let (x, y) = if symmetry & 4 != 0 && rows == columns { (y, x) } else { (x, y) };
            let x = if symmetry & 1 != 0 { columns - 1 - x } else { x };
            let y = if symmetry & 2 != 0 { rows - 1 - y } else { y };
            (4 * y + x) as u8
        };
        let arm = |at: usize, length: usize| 2 * at as i16 + 1 - length as i16;
        let (band_bits, correction_bits) = match inlay.size().cells() {
            ..=8 => (12, 17),
            9 => (14, 20),
            _ => (16, 20),
        };
        let patterns: Vec<[u8; 4]> =
            rectangles(1, columns).chain(long_columns).chain(rectangles(2, 2)).collect();
        Shape {
            inlay,
            patterns: patterns.len(),
            cells: from_fn(|place| {
                from_fn(|at| patterns.get(at).map_or(OUTSIDE as u8, |cells| cells[place]))
            }),
            arms: cast::<[[i16; 16]; 2], _>([
                from_fn(|cell| arm(cell % 4, columns)),
                from_fn(|cell| arm(cell / 4, rows)),
            ]),
            symmetries: from_fn(|symmetry| from_fn(|cell| turned(symmetry, cell))),
            band_bits,
            correction_bits,
        }
    }

    /// The number of rows that a board adds up.
    #[inline]
    pub fn rows(&self) -> usize {
        self.patterns + 1 + BANDS.len() + 2
    }

    /// The first key of a band. Boards share these by hash.
    #[inline]
    pub fn band_keys(&self) -> usize {
        self.patterns * PATTERN_KEYS + (1 << MOBILITY_BITS)
    }

    /// The first key that a tile sum chooses.
    #[inline]
    pub fn sum_keys(&self) -> usize {
        self.band_keys() + (1 << self.band_bits)
    }

    /// The first key of a head.
    #[inline]
    pub fn head_keys(&self) -> usize {
        self.sum_keys() + CYCLE / 2 + self.sums() / PHASE
    }

    /// The number of keys.
    pub fn keys(&self) -> usize {
        self.head_keys() + self.sums() / HEAD_SPAN
    }

    /// The number of corrections.
    pub fn corrections(&self) -> usize {
        1 << self.correction_bits
    }

    /// Every tile sum is below this.
    #[inline]
    pub fn sums(&self) -> usize {
        2 * self.inlay.size().largest_tile() as usize
    }

    /// A board as the net sees it: large tiles coded by rank, and turned so that its weight lies in the top left.
    #[inline(always)]
    pub fn view(&self, board: &Board) -> [u8; 16] {
        let cells = self.inlay.bare(board).0;
        let bits = u128::from_le_bytes(look_up(LARGE_BITS, cells));
        let present = [64, 32, 16, 8].into_iter().fold(bits, |bits, by| bits | bits >> by) as usize;
        let codes = look_up(RANKS[present % 64], cells);
        let masses = u8x16::new(look_up(MASS, codes));
        let [low, high] = [i16x8::from_u8x16_low(masses), i16x8::from_u8x16_high(masses)];
        let moment = |[first, second]: [i16x8; 2]| (low * first + high * second).reduce_add();
        look_up(codes, self.symmetries[symmetry(moment(self.arms[0]), moment(self.arms[1]))])
    }

    /// Whether the net was steered into one formation, and so knows the others less well.
    pub fn is_steered(&self) -> bool {
        self.inlay.size().cells() == FORMATION.len()
    }

    /// How far a board is from that formation, from 0 to 4: for each tile from 32 up, its weight times the smaller
    /// ones ahead of it.
    pub fn disorder(&self, board: &Board) -> f32 {
        let view = self.view(board);
        let codes = FORMATION.map(|cell| view[cell]);
        let out_of_place = |(at, &code): (usize, &u8)| {
            let smaller = codes[..at].iter().filter(|&&ahead| ahead < code).count();
            if code >= 5 { smaller << code.min(8) } else { 0 }
        };
        (codes.iter().enumerate().map(out_of_place).sum::<usize>() as f32 / 256.0).min(4.0)
    }

    /// What a board with this tile sum looks up.
    #[inline(always)]
    pub fn keys_of(&self, board: &Board, sum: u32) -> Keys {
        let (view, sum) = (self.view(board), (sum as usize).min(self.sums() - 1));
        let mut rows = [0; MOST_ROWS];
        let mut patterns = [0_u16; 16];
        for cells in self.cells {
            let codes = look_up(view, cells);
            patterns = from_fn(|at| patterns[at].wrapping_mul(CODES as u16).wrapping_add(codes[at].into()));
        }
        rows[..16]
            .copy_from_slice(&from_fn::<_, 16, _>(|at| (at * PATTERN_KEYS) as u32 + u32::from(patterns[at])));
        let (codes, cells) = (u8x16::new(view), u128::from_le_bytes(view));
        let equals = |other: u128| codes.cmp_eq(u8x16::new(other.to_le_bytes()));
        let flag = |other: u128, bit: u8| equals(other) & u8x16::splat(bit);
        let mobility =
            u128::from_le_bytes((flag(0, 1) | flag(cells >> 8, 2) | flag(cells >> 32, 4)).to_array());
        let band = |[least, most]: [u8; 2]| {
            let clamped = codes.max(u8x16::splat(least)).min(u8x16::splat(most)).to_array();
            self.band_keys() + hash(u128::from_le_bytes(clamped), self.band_bits)
        };
        let rest = [
            self.patterns * PATTERN_KEYS + hash(mobility, MOBILITY_BITS),
            band(BANDS[0]),
            band(BANDS[1]),
            band(BANDS[2]),
            self.sum_keys() + sum % CYCLE / 2,
            self.sum_keys() + CYCLE / 2 + sum / PHASE,
        ];
        rows[self.patterns..].iter_mut().zip(rest).for_each(|(to, key)| *to = key as u32);
        Keys {
            rows,
            head: (self.head_keys() + sum / HEAD_SPAN) as u32,
            // The last row is outside every small board, which leaves room for the sum.
            correction: hash(cells | (sum as u128) << 96, self.correction_bits) as u32,
        }
    }
}

#[inline(always)]
fn look_up(table: [u8; 16], places: [u8; 16]) -> [u8; 16] {
    cast(cast::<_, i8x16>(table).swizzle_relaxed(cast(places)))
}

#[inline(always)]
fn hash(cells: u128, bits: u32) -> usize {
    (Board(cells.to_le_bytes()).fingerprint() >> (64 - bits)) as usize
}
