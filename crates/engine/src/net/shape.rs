//! The net's shape: which rows a board sums, and which rows read the sum.
//!
//! Every row has a key. Pattern rows come first, then hashed rows, those chosen by the tile sum, outlines, walls
//! and slices. Each version of the net has added its keys at the end.

use wide::u8x16;

/// Numbers in a row, and units in each of the two layers.
pub const WIDTH: usize = 32;
/// Patterns, each of which adds one row.
pub const PATTERNS: usize = 16;
/// The rows that a board's tiles choose: one for each pattern, band, outline and slice, and one for its mobility.
pub const LOOKUPS: usize = PATTERNS + BANDS.len() + 1 + OUTLINES.len() + SLICES.len();
/// Slots for corrections, which boards share by hash.
pub const CORRECTIONS: usize = 1 << 23;
/// The points of tile sum in a stage.
pub const STAGE_SUM: u32 = 1024;
/// Stages with rows of their own; later ones borrow them.
pub const STAGES: usize = 64;
/// The values of [`large_tiles`].
pub const LARGE_COUNTS: usize = STAGES.ilog2() as usize + 1;
/// The values of [`moment`].
pub const MOMENTS: usize = STAGES * STAGE_MOMENTS;
/// From one pattern's first key to the next's. Past a power of 2, their common rows share no cache sets.
pub const PATTERN_STRIDE: usize = (1 << 16) + 601;
/// The first of the keys that bands and mobilities share by hash.
pub const HASHED_KEYS: usize = PATTERNS * PATTERN_STRIDE;
/// The first key that a tile sum chooses.
pub const STAGE_KEYS: usize = HASHED_KEYS + (1 << HASHED_BITS);
/// The first key of a head.
pub const HEAD_KEYS: usize = MOMENT_KEYS + LARGE_COUNTS * STAGE_MOMENTS;
/// The keys that a version 1 net has. It plays as one whose later rows are all zero.
pub const VERSION_1_KEYS: usize = HEAD_KEYS + STAGES;
/// The first key of the second layer's rows: each stage's bias and head, and then the mixers.
pub const SECOND_KEYS: usize = VERSION_1_KEYS;
/// The first key of a mixer, which has a row for each unit of the first layer.
pub const MIXER_KEYS: usize = SECOND_KEYS + 2 * STAGES;
/// The first of the keys that outlines share by hash.
pub const OUTLINE_KEYS: usize = MIXER_KEYS + LARGE_COUNTS * WIDTH;
/// The first key of a wall row.
pub const WALL_KEYS: usize = OUTLINE_KEYS + (1 << OUTLINE_BITS);
/// The first of the keys that slices share by hash, and the number of keys that a version 2 net has.
pub const SLICE_KEYS: usize = WALL_KEYS + PATTERNS * WALL_CODES.pow(4);
/// The number of keys.
pub const KEYS: usize = SLICE_KEYS + (1 << SLICE_BITS);

const OUTLINE_BITS: u32 = 19;
const SLICE_BITS: u32 = 22;
/// In a wall row, all large tiles but the smallest have this code.
const WALL: usize = LAST_SMALL as usize + 2;
const WALL_CODES: usize = WALL + 1;

const HASHED_BITS: u32 = 21;
const PHASE_KEYS: usize = STAGE_KEYS + STAGES;
const MOMENT_KEYS: usize = PHASE_KEYS + MOMENTS / PHASE;
/// Moments in a stage, and in a phase.
const STAGE_MOMENTS: usize = 512;
const PHASE: usize = 16;

/// Each band sees the whole board with its codes clamped to a range, and adds one row.
pub const BANDS: [[u8; 2]; 4] = [[3, 10], [4, 15], [8, 15], [0, 4]];

/// Bands that see only the larger tiles, and not their order, so that every formation has few of them.
pub const OUTLINES: [[u8; 2]; 2] = [[8, 11], [6, 10]];

/// Bands that each see a few sizes of small tiles. A board that is new as a whole has mostly been seen in each.
pub const SLICES: [[u8; 2]; 6] = [[0, 3], [0, 6], [2, 6], [3, 7], [4, 8], [5, 9]];

/// The cells of each pattern: four rows, four columns, and every 2×2 square but the corner's.
#[rustfmt::skip]
pub const CELLS: [[u8; 4]; PATTERNS] = [
    [0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11], [12, 13, 14, 15],
    [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15],
    [1, 2, 5, 6], [2, 3, 6, 7], [4, 5, 8, 9], [5, 6, 9, 10],
    [6, 7, 10, 11], [8, 9, 12, 13], [9, 10, 13, 14], [10, 11, 14, 15],
];

/// Tiles up to this exponent are their own code. Larger ones are coded by rank, so that the board
/// that builds 16384 and the board that builds 32768 share what they learn.
pub const LAST_SMALL: u8 = 9;

/// For each set of large tiles present, the code of each: 10 for the smallest, and so on up to 15.
pub(crate) static RANKS: [[u8; 16]; 256] = {
    let (mut ranks, mut i) = ([[0; 16]; 256], 0);
    while i < 256 * 8 {
        let (present, tile) = (i / 8, i % 8);
        let code = LAST_SMALL + 1 + (present & ((1usize << tile) - 1)).count_ones() as u8;
        ranks[present][tile + 1] = if code < 15 { code } else { 15 };
        i += 1;
    }
    ranks
};

/// The weight of each code, for finding the corner that a board leans towards.
pub(crate) const MASS: [u8; 16] = [0, 1, 1, 1, 2, 2, 3, 4, 6, 9, 14, 21, 32, 48, 72, 108];
/// Each cell's distance from the centre, across and down.
pub(crate) const ARMS: [[i8; 16]; 2] = [
    [-3, -1, 1, 3, -3, -1, 1, 3, -3, -1, 1, 3, -3, -1, 1, 3],
    [-3, -3, -3, -3, -1, -1, -1, -1, 1, 1, 1, 1, 3, 3, 3, 3],
];

/// The eight rotations and reflections, as shuffles.
pub(crate) static SYMMETRIES: [[u8; 16]; 8] = {
    let (mut shuffles, mut i) = ([[0; 16]; 8], 0);
    while i < 8 * 16 {
        let (symmetry, x, y) = (i / 16, i % 4, i / 4 % 4);
        let (x, y) = if symmetry & 4 != 0 { (y, x) } else { (x, y) };
        let x = if symmetry & 1 != 0 { 3 - x } else { x };
        let y = if symmetry & 2 != 0 { 3 - y } else { y };
        shuffles[symmetry][i % 16] = (4 * y + x) as u8;
        i += 1;
    }
    shuffles
};

/// The symmetry that takes a centre of mass at `x`, `y` to the top left, nearer the top edge.
#[inline(always)]
pub(crate) fn symmetry(x: i16, y: i16) -> usize {
    usize::from(x > 0) | usize::from(y > 0) << 1 | usize::from(x.unsigned_abs() > y.unsigned_abs()) << 2
}

/// What a board looks up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    /// The keys of its patterns, its bands, its mobility, its outlines and its slices.
    pub rows: [u32; LOOKUPS],
    /// The slot of its correction.
    pub correction: u32,
}

impl Keys {
    /// The keys of a board with this view and these keys of patterns.
    #[inline(always)]
    pub(crate) fn new(view: [u8; 16], patterns: [u32; PATTERNS]) -> Keys {
        let mut rows = [0; LOOKUPS];
        rows[..PATTERNS].copy_from_slice(&patterns);
        let (bands, rest) = rows[PATTERNS..].split_at_mut(BANDS.len());
        rest[0] = HASHED_KEYS as u32 + hash(mobility(view), HASHED_BITS);
        let (outlines, slices) = rest[1..].split_at_mut(OUTLINES.len());
        fill(bands, &BANDS, view, HASHED_KEYS, HASHED_BITS);
        fill(outlines, &OUTLINES, view, OUTLINE_KEYS, OUTLINE_BITS);
        fill(slices, &SLICES, view, SLICE_KEYS, SLICE_BITS);
        Keys { rows, correction: hash(band(view, [0, 15]), CORRECTIONS.ilog2()) }
    }
}

/// Gives the bands with these ranges their keys, among the 2^`bits` from `first` on.
#[inline(always)]
fn fill(keys: &mut [u32], ranges: &[[u8; 2]], view: [u8; 16], first: usize, bits: u32) {
    for (key, &range) in keys.iter_mut().zip(ranges) {
        *key = first as u32 + hash(band(view, range), bits);
    }
}

/// The wall row that this key's row adds to, if it is a pattern's and sees a wall.
///
/// Patterns that differ only in the order of their large tiles share one, so a rare order plays like the rest.
#[inline]
pub fn wall_key(key: usize) -> Option<usize> {
    /// For each set of four codes, its number among the wall rows; 0 if it has no wall.
    static WALLS: [u16; PATTERN_STRIDE] = {
        let (mut walls, mut codes) = ([0; PATTERN_STRIDE], 0);
        while codes < 1 << 16 {
            let (mut number, mut has_wall, mut at) = (0, false, 0);
            while at < 4 {
                let code = codes >> (4 * at) & 15;
                has_wall |= code >= WALL;
                number = number * WALL_CODES + if code < WALL { code } else { WALL };
                at += 1;
            }
            walls[codes] = if has_wall { number as u16 } else { 0 };
            codes += 1;
        }
        walls
    };
    let number = usize::from(WALLS[key % PATTERN_STRIDE]);
    (key < HASHED_KEYS && number > 0).then(|| WALL_KEYS + key / PATTERN_STRIDE * WALL_CODES.pow(4) + number)
}

#[inline(always)]
fn hash(bits: u64, width: u32) -> u32 {
    ((bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - width)) as u32
}

/// The codes, clamped to a range, in four bits each.
#[inline(always)]
fn band(view: [u8; 16], [low, high]: [u8; 2]) -> u64 {
    let [top, bottom]: [u64; 2] =
        bytemuck::cast(u8x16::new(view).max(u8x16::splat(low)).min(u8x16::splat(high)));
    u64::from_le(top) | u64::from_le(bottom) << 4
}

/// The empty cells, and those that equal the one to their right or below. They show the danger of a forced move.
#[inline(always)]
fn mobility(view: [u8; 16]) -> u64 {
    let equal = |other: u128| u8x16::new(view).cmp_eq(u8x16::new(other.to_le_bytes())).move_mask() as u64;
    let cells = u128::from_le_bytes(view);
    equal(0) | (equal(cells >> 8) & 0x7777) << 16 | (equal(cells >> 32) & 0x0fff) << 32
}

/// The tile sum, set back so that a finished chain of merges belongs to the stage that built it.
#[inline]
pub fn clock(sum: u32) -> usize {
    sum.saturating_sub(96) as usize
}

/// Which 1024-point stretch of the game a tile sum is in. Its set bits are the large tiles.
#[inline]
pub fn stage(sum: u32) -> usize {
    clock(sum) / STAGE_SUM as usize
}

/// The stage whose rows a tile sum uses.
#[inline]
pub fn known_stage(sum: u32) -> usize {
    // Past 65536 the game repeats itself with larger tiles, so gaps at the top of the chain are closed.
    let mut stage = stage(sum);
    while stage >= STAGES {
        let gap = (0..stage.ilog2()).rfind(|bit| stage >> bit & 1 == 0).unwrap_or(0);
        let below_gap = (1 << gap) - 1;
        stage = (stage >> 1) & !below_gap | stage & below_gap;
    }
    stage
}

/// The count of tiles from 1024 up that a tile sum needs, as far as stages have rows.
#[inline]
pub fn large_tiles(sum: u32) -> usize {
    known_stage(sum).count_ones() as usize
}

/// Numbers the tile sums, alike for those that are as far into stages that share their rows.
#[inline]
pub fn moment(sum: u32) -> usize {
    STAGE_MOMENTS * known_stage(sum) + clock(sum) / 2 % STAGE_MOMENTS
}

/// The keys that a tile sum chooses.
#[derive(Clone, Copy, Default)]
pub struct ContextKeys {
    /// The rows of its stage, phase and moment. Moments are many, so stages with as many large tiles share theirs.
    pub base: [usize; 3],
    /// The first row of the mixer, which stages with as many large tiles share too.
    pub mixer: usize,
    /// What the second layer starts from.
    pub bias: usize,
    /// The heads that read the first layer and the second.
    pub heads: [usize; 2],
}

impl ContextKeys {
    /// The keys for this tile sum.
    #[inline]
    pub fn new(sum: u32) -> ContextKeys {
        let (stage, large, moment) = (known_stage(sum), large_tiles(sum), moment(sum));
        let shared_moment = STAGE_MOMENTS * large + moment % STAGE_MOMENTS;
        ContextKeys {
            base: [STAGE_KEYS + stage, PHASE_KEYS + moment / PHASE, MOMENT_KEYS + shared_moment],
            mixer: MIXER_KEYS + WIDTH * large,
            bias: SECOND_KEYS + stage,
            heads: [HEAD_KEYS + stage, SECOND_KEYS + STAGES + stage],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn late_stages_borrow_the_rows_of_earlier_ones_with_the_same_chain() {
        let borrowed = |stage: u32| known_stage(1024 * stage + 500);
        assert_eq!(
            [63, 64, 69, 96, 111, 127, 128, 131, 255].map(borrowed),
            [63, 32, 37, 48, 63, 63, 32, 35, 63]
        );
    }
}
