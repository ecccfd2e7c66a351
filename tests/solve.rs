//! `tilemax solve`.

mod common;

use std::io::{BufRead, BufReader, Write};

use common::{command, run, run_in, run_with};
use serde_json::{Value, json};

const CODE: &str = "0234002100010000";
const SNAKE: &str = "01132521a943edcb";
const HARD: &str = "1edb29ca23660212";
/// Left and right lose at once, and up is illegal.
const ONLY_DOWN_LIVES: &str = "8765465435434305";
const GRID: &str = ". 4 8 16\n. . 4 2\n. . . 2\n. . . .\n";

/// The board of each answer, or the line of each error.
fn answers(input: &[u8]) -> (Value, i32) {
    let ran = run_with(&std::env::temp_dir(), &["solve", "--json", "--player", "greedy", "-"], input);
    (
        ran.json().iter().map(|answer| answer.get("board").unwrap_or(&answer["line"]).clone()).collect(),
        ran.status,
    )
}

#[test]
fn json_has_each_move_with_its_board_points_and_value() {
    let ran = run(&[
        "solve",
        "--json",
        "1024 1024 8 16/32 64 128 256/64 128 256 512/32 64 128 256",
        "1212212112122121",
    ]);
    let legal = |board, reason: Option<&str>| json!({"board": board, "points": 2048, "value": 0.0, "standing": "best", "chance": 1.0, "reason": reason});
    let right =
        legal("0b34567867895678", Some("Right takes the 1024 out of its corner, but merges two 1024s."));
    let moves = json!({"up": null, "right": right, "down": null, "left": legal("b340567867895678", None)});
    let [doomed, over] = &ran.succeeds().json()[..] else { panic!("two answers") };
    let meaning = json!({"kind": "survival", "moves": 100, "tile": null});
    assert_eq!(
        doomed,
        &json!({"board": "aa34567867895678", "best": "right", "moves": moves, "meaning": meaning, "target": 2048, "unsure": false})
    );
    assert_eq!(over["best"], Value::Null);
}

#[test]
fn words_say_what_a_value_means_in_both_languages() {
    let english = run(&["solve", CODE]).succeeds().stdout;
    assert!(english.contains("%  best") && english.contains("the chance of making 2048"), "{english}");
    assert!(run(&["solve", CODE, "--lang", "vi"]).stdout.contains("tạo được quân 2048"));
}

#[test]
fn the_target_is_the_next_tile_or_the_goal_and_only_the_net_states_a_chance() {
    let solve =
        |arguments: &[&str]| run(&[&["solve", "--json"], arguments].concat()).succeeds().json().remove(0);
    for (arguments, target) in [(&[CODE][..], 2048), (&[CODE, "--goal", "256"], 256), (&[SNAKE], 32768)] {
        let answer = solve(arguments);
        let best = &answer["moves"][answer["best"].as_str().unwrap()];
        assert_eq!(answer["target"], target);
        assert!(best["chance"].as_f64().unwrap() > 0.5 && best.get("expected_points").is_none(), "{answer}");
    }
    let classic = solve(&[CODE, "--player", "classic"]);
    assert!(classic["target"].is_null() && classic["moves"]["down"]["chance"].is_null(), "{classic}");
}

#[test]
fn the_goal_score_adds_the_points_to_expect() {
    let answer = run(&["solve", "--json", "--goal", "score", ONLY_DOWN_LIVES]).succeeds().json().remove(0);
    let points = |direction: &str| answer["moves"][direction]["expected_points"].as_f64().unwrap();
    assert!(points("down") > 100_000.0 && points("left") < 1.0, "{answer}");
    assert!(run(&["solve", "--goal", "score", ONLY_DOWN_LIVES]).stdout.contains("points to expect"));
}

#[test]
fn a_move_out_of_the_corner_is_named_as_one() {
    let words = run(&["solve", "0000100021005432"]).succeeds().stdout;
    let up = words.lines().find(|line| line.starts_with("up")).unwrap();
    assert!(!up.ends_with("good") && words.contains("Up takes the 32 out of its corner"), "{words}");
}

#[test]
fn a_hard_endgame_is_said_to_be_unsure_until_it_is_solved() {
    assert!(run(&["solve", HARD]).succeeds().stdout.contains("--level endgame refines"));
    assert!(!run(&["solve", HARD, "--level", "endgame"]).succeeds().stdout.contains("refines"));
}

#[test]
fn a_persons_games_add_simulated_chances_at_their_level() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "bench --player greedy --games 2 --seed 1 --record .").succeeds();
    let solve = |more: &str| run_in(folder.path(), &format!("solve {ONLY_DOWN_LIVES} --own-games {more}"));
    assert!(solve("1.json 2.json").succeeds().stdout.contains("At your level, by simulation"));
    let answer = solve("1.json 2.json --json").succeeds().json().remove(0);
    let of = |direction: &str, field: &str| answer["moves"][direction][field].as_f64().unwrap();
    assert!((0.1..of("down", "chance") - 0.1).contains(&of("down", "simulated_chance")), "{answer}");
    assert_eq!((of("left", "simulated_chance"), &answer["simulation"]["tile"]), (0.0, &json!(512)));

    std::fs::write(folder.path().join("short.txt"), CODE).unwrap();
    solve("short.txt").is_refused("too short to show a level");
    solve("missing.json").is_refused("missing.json");
}

#[test]
fn each_move_has_its_standing_and_no_chance_is_rounded_to_a_certainty() {
    let words = |arguments: &[&str]| run(&[&["solve"], arguments].concat()).succeeds().stdout;
    let calm = words(&["1000000000000001", "--goal", "4", "--depth", "3"]);
    assert_eq!(calm.matches(">99%  best").count(), 4, "{calm}");
    let fatal = words(&["8 4 64 512/16 32 8 128/2 16 32 64/2 8 16 32"]);
    assert!(fatal.contains("%  blunder") && fatal.contains("%  best"), "{fatal}");
    assert_eq!(words(&["1000000000000001", "--player", "classic"]).matches("  best").count(), 4);
    for player in ["net", "classic"] {
        assert!(words(&[CODE, "--player", player, "--goal", "64", "--lang", "vi"]).contains("quân 64"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn threads_are_kept_to_a_few_for_each_core() {
    let mut child =
        command(&std::env::temp_dir(), &["solve", "--json", "--threads", "1024", "-"]).spawn().unwrap();
    writeln!(child.stdin.as_ref().unwrap(), "{CODE}").unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    let threads = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    assert!(child.wait().unwrap().success());
    assert!(threads <= 1 + 4 * std::thread::available_parallelism().unwrap().get(), "{threads}");
}

#[test]
fn a_board_may_start_with_a_dash_or_come_without_quotes() {
    let cells: Vec<&str> = "- 4 8 16 - - 4 2 - - - 2 - - - -".split(' ').collect();
    let rows = ["- 4 8 16", "- - 4 2", "- - - 2", "- - - -"];
    for board in [&["-,4,8,16/-,-,4,2/-,-,-,2/-,-,-,-"], &cells[..], &rows] {
        let ran = run(&[&["solve"], board, &["--json", "--player", "greedy"]].concat()).succeeds();
        assert_eq!(ran.json()[0]["board"], CODE);
    }
}

#[test]
fn a_stream_mixes_lines_and_grids_in_any_encoding() {
    let text = format!("# boards\n{CODE}\n{GRID}{GRID}\n{}{CODE}", GRID.replace('\n', "\n\n"));
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in
        [text.as_bytes(), text.replace('\n', "\r\n").as_bytes(), text.replace('\n', "\r").as_bytes(), &utf16]
    {
        assert_eq!(answers(input), (json!(vec![CODE; 5]), 0));
    }
}

#[test]
fn a_grid_may_be_indented_json_in_a_code_fence() {
    let grid = serde_json::to_string_pretty(&[[0, 4, 8, 16], [0, 0, 4, 2], [0, 0, 0, 2], [0; 4]]).unwrap();
    assert_eq!(answers(format!("```json\n{grid}\n```\n{GRID}").as_bytes()), (json!([CODE, CODE]), 0));
    assert_eq!(answers(grid.replace("16", "15").as_bytes()), (json!([6]), 2));
}

#[test]
fn a_bad_line_is_named_and_the_rest_go_on() {
    let (three, short_row, short_grid) =
        (GRID.replace("4 2", "3 2"), GRID.replace(". . . 2", ". . 2"), &GRID[..17]);
    let text = format!("oops\n{CODE}\n{three}{short_row}{short_grid}\n{GRID}{}\n{CODE}", "2".repeat(100_000));
    assert_eq!(answers(text.as_bytes()), (json!([1, CODE, 4, 9, 11, CODE, 18, CODE]), 2));
}

#[test]
fn bad_input_gets_status_2_and_its_cause() {
    run(&["solve", "3 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0"]).is_refused("row 1, column 1");
    run(&["solve", "hh00000000000000"]).is_refused("sum to 262144");
    run(&["solve", "-"]).is_refused("there is no board");
    run(&["solve", "--file", "no-such-file"]).is_refused("no-such-file");
    run(&["solve", CODE, "--depth", "0"]).is_refused("depth 0 is out of range");
    run(&["solve", CODE, "--goal", "2000"]).is_refused("is not a goal");
    run(&["solve", CODE, "--level", "fast", "--time", "5"]).is_refused("cannot be used with");
}

#[test]
fn every_command_takes_the_same_boards_and_refuses_an_empty_one() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("sheet.csv"), format!("My board,,,\n{}", GRID.replace(' ', ",")))
        .unwrap();
    for command in ["solve", "solve --file", "bench --games 1 --from", "autoplay --from"] {
        run_in(folder.path(), &format!("{command} sheet.csv --player greedy")).succeeds();
    }
    assert_eq!(run_in(folder.path(), "convert sheet.csv --to tilemax").json()[0]["start"], CODE);
    for command in ["solve", "bench --from", "autoplay --from", "play --from"] {
        run_in(folder.path(), &format!("{command} 0000000000000000")).is_refused("no tile to move");
    }
    assert_eq!(run(&["solve", "--json", "--player", "greedy", &GRID.repeat(2)]).succeeds().json().len(), 2);
}

#[test]
fn a_damaged_net_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut bytes = tilemax_engine::Net::embedded_bytes().to_vec();
    bytes[500_000] ^= 1;
    std::fs::write(folder.path().join("bad.net"), bytes).unwrap();
    run_in(folder.path(), &format!("solve {CODE} --net bad.net")).is_refused("bad.net: the net is damaged");
}

#[test]
fn each_board_is_answered_at_once_and_a_closed_pipe_ends_quietly() {
    let mut child =
        command(&std::env::temp_dir(), &["solve", "--json", "--player", "greedy", "-"]).spawn().unwrap();
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for question in [format!("{CODE}\n"), GRID.into()] {
        input.write_all(question.as_bytes()).unwrap();
        assert!(output.next().unwrap().unwrap().contains(CODE));
    }
    drop(output);
    input.write_all(GRID.as_bytes()).unwrap();
    drop(input);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr), (Some(0), vec![]));
}

#[test]
fn a_hard_board_gets_the_same_values_on_any_number_of_threads() {
    for effort in [["--level", "analyse"], ["--level", "deep"], ["--depth", "4"]] {
        let on = |threads| {
            let arguments = ["solve", "--json", "edb1ca9287321210", "--threads", threads];
            common::run(&[&arguments[..], &effort].concat()).succeeds().stdout
        };
        assert_eq!(on("1"), on("3"));
    }
}

#[test]
fn the_endgame_level_gives_the_chance_of_the_next_large_tile_alike_on_any_threads() {
    let solve =
        |threads| run(&["solve", "--json", "--level", "endgame", "--threads", threads, "edcb789a65210021"]);
    let answer = solve("1").succeeds().json();
    assert_eq!(answer[0]["meaning"], json!({"kind": "tile", "tile": 32768}));
    assert_eq!(answer, solve("3").succeeds().json());
}

#[test]
#[cfg(unix)]
fn an_interrupted_endgame_solve_gives_what_it_has() {
    // Once the first board is answered, the program is sure to be listening for Ctrl-C.
    let boards = [&["1212212112122121"][..], &["edcba00000000011"; 20]].concat();
    let arguments = [&["solve", "--json", "--level", "endgame"][..], &boards].concat();
    let mut child = command(&std::env::temp_dir(), &arguments).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    answers.next().unwrap().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(200));
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert!(answers.last().unwrap().unwrap().contains(r#""tile":32768"#));
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&ended.stderr).contains("unfinished solve"));
}
