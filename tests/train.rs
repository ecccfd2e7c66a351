//! `tilemax train`, at a size that takes seconds.

mod common;

use std::fs;
use std::path::Path;

use common::run_in;

fn mean_score(folder: &Path, net: &str) -> f64 {
    let ran = run_in(folder, &format!("bench --json --level instant --games 60 --net {net}"));
    ran.succeeds().json()[0]["mean_score"].as_f64().unwrap()
}

#[test]
#[cfg(unix)]
fn an_interrupted_training_goes_on_and_makes_a_net_that_plays() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, curve) = (folder.path(), folder.path().join("a.net.csv"));
    let points = || fs::read_to_string(&curve).map_or(0, |curve| curve.lines().skip(1).count());
    let mut child =
        common::command(folder, &["train", "--samples", "1.5", "--threads", "2", "--output", "a.net"])
            .spawn()
            .unwrap();
    while points() == 0 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let stopped = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&stopped.stderr).contains("--resume a.net.checkpoint"));
    assert!(!folder.join("a.net").exists());

    let before = points();
    run_in(folder, "train --output a.net").is_refused("a.net.checkpoint exists");
    run_in(folder, "train --resume a.net.checkpoint --minutes 1").is_refused("keeps its own budget");
    assert!(
        run_in(folder, "train --resume a.net.checkpoint").succeeds().stdout.contains("1.5 million positions")
    );
    assert!(points() > before);
    // Greedy play scores about 3,000.
    assert!(mean_score(folder, "a.net") > 8000.0);

    let mut checkpoint = fs::read(folder.join("a.net.checkpoint")).unwrap();
    checkpoint[1000] ^= 1;
    fs::write(folder.join("b.checkpoint"), checkpoint).unwrap();
    run_in(folder, "train --resume b.checkpoint").is_refused("b.checkpoint: the checkpoint is damaged");
}

#[test]
#[ignore = "takes a minute; scripts/test --full runs it"]
fn a_training_goes_on_from_an_exported_net() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("old.net"), tilemax_engine::Net::embedded_bytes()).unwrap();
    run_in(folder, "train --resume old.net --samples 0.2 --output new.net").succeeds();
    assert_ne!(fs::read(folder.join("new.net")).unwrap(), tilemax_engine::Net::embedded_bytes());
    assert!(mean_score(folder, "new.net") > 0.6 * mean_score(folder, "old.net"));
}

#[test]
fn no_file_is_replaced_without_force() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("run", "train --output run"),
        ("run.csv", "train --output run"),
        ("run.checkpoint", "train --output run"),
        ("run", "train --resume run.checkpoint --export"),
        ("run", "train --resume run.checkpoint"),
        ("run.csv", "train --resume run.checkpoint"),
        ("run", "tune --resume run.checkpoint"),
    ];
    for (number, (mine, line)) in cases.into_iter().enumerate() {
        let folder = folder.path().join(number.to_string());
        fs::create_dir(&folder).unwrap();
        if line.contains("--resume") {
            fs::write(folder.join("run.checkpoint"), include_str!("fixtures/tuning-v1.checkpoint")).unwrap();
        }
        fs::write(folder.join(mine), "mine").unwrap();
        run_in(&folder, line).is_refused(&format!("{mine} exists"));
        assert_eq!(fs::read_to_string(folder.join(mine)).unwrap(), "mine");
    }
}

#[test]
fn a_tuning_resumes_from_a_checkpoint_of_any_length() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "tune --depth 0 --games 1 --generations 5 --output m.toml").succeeds();
    assert!(fs::metadata(folder.path().join("m.toml.checkpoint")).unwrap().len() > 8 << 10);
    let resumed = run_in(folder.path(), "tune --resume m.toml.checkpoint --generations 6");
    assert!(resumed.succeeds().stdout.contains("after 6 generations"));
}
