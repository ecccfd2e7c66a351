//! Finding boards in what people paste.

mod common;

use std::cell::Cell;
use std::io::{self, Read};

use common::{any_board, seeded};
use proptest::prelude::*;
use tilemax_engine::{Board, BoardError, Language, Record};

const CODE: &str = "b23a002100012000";
const GRID: &str = "2048,4,8,1024\n0,0,4,2\n0,0,0,2\n4,0,0,0\n";
const BLANK_GRID: &str = "2048,4,8,1024\n,,4,2\n,,,2\n4,,,\n";

/// Each board's code, or the line of each error.
fn found(text: &str) -> Vec<String> {
    let found = Board::read_all(text.as_bytes()).map(Result::unwrap);
    found.map(|found| found.board.map_or(found.line.to_string(), |board| board.code())).collect()
}

fn barred(grid: &str) -> String {
    grid.lines().map(|row| format!("| {} |\n", row.replace(',', " | "))).collect()
}

/// Checks that every way in gives this board.
#[track_caller]
fn is_read(text: &str, code: &str) {
    assert_eq!(Board::read(text).map(|board| board.code()), Ok(code.into()), "{text}");
    assert_eq!(found(text), [code], "{text}");
    assert_eq!(Record::import(text.as_bytes()).unwrap().record.start.code(), code, "{text}");
}

#[test]
fn what_programs_and_spreadsheets_print_is_a_board() {
    let rows = "[2048, 4, 8, 1024],\n [0, 0, 4, 2],\n [0, 0, 0, 2],\n [4, 0, 0, 0]";
    let tiles: Board = CODE.parse().unwrap();
    let each = |write: fn(u32) -> String, between| -> String {
        tiles.tiles().map(write).chunks(4).map(|row| row.join(between) + "\n").collect()
    };
    for text in [
        format!("array([{rows}])"),
        format!("board = np.array([{rows}], dtype=np.uint16)"),
        format!("tensor([{}], device='cuda:0')", rows.replace('\n', "")),
        format!("{{\"board\": [{rows}]}}"),
        format!("{{\n\"legal\": [0, 1, 1, 0],\n\"grid\": [{rows}]\n}}"),
        format!("{{'board': [{rows}], 'score': 12}}"),
        format!("{{\n{}\n}};", rows.replace('[', "{").replace(']', "}")),
        format!("{{\"board\":\"{CODE}\",\"best\":\"up\",\"moves\":{{\"up\":{{\"board\":\"1000000000000000\"}}}}}}"),
        "array([2048, 4, 8, 1024, 0, 0, 4, 2, 0, 0,\n       0, 2, 4, 0, 0, 0])".into(),
        each(|tile| format!("{:.18e}", f64::from(tile)).replace('e', "e+0"), " "),
        each(|tile| format!("{tile},0"), ";"),
        each(|tile| format!("\"{tile},00\""), ","),
        each(|tile| format!("**{tile}**"), " | "),
        each(|tile| tile.to_string(), "\n"),
        "      0  1  2     3\n0  2048  4  8  1024\n1     0  0  4     2\n2     0  0  0     2\n3     4  0  0     0".into(),
        ",0,1,2,3\n0,2048,4,8,1024\n1,,,4,2\n2,,,,2\n3,4,,,".into(),
        "\tA\tB\tC\tD\n1\t2048\t4\t8\t1024\n2\t\t\t4\t2\n3\t\t\t\t2\n4\t4\t\t\t".into(),
        BLANK_GRID.lines().map(|row| format!(",{row},,\n")).collect(),
        GRID.replace('\n', ",,my note\n"),
        GRID.lines().zip(1..).map(|(row, number)| format!("Row {number}: {row}\n")).collect(),
        GRID.replace("2048", "\"2,048\"").replace("1024", "1,024"),
        GRID.replace(',', " ").replace("2048", "2.048").replace("1024", "1\u{202f}024"),
        GRID.replace('4', "４").replace(',', "，"),
        GRID.replace("2048", "2K").replace("1024", "1k"),
        format!("My best board: {CODE}"),
        format!("board,target\n{CODE},4096"),
        format!("{GRID}Score: 20480"),
        format!("https://2048verse.com/p/{CODE}"),
        format!("Look: <http://127.0.0.1:8080/#/solver?board={CODE}&player=net>"),
        format!("4 4\n{}120\n", GRID.replace(',', " ")),
    ] {
        is_read(&text, CODE);
    }
    is_read("16K 32k 64k 65k/1k 0 0 0/0 0 0 0/0 0 0 0", "efgga00000000000");
}

#[test]
fn titles_headers_and_spacers_shift_no_grid() {
    let titles = [
        "",
        "Board,,,\n",
        "My best board\n",
        "A,B,C,D\n",
        "Move 16 score 128\n",
        "0,1,2,3\n",
        "2048,,,\n",
        "7\n",
    ];
    for title in titles {
        for spacer in ["", "\n", ",,,\n", ",,,\n,,,\n", "\t\t\t\n", "-----\n"] {
            assert_eq!(found(&format!("{title}{GRID}{spacer}").repeat(4)), [CODE; 4], "{title}{spacer}");
            assert_eq!(
                found(&format!("{title}{}", format!("{spacer}{GRID}").repeat(5))),
                [CODE; 5],
                "{title}{spacer}"
            );
        }
    }
}

#[test]
fn drawn_tables_may_be_padded_or_have_a_blank_header() {
    let (blank, rule) = ("|  |  |  |  |\n", "+--+--+--+--+\n");
    for grid in [GRID, BLANK_GRID].map(barred) {
        let padded =
            |above: &str| grid.lines().map(|row| format!("{above}{row}\n{blank}{rule}")).collect::<String>();
        for table in [
            format!("{blank}|---|---|---|---|\n{grid}"),
            format!("| a | b | c | d |\n|-|-|-|-|\n{grid}"),
            format!("{blank}|:-:|:-:|:-:|:-:|\n{grid}"),
            format!("{rule}{}", padded(blank)),
            format!("{rule}{}", padded("")),
        ] {
            is_read(&table, CODE);
            assert_eq!(found(&format!("{table}\n").repeat(3)), [CODE; 3], "{table}");
        }
    }
    is_read(&format!("{blank}|--|--|--|--|\n{}", barred("2,,,\n,4,,\n,,8,\n,,,")), "1000020000300000");
}

#[test]
fn blank_rows_are_cells_or_spacers_only_where_one_reading_fits() {
    assert_eq!(found(&format!("{BLANK_GRID},,,\n{BLANK_GRID}")), [CODE; 2]);
    assert_eq!(found(&",,,\n,2,,\n,,4,\n,,,\n\n".repeat(2)), ["0000010000200000"; 2]);
    for text in [",,,\n2,,,\n,4,,\n,,8,\n,,,", "2,,,\n,,,\n,4,,\n,,,\n,,8,\n,,,\n,,,16\n,,,"] {
        assert_eq!(Board::read(text), Err(BoardError::BlankRows));
        assert_eq!(found(text), ["1"]);
    }
    assert_eq!(found(&format!("{BLANK_GRID},,,\n").repeat(4)), [CODE, "5"]);
}

#[test]
fn a_broken_grid_lends_no_row_to_the_next() {
    let rows = Vec::from_iter(GRID.split_inclusive('\n'));
    let (top, bottom) = (rows[..2].concat(), rows[2..].concat());
    assert_eq!(found(&format!("{top}{},,,\n{GRID}", rows[2])), ["1", CODE]);
    assert_eq!(found(&format!("{top}\n{GRID}")), ["1", CODE]);
    assert_eq!(found(&format!("{top}\n{bottom}{GRID}")), [CODE; 2]);
    assert_eq!(found(&format!("{top}what next\n{}{GRID}", rows[3])), ["1", "4"]);
    assert_eq!(found(&format!("2 4\n{}{GRID}", rows[1..].concat())), ["1", CODE]);
}

#[test]
fn a_code_in_brackets_is_read_from_the_bottom_right() {
    is_read("[0000000000001234]", "4321000000000000");
    is_read("[0000000000001230|0001]", "g321000000000000");
    is_read("[\"0000000000001234\"]", "0000000000001234");
}

#[test]
fn what_has_two_readings_or_none_is_refused_with_its_cause() {
    for (text, cause) in [
        ("18ff07ff15ff1334", "give the real tiles"),
        ("0x1234002100010000", "order of the cells after 0x is unknown"),
        (
            "1 2 3 4\n0 0 2 1\n0 0 0 1\n0 0 0 0",
            "exponents (1 for the tile 2, 2 for 4, 3 for 8), give them as the code 1234002100010000",
        ),
        ("[[11, 2, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 3]]", "code b200000000000003"),
        (",2,4,8,\n,,,2,\n,,,2,\n,4,,,", "blank columns are ambiguous"),
        ("https://example.org/game/12", "fetches nothing"),
        (&GRID.repeat(2), "more than one"),
        (&GRID.replace("1024", "1\u{fffd}024"), "save it as UTF-8"),
        ("Dear diary", "\"Dear diary\" is not a board"),
        ("A,B,C,D", "is not a board"),
        ("3 3\n2 0 0\n0 0 0\n0 0 0\n0", "board is 3x3"),
    ] {
        let error = Board::read(text).unwrap_err();
        assert!(error.to_string().contains(cause), "{text}: {error}");
        assert_ne!(error.describe(Language::Vietnamese), error.to_string());
    }
    is_read("ff34567867895678", "ff34567867895678");
    is_read("32768 32768 32768 0/0 0 0 0/0 0 0 0/0 0 0 0", "fff0000000000000");
}

#[test]
fn a_game_gives_its_last_board() {
    let last = "0200000000000022";
    let record = include_str!("fixtures/record-v1.json");
    let replays = [include_str!("fixtures/short.replay.txt"), include_str!("fixtures/short.rpl1.txt")];
    assert_eq!(
        found(&format!("{record}{CODE}\n{record}Mine:\n{}\n{}", replays[0], replays[1])),
        [last, CODE, last, last, last]
    );
    assert_eq!(record.parse::<Board>().unwrap().code(), last);
    let vrs = Vec::from_iter(Board::read_all(&include_bytes!("fixtures/short.vrs")[..]));
    assert!(matches!(&vrs[..], [Ok(found)] if found.board == last.parse()));
}

#[test]
fn a_board_is_given_before_more_is_asked_for() {
    struct Waiting<'a>(&'a Cell<bool>);
    impl Read for Waiting<'_> {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            self.0.set(true);
            Ok(0)
        }
    }
    let ruled = String::from_iter(barred(",,,\n2,,,\n,,,\n,,,").lines().map(|row| format!("-----\n{row}\n")));
    for text in [
        format!("{CODE}\r"),
        format!("Title\n,,,\n{GRID}"),
        BLANK_GRID.into(),
        ruled,
        format!("{{\"board\": \"{CODE}\"}}\n"),
    ] {
        let waited = Cell::new(false);
        let first = Board::read_all(text.as_bytes().chain(Waiting(&waited))).next().unwrap().unwrap();
        assert!(first.board.is_ok() && !waited.get(), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_board_is_found_that_was_not_written(
        boards in prop::collection::vec(any_board(), 1..7),
        empty in prop::sample::select(&["0", ""][..]),
        spacer in prop::sample::select(&["", "\n", ",,,\n", ",,,\n,,,\n", "Board,,,\n", ",,,\nNext,,,\n"][..]),
        leads: bool,
    ) {
        let boards = Vec::from_iter(boards.into_iter().filter(|board| board.max_tile() > 0));
        let grids = boards.iter().map(|board| {
            let cells = board.tiles().map(|tile| if tile == 0 { empty.into() } else { tile.to_string() });
            let grid: String = cells.chunks(4).map(|row| row.join(",") + "\n").collect();
            if leads { format!("{spacer}{grid}") } else { grid + spacer }
        });
        let text: String = grids.collect();
        let read = Vec::from_iter(Board::read_all(text.as_bytes()).filter_map(|found| found.unwrap().board.ok()));
        prop_assert!(read.iter().all(|board| boards.contains(board)), "{text}");
        prop_assert!(read == boards || empty.is_empty() && Board::read_all(text.as_bytes()).any(|found| found.unwrap().board == Err(BoardError::BlankRows)), "{text}");
    }

    #[test]
    fn any_lines_give_boards_or_errors(text in "((0|2|16|1,024|x|ab|é|--|,,,|,|\\||\t| |\\[|\\]|\\{|\\}|\"|/){0,9}\n){0,12}") {
        let lines = text.lines().count();
        prop_assert!(Board::read_all(text.as_bytes()).all(|found| (1..=lines).contains(&found.unwrap().line)));
    }
}
