//! The classic player's flags, `solve --explain` and `tilemax tune`.

mod common;

use std::fs;
use std::path::Path;

use common::run_in;
use serde_json::Value;
use tempfile::tempdir;
use tilemax_engine::classic::Weights;

/// Right is illegal on it.
const SOLVE: &str = "solve 1234232114510123 --player classic";
const TUNE: &str = "tune --weights untuned --depth 0 --games 4 --population 4";

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn weights_in(path: &Path) -> Weights {
    fs::read_to_string(path).unwrap().parse().unwrap()
}

#[test]
fn an_explanation_adds_up_to_the_plain_answer() {
    let answer =
        |flags| run_in(Path::new("."), &format!("{SOLVE} --depth 2 {flags}")).succeeds().json().remove(0);
    let (plain, explained) = (answer("--json"), answer("--json --explain --tree-depth 3"));
    assert_eq!(explained["moves"]["right"], Value::Null);
    let moves = explained["tree"]["children"].as_array().unwrap();
    assert_eq!(moves.len(), 3);
    for node in moves {
        let name = node["move"].as_str().unwrap();
        let entry = &explained["moves"][name];
        assert_eq!([&entry["value"], &node["value"]], [&plain["moves"][name]["value"]; 2]);
        let terms = entry["features"].as_array().unwrap();
        assert_eq!(terms.iter().map(|term| number(&term["contribution"])).sum::<f64>(), entry["evaluation"]);
        let tiles = node["children"].as_array().unwrap();
        let average: f64 =
            tiles.iter().map(|tile| number(&tile["probability"]) * number(&tile["value"])).sum();
        assert!((average - number(&node["value"])).abs() < 1e-6);
        assert_eq!(tiles[0]["children"][0]["kind"], "leaf");
    }
}

#[test]
fn an_explanation_is_in_either_language() {
    for (language, phrases) in [
        ("en", ["After left", "smoothness", "└ 4 at row 4, column 4, p = 0.1000"]),
        ("vi", ["Sau nước trái", "độ mượt (smoothness)", "└ 4 ở hàng 4, cột 4, p = 0,1000"]),
    ] {
        let words = run_in(Path::new("."), &format!("{SOLVE} --explain --lang {language}")).succeeds().stdout;
        assert!(phrases.iter().all(|phrase| words.contains(phrase)), "{words}");
    }
}

#[test]
fn classic_flags_need_the_classic_player() {
    for flag in ["--explain", "--weights untuned", "--no-cache"] {
        run_in(Path::new("."), &format!("solve 1234232114510123 {flag}")).is_refused("add --player classic");
    }
}

#[test]
fn weights_are_read_as_editors_save_them_and_mistakes_are_named() {
    let folder = tempdir().unwrap();
    let solve = |bytes: &[u8]| {
        fs::write(folder.path().join("w.toml"), bytes).unwrap();
        run_in(folder.path(), &format!("{SOLVE} --depth 2 --weights w.toml"))
    };
    let text = Weights::untuned().to_string();
    let expected = run_in(folder.path(), &format!("{SOLVE} --depth 2 --weights untuned")).succeeds().stdout;
    let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), notepad.as_bytes(), &utf16] {
        assert_eq!(solve(bytes).succeeds().stdout, expected);
    }
    solve(text.replace("merges", "merge").as_bytes()).is_refused("w.toml: line 8: \"merge\" is not a weight");
    solve(text.repeat(100).as_bytes()).is_refused("over the limit");
}

#[test]
fn a_bench_names_whatever_shapes_the_moves() {
    let name = |flags| {
        let line = format!("bench --player classic --depth 0 --games 1 --json {flags}");
        run_in(Path::new("."), line.trim()).succeeds().json()[0]["player"].to_string()
    };
    let flags = ["", "--weights untuned", "--cutoff 0.1", "--chance-cells 2", "--minimax", "--goal score"];
    assert_eq!(std::collections::HashSet::from(flags.map(name)).len(), flags.len());
}

#[test]
fn a_resumed_tuning_ends_as_an_unbroken_one_on_any_threads() {
    let folder = tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), line);
    run(&format!("{TUNE} --generations 4 --threads 1 --output whole.toml")).succeeds();
    run(&format!("{TUNE} --generations 2 --threads 3")).succeeds();
    let [whole, halfway] = ["whole.toml", "weights.toml"].map(|name| weights_in(&folder.path().join(name)));
    assert_ne!(halfway, whole);

    run(TUNE).is_refused("weights.toml.checkpoint exists");
    run("tune --resume weights.toml.checkpoint --generations 1").is_refused("2 generations already");
    run("tune --resume weights.toml").is_refused("not a whole checkpoint");
    run("tune --resume weights.toml.checkpoint --generations 4").succeeds();
    assert_eq!(weights_in(&folder.path().join("weights.toml")), whole);
}

#[test]
fn a_checkpoint_of_version_1_resumes_with_its_scores() {
    let folder = tempdir().unwrap();
    let resume = |checkpoint: &str| {
        fs::write(folder.path().join("w.toml.checkpoint"), checkpoint).unwrap();
        run_in(folder.path(), "tune --resume w.toml.checkpoint")
    };
    let checkpoint = include_str!("fixtures/tuning-v1.checkpoint");
    let first = resume(checkpoint).succeeds().stdout;
    assert!(first.contains("after 1 generations"), "{first}");
    // The release that wrote the checkpoint ended on these.
    let weights = "monotonicity = 61.88\nsmoothness = -2.314\ncorner = 3864\nmerges = 137.5\nlost = 146800";
    assert!(first.contains(weights), "{first}");
    // Were the games played again, the stored scores would not matter.
    assert_ne!(resume(&checkpoint.replace("\"score\":", "\"score\":-")).succeeds().stdout, first);
    resume(&checkpoint.replace("\"version\":1", "\"version\":2")).is_refused("version 2");
}

#[test]
fn tuning_repairs_bad_weights() {
    let folder = tempdir().unwrap();
    let bad = Weights::untuned().to_string().replace("smoothness = -10", "smoothness = -300");
    fs::write(folder.path().join("bad.toml"), bad).unwrap();
    run_in(folder.path(), "tune --weights bad.toml --depth 0 --games 20 --generations 12").succeeds();
    let [before, after] = ["bad.toml", "weights.toml"].map(|name| {
        let line = format!("bench --player classic --depth 0 --games 200 --json --weights {name}");
        run_in(folder.path(), &line).succeeds().json().remove(0)
    });
    let margin = number(&before["ci95"]) + number(&after["ci95"]);
    assert!(number(&after["mean_score"]) > number(&before["mean_score"]) + margin, "{before} {after}");
}
