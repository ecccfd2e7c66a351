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
