//! The commands on other sizes of board.

mod common;

use std::fs;

use common::{run, run_in, run_with};
use tempfile::tempdir;

#[test]
fn solve_takes_a_size_from_a_prefix_a_shape_or_the_flag() {
    let answers = run(&["solve", "--json", "3x3:123000500", "2 4 8/0 0 0/32 0 0"]).succeeds().json();
    assert_eq!(answers[0], answers[1]);
    assert_eq!(answers[0], run(&["solve", "--json", "--size", "3x3", "123000500"]).succeeds().json()[0]);
    assert_eq!((&answers[0]["board"], &answers[0]["target"]), (&"3x3:123000500".into(), &64.into()));
    assert_eq!(answers[0]["moves"]["down"]["board"], "3x3:000100523");

    let rows = "2 4 8 16/0 0 0 2/0 0 0 0";
    run(&["solve", rows]).is_refused("write 3x4: before it");
    assert_eq!(
        run(&["solve", "--json", "--size", "3x4", rows]).succeeds().json()[0]["board"],
        "3x4:123400010000"
    );
    run(&["solve", "--size", "6x6", rows]).is_refused("tilemax has no 6x6 board");
    run(&["solve", "--player", "classic", "--explain", "3x3:123000500"]).is_refused("4x4 boards only");
}

#[test]
fn bench_keeps_the_sizes_apart_in_its_log_and_records() {
    let folder = tempdir().unwrap();
    let bench = |size: &str| {
        let line = format!("bench --player greedy --games 3 --json --log log --record {size} --size {size}");
        run_in(folder.path(), &line).succeeds().json().remove(0)
    };
    let [small, large] = ["2x4", "5x5"].map(bench);
    assert!(small["mean_score"].as_f64() < large["mean_score"].as_f64());
    assert_eq!((&small["size"], &bench("2x4")["mean_score"]), (&"2x4".into(), &small["mean_score"]));
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap().lines().count(), 6);

    let record = fs::read(folder.path().join("5x5/1.json")).unwrap();
    assert!(
        run_with(folder.path(), &["convert", "-", "--to", "rpl1"], &record).succeeds().stdout.len() > 100
    );
    run_in(folder.path(), "convert 5x5/1.json --to replay").is_refused("cannot hold a 5x5 game");
    run_in(folder.path(), "bench --size 3x3 --stage 2048").is_refused("4x4 boards only");
}

#[test]
fn compare_and_autoplay_play_the_size_of_their_start() {
    let compared = run(&["compare", "greedy", "net:instant", "--size", "3x3", "--games", "20", "--json"]);
    assert!(compared.succeeds().json()[0]["differences"][0]["mean"].as_f64().unwrap() > 2000.0);
    let played = run(&["autoplay", "--from", "2x4:66000000", "--level", "instant", "--seed", "1"]).succeeds();
    assert!(played.stdout.contains("Won. Game over.") && played.stdout.lines().nth(2) == Some(""));
}

#[test]
fn a_small_net_is_trained_and_played_with() {
    let folder = tempdir().unwrap();
    run_in(folder.path(), "train --size 3x4 --samples 0.3").succeeds();
    let bench = |player: &str| {
        let ran = run_in(folder.path(), &format!("bench --size 3x4 --level instant --json {player}"));
        ran.succeeds().json()[0]["mean_score"].as_f64().unwrap()
    };
    assert!(bench("--net 3x4.net") > 2.0 * bench("--player greedy"));
    run_in(folder.path(), "bench --net 3x4.net").is_refused("add --size 3x4");
    run_in(folder.path(), "train --size 3x4 --samples 0.1").is_refused("--force");
    run_in(folder.path(), "train --size 5x5").is_refused("has no net");
}
