//! A small net's file, which `docs/sizes.md` specifies.

use miniz_oxide::deflate::core::CompressionStrategy;
use wide::i16x16;

use super::ceiling::Ceiling;
use super::shape::{Shape, WIDTH};
use super::{Inlay, Loaded};
use crate::net::file::sections::{Reader, deflate, inflate, to_bytes, to_floats};
use crate::outlook::forecast::Forecast;
use crate::{NetError, Size};

const MAGIC: &[u8; 8] = b"TMAX-SML";
const VERSION: u32 = 1;
/// A row's class is 0 if it is not stored. Otherwise its numbers are multiples of 2 to the power of one less.
pub const CLASSES: u8 = 12;

/// A row as it is stored.
#[derive(Clone, Copy, Default)]
pub struct StoredRow {
    /// Which step it has.
    pub class: u8,
    /// Its numbers, in steps.
    pub multiples: [i16; WIDTH],
}

/// What a small net's file is made from.
pub struct Stored<'a> {
    /// The board's size.
    pub size: Size,
    /// The row of each key.
    pub rows: &'a [StoredRow],
    /// All corrections.
    pub corrections: &'a [i8],
    /// What the net's output falls short of.
    pub ceiling: &'a Ceiling,
    /// What the net's risks mean.
    pub forecast: &'a Forecast,
}

/// Writes a small net's file.
pub fn encode(Stored { size, rows, corrections, ceiling, forecast }: Stored) -> Vec<u8> {
    // Small numbers of either sign leave their high bytes 0, and each class has a code of its own.
    let plane = |byte: usize, class: u8| {
        let multiples = rows.iter().filter(|row| row.class == class).flat_map(|row| row.multiples);
        Vec::from_iter(multiples.map(|it| (it << 1 ^ it >> 15).to_le_bytes()[byte]))
    };
    let planes = |byte| Vec::from_iter((1..=CLASSES).map(|class| plane(byte, class)));
    let mut file = MAGIC.to_vec();
    file.extend([VERSION, size.rows() as u32, size.columns() as u32].into_iter().flat_map(u32::to_le_bytes));
    for section in [
        deflate(&[to_bytes(ceiling.hazards())], CompressionStrategy::Default),
        deflate(&[Vec::from_iter(rows.iter().map(|row| row.class))], CompressionStrategy::Default),
        deflate(&planes(0), CompressionStrategy::HuffmanOnly),
        deflate(&planes(1), CompressionStrategy::RLE),
        deflate(&[bytemuck::cast_slice::<i8, u8>(corrections)], CompressionStrategy::RLE),
        to_bytes(bytemuck::cast_slice(std::slice::from_ref(forecast))),
    ] {
        file.extend((section.len() as u32).to_le_bytes());
        file.extend(section);
    }
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

pub(super) fn decode(file: &[u8]) -> Result<Loaded, NetError> {
    let mut reader = Reader(file.strip_prefix(MAGIC).ok_or(NetError::NotANet)?);
    match reader.word()? {
        VERSION => {}
        version => return Err(NetError::UnknownVersion(version)),
    }
    let size = Size::new(reader.word()? as usize, reader.word()? as usize);
    let shape = Shape::new(size.ok().and_then(Inlay::new).ok_or(NetError::OtherShape)?);
    let (hazards, classes, low, high) =
        (reader.section()?, reader.section()?, reader.section()?, reader.section()?);
    let (corrections, forecast) = (reader.section()?, reader.section()?);
    let checksum = reader.checksum(file)?;

    let classes = inflate(classes, shape.keys())?;
    let mut stored = Vec::from_iter((0..shape.keys()).filter(|&key| classes[key] > 0));
    stored.sort_by_key(|&key| classes[key]);
    if stored.last().is_some_and(|&key| classes[key] > CLASSES) {
        return Err(NetError::Damaged("a row has no such class"));
    }
    let [low, high] = [inflate(low, WIDTH * stored.len())?, inflate(high, WIDTH * stored.len())?];
    let mut rows = vec![i16x16::ZERO; shape.keys()];
    for (at, &key) in stored.iter().enumerate() {
        let folded = |unit: usize| u16::from_le_bytes([low[WIDTH * at + unit], high[WIDTH * at + unit]]);
        let multiple = |unit| (folded(unit) >> 1) as i16 ^ -((folded(unit) & 1) as i16);
        rows[key] = i16x16::new(std::array::from_fn(|unit| multiple(unit) << (classes[key] - 1)));
    }
    Ok(Loaded {
        rows,
        corrections: inflate(corrections, shape.corrections())?.into_iter().map(u8::cast_signed).collect(),
        ceiling: Ceiling::new(to_floats(&inflate(hazards, 4 * (shape.sums() / 2))?))
            .ok_or(NetError::Damaged("its baseline is impossible"))?,
        forecast: Forecast::new(&to_floats(forecast))
            .ok_or(NetError::Damaged("its forecast is impossible"))?,
        shape,
        checksum,
    })
}
