//! The back end for x86-64 with AVX-512. It makes four moves, or views four boards, in one register.

use std::arch::x86_64::*;

use bytemuck::cast;

use super::avx2::{Avx2, fetch};
use super::constants::{BATCH, BITS, TABLES, TURNS};
use crate::Board;
use crate::net::shape::{ARMS, CELLS, Keys, LAST_SMALL, MASS, SYMMETRIES, WIDTH};
use crate::net::weights::{Context, FRACTION_BITS, Weights};

/// Proof that the CPU has the parts of AVX-512 that are used here: only `detect` makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Avx512(Avx2);

impl Avx512 {
    #[inline]
    pub fn detect() -> Option<Avx512> {
        let has_all = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("avx512vnni");
        Avx2::detect().filter(|_| has_all).map(Avx512)
    }

    pub fn name(self) -> &'static str {
        "avx512"
    }

    #[inline]
    pub fn slide_all(self, board: &Board) -> [Board; 4] {
        // SAFETY: `self` proves that the CPU has these features.
        unsafe { slide_all(board) }
    }

    #[inline]
    pub fn view(self, board: &Board) -> [u8; 16] {
        self.0.view(board)
    }

    #[inline]
    pub fn keys(self, board: &Board) -> Keys {
        self.0.keys(board)
    }

    #[inline]
    pub fn logits(self, weights: &Weights, sum: u32, afterstates: &[Board], out: &mut [i32]) {
        // SAFETY: `self` proves that the CPU has these features.
        unsafe { logits(weights, sum, afterstates, out) }
    }
}

/// Each 32-bit lane holds one of the sixteen lines, and slides it towards its low byte.
#[target_feature(enable = "avx512bw")]
fn slide_all(board: &Board) -> [Board; 4] {
    const FIRST_WHERE_THIRD_ELSE_SECOND: i32 = 0xe4;
    let [there, back]: [__m512i; 2] = cast(TURNS);
    let mut rows = _mm512_shuffle_epi8(_mm512_broadcast_i32x4(cast(board.0)), there);
    let cell = |at: i32| _mm512_set1_epi32(0xff << (8 * at));
    let without = |rows, chosen, at: i32| {
        let (behind, before) = (_mm512_srli_epi32::<8>(rows), _mm512_set1_epi32((1 << (8 * at)) - 1));
        _mm512_mask_ternarylogic_epi32::<FIRST_WHERE_THIRD_ELSE_SECOND>(rows, chosen, behind, before)
    };
    for at in [2, 1, 0] {
        rows = without(rows, _mm512_testn_epi32_mask(rows, cell(at)), at);
    }
    for at in [0, 1, 2] {
        let differences = _mm512_xor_si512(rows, _mm512_srli_epi32::<8>(rows));
        let merges =
            _mm512_mask_testn_epi32_mask(_mm512_test_epi32_mask(rows, cell(at)), differences, cell(at));
        rows = without(rows, merges, at);
        rows = _mm512_mask_add_epi32(rows, merges, rows, _mm512_set1_epi32(1 << (8 * at)));
    }
    let [up, right, down, left]: [[u8; 16]; 4] = cast(_mm512_shuffle_epi8(rows, back));
    [Board(up), Board(right), Board(down), Board(left)]
}

/// The views of four boards, one in each 128-bit lane.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi,avx512bitalg")]
fn views(cells: __m512i) -> __m512i {
    const SWAP_HALVES: i32 = 0b01_00_11_10;
    let in_each_lane = |table: [u8; 16]| cast::<_, __m512i>([table; 4]);
    let bytes = |byte: u8| _mm512_set1_epi8(byte as i8);

    // A large tile's rank is the count of smaller large tiles that its board has.
    let bits = _mm512_shuffle_epi8(in_each_lane(BITS), _mm512_subs_epu8(cells, bytes(LAST_SMALL)));
    let present = _mm512_or_si512(bits, _mm512_shuffle_epi32::<SWAP_HALVES>(bits));
    let present = _mm512_or_si512(present, _mm512_rol_epi64::<32>(present));
    let present = _mm512_or_si512(present, _mm512_rol_epi32::<16>(present));
    let present = _mm512_or_si512(present, _mm512_rol_epi32::<8>(present));
    let ranks = _mm512_popcnt_epi8(_mm512_and_si512(present, _mm512_sub_epi8(bits, bytes(1))));
    let large = _mm512_cmpgt_epu8_mask(cells, bytes(LAST_SMALL));
    let codes = _mm512_mask_min_epu8(cells, large, _mm512_add_epi8(ranks, bytes(LAST_SMALL + 1)), bytes(15));

    let mass = _mm512_shuffle_epi8(in_each_lane(MASS), codes);
    let moments = |axis: usize| _mm512_maddubs_epi16(mass, in_each_lane(cast(ARMS[axis])));
    let (x, y) = (moments(0), moments(1));
    let sums = _mm512_add_epi16(_mm512_unpacklo_epi16(x, y), _mm512_unpackhi_epi16(x, y));
    let sums = _mm512_add_epi16(sums, _mm512_shuffle_epi32::<SWAP_HALVES>(sums));
    let sums = _mm512_add_epi16(sums, _mm512_rol_epi64::<32>(sums));
    let x = _mm512_shuffle_epi8(sums, _mm512_set1_epi16(0x0100));
    let y = _mm512_shuffle_epi8(sums, _mm512_set1_epi16(0x0302));

    // A mirror inverts the two bits of a cell's number that hold its column, or the two of its row.
    let mirror = |moment, bits: u8| {
        _mm512_maskz_mov_epi16(_mm512_cmpgt_epi16_mask(moment, _mm512_setzero_si512()), bytes(bits))
    };
    let steep = _mm512_cmpgt_epi16_mask(_mm512_abs_epi16(x), _mm512_abs_epi16(y));
    let turn = _mm512_mask_blend_epi16(steep, in_each_lane(SYMMETRIES[0]), in_each_lane(SYMMETRIES[4]));
    _mm512_shuffle_epi8(codes, _mm512_xor_si512(turn, _mm512_or_si512(mirror(x, 0b0011), mirror(y, 0b1100))))
}

/// The keys of up to four boards.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi,avx512bitalg")]
fn keys(boards: &[Board], keys: &mut [Keys; 4]) {
    let cells: [[u8; 16]; 4] = std::array::from_fn(|lane| boards[lane.min(boards.len() - 1)].0);
    let views = views(cast(cells));
    for ((keys, view), lane) in keys.iter_mut().zip(cast::<_, [[u8; 16]; 4]>(views)).zip(0..) {
        let codes = _mm512_permutexvar_epi8(_mm512_add_epi8(cast(CELLS), _mm512_set1_epi8(16 * lane)), views);
        let pairs = _mm512_maddubs_epi16(codes, _mm512_set1_epi16(0x1001));
        let patterns =
            _mm512_add_epi32(_mm512_madd_epi16(pairs, _mm512_set1_epi32(0x0100_0001)), cast(TABLES));
        *keys = Keys::new(view, cast(patterns));
    }
}

/// A row fills one register.
#[target_feature(enable = "avx512bw,avx512vbmi,avx512bitalg,avx512vnni")]
fn logits(weights: &Weights, sum: u32, afterstates: &[Board], logits: &mut [i32]) {
    let Context { base, mixer, bias, heads } = weights.context(sum);
    let zero = _mm512_setzero_si512();
    let (mut batch, mut firsts) = ([Keys::default(); BATCH], [[0i32; WIDTH / 2]; BATCH]);
    for (boards, logits) in afterstates.chunks(BATCH).zip(logits.chunks_mut(BATCH)) {
        boards.chunks(4).zip(batch.as_chunks_mut().0).for_each(|(boards, out)| keys(boards, out));
        fetch(weights, &mut batch[..boards.len()]);
        for (places, first) in batch[..boards.len()].iter().zip(&mut firsts) {
            let mut total = cast(base);
            for &place in &places.rows {
                total = _mm512_adds_epi16(total, cast(weights.rows[place as usize]));
            }
            *first = cast(_mm512_max_epi16(total, zero));
        }
        for ((places, first), logit) in batch.iter().zip(&firsts).zip(logits) {
            let (mut low, mut high) = (zero, zero);
            for (&pair, rows) in first.iter().zip(mixer) {
                low = _mm512_dpwssd_epi32(low, _mm512_set1_epi32(pair), cast(rows[0]));
                high = _mm512_dpwssd_epi32(high, _mm512_set1_epi32(pair), cast(rows[1]));
            }
            let mixed = _mm512_packs_epi32(
                _mm512_srai_epi32::<FRACTION_BITS>(low),
                _mm512_srai_epi32::<FRACTION_BITS>(high),
            );
            let second = _mm512_max_epi16(_mm512_adds_epi16(mixed, cast(*bias)), zero);
            let dot = _mm512_dpwssd_epi32(
                _mm512_madd_epi16(cast(*first), cast(*heads[0])),
                second,
                cast(*heads[1]),
            );
            *logit = _mm512_reduce_add_epi32(dot).wrapping_add(weights.correction(places.correction));
        }
    }
}
