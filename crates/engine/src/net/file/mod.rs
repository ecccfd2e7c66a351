//! The net file, which `docs/training.md` specifies.

mod classes;
mod rows;
pub(crate) mod sections;
mod sparse;
mod version_1;

use std::ops::Range;

use miniz_oxide::deflate::core::CompressionStrategy;

pub use classes::STEPS;
pub use rows::{AXIS_ONE, LENGTHS, StoredRow};
use sections::{Reader, deflate, inflate, inflate_any, to_bytes, to_floats};
use sparse::Sparse;

use super::baseline::Baseline;
use super::calibration::Calibration;
use super::pages::{Pages, zeroed};
use super::shape::{
    BANDS, CELLS, CORRECTIONS, HASHED_KEYS, HEAD_KEYS, KEYS, LAST_SMALL, MOMENTS, OUTLINE_KEYS, OUTLINES,
    SLICE_KEYS, SLICES, VERSION_1_KEYS, WIDTH, wall_key,
};
use super::weights::{Row, Weights};
use crate::outlook::forecast::Forecast;

/// The first bytes of every net file.
pub const MAGIC: &[u8; 8] = b"TMAX-NET";
/// Files past this size are refused.
pub const MAX_BYTES: usize = 160 << 20;
/// The keys of the rows that read a board's sum. They are few, and are stored as they are.
pub const EXACT_KEYS: Range<usize> = HEAD_KEYS..OUTLINE_KEYS;

pub(crate) const VERSION: u32 = 3;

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

/// What a net file is made from.
pub struct Stored<'a> {
    /// What the rows are multiples of.
    pub axes: &'a [Row; WIDTH],
    /// The rows that are worth their bytes. A pattern's row leaves out its wall row.
    pub rows: &'a [StoredRow],
    /// The rows of [`EXACT_KEYS`].
    pub exact: &'a [Row],
    /// All corrections.
    pub corrections: &'a [i8],
    /// The risk that the net's output adds to.
    pub baseline: &'a Baseline,
    /// What the net's risks mean.
    pub calibration: &'a Calibration,
    /// What they mean on each kind of board.
    pub forecast: Option<&'a Forecast>,
    /// The trainer's scale for the steps of rows.
    pub coarseness: f32,
}

/// The contents of a net file.
pub struct Decoded {
    /// The version of the file.
    pub version: u32,
    /// The rows and corrections.
    pub weights: Weights,
    /// The risk that the net's output adds to.
    pub baseline: Baseline,
    /// What the net's risks mean.
    pub calibration: Calibration,
    /// What they mean on each kind of board.
    pub forecast: Option<Forecast>,
    classes: Sparse,
    /// The trainer's scale for the steps of rows.
    pub coarseness: f32,
    /// The file's checksum.
    pub checksum: u32,
}

impl Decoded {
    /// The key of each rounded row, with its step. That tells a trainer how well learnt the row is.
    pub fn steps(&self) -> impl Iterator<Item = (usize, i16)> {
        self.classes.iter().map(|(key, class)| (key, STEPS[usize::from(class >> 3)]))
    }
}

/// Writes a net file.
pub fn encode(
    Stored { axes, rows, exact, corrections, baseline, calibration, forecast, coarseness }: Stored,
) -> Vec<u8> {
    let [classes, multiples, overflows] = rows::pack(rows);
    let plain = Vec::from_iter(axes.iter().chain(exact).flat_map(|row| row.0).flat_map(i16::to_le_bytes));
    let mut file = MAGIC.to_vec();
    file.extend([VERSION, shape_hash(VERSION), coarseness.to_bits()].into_iter().flat_map(u32::to_le_bytes));
    for section in [
        to_bytes(calibration.knots().as_flattened()),
        deflate(&[to_bytes(baseline.hazards())], CompressionStrategy::Default),
        classes,
        multiples,
        Sparse::new(bytemuck::cast_slice(corrections)).section(),
        overflows,
        deflate(&[plain], CompressionStrategy::Default),
        forecast.map_or(Vec::new(), |it| to_bytes(bytemuck::cast_slice(std::slice::from_ref(it)))),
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
    let version = reader.word()?;
    if !(1..=VERSION).contains(&version) {
        return Err(NetError::UnknownVersion(version));
    }
    let (shape, coarseness) = (reader.word()?, f32::from_bits(reader.word()?));
    if shape != shape_hash(version) {
        return Err(NetError::OtherShape);
    }
    let (knots, hazards) = (reader.section()?, reader.section()?);
    let (classes, multiples, corrections) = (reader.section()?, reader.section()?, reader.section()?);
    let since_version_2 = if version > 1 { Some((reader.section()?, reader.section()?)) } else { None };
    let forecast = if version > 1 && reader.0.len() > 4 { reader.section()? } else { &[] };
    let checksum = reader.checksum(file)?;

    let calibration = Calibration::new(to_floats(knots).as_chunks().0.to_vec())
        .ok_or(NetError::Damaged("its calibration does not rise"))?;
    let forecast = match to_floats(forecast) {
        numbers if numbers.is_empty() => None,
        numbers => Some(Forecast::new(&numbers).ok_or(NetError::Damaged("its forecast is impossible"))?),
    };
    let read_sparse = || {
        let classes = Sparse::read(classes, keys(version), version)?;
        Ok((classes::group(&classes, keys(version))?, classes, read_corrections(corrections, version)?))
    };
    let read_rest = || {
        let baseline = Baseline::new(to_floats(&inflate(hazards, 4 * MOMENTS)?));
        Ok((baseline.ok_or(NetError::Damaged("its baseline is impossible"))?, inflate_any(multiples)?))
    };
    let (sparse, rest) = both(read_sparse, read_rest);
    let (((groups, mut index), classes, corrections), (baseline, multiples)) = (sparse?, rest?);
    // The zero row comes first.
    let mut rows = zeroed(1 + groups.iter().map(|group| group.count).sum::<usize>() + EXACT_KEYS.len());
    match since_version_2 {
        None => version_1::unpack(&groups, &multiples, &mut rows[1..])?,
        Some((overflows, plain)) => {
            let plain = inflate(plain, size_of::<Row>() * (WIDTH + EXACT_KEYS.len()))?;
            let numbers = Vec::from_iter(plain.as_chunks().0.iter().map(|&x| i16::from_le_bytes(x)));
            let plain = Vec::from_iter(numbers.as_chunks().0.iter().map(|&row| Row(row)));
            let ((axes, exact), first_exact) = (plain.split_at(WIDTH), rows.len() - EXACT_KEYS.len());
            rows::unpack(&groups, axes, [&multiples, &inflate_any(overflows)?], &mut rows[1..])?;
            rows[first_exact..].copy_from_slice(exact);
            index[EXACT_KEYS].iter_mut().zip(first_exact as u32..).for_each(|(to, place)| *to = place);
            add_walls(&mut index, &mut rows);
        }
    }
    let weights = Weights::new(Some(index), rows, corrections);
    Ok(Decoded { version, weights, baseline, calibration, forecast, classes, coarseness, checksum })
}

fn read_corrections(section: &[u8], version: u32) -> Result<Pages<i8>, NetError> {
    let mut corrections = zeroed(CORRECTIONS);
    let bytes: &mut [u8] = bytemuck::cast_slice_mut(&mut corrections);
    match version {
        1 | 2 => bytes.copy_from_slice(&inflate(section, CORRECTIONS)?),
        _ => Sparse::read(section, CORRECTIONS, version)?.iter().for_each(|(slot, byte)| bytes[slot] = byte),
    }
    Ok(corrections)
}

/// Runs two jobs at once where threads are allowed. Rayon would start its pool before the program could size it.
fn both<A, B: Send>(a: impl FnOnce() -> A, b: impl FnOnce() -> B + Send) -> (A, B) {
    if !cfg!(feature = "parallel") {
        return (a(), b());
    }
    std::thread::scope(|scope| {
        let b = scope.spawn(b);
        (a(), b.join().expect("unpacking does not panic"))
    })
}

/// Adds each pattern's wall row to its own, so that play looks up only one.
fn add_walls(index: &mut [u32], rows: &mut [Row]) {
    for (key, wall) in (0..HASHED_KEYS).filter_map(|key| Some((key, wall_key(key)?))) {
        match (index[key] as usize, index[wall]) {
            (0, wall) => index[key] = wall,
            (place, wall) => {
                let wall = rows[wall as usize];
                rows[place].add(&wall);
            }
        }
    }
}

/// The keys that a net or checkpoint of this version has.
pub fn keys(version: u32) -> usize {
    match version {
        1 => VERSION_1_KEYS,
        2 => SLICE_KEYS,
        _ => KEYS,
    }
}

/// Tells apart nets of this version whose keys or rows mean different things.
pub fn shape_hash(version: u32) -> u32 {
    let sizes =
        [WIDTH, keys(version), CORRECTIONS, LAST_SMALL.into()].map(|size| (size as u32).to_le_bytes());
    let ranges = [BANDS.as_flattened(), OUTLINES.as_flattened(), SLICES.as_flattened()];
    let ranges = ranges[..version as usize].concat();
    crc32fast::hash(&[sizes.as_flattened(), CELLS.as_flattened(), &ranges].concat())
}
