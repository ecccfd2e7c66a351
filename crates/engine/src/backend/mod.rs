//! The hot loops, once for each kind of CPU. Every back end gives exactly the same results.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx512;
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128"))]
mod constants;
#[cfg(target_arch = "aarch64")]
#[allow(unsafe_code)]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use crate::Board;
use crate::net::shape::Keys;
use crate::net::weights::Weights;

/// One implementation of the hot loops that this CPU can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    /// Plain loops over lanes, for any target.
    Portable,
    /// x86-64 with AVX2.
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    /// x86-64 with AVX-512, from Ice Lake and Zen 4 on.
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    /// 64-bit ARM with NEON.
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    /// WebAssembly with SIMD.
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

macro_rules! dispatch {
    ($backend:ident.$function:ident($($argument:expr),*)) => {
        match $backend {
            Backend::Portable => portable::$function($($argument),*),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx2(avx2) => avx2.$function($($argument),*),
            #[cfg(target_arch = "x86_64")]
            Backend::Avx512(avx512) => avx512.$function($($argument),*),
            #[cfg(target_arch = "aarch64")]
            Backend::Neon(neon) => neon.$function($($argument),*),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Backend::Simd128 => simd128::$function($($argument),*),
        }
    };
}

impl Backend {
    /// The fastest back end for this CPU.
    #[inline]
    pub fn fastest() -> Backend {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = avx512::Avx512::detect() {
            return Backend::Avx512(avx512);
        } else if let Some(avx2) = avx2::Avx2::detect() {
            return Backend::Avx2(avx2);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(neon) = neon::Neon::detect() {
            return Backend::Neon(neon);
        }
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        return Backend::Simd128;
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        Backend::Portable
    }

    /// Every back end that this CPU can run.
    pub fn available() -> Vec<Backend> {
        let mut backends = vec![Backend::Portable];
        #[cfg(target_arch = "x86_64")]
        backends.extend(avx2::Avx2::detect().map(Backend::Avx2));
        backends.push(Backend::fastest());
        backends.dedup();
        backends
    }

    /// A short name, for reports.
    pub fn name(self) -> &'static str {
        dispatch!(self.name())
    }

    /// The board after each move, in direction order. An illegal move leaves it as it is.
    #[inline]
    pub fn slide_all(self, board: &Board) -> [Board; 4] {
        dispatch!(self.slide_all(board))
    }

    /// The board as the net sees it: large tiles coded by rank, and turned to one orientation.
    #[inline]
    pub fn view(self, board: &Board) -> [u8; 16] {
        dispatch!(self.view(board))
    }

    /// What the board looks up.
    #[inline]
    pub fn keys(self, board: &Board) -> Keys {
        dispatch!(self.keys(board))
    }

    /// The net's log-odds for each afterstate. They all have the tile sum `sum`.
    #[inline]
    pub fn logits(self, weights: &Weights, sum: u32, afterstates: &[Board], logits: &mut [i32]) {
        dispatch!(self.logits(weights, sum, afterstates, logits))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::pages::zeroed;
    use crate::net::risk::LOGIT_ONE;
    use crate::net::shape::{CORRECTIONS, ContextKeys, KEYS};
    use crate::net::weights::{ONE, Row};

    #[test]
    fn a_sum_past_its_range_stops_there() {
        let board: Board = "edcb789a21000000".parse().unwrap();
        let (context, pattern) =
            (ContextKeys::new(board.sum()), Backend::Portable.keys(&board).rows[0] as usize);
        let keys =
            [context.base[0], pattern, context.mixer, context.bias, context.heads[0], context.heads[1]];
        // The first unit's number in each of those rows, and the output that they should give.
        for (numbers, expected) in
            [([10, 10, 0, 0, 1, 0], 16.0), ([10, 0, 2, 1, 0, 1], 16.0), ([10, 0, -2, -1, 0, 1], 0.0)]
        {
            let (mut index, mut rows) = (zeroed(KEYS), zeroed::<Row>(1 + keys.len()));
            for ((key, number), place) in keys.into_iter().zip(numbers).zip(1..) {
                (index[key], rows[place].0[0]) = (place as u32, number * ONE as i16);
            }
            let weights = Weights::new(Some(index), rows, zeroed(CORRECTIONS));
            for backend in Backend::available() {
                let mut logit = [0];
                backend.logits(&weights, board.sum(), &[board], &mut logit);
                assert_eq!(
                    (logit[0] as f32 / LOGIT_ONE as f32).round(),
                    expected,
                    "{backend:?}, {numbers:?}"
                );
            }
        }
    }
}
