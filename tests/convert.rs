//! `tilemax convert`.

mod common;

use std::fs;
use std::path::Path;

use common::{run_in, run_with};
use tempfile::{TempDir, tempdir};
use tilemax_engine::{Format, Game, Record};

const RECORD: &[u8] = include_bytes!("../crates/engine/tests/fixtures/record-v1.json");
const VRS: &[u8] = include_bytes!("../crates/engine/tests/fixtures/short.vrs");

fn folder_with(name: &str, bytes: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    folder
}

#[test]
fn it_converts_whatever_the_extension_and_says_what_is_left_out() {
    let folder = folder_with("game.txt", RECORD);
    let ran = run_in(folder.path(), "convert game.txt --to vrs --output game.vrs").succeeds();
    assert!(fs::read(folder.path().join("game.vrs")).unwrap().ends_with(&VRS[12..]));
    assert_eq!(ran.stderr, "Left out: the seed; the score before the first move; the player's name.\n");

    let back = run_with(folder.path(), &["convert", "-", "--to", "tilemax"], VRS).succeeds();
    assert_eq!((back.json()[0]["turns"].as_str(), back.stderr.as_str()), (Some("l5dfR1"), ""));
}

#[test]
fn a_file_is_replaced_only_on_request_and_only_by_a_result() {
    let folder = folder_with("game", VRS);
    let contents = || fs::read(folder.path().join("game")).unwrap();
    run_in(folder.path(), "convert game --to replay --output game").is_refused("--force");
    run_in(folder.path(), "convert missing --to replay --output game --force")
        .is_refused("cannot read missing");
    run_in(folder.path(), "convert game --to replay --output . --force").is_refused("not a file");
    assert_eq!(contents(), VRS);
    run_in(folder.path(), "convert game --to replay --output game --force").succeeds();
    assert!(contents().starts_with(b"replay_"));
}

#[test]
fn a_damaged_file_offers_the_part_before_the_damage() {
    let folder = folder_with("cut.vrs", &VRS[..VRS.len() - 1]);
    let refused = run_in(folder.path(), "convert cut.vrs --to tilemax");
    refused.is_refused("cut.vrs: the file is damaged at move 3, byte 18");
    refused.is_refused("Add --partial to use the game up to move 2");
    let partial = run_in(folder.path(), "convert cut.vrs --to tilemax --partial").succeeds();
    assert_eq!(partial.json()[0]["turns"], "l5df");
    run_in(folder.path(), "convert cut.vrs --to tilemax --lang vi").is_refused("tệp bị hỏng ở nước 3");
}

#[test]
fn what_cannot_be_converted_is_bad_input() {
    let folder = folder_with("board", b"b000000000000001");
    run_in(folder.path(), "convert board --to vrs").is_refused("set-up board");
    fs::File::create(folder.path().join("huge")).unwrap().set_len(20 << 20).unwrap();
    run_in(folder.path(), "convert huge --to vrs").is_refused("larger than 16 MB");
}

#[test]
fn the_terminals_save_is_a_game() {
    let folder = folder_with("game.save", include_bytes!("terminal/fixtures/version-1.save"));
    let ran = run_in(folder.path(), "convert game.save --to tilemax").succeeds();
    assert_eq!(Record::from_json(&ran.stdout).unwrap().turns.len(), 6);
}

#[test]
fn a_save_keeps_its_own_date_and_does_not_take_todays() {
    let folder = folder_with("game.save", include_bytes!("terminal/fixtures/version-2.save"));
    let ran = run_in(folder.path(), "convert game.save --to tilemax").succeeds();
    assert_eq!(Record::from_json(&ran.stdout).unwrap().date_ms, Some(1_798_190_000_000));
}

/// The samples are other people's games, so they are kept beside the project, in `../shared/samples`.
#[test]
fn real_games_give_their_known_results_and_survive_every_format() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/samples");
    let Ok(expected) = fs::read_to_string(samples.join("expected.tsv")) else {
        return eprintln!("skipped: ../shared/samples is absent");
    };
    for line in expected.lines().skip(1).chain(["andstatus-4x4.json\t3737\t80552\t234198b567c32a52"]) {
        let (name, result) = line.split_once('\t').unwrap();
        let ran = run_in(&samples, &format!("convert {name} --to tilemax")).succeeds();
        let record = Record::import_sized(ran.stdout.as_bytes(), None).unwrap().record;
        let game = Game::from_record(&record, 0).unwrap();
        let cells = game.board().code().rsplit(':').next().unwrap().to_owned();
        assert_eq!(format!("{}\t{}\t{cells}", game.moves(), game.score()), result);
        let solved = run_in(&samples, &format!("solve {name} --json --player greedy")).succeeds();
        assert_eq!(solved.json()[0]["board"], game.board().code());
        let has_two_tiles = record.start.empty_cells().len() + 2 == cells.len();
        // Only RPL1 can hold a game that starts from one tile.
        let formats = [Format::Rpl1, Format::Vrs, Format::Replay];
        for &format in &formats[..if has_two_tiles { 3 } else { 1 }] {
            let again = Record::import_sized(&record.export(format).unwrap().bytes, None).unwrap().record;
            assert!(again.start == record.start && again.turns == record.turns, "{name} as {format}");
            assert!(
                again.times_ms == record.times_ms || !record.export(format).unwrap().losses.is_empty(),
                "{name} as {format}"
            );
        }
    }
}
