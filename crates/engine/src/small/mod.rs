//! The nets of 2×4, 3×3 and 3×4: summed rows and a head give how much of the best score a board gives away.

pub mod ceiling;
pub mod file;
mod inlay;
mod outlook;
pub mod shape;

use std::fmt;
use std::sync::Arc;

use ceiling::{Ceiling, worth};
pub use inlay::Inlay;
use shape::{Keys, Shape};
use wide::{i16x16, i32x8};

use crate::backend::Backend;
use crate::net::risk::LOGIT_ONE;
use crate::net::weights::CORRECTION_ONE;
use crate::outlook::forecast::Forecast;
use crate::search::Model;
use crate::{Board, NetError, Size};

/// A search's risks are shares of the ceiling this many points of tile sum ahead, which few of its lines pass.
const AHEAD: u32 = 128;
/// Afterstates whose keys are all found before any row is read, so that the reads overlap.
const BATCH: usize = 8;

/// A trained net for one [small](Size::is_small) size. Clones share its weights.
#[derive(Clone)]
pub struct SmallNet(Arc<Loaded>);

struct Loaded {
    shape: Shape,
    rows: Vec<i16x16>,
    corrections: Vec<i8>,
    ceiling: Ceiling,
    forecast: Forecast,
    checksum: u32,
}

impl SmallNet {
    /// The file of the built-in net for a size, if it is a small one.
    #[cfg(feature = "embedded-net")]
    pub fn embedded_bytes(size: Size) -> Option<&'static [u8]> {
        let mut files = Size::ALL.into_iter().zip(tilemax_small_nets::FILES);
        files.find_map(|(its_size, file)| (its_size == size).then_some(file))
    }

    /// The built-in net for a size, if it is a small one. It is unpacked on first use.
    #[cfg(feature = "embedded-net")]
    pub fn embedded(size: Size) -> Option<SmallNet> {
        use std::sync::OnceLock;
        static NETS: [OnceLock<SmallNet>; 3] = [const { OnceLock::new() }; 3];
        let (file, at) = (SmallNet::embedded_bytes(size)?, Size::ALL.iter().position(|&it| it == size)?);
        Some(NETS[at].get_or_init(|| SmallNet::from_bytes(file).expect("the built-in net is whole")).clone())
    }

    /// Reads a small net's file. That of a 4×4 net gives [`NetError::NotANet`], as any other file does.
    pub fn from_bytes(bytes: &[u8]) -> Result<SmallNet, NetError> {
        Ok(SmallNet(Arc::new(file::decode(bytes)?)))
    }

    /// The size that it plays.
    pub fn size(&self) -> Size {
        self.inlay().size()
    }

    /// A name for this net: its file's checksum, in hexadecimal.
    pub fn id(&self) -> String {
        format!("{:08x}", self.0.checksum)
    }

    #[doc(hidden)]
    #[inline(always)]
    pub fn inlay(&self) -> &Inlay {
        &self.0.shape.inlay
    }

    #[inline(always)]
    fn logit(&self, keys: &Keys) -> i32 {
        let Loaded { shape, rows, corrections, .. } = &*self.0;
        let sum = keys.rows[..shape.rows()]
            .iter()
            .fold(i16x16::ZERO, |sum, &key| sum.saturating_add(rows[key as usize]));
        let products: i32x8 = sum.max(i16x16::ZERO).dot(rows[keys.head as usize]);
        let correction = i32::from(corrections[keys.correction as usize]) * (LOGIT_ONE / CORRECTION_ONE);
        products.to_array().into_iter().fold(correction, i32::wrapping_add)
    }
}

/// The final scores at which a search's risk is 0 and 1.
#[derive(Clone, Copy)]
pub struct Scale {
    top: f32,
    bottom: f32,
}

impl Scale {
    #[inline(always)]
    fn risk(self, score: f32) -> f32 {
        ((self.top - score) / (self.top - self.bottom)).clamp(0.0, 1.0)
    }
}

/// A risk is the share of the points within reach that is given away, so the least risk is the highest score.
impl Model for SmallNet {
    type Scale = Scale;

    #[inline(always)]
    fn sum(&self, board: &Board) -> u32 {
        self.inlay().sum(board)
    }

    #[inline(always)]
    fn slide_all(&self, backend: Backend, board: &Board) -> [Board; 4] {
        self.inlay().slide_all(backend, board)
    }

    fn logits(&self, _: Backend, sum: u32, afterstates: &[Board], logits: &mut [i32]) {
        let mut keys = [Keys::default(); BATCH];
        for (afterstates, logits) in afterstates.chunks(BATCH).zip(logits.chunks_mut(BATCH)) {
            keys.iter_mut()
                .zip(afterstates)
                .for_each(|(keys, board)| *keys = self.0.shape.keys_of(board, sum));
            logits.iter_mut().zip(&keys[..afterstates.len()]).for_each(|(to, keys)| *to = self.logit(keys));
        }
    }

    fn scale(&self, root: &Board) -> Scale {
        let sum = self.sum(root);
        let highest = [sum, sum + AHEAD].map(|sum| self.0.ceiling.at(sum));
        Scale { top: highest[0].max(highest[1]), bottom: worth(root, sum) }
    }

    fn floor(&self, scale: Scale, sum: u32) -> f32 {
        scale.risk(self.0.ceiling.at(sum))
    }

    #[inline(always)]
    fn death(&self, scale: Scale, afterstate: &Board) -> f32 {
        scale.risk(worth(afterstate, self.sum(afterstate)))
    }

    fn thrift(&self) -> f32 {
        if self.size().cells() < 12 { 0.1 } else { 3.0 }
    }
}

impl fmt::Debug for SmallNet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SmallNet({}, {})", self.size(), self.id())
    }
}
