//! Reading and writing games.

use base64::prelude::{BASE64_STANDARD, Engine};
use fastrand::Rng;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tilemax_engine::{Board, Format, Game, Language, Loss, ReadError, Record, WriteError};

const RECORD: &str = include_str!("fixtures/record-v1.json");
// The same three moves, written by another encoder than the one under test.
const VRS: &[u8] = include_bytes!("fixtures/short.vrs");
const REPLAY: &str = include_str!("fixtures/short.replay.txt");
const RPL1: &str = include_str!("fixtures/short.rpl1.txt");

const REPLAYS: [Format; 4] = [Format::Tilemax, Format::Vrs, Format::Replay, Format::Rpl1];

fn read(bytes: impl AsRef<[u8]>) -> Record {
    Record::import(bytes.as_ref()).unwrap().record
}

fn refusal(bytes: impl AsRef<[u8]>) -> ReadError {
    Record::import(bytes.as_ref()).unwrap_err()
}

fn written(record: &Record, format: Format) -> Vec<u8> {
    record.export(format).unwrap().bytes
}

fn text_of(record: &Record, format: Format) -> String {
    let bytes = written(record, format);
    if format == Format::Vrs {
        bytes.into_iter().map(char::from).collect()
    } else {
        String::from_utf8(bytes).unwrap()
    }
}

fn random_game(seed: u64) -> Record {
    let (mut game, mut rng) = (Game::new(seed), Rng::with_seed(seed));
    while let Some(direction) = rng.choice(Vec::from_iter(game.board().legal_moves())) {
        game.play(direction);
    }
    Record::new(game.record().start, game.record().turns)
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

/// An RPL1 file, given all that comes between its magic and its checksum.
fn rpl1(parts: &[&[u8]]) -> Vec<u8> {
    let body = [b"RPL1", &parts.concat()[..]].concat();
    [&body[..], &crc32fast::hash(&body).to_le_bytes()].concat()
}

fn binary(rpl1_text: &[u8]) -> Vec<u8> {
    BASE64_STANDARD.decode(&rpl1_text["REPLAY_v1RPL_B64_".len()..]).unwrap()
}

#[test]
fn a_version_1_record_keeps_its_meaning() {
    let record = read(RECORD);
    let game = Game::from_record(&record, 0).unwrap();
    assert_eq!((game.board().code(), game.score()), ("0200000000000022".into(), 108));
    assert_eq!((record.seed, record.player.as_deref()), (Some(u64::MAX), Some("Lan")));
    assert_eq!(record.times_ms, [Some(120), Some(400), None]);
    assert_eq!(written(&record, Format::Tilemax), RECORD.as_bytes());
    assert_eq!(read(RECORD.replace("{", "{\"grid\": [1], ")), record);
    assert!(refusal(RECORD.replace(":1,", ":3,")).to_string().contains("version 3"));
}

#[test]
fn each_replay_format_is_read_and_written_to_the_byte() {
    let record = read(RECORD);
    for (format, file) in
        [(Format::Vrs, VRS), (Format::Replay, REPLAY.as_bytes()), (Format::Rpl1, RPL1.as_bytes())]
    {
        let imported = Record::import(file).unwrap();
        assert_eq!(imported.format, Some(format));
        assert_eq!((imported.record.start, &imported.record.turns), (record.start, &record.turns));
        assert_eq!(imported.record.times_ms == record.times_ms, format != Format::Replay);
        assert_eq!(read(written(&record, format)), imported.record);
    }
    // They differ from the files only in the times of the starting tiles, and in how RPL1 says "unknown".
    assert_eq!(written(&record, Format::Replay), REPLAY.as_bytes());
    assert_eq!(written(&record, Format::Vrs), [b"4x4-1_\xdc10\xdc2g", &VRS[12..]].concat());
    let moves = &binary(RPL1.as_bytes())[4..15];
    assert_eq!(binary(&written(&record, Format::Rpl1)), rpl1(&[moves, &[0, 0x84]]));
    assert_eq!(read(binary(RPL1.as_bytes())), read(RPL1));
    for prefix in ["replay:", "replay", "replay_4x4", "replay:4x4"] {
        assert_eq!(read(REPLAY.replace("replay_", prefix)), read(REPLAY), "{prefix}");
    }
}

#[test]
fn a_space_that_ends_a_replay_is_a_move_only_where_it_can_be_one() {
    // Tiles at the foot of the second and third columns; a space is up, and a 2 in the top left corner.
    assert_eq!(read("replay_'+ \n").turns.len(), 1);
    assert_eq!(read("replay_'+  \n").turns.len(), 1);
    assert_eq!(read("replay_'+\n \n").turns.len(), 0);
}

#[test]
fn the_original_state_is_stored_by_columns() {
    let state = concat!(
        r#"{"grid":{"size":4,"cells":[[null,null,{"position":{"x":0,"y":2},"value":2048},null],"#,
        r#"[null,null,null,null],[null,null,null,null],[{"position":{"x":3,"y":0},"value":8},null,null,null]]},"#,
        r#""score":20480,"over":false,"won":true,"keepPlaying":true}"#
    );
    let record = read(state);
    assert_eq!((record.start.code(), record.start_score), ("00030000b0000000".into(), 20480));
    assert_eq!(written(&record, Format::Original), state.as_bytes());
    let storage = serde_json::json!({"bestScore": "1", "gameState": state});
    for copied in [format!("'{state}'"), storage["gameState"].to_string(), storage.to_string()] {
        assert_eq!(read(copied), record);
    }
    for (from, to, message) in [
        (":8}", ":6}", "row 1, column 4"),
        ("\"y\":2", "\"y\":1", "cells[0][2]"),
        ("\"size\":4", "\"size\":6", "6x6"),
        ("20480", "-1", "column"),
    ] {
        assert!(refusal(state.replace(from, to)).to_string().contains(message), "{to}");
    }
}

#[test]
fn a_bare_board_is_a_position() {
    let imported = Record::import(b"2 4 0 0\r\n0 0 0 0\r\n0 0 0 0\r\n0 0 0 8\r\n").unwrap();
    assert_eq!((imported.format, imported.record), (None, read("1200000000000003")));
}

#[test]
fn rpl1_undos_checkpoints_extensions_and_long_moves_are_understood() {
    let header: &[u8] = &[0x44, 1 | 2 | 4 | 8, 2, 0x90, 0x03, 4 << 1, 9 << 1];
    let (left, up): (&[u8], &[u8]) = (&[5 << 2 | 3, 120], &[15 << 2, 9]);
    let checkpoint = [&[0x82][..], &[0xff; 10]].concat();
    let (rules, unknown): (&[u8], &[u8]) = (b"\x83\x02\x04pow2", b"\x83\x64\x02\x84\x80");
    let long_down: &[u8] = &[0x85, 2, 15, 0, 0x90, 0x03];
    let file = rpl1(&[
        header,
        rules,
        left,
        up,
        &[0x81, 2, 0],
        left,
        up,
        &[0x80, 0],
        &checkpoint,
        unknown,
        long_down,
    ]);
    let imported = Record::import(&file).unwrap();
    assert_eq!(imported.record.turns, read(RECORD).turns[..2]);
    assert_eq!(imported.record.times_ms, [Some(120), Some(400)]);
    assert_eq!(imported.losses, [Loss::SiteNotes, Loss::Undos]);
    assert!(refusal(rpl1(&[header, left, &[0x81, 2, 0]])).to_string().contains("no move to undo"));
}

#[test]
fn an_rpl1_game_may_start_from_a_checkpoint() {
    let start = (11_u128 | 16 << 5 | 1 << 75).to_le_bytes();
    let record = read(rpl1(&[&[0x44, 4, 0, 0x82], &start[..10], &[14 << 2 | 3, 0, 0x84]]));
    assert_eq!((record.start.code(), record.turns.len()), ("bg00000000000001".into(), 1));
    assert_eq!(record.times_ms, []);
}

#[test]
fn a_second_game_in_a_file_is_not_passed_over() {
    let text = |format| text_of(&read(RECORD), format) + "\n";
    let files = REPLAYS.map(|format| text(format).repeat(2).into_bytes());
    for file in files.into_iter().chain([RPL1.repeat(2).into_bytes(), binary(RPL1.as_bytes()).repeat(2)]) {
        assert!(refusal(file).to_string().contains("more than one"));
    }
}

#[test]
fn other_apps_saves_are_games() {
    let gnome = read("4 4\n2 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 64\n316\n");
    assert_eq!((gnome.start.code(), gnome.start_score), ("1000000000000006".into(), 316));

    let header = r#"{"finalBoard":{"pieces":[0,0,0,0,1,2,0,0,0,0,0,0,0,0,0,0]},"type":"org.andstatus.game2048:GameRecord:2"}"#;
    let place = |piece, x| {
        format!(r#"{{"moves":[{{"move":"place","first":{{"piece":{piece},"square":{{"x":{x},"y":1}}}}}}]}}"#)
    };
    let shared = format!("{header}\n{}{{\"ply\":\"left\"}}\n{}", place(1, 3), place(2, 1));
    assert_eq!(
        read(&shared),
        read(r#"{"format":"tilemax-game","version":1,"start":"0000000100000000","turns":"L5"}"#)
    );
    assert!(refusal(shared.rsplit_once('\n').unwrap().0).to_string().contains("cut short"));
}

#[test]
fn a_record_keeps_its_date_and_aids_and_ignores_other_uses_of_those_names() {
    let mut record = read(RECORD);
    (record.date_ms, record.aids) = (Some(1_700_000_000_000), vec!["hint".into()]);
    assert_eq!(read(written(&record, Format::Tilemax)), record);
    assert!(record.export(Format::Rpl1).unwrap().losses.ends_with(&[Loss::Date, Loss::Aids]));
    assert_eq!(read(RECORD.replace("{", "{\"date_ms\": \"today\", \"aids\": 2, ")), read(RECORD));
}

#[test]
fn a_vrs_file_can_be_taken_for_nothing_but_latin_1() {
    use encoding_rs::{BIG5, EUC_KR, GB18030, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
    for seed in 0..20 {
        let file = written(&random_game(seed), Format::Vrs);
        for encoding in [UTF_8, UTF_16LE, UTF_16BE, GB18030, BIG5, EUC_KR, SHIFT_JIS] {
            assert!(encoding.decode_without_bom_handling(&file).1, "{}", encoding.name());
        }
    }
}

#[test]
fn what_is_not_read_is_refused_by_name() {
    let rpl_end = [666_666_666_u32, 233_333_333, 314_159_265, 987_654_321].map(u32::to_le_bytes);
    let binary_vrs = [0x21, 0, 1, 0, 0, 0, 0, 0, 4, 1, 0, 0, 0x47].repeat(9);
    let cases: [(&[u8], &str); 15] = [
        (b"4x2-1_abcdef", "4x2 board"),
        (b"10x10-1_abcdef", "10x10 board"),
        (b"replay_2x2!$", "2x2 board"),
        (&rpl1(&[&[0x66, 0, 0]]), "6x6 board"),
        (&rpl1(&[&[0x44, 0, 0], b"\x83\x02\x0afibonacci\x1b"]), "\"fibonacci\\u{1b}\" rules"),
        (&rpl1(&[&[0x44, 0, 0, 0x85, 5, 0, 0, 0]]), "diagonal"),
        (&[&[7; 33], &[88][..], rpl_end.as_flattened()].concat(), ".rpl file"),
        (b"REPLAY_v9RPL_B64_AAAA", ".rpl file"),
        (&binary_vrs, "binary .vrs"),
        (&rpl1(&[&[0x44, 0, 0, 0x83, 8, 1, 3]]), "8 or more"),
        (&utf16(REPLAY, u16::to_le_bytes), "save it as UTF-8"),
        (b" \r\n", "empty"),
        (b"Dear diary", "not a tilemax record"),
        (b"{\"name\": 1}", "not a tilemax record"),
        (&vec![b' '; Record::MAX_BYTES + 1], "larger than 16 MB"),
    ];
    for (file, name) in cases {
        let error = refusal(file);
        assert!(error.to_string().contains(name) && error.damage().is_none(), "{error}");
        assert_ne!(error.describe(Language::Vietnamese), error.to_string());
    }
}

#[test]
fn damage_is_placed_by_move_and_byte_and_the_part_before_it_is_offered() {
    let record = random_game(1);
    let check = |file: &[u8], byte: usize| {
        let error = refusal(file);
        let damage = error.damage().unwrap();
        assert_eq!((damage.turn, damage.byte), (41, byte), "{error}");
        assert_eq!(damage.before.as_ref().unwrap().turns, record.turns[..40]);
        assert!(error.to_string().contains(&format!("move 41, byte {byte}")));
    };
    let json_turns = record.to_json().find("\"turns\"").unwrap() + 9;
    for (format, first, width) in
        [(Format::Tilemax, json_turns, 2), (Format::Vrs, 12, 3), (Format::Replay, 9, 1)]
    {
        let text = text_of(&record, format);
        let good: String = text.chars().take(first + 40 * width).collect();
        let spoilt =
            format!("\u{feff}{good}€{}", text.chars().skip(first + 40 * width + 1).collect::<String>());
        check(spoilt.as_bytes(), 3 + good.len());
        check(&utf16(&spoilt, u16::to_le_bytes), 2 + 2 * good.chars().count());
        check(&[good.as_bytes(), b"\x81\x81\x81"].concat(), good.len());
    }
    check(&written(&record, Format::Vrs)[..12 + 3 * 40 + 2], 12 + 3 * 40);
    check(&written(&record, Format::Tilemax)[..json_turns + 80], json_turns + 80);

    // With no time, an RPL1 move takes two bytes.
    let (mut file, at) = (binary(&written(&record, Format::Rpl1)), 9 + 2 * 40);
    file[at] = 0xff;
    check(&file, at);
    check(format!("REPLAY_v1RPL_B64_{}", BASE64_STANDARD.encode(file)).as_bytes(), 17 + at * 4 / 3);
}

#[test]
fn impossible_moves_and_a_wrong_checksum_are_damage() {
    let mut changed_time = binary(RPL1.as_bytes());
    changed_time[10] += 1;
    assert!(refusal(changed_time).to_string().contains("checksum"));
    assert!(refusal(RECORD.replace("l5df", "l4df")).to_string().contains("move 1, byte 73: the new tile"));
    assert!(refusal(RECORD.replace("l5df", "l0lf")).to_string().contains("move 2, byte 75: moving left"));
    assert!(refusal(String::from_utf8_lossy(VRS).as_bytes()).to_string().contains("open the original file"));
    assert!(refusal("4x4-1_000").to_string().contains("before its first move"));
}

#[test]
fn a_format_says_what_it_cannot_hold() {
    use Loss::*;
    let mut record = read(RECORD);
    record.times_ms[1] = Some(401);
    let losses = |format| record.export(format).unwrap().losses;
    assert_eq!(losses(Format::Tilemax), []);
    assert_eq!(losses(Format::Vrs), [ExactTimes, Seed, StartScore, Player]);
    assert_eq!(losses(Format::Replay), [Times, Seed, StartScore, Player]);
    assert_eq!(losses(Format::Rpl1), [Seed, StartScore, Player]);
    assert_eq!(losses(Format::Original), [Moves, Times, Seed, Player]);

    let (set_up, three_tiles) = (read("1300000000000000"), read("1210000000000000"));
    assert_eq!(set_up.export(Format::Rpl1), Err(WriteError::Start(Format::Rpl1)));
    assert_eq!(three_tiles.export(Format::Vrs), Err(WriteError::Start(Format::Vrs)));
    assert_eq!(read(written(&three_tiles, Format::Rpl1)), three_tiles);
}

#[test]
fn mutated_files_give_an_error_or_a_legal_game() {
    let (mut rng, mut accepted, mut salvaged) = (Rng::with_seed(1), 0, 0);
    let record = random_game(2);
    let mut files = Vec::from_iter(Format::ALL.iter().map(|&format| written(&record, format)));
    files.push(binary(&written(&record, Format::Rpl1)));
    files.push(utf16(&format!("\u{feff}{}", text_of(&record, Format::Vrs)), u16::to_be_bytes));
    for mut file in files.iter().cycle().take(20_000).cloned() {
        for _ in 0..rng.usize(1..4) {
            let reach = if rng.bool() { file.len() } else { file.len().min(32) };
            let (from, to) = (rng.usize(..=reach), rng.usize(..=file.len()));
            match rng.u8(..4) {
                0 => file.truncate(from),
                1 => file.insert(from, rng.u8(..)),
                2 => drop(file.drain(from.min(to)..to)),
                _ => file.iter_mut().skip(from).take(1).for_each(|byte| *byte = rng.u8(..)),
            }
        }
        let game = match Record::import(&file) {
            Ok(imported) => Some(imported.record).inspect(|_| accepted += 1),
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control), "{error:?}");
                assert!(error.damage().is_none_or(|damage| damage.byte <= file.len()));
                error.damage().and_then(|damage| damage.before.clone()).inspect(|_| salvaged += 1)
            }
        };
        assert!(game.is_none_or(|record| Game::from_record(&record, 0).is_ok()));
    }
    assert!(accepted > 100 && salvaged > 1000, "{accepted} and {salvaged}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn games_survive_every_replay_format_however_the_text_is_saved(seed: u64, moves in 0..200_usize) {
        let mut record = random_game(seed);
        record.turns.truncate(moves);
        for format in REPLAYS {
            let text = text_of(&record, format);
            let marked = format!("\u{feff}{text}\r\n");
            let files = [
                written(&record, format),
                [b"\xef\xbb\xbf", &written(&record, format)[..], b"\r\n\r\n"].concat(),
                format!("\n  {text}\n \n").into_bytes(),
                format!("```text\n{text}\n```\n").into_bytes(),
                utf16(&marked, u16::to_le_bytes),
                utf16(&marked, u16::to_be_bytes),
                marked.into_bytes(),
            ];
            for file in files {
                prop_assert_eq!(&read(file), &record, "{}", format);
            }
        }
    }

    #[test]
    fn times_survive_exactly_or_to_the_nearest_that_vrs_has(time in 0..4_000_000_u32, shift in 0..16) {
        let (mut record, time) = (read(REPLAY), u32::max(time >> shift, 1));
        record.times_ms = vec![None, Some(time), None];
        prop_assert_eq!(&read(written(&record, Format::Rpl1)), &record);
        let exported = record.export(Format::Vrs).unwrap();
        let kept = read(exported.bytes).times_ms[1].unwrap();
        prop_assert!(kept.abs_diff(time) <= time / 90, "{time} became {kept}");
        prop_assert_eq!(exported.losses.is_empty(), kept == time);
    }

    #[test]
    fn positions_survive_the_original_state(exponents in prop::array::uniform16(0..14_u8), score: u32) {
        let mut record = Record::new(Board::from_exponents(exponents).unwrap(), Vec::new());
        record.start_score = score;
        prop_assert_eq!(read(written(&record, Format::Original)), record);
    }
}
