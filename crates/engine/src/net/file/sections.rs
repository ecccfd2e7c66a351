//! The parts that a net file is made of: words, and sections that start with their length.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use miniz_oxide::deflate::core::{self as deflate, CompressionStrategy, CompressorOxide, TDEFLFlush};

use super::NetError;
use crate::net::shape::{KEYS, WIDTH};

pub(super) const DOES_NOT_UNPACK: NetError = NetError::Damaged("a section does not unpack");

/// Deflates the parts as one stream, in which each starts a Huffman code of its own.
pub(crate) fn deflate(parts: &[impl AsRef<[u8]>], strategy: CompressionStrategy) -> Vec<u8> {
    let flags = deflate::create_comp_flags_from_zip_params(6, -15, strategy as i32);
    let (mut compressor, mut deflated) = (CompressorOxide::new(flags), Vec::new());
    let parts = parts.iter().map(|part| (part.as_ref(), TDEFLFlush::Sync));
    for (part, flush) in parts.chain([(&[][..], TDEFLFlush::Finish)]) {
        deflate::compress_to_output(&mut compressor, part, flush, |chunk| {
            deflated.extend_from_slice(chunk);
            true
        });
    }
    deflated
}

/// Inflates a section of any length that a net could need.
pub(super) fn inflate_any(section: &[u8]) -> Result<Vec<u8>, NetError> {
    inflate_up_to(section, KEYS * WIDTH)
}

/// Inflates a section that holds at most `limit` bytes.
pub(super) fn inflate_up_to(section: &[u8], limit: usize) -> Result<Vec<u8>, NetError> {
    inflate_into(Vec::with_capacity(2 * section.len()), section, limit)
}

/// Inflates a section that holds exactly `length` bytes.
pub(crate) fn inflate(section: &[u8], length: usize) -> Result<Vec<u8>, NetError> {
    let bytes = inflate_into(Vec::with_capacity(length + 1), section, length)?;
    (bytes.len() == length).then_some(bytes).ok_or(DOES_NOT_UNPACK)
}

fn inflate_into(mut bytes: Vec<u8>, section: &[u8], limit: usize) -> Result<Vec<u8>, NetError> {
    let found = DeflateDecoder::new(section).take(limit as u64 + 1).read_to_end(&mut bytes);
    found.is_ok_and(|length| length <= limit).then_some(bytes).ok_or(DOES_NOT_UNPACK)
}

pub(crate) fn to_bytes(floats: &[f32]) -> Vec<u8> {
    floats.iter().flat_map(|float| float.to_le_bytes()).collect()
}

pub(crate) fn to_floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().map(|&float| f32::from_le_bytes(float)).collect()
}

pub(crate) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], NetError> {
        self.0.split_off(..length).ok_or(NetError::Damaged("it is cut short"))
    }

    pub fn word(&mut self) -> Result<u32, NetError> {
        Ok(u32::from_le_bytes(self.take(4)?.as_chunks().0[0]))
    }

    pub fn section(&mut self) -> Result<&'a [u8], NetError> {
        let length = self.word()?;
        self.take(length as usize)
    }

    /// The last word of a file, if it is the checksum of all before it.
    pub fn checksum(&mut self, file: &[u8]) -> Result<u32, NetError> {
        let checksum = self.word()?;
        if !self.0.is_empty() {
            return Err(NetError::Damaged("there are bytes after its end"));
        }
        if checksum != crc32fast::hash(&file[..file.len() - 4]) {
            return Err(NetError::Damaged("its checksum does not match"));
        }
        Ok(checksum)
    }
}
