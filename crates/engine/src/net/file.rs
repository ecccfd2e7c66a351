//! The net file, which `docs/training.md` specifies.
//!
//! Each row is stored as small whole multiples of a step of its own. Rows are grouped by their class,
//! which is that step and the size of the multiples, so that Huffman coding sees like numbers together.

use std::array::from_fn;

use miniz_oxide::deflate::core::{self as deflate, CompressionStrategy, CompressorOxide, TDEFLFlush};
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::baseline::Baseline;
use super::calibration::Calibration;
use super::shape::{BANDS, CELLS, CORRECTIONS, KEYS, LAST_SMALL, MOMENTS, WIDTH};
use super::weights::{Row, Weights};

/// The first bytes of every net file.
pub const MAGIC: &[u8; 8] = b"TMAX-NET";
/// Files past this size are refused.
pub const MAX_BYTES: usize = 160 << 20;
/// The steps that a row may have, by their number. A row with step number 0 is not stored.
pub const STEPS: [i16; 20] = [0, 1, 2, 3, 4, 6, 8, 11, 16, 23, 32, 45, 64, 91, 128, 181, 256, 362, 512, 724];

pub(crate) const VERSION: u32 = 1;
/// For each size of multiples, the bits that hold the largest.
const SIZES: [u32; 8] = [2, 3, 4, 5, 6, 7, 8, 16];

/// Why some bytes are not a net.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum NetError {
    NotANet,
    TooLarge,
    UnknownVersion(u32),
    OtherShape,
    Damaged(&'static str),
}

/// A row as it is stored.
pub struct StoredRow {
    /// Its key.
    pub key: usize,
    /// The number of its step, from 1.
    pub step: u8,
    /// Its numbers, as multiples of the step.
    pub multiples: [i16; WIDTH],
}

/// What a net file is made from.
pub struct Stored<'a> {
    /// The rows that are worth their bytes.
    pub rows: &'a [StoredRow],
    /// All corrections.
    pub corrections: &'a [i8],
    /// The risk that the net's output adds to.
    pub baseline: &'a Baseline,
    /// What the net's risks mean.
    pub calibration: &'a Calibration,
    /// The trainer's scale for the steps of rows.
    pub coarseness: f32,
}

/// The contents of a net file.
pub struct Decoded {
    /// The rows and corrections.
    pub weights: Weights,
    /// The risk that the net's output adds to.
    pub baseline: Baseline,
    /// What the net's risks mean.
    pub calibration: Calibration,
    /// The number of each key's step, which tells a trainer how well learnt the row is.
    pub steps: Vec<u8>,
    /// The trainer's scale for those steps.
    pub coarseness: f32,
    /// The file's checksum.
    pub checksum: u32,
}

/// Writes a net file.
pub fn encode(Stored { rows, corrections, baseline, calibration, coarseness }: Stored) -> Vec<u8> {
    let mut classes = vec![0; KEYS];
    for row in rows {
        let largest = row.multiples.map(zigzag).into_iter().fold(0, u16::max);
        classes[row.key] =
            row.step << 3 | SIZES.partition_point(|&bits| u32::from(largest) >> bits != 0) as u8;
    }
    let mut ordered: Vec<&StoredRow> = rows.iter().collect();
    ordered.sort_unstable_by_key(|row| (classes[row.key], row.key));
    let mut packed = Vec::new();
    for row in ordered {
        let numbers = row.multiples.map(zigzag);
        let (low, high) = numbers.split_at(WIDTH / 2);
        match bytes_per_row(classes[row.key]) {
            ..WIDTH => packed.extend(low.iter().zip(high).map(|(low, high)| (low | high << 4) as u8)),
            WIDTH => packed.extend(numbers.map(|number| number as u8)),
            _ => packed.extend(numbers.iter().flat_map(|number| number.to_le_bytes())),
        }
    }
    let to_bytes = |floats: &[f32]| Vec::from_iter(floats.iter().flat_map(|x| x.to_le_bytes()));

    let mut file = MAGIC.to_vec();
    file.extend([VERSION, shape_hash(), coarseness.to_bits()].into_iter().flat_map(u32::to_le_bytes));
    for section in [
        to_bytes(calibration.knots().as_flattened()),
        compress(&to_bytes(baseline.hazards()), CompressionStrategy::Default),
        compress(&classes, CompressionStrategy::RLE),
        compress(&packed, CompressionStrategy::HuffmanOnly),
        compress(bytemuck::cast_slice(corrections), CompressionStrategy::RLE),
    ] {
        file.extend((section.len() as u32).to_le_bytes());
        file.extend(section);
    }
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

/// Reads a net file.
pub fn decode(file: &[u8]) -> Result<Decoded, NetError> {
    let mut reader = Reader(file.strip_prefix(MAGIC).ok_or(NetError::NotANet)?);
    if file.len() > MAX_BYTES {
        return Err(NetError::TooLarge);
    }
    match reader.word()? {
        VERSION => {}
        other => return Err(NetError::UnknownVersion(other)),
    }
    let (shape, coarseness) = (reader.word()?, f32::from_bits(reader.word()?));
    if shape != shape_hash() {
        return Err(NetError::OtherShape);
    }
    let (knots, hazards) = (reader.section()?, reader.section()?);
    let (classes, packed, corrections) = (reader.section()?, reader.section()?, reader.section()?);
    let checksum = reader.word()?;
    if !reader.0.is_empty() {
        return Err(NetError::Damaged("there are bytes after its end"));
    }
    if checksum != crc32fast::hash(&file[..file.len() - 4]) {
        return Err(NetError::Damaged("its checksum does not match"));
    }
    let to_floats = |bytes: &[u8]| Vec::from_iter(bytes.as_chunks().0.iter().map(|&x| f32::from_le_bytes(x)));
    let baseline = Baseline::new(to_floats(&inflate(hazards, 4 * MOMENTS)?))
        .ok_or(NetError::Damaged("its baseline is impossible"))?;
    let calibration = Calibration::new(to_floats(knots).as_chunks().0.to_vec())
        .ok_or(NetError::Damaged("its calibration does not rise"))?;
    let classes = inflate(classes, KEYS)?;
    let (index, rows) = unpack(&classes, packed)?;
    let corrections = inflate(corrections, CORRECTIONS)?.into_iter().map(u8::cast_signed).collect();
    Ok(Decoded {
        weights: Weights { index: Some(index), rows, corrections },
        baseline,
        calibration,
        steps: classes.iter().map(|class| class >> 3).collect(),
        coarseness,
        checksum,
    })
}

/// The index, and the rows that it leads to.
fn unpack(classes: &[u8], packed: &[u8]) -> Result<(Vec<u32>, Vec<Row>), NetError> {
    let mut counts = [0; 256];
    classes.iter().for_each(|&class| counts[usize::from(class)] += 1);
    counts[0] = 0;
    let used = || (0..=u8::MAX).zip(counts).filter(|&(_, count)| count > 0);
    if used().any(|(class, _)| !(1..STEPS.len()).contains(&usize::from(class >> 3))) {
        return Err(NetError::Damaged("a row has an unknown step"));
    }
    let packed = inflate(packed, used().map(|(class, count)| count * bytes_per_row(class)).sum())?;

    let mut rows = Vec::with_capacity(1 + counts.iter().sum::<usize>());
    rows.push(Row::ZERO);
    let (mut next_place, mut rest) = ([0; 256], &packed[..]);
    for (class, count) in used() {
        next_place[usize::from(class)] = rows.len() as u32;
        let (step, bytes) = (STEPS[usize::from(class >> 3)], bytes_per_row(class));
        let stored;
        (stored, rest) = rest.split_at(count * bytes);
        rows.extend(stored.chunks_exact(bytes).map(|row| unpack_row(row, step)));
    }
    let place = |&class: &u8| {
        let place = next_place[usize::from(class)];
        next_place[usize::from(class)] += u32::from(class != 0);
        place
    };
    Ok((classes.iter().map(place).collect(), rows))
}

#[inline]
fn unpack_row(bytes: &[u8], step: i16) -> Row {
    let mut numbers = [0u16; WIDTH];
    match bytes.len() {
        ..WIDTH => {
            let (low, high) = numbers.split_at_mut(WIDTH / 2);
            for ((low, high), &byte) in low.iter_mut().zip(high).zip(bytes) {
                (*low, *high) = ((byte & 15).into(), (byte >> 4).into());
            }
        }
        WIDTH => numbers = from_fn(|i| bytes[i].into()),
        _ => numbers = from_fn(|i| u16::from_le_bytes([bytes[2 * i], bytes[2 * i + 1]])),
    }
    Row(from_fn(|i| ((numbers[i] >> 1) as i16 ^ -((numbers[i] & 1) as i16)).wrapping_mul(step)))
}

/// Numbers 0, -1, 1, -2 and so on in order, so that small ones of either sign have few bits.
fn zigzag(multiple: i16) -> u16 {
    (multiple << 1 ^ multiple >> 15) as u16
}

fn bytes_per_row(class: u8) -> usize {
    WIDTH * SIZES[usize::from(class & 7)].next_power_of_two().max(4) as usize / 8
}

/// Tells apart nets whose keys or rows mean different things.
pub fn shape_hash() -> u32 {
    let sizes = [WIDTH as u32, KEYS as u32, CORRECTIONS as u32, LAST_SMALL.into()].map(u32::to_le_bytes);
    crc32fast::hash(&[sizes.as_flattened(), CELLS.as_flattened(), BANDS.as_flattened()].concat())
}

fn compress(bytes: &[u8], strategy: CompressionStrategy) -> Vec<u8> {
    let mut compressor =
        CompressorOxide::new(deflate::create_comp_flags_from_zip_params(6, -15, strategy as i32));
    let mut compressed = Vec::new();
    deflate::compress_to_output(&mut compressor, bytes, TDEFLFlush::Finish, |chunk| {
        compressed.extend_from_slice(chunk);
        true
    });
    compressed
}

fn inflate(compressed: &[u8], length: usize) -> Result<Vec<u8>, NetError> {
    let bytes = decompress_to_vec_with_limit(compressed, length).ok();
    bytes.filter(|bytes| bytes.len() == length).ok_or(NetError::Damaged("a section does not unpack"))
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], NetError> {
        self.0.split_off(..length).ok_or(NetError::Damaged("it is cut short"))
    }

    fn word(&mut self) -> Result<u32, NetError> {
        Ok(u32::from_le_bytes(self.take(4)?.as_chunks().0[0]))
    }

    fn section(&mut self) -> Result<&'a [u8], NetError> {
        let length = self.word()?;
        self.take(length as usize)
    }
}
