//! The net file.

mod common;

use std::array::from_fn;

use common::seeded;
use proptest::prelude::*;
use tilemax_engine::internals::baseline::Baseline;
use tilemax_engine::internals::calibration::Calibration;
use tilemax_engine::internals::file::{AXIS_ONE, EXACT_KEYS, STEPS, Stored, StoredRow, decode, encode};
use tilemax_engine::internals::shape::{
    CORRECTIONS, KEYS, MOMENTS, SLICE_KEYS, VERSION_1_KEYS, WIDTH, wall_key,
};
use tilemax_engine::internals::weights::{Row, Weights};
use tilemax_engine::{Net, NetError};

const VERSION_1: &[u8] = include_bytes!("fixtures/net-v1.net");
const VERSION_2: &[u8] = include_bytes!("fixtures/net-v2.net");
const VERSION_3: &[u8] = include_bytes!("fixtures/net-v3.net");
/// The key of a pattern that sees two walls.
const WALLED: usize = 0xcb21;

/// Rows of every size of multiples, from the first key to the `last`.
fn rows(last: usize) -> Vec<StoredRow> {
    let row = |(nth, largest): (usize, i16)| StoredRow {
        key: nth * last / 8,
        step: 9 - nth as u8,
        multiples: from_fn(|unit| (unit as i16 * 37) % (2 * largest + 1) - largest),
    };
    [1, 3, 7, 8, 31, 127, 128, 1000, 9000].into_iter().enumerate().map(row).collect()
}

fn values(row: &StoredRow) -> [i16; WIDTH] {
    row.multiples.map(|multiple| multiple * STEPS[usize::from(row.step)])
}

/// A file whose axes are the units from last to first, with short rows for a pattern and its wall.
fn new_file() -> Vec<u8> {
    let short = |key, first| StoredRow { key, step: 2, multiples: from_fn(|axis| [first, 0][axis.min(1)]) };
    let mut rows = rows(KEYS - 2);
    rows.extend([short(WALLED, 3), short(wall_key(WALLED).unwrap(), 50)]);
    encode(Stored {
        axes: &from_fn(|axis| {
            Row(from_fn(|unit| if unit + axis == WIDTH - 1 { AXIS_ONE as i16 } else { 0 }))
        }),
        rows: &rows,
        exact: &Vec::from_iter(EXACT_KEYS.map(|key| Row([key as i16; WIDTH]))),
        corrections: &corrections(),
        baseline: &baseline(),
        calibration: &calibration(),
        forecast: None,
        coarseness: 2.5,
    })
}

fn corrections() -> Vec<i8> {
    let mut corrections = vec![0; CORRECTIONS];
    (corrections[0], corrections[1000], corrections[CORRECTIONS - 1]) = (-127, 1, 127);
    corrections
}

fn baseline() -> Baseline {
    Baseline::new((0..MOMENTS).map(|moment| (moment / 500) as f32 / 1000.0).collect()).unwrap()
}

fn calibration() -> Calibration {
    Calibration::new(vec![[0.1, 0.05], [0.5, 0.6]]).unwrap()
}

/// A fixture with one byte changed, and a checksum to match.
fn resealed(file: &[u8], at: usize, byte: u8) -> Vec<u8> {
    let mut bytes = file[..file.len() - 4].to_vec();
    bytes[at] = byte;
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn opened(bytes: &[u8]) -> Weights {
    let net = decode(bytes).unwrap();
    assert_eq!((net.calibration, net.coarseness), (calibration(), 2.5));
    assert!(net.baseline == baseline() && *net.weights.corrections == corrections());
    assert_eq!(net.weights.row(1), &Row::ZERO);
    net.weights
}

#[test]
fn a_version_1_file_gives_back_its_rows() {
    let weights = opened(VERSION_1);
    rows(VERSION_1_KEYS - 1).iter().for_each(|row| assert_eq!(weights.row(row.key).0, values(row)));
    assert!((VERSION_1_KEYS..KEYS).all(|key| weights.row(key) == &Row::ZERO));
}

#[test]
fn a_new_file_and_those_of_later_versions_give_back_their_rows() {
    for (file, keys) in [(&new_file()[..], KEYS), (VERSION_2, SLICE_KEYS), (VERSION_3, KEYS)] {
        let weights = opened(file);
        assert!((keys - 1..KEYS).all(|key| weights.row(key) == &Row::ZERO));
        for row in rows(keys - 2) {
            assert!(weights.row(row.key).0.into_iter().rev().eq(values(&row)), "key {}", row.key);
        }
        assert!(EXACT_KEYS.into_iter().all(|key| weights.row(key) == &Row([key as i16; WIDTH])));
        // The same walls in the other order have no row of their own.
        assert_eq!([WALLED, 0xbc21].map(|key| weights.row(key).0[WIDTH - 1]), [106, 100]);
    }
}

#[test]
fn each_kind_of_bad_file_is_named() {
    let error = |bytes: &[u8]| Net::from_bytes(bytes).unwrap_err();
    assert_eq!(error(b"{}"), NetError::NotANet);
    assert_eq!(error(&resealed(VERSION_3, 8, 4)), NetError::UnknownVersion(4));
    assert_eq!(error(&resealed(VERSION_1, 12, !VERSION_1[12])), NetError::OtherShape);
    assert_eq!(error(&VERSION_1[..100]), NetError::Damaged("it is cut short"));
    assert_eq!(error(&[VERSION_1, b"\n"].concat()), NetError::Damaged("there are bytes after its end"));
}

#[test]
fn any_changed_byte_is_noticed() {
    for at in 0..VERSION_1.len() {
        let mut bytes = VERSION_1.to_vec();
        bytes[at] ^= 0x10;
        assert!(Net::from_bytes(&bytes).is_err(), "byte {at}");
    }
}

#[test]
fn the_built_in_net_is_under_10_mb() {
    assert!(Net::embedded_bytes().len() < 10_000_000);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_wrong_file_with_a_right_checksum_is_refused_or_whole(version in 0..3usize, at: usize, byte: u8) {
        let file = [VERSION_1, VERSION_2, VERSION_3][version];
        if let Ok(net) = decode(&resealed(file, at % (file.len() - 4), byte)) {
            prop_assert!(net.weights.index.unwrap().iter().all(|&place| (place as usize) < net.weights.rows.len()));
        }
    }
}
