//! Boards of other sizes, as people type and paste them.

use tilemax_engine::{Board, BoardError, Grid};

use crate::{grid, size};

const SMALL: &str = "3x3:123000b00";

#[test]
fn a_square_is_told_by_its_shape() {
    let expected = grid("3x3:123000900");
    for text in [
        "2 4 8/0 0 0/512 0 0",
        "2 4 8\r\n. . .\r\n512 . .\r\n",
        "[[2, 4, 8], [0, 0, 0], [512, 0, 0]]",
        "[[2,4,8],\n [0,0,0],\n [512,0,0]]",
        "My board\n\n2\t4\t8\n0\t0\t0\n512\t0\t0\n",
        "| 2 | 4 | 8 |\n| 0 | 0 | 0 |\n| 512 | 0 | 0 |",
        "3x3:123000900",
        "board: 3X3:123000900",
        "3×3: 2 4 8 0 0 0 512 0 0",
        r#"{"board": "3x3:123000900"}"#,
        "https://example.org/#/solver?board=3x3:123000900",
    ] {
        assert_eq!(Grid::read(text, None), Ok(expected), "{text}");
    }
    let large = "262144 0 0 0 2\n0 0 0 0 0\n0 0 4 0 0\n0 0 0 0 0\n8 0 0 0 1,048,576";
    assert_eq!(Grid::read(large, None), Ok(grid("5x5:i00010000000200000003000k")));
    assert_eq!(Grid::read("2 4 8 16\n0 0 0 2", None), Ok(grid("2x4:12340001")));
}

#[test]
fn three_rows_of_four_need_their_size() {
    let expected = grid("3x4:123400010000");
    for text in ["2 4 8 16/0 0 0 2/0 0 0 0", "2 4 8 16\n0 0 0 2\n0 0 0 0\n"] {
        assert_eq!(Grid::read(text, None), Err(BoardError::WhichSize));
        assert_eq!(Grid::read(text, Some(size("3x4"))), Ok(expected));
        assert_eq!(Grid::read(&format!("3x4: {text}"), None), Ok(expected));
        assert_eq!(Grid::read(&format!("3x4:\n{text}"), None), Ok(expected));
    }
}

#[test]
fn a_size_that_is_given_reads_bare_codes_and_blank_cells() {
    for text in ["123000900", "2,4,8\n,,\n512,,", "2 4 8 0 0 0 512 0 0"] {
        assert_eq!(Grid::read(text, Some(size("3x3"))), Ok(grid("3x3:123000900")), "{text}");
    }
    assert_eq!(Grid::read("2x4:12340001", Some(size("3x3"))), Ok(grid("2x4:12340001")));
}

#[test]
fn a_list_may_mix_sizes() {
    let text = "3x3:123000900\n1234000100000000\n\n2 0 0\n0 0 0\n0 0 4\n\n3x4:\n2 4 8 16\n0 0 0 2\n0 0 0 0\n\n2x4:11000000\n";
    let codes = Grid::read_all(text.as_bytes(), None).map(|found| found.unwrap().board.unwrap().code());
    let expected = ["3x3:123000900", "1234000100000000", "3x3:100000002", "3x4:123400010000", "2x4:11000000"];
    assert_eq!(Vec::from_iter(codes), expected);
}

#[test]
fn a_fault_names_its_size_and_place() {
    for (text, message) in [
        (SMALL, "on a 3x3 board, row 3, column 1"),
        ("3x3:12300090", "a code has 9 characters"),
        ("2 4 8/0 0 7/0 0 0", "on a 3x3 board, row 2, column 3"),
        ("2 4 8\n0 0 0\n2 0 0\n0 0 4", "needs 3 rows, and this has 4"),
        ("6x6:123", "tilemax has no 6x6 board"),
        ("4x3:123000000000", "tilemax has no 4x3 board"),
        (&["2 0 0 0 0 0"; 6].join("/"), "tilemax has no 6x6 board"),
    ] {
        let error = Grid::read(text, None).unwrap_err().to_string();
        assert!(error.contains(message), "{text}: {error}");
    }
    assert_eq!(Board::read("3x3:123000900"), Err(BoardError::NotStandard(size("3x3"))));
}
