//! A long list of bytes of which most are 0, as the others and the gaps between them.

use miniz_oxide::deflate::core::CompressionStrategy;

use super::NetError;
use super::sections::{DOES_NOT_UNPACK, deflate, inflate, inflate_up_to};

/// For each listed byte, the zeros that lie before it; and then those bytes. A longer gap has a 0 listed in it.
pub(super) struct Sparse(Vec<u8>);

impl Sparse {
    pub fn new(bytes: &[u8]) -> Sparse {
        let (mut gaps, mut listed) = (vec![0; bytes.len()], vec![0; bytes.len()]);
        let (mut count, mut gap) = (0, 0);
        for &byte in bytes {
            // Which are listed cannot be predicted, so this takes no branch on it.
            let is_listed = (byte != 0) | (gap == u8::MAX);
            (gaps[count], listed[count]) = (gap, byte);
            (count, gap) = (count + usize::from(is_listed), gap.wrapping_add(1) * u8::from(!is_listed));
        }
        Sparse([&gaps[..count], &listed[..count]].concat())
    }

    /// Reads a list of this length from a section. Before version 3, that held every byte.
    pub fn read(section: &[u8], length: usize, version: u32) -> Result<Sparse, NetError> {
        if version < 3 {
            return Ok(Sparse::new(&inflate(section, length)?));
        }
        let sparse = Sparse(inflate_up_to(section, 2 * length)?);
        let is_whole = sparse.0.len().is_multiple_of(2) && sparse.iter().all(|(at, _)| at < length);
        is_whole.then_some(sparse).ok_or(DOES_NOT_UNPACK)
    }

    pub fn section(&self) -> Vec<u8> {
        deflate(&<[_; 2]>::from(self.0.split_at(self.0.len() / 2)), CompressionStrategy::HuffmanOnly)
    }

    /// The bytes that are not 0, each with its place.
    pub fn iter(&self) -> impl Iterator<Item = (usize, u8)> {
        let ((gaps, listed), mut end) = (self.0.split_at(self.0.len() / 2), 0);
        let placed = gaps.iter().zip(listed).map(move |(&gap, &byte)| {
            end += usize::from(gap) + 1;
            (end - 1, byte)
        });
        placed.filter(|&(_, byte)| byte != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_of_any_length_come_back_and_a_list_that_is_too_long_is_refused() {
        for gap in [0, 1, 254, 255, 256, 257, 511, 512, 5000] {
            let bytes = [vec![0; gap], vec![7, 255], vec![0; gap], vec![1], vec![0; gap]].concat();
            let section = Sparse::new(&bytes).section();
            let read = Sparse::read(&section, bytes.len(), 3).unwrap();
            assert_eq!(Vec::from_iter(read.iter()), [(gap, 7), (gap + 1, 255), (2 * gap + 2, 1)]);
            assert!(Sparse::read(&section, 2 * gap + 2, 3).is_err());
        }
    }
}
