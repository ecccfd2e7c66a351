//! `tilemax review`.

mod common;

use std::fs;

use common::{Ran, run_in, run_with};

/// One move, which loses the game at once.
const LOST: &str = r#"{"format":"tilemax-game","version":1,"start":"3269453714561345","turns":"uc"}"#;

fn review(game: &str, options: &[&str]) -> Ran {
    run_with(&std::env::temp_dir(), &[&["review", "-"], options].concat(), game.as_bytes())
}

#[test]
fn the_report_says_why_the_game_was_lost() {
    let report = review(LOST, &[]).succeeds().stdout;
    for expected in [
        "Accuracy 0.0%: 1 blunder, 0 mistakes and 0 inaccuracies.",
        "The game was lost by a needless risk at move 1",
        "strategy?topic=rushing",
        "Move 1: blunder",
        "played: up",
        "   2    8   16   32  |    .    8   16   32  |    4    8   16   32",
        "Moving up let a single new tile end the game; after down, none could.",
    ] {
        assert!(report.contains(expected), "{expected:?} is not in:\n{report}");
    }
    assert!(review(LOST, &["--lang", "vi"]).succeeds().stdout.contains("Nước 1: sai lầm nặng"));
}

#[test]
fn json_has_the_promised_fields() {
    let [review] = &review(LOST, &["--json"]).succeeds().json()[..] else { panic!("not one object") };
    assert!(review["moves"] == 1 && review["score"] == 4 && review["accuracy"] == 0.0);
    assert_eq!(review["board"], "3269453724561345");
    assert!(review["lost_by"] == "choices" && review["turning_point"] == 1);
    assert_eq!(review["endgames"], serde_json::json!([]));
    let mistake = &review["mistakes"][0];
    assert!(mistake["move"] == 1 && mistake["played"] == "up" && mistake["best"] == "down");
    assert!(mistake["kind"] == "crowded" && mistake["grade"] == "blunder" && mistake["sentence"].is_string());
    assert!(mistake["consequence"].as_str().unwrap().starts_with("Your move took your chance of 2048"));
}

#[test]
fn all_lists_every_move() {
    let report =
        review(include_str!("../crates/engine/tests/fixtures/short.rpl1.txt"), &["--all"]).succeeds();
    let rows = report.stdout.lines().skip_while(|line| !line.contains("played")).skip(1);
    assert_eq!(
        Vec::from_iter(rows.map(|row| row.split_whitespace().nth(1).unwrap())),
        ["left", "down", "right"]
    );
}

#[test]
fn a_position_is_sent_to_the_solver_and_anything_else_is_refused() {
    assert!(review("3269453714561345", &[]).succeeds().stdout.contains("tilemax solve 3269453714561345"));
    review("hello", &[]).is_refused("not a tilemax record");
    review(&LOST.replace("uc", "lc"), &[]).is_refused("move 1, byte 73: moving left changes nothing");
}

#[test]
fn an_endgame_is_listed_and_only_one_that_was_played_can_be_checked() {
    let expert = LOST.replace("3269", "326e");
    let report = review(&expert, &[]).succeeds().stdout;
    assert!(report.contains("32768  Not made, moves 1 to 1") && !report.contains("strategy"), "{report}");
    let endgame = &review(&expert, &["--json", "--endgame", "32768"]).succeeds().json()[0]["endgames"][0];
    assert!(endgame["target"] == 32768 && endgame["made"] == false && endgame["formation"] == "2x3 block");
    assert!(endgame["first_move"] == 1 && endgame["last_move"] == 1 && endgame["checks"][0]["move"] == 1);
    review(&expert, &["--endgame", "4096"]).is_refused("no endgame for 4096; choose from 32768");
    review(LOST, &["--endgame", "2048"]).is_refused("did not reach 2048");
}

#[test]
fn a_folder_gives_each_game_in_order_and_then_the_trend() {
    let home = tempfile::tempdir().unwrap();
    let games = home.path().join("games");
    fs::create_dir(&games).unwrap();
    let half_read = review(LOST, &["no-such-game"]);
    assert!(half_read.status == 2 && half_read.stdout.contains("over 1 game"), "{}", half_read.stdout);
    run_in(home.path(), "review games").is_refused("games holds no game");
    for number in 7..=12 {
        let game = if number < 10 { LOST.into() } else { LOST.replace("uc", "d0") };
        fs::write(games.join(format!("game-{number}.json")), game).unwrap();
    }
    fs::write(games.join("notes.txt"), "my games").unwrap();

    let report = run_in(home.path(), "review games").succeeds();
    for expected in ["It is rising: 0.0% in the earlier half, and 100.0%", "it cost the most in 3 of 6 games"]
    {
        assert!(report.stdout.contains(expected), "{expected:?} is not in:\n{}", report.stdout);
    }
    assert!(report.stderr.starts_with("Skipped") && report.stderr.contains("notes.txt"));
    let lines = run_in(home.path(), "review games --json").succeeds().json();
    assert!(lines.len() == 7 && lines[3]["file"].as_str().unwrap().ends_with("game-10.json"));
    assert!(lines[6]["trend"]["course"] == "rising" && lines[6]["trend"]["habit"] == "crowded");
    run_in(home.path(), "review games --all").is_refused("for one game");
}
