//! Games of other sizes, in every format.

use tilemax_engine::session::{Session, journal};
use tilemax_engine::{Format, Game, Grid, Record, Size, WriteError};

use crate::{greedy_game, grid, size};

fn import(bytes: &[u8]) -> Record<Grid> {
    Record::import_sized(bytes, None).unwrap().record
}

#[test]
fn every_size_survives_each_format_that_can_hold_it() {
    for size in Size::ALL {
        let record = greedy_game(size, 3).record();
        for format in [Format::Tilemax, Format::Vrs, Format::Replay, Format::Rpl1] {
            match record.export(format) {
                Ok(file) => {
                    let back = import(&file.bytes);
                    assert_eq!((back.start, &back.turns), (record.start, &record.turns), "{size} {format}");
                }
                Err(error) => {
                    assert_eq!((error, size), (WriteError::Size(Format::Replay, size), Size::ALL[4]))
                }
            }
        }
        let state = record.export(Format::Original).map(|file| import(&file.bytes).start);
        let last = Game::from_record(&record, 0).unwrap().board();
        assert_eq!(state.ok(), (size.rows() == size.columns()).then_some(last));
    }
}

#[test]
fn only_other_sizes_are_written_as_version_2() {
    for size in Size::ALL {
        let version = if size == Size::STANDARD { 1 } else { 2 };
        assert!(greedy_game(size, 1).record().to_json().contains(&format!("\"version\":{version},")));
    }
    let stored = include_str!("../fixtures/record-v2.json");
    let record = import(stored.as_bytes());
    assert_eq!(Game::from_record(&record, 0).unwrap().board(), grid("5x5:0000000000000000000020001"));
    assert_eq!(record.to_json(), stored.trim());
    assert!(Record::import(stored.as_bytes()).unwrap_err().to_string().contains("this board is 5x5"));
}

#[test]
fn a_gnome_save_has_its_own_size() {
    for (save, code) in [
        ("3 3\n2 0 0\n0 4 0\n0 0 8\n16\n", "3x3:100020003"),
        ("2 4\n2 0 0 0\n0 4 0 8\n16\n", "2x4:10000203"),
        ("3 4\n2 0 0 0\n0 4 0 8\n0 0 0 0\n16\n", "3x4:100002030000"),
    ] {
        let record = import(save.as_bytes());
        assert_eq!((record.start, record.start_score), (grid(code), 16));
    }
    let error = Record::import_sized(b"3 5\n2 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n0\n", None).unwrap_err();
    assert!(error.to_string().contains("no 3x5 board"));
}

#[test]
fn a_damaged_game_gives_its_moves_before_the_damage() {
    let file = greedy_game(size("3x3"), 3).record().export(Format::Vrs).unwrap().bytes;
    let error = Record::import_sized(&file[..6 + 3 * 12 + 1], None).unwrap_err();
    let damage = error.damage().unwrap();
    assert_eq!((damage.sized_before.as_ref().unwrap().turns.len(), &damage.before), (10, &None));
}

#[test]
fn a_save_keeps_new_tiles_on_every_cell() {
    let mut session = Session::of_size(size("5x5"), 2);
    let mut text = journal::opening(&session);
    for (_, turn) in greedy_game(size("5x5"), 2).history().take(200) {
        text += &(journal::Step::Play(turn.direction, Some(5)).take(&mut session).unwrap() + "\n");
    }
    assert!(session.turns().iter().any(|turn| turn.spawn.cell > 16));
    assert_eq!(journal::read(&text, None).unwrap().session.game(), session.game());
}
