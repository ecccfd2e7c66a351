//! `tilemax bench`.

mod common;

use std::fs;
use std::path::Path;

use common::run_in;
use serde_json::Value;
use tilemax_engine::{Game, Record};

/// The statistics that do not depend on the clock.
fn results(folder: &Path, options: &str) -> Value {
    let mut report = run_in(folder, &format!("bench --json {options}")).succeeds().json().remove(0);
    for timed in ["cpu_seconds_per_game", "moves_per_second"] {
        assert!(report[timed].take().is_f64());
    }
    report
}

#[test]
fn a_seed_gives_the_same_results_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let with = |options| results(folder.path(), &format!("--level instant --games 5 {options}"));
    assert_eq!(with("--seed 9 --threads 1"), with("--seed 9 --threads 3"));
    assert_ne!(with("--seed 9"), with("--seed 10"));
}

#[test]
fn the_statistics_are_those_of_the_recorded_games() {
    let folder = tempfile::tempdir().unwrap();
    let report = results(folder.path(), "--player greedy --games 10 --from 7000000000000001 --record games");
    let replay = |file: fs::DirEntry| {
        Game::from_record(&Record::from_json(&fs::read_to_string(file.path()).unwrap()).unwrap(), 0)
    };
    let games: Vec<Game> = fs::read_dir(folder.path().join("games"))
        .unwrap()
        .map(|file| replay(file.unwrap()).unwrap())
        .collect();
    assert_eq!(games.len(), 10);
    assert!(games.iter().all(|game| game.is_over() && game.record().start.code() == "7000000000000001"));

    let mut scores: Vec<f64> = games.iter().map(|game| game.score().into()).collect();
    scores.sort_by(f64::total_cmp);
    let mean = scores.iter().sum::<f64>() / 10.0;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / 9.0;
    assert_eq!(report["mean_score"], mean);
    assert_eq!(report["median_score"], (scores[4] + scores[5]) / 2.0);
    // Student's t for nine degrees of freedom.
    assert!((report["ci95"].as_f64().unwrap() / (variance / 10.0).sqrt() - 2.262).abs() < 1e-3);
    assert_eq!(
        report["reached"]["256"],
        games.iter().filter(|game| game.board().max_tile() >= 256).count() as f64 / 10.0
    );
    assert_eq!(report["reached"]["65536"], 0.0);

    run_in(folder.path(), "bench --player random --record games").is_refused("holds another game");
}

#[test]
fn a_stage_that_every_try_survives_still_has_an_interval() {
    let folder = tempfile::tempdir().unwrap();
    let words = run_in(folder.path(), "bench --level instant --stage 1024 --games 61").succeeds().stdout;
    assert!(words.contains(" 100% ") && words.contains("94.1% to 100%"), "{words}");
    let report = results(folder.path(), "--level instant --games 1");
    let first = &report["stages"][0];
    assert!(first["survived"] == 1.0 && first["ci95"].as_f64() > Some(0.5), "{first}");
}

#[test]
fn a_rerun_plays_only_the_seeds_that_its_log_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, log) = (folder.path(), folder.path().join("log"));
    let lines = || fs::read_to_string(&log).unwrap().lines().count();
    results(folder, "--player greedy --games 4 --log log");
    let text = fs::read_to_string(&log).unwrap();
    fs::write(&log, &text[..text.len() - 30]).unwrap();

    let whole = results(folder, "--player greedy --games 6");
    for _ in 0..2 {
        assert_eq!(results(folder, "--player greedy --games 6 --log log"), whole);
        assert_eq!(lines(), 7, "six games and the line that was cut short");
    }
    results(folder, "--player random --games 6 --log log");
    assert_eq!(lines(), 13);
}

#[test]
fn a_version_1_log_counts_and_another_file_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("log"), include_str!("fixtures/bench-log-v1.jsonl")).unwrap();
    assert_eq!(results(folder.path(), "--player greedy --games 2 --log log")["mean_score"], 150.0);

    fs::write(folder.path().join("notes"), "my notes").unwrap();
    run_in(folder.path(), "bench --player greedy --log notes").is_refused("notes, line 1");
    assert_eq!(fs::read_to_string(folder.path().join("notes")).unwrap(), "my notes");
}

#[test]
fn whole_games_are_counted_through_each_stage() {
    let folder = tempfile::tempdir().unwrap();
    let report = results(folder.path(), "--player classic --depth 0 --games 40 --log log");
    let log = fs::read_to_string(folder.path().join("log")).unwrap();
    let sums: Vec<u64> = log
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["tile_sum"].as_u64().unwrap())
        .collect();
    let past = |end: u64| sums.iter().filter(|&&sum| sum >= end + 96).count();
    let second = &report["stages"][1];
    assert!(past(2048) > 0 && past(2048) < past(1024) && past(1024) < 40);
    assert_eq!((&second["stage"], &second["tries"]), (&2048.into(), &past(1024).into()));
    assert_eq!(second["survived"], past(2048) as f64 / past(1024) as f64);
}

#[test]
fn a_stage_alone_tells_players_apart_on_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    let stage = |options: &str| {
        let line = format!("bench --json --stage 4096,2048 --games 60 {options}");
        let mut stage = run_in(folder.path(), &line).succeeds().json().remove(0)["stages"][1].take();
        assert!(stage["cpu_seconds_per_try"].take().is_f64());
        stage
    };
    let (net, classic) = (stage("--level instant"), stage("--player classic --depth 0 --threads 1"));
    assert_eq!(classic, stage("--player classic --depth 0 --threads 3"));
    assert_eq!((&net["stage"], &net["tries"]), (&4096.into(), &60.into()));
    let number = |stage: &Value, field: &str| stage[field].as_f64().unwrap();
    assert!(
        number(&net, "survived") - number(&net, "ci95")
            > number(&classic, "survived") + number(&classic, "ci95")
    );

    run_in(folder.path(), "bench --stage 3000").is_refused("multiple of 1024");
}
