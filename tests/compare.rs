//! `tilemax compare`.

mod common;

use std::fs;
use std::path::Path;

use common::run_in;
use serde_json::Value;

fn json_in(folder: &Path, line: &str) -> Value {
    run_in(folder, &format!("{line} --json")).succeeds().json().remove(0)
}

fn json(line: &str) -> Value {
    json_in(&std::env::temp_dir(), line)
}

fn words(line: &str) -> String {
    run_in(&std::env::temp_dir(), line).succeeds().stdout
}

#[test]
fn each_player_gets_the_games_that_bench_would_give_it() {
    let games = "--games 12 --seed 40";
    let compared = json(&format!("compare greedy random classic:1 classic GREEDY --depth 0 {games}"));
    let alone = ["greedy", "random", "classic --depth 1", "classic:0"];
    let players = compared["players"].as_array().unwrap();
    for (player, flags) in players.iter().zip(alone) {
        let bench = json(&format!("bench --player {flags} {games}"));
        for field in ["player", "games", "mean_score", "ci95", "reached", "stages"] {
            assert_eq!(player[field], bench[field], "{flags}: {field}");
        }
    }
    let differences = compared["differences"].as_array().unwrap();
    let mean = |player: &Value| player["mean_score"].as_f64().unwrap();
    for (player, difference) in players[1..].iter().zip(differences) {
        assert!((difference["mean"].as_f64().unwrap() - (mean(player) - mean(&players[0]))).abs() < 1e-6);
    }
    let verdict = |at: usize| &differences[at]["verdict"];
    assert_eq!([verdict(0), verdict(1), verdict(3)], ["weaker", "stronger", "same"]);
}

#[test]
fn the_verdict_is_plain_or_says_what_it_would_take() {
    assert!(words("compare greedy random --games 30").ends_with("greedy is stronger than random.\n"));
    assert!(words("compare random greedy --games 30 --lang vi").ends_with("greedy mạnh hơn random.\n"));
    assert!(words("compare greedy random --games 1").contains("One game cannot tell"));
    assert!(json("compare greedy random --games 1")["differences"][0]["ci95"].is_null());

    let close = &json("compare greedy random --games 2")["differences"][0];
    assert_eq!(close["verdict"], "undecided");
    let more = close["more_games"].as_u64().unwrap();
    let advice = format!("about {more} more games would show it: --games {}.", more + 2);
    assert!(words("compare greedy random --games 2").contains(&advice));
}

#[test]
fn players_share_a_log_and_have_a_folder_of_records_each() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    json_in(folder.path(), "bench --player greedy --games 2 --log log");
    json_in(folder.path(), "compare greedy random --games 3 --log log");
    assert_eq!(read("log").lines().count(), 6);
    let resumed = json_in(folder.path(), "compare greedy random --games 5 --log log --record games");
    assert_eq!(read("log").lines().count(), 10);
    assert_eq!(resumed["differences"], json("compare greedy random --games 5")["differences"]);
    assert!(read("games/1/5.json").contains("greedy") && read("games/2/1.json").contains("random"));
}

#[test]
fn a_review_agrees_with_those_of_the_games() {
    let folder = tempfile::tempdir().unwrap();
    let line = "compare random greedy --games 3 --record games --review --review-games 2";
    let review = json_in(folder.path(), line)["players"][1]["review"].take();
    let games = [1, 2].map(|seed| json_in(folder.path(), &format!("review games/2/{seed}.json")));
    let accuracy = games.iter().map(|game| game["accuracy"].as_f64().unwrap()).sum::<f64>() / 2.0;
    assert!(review["games"] == 2 && review["accuracy"] == accuracy);

    let mistakes = Vec::from_iter(games.iter().flat_map(|game| game["mistakes"].as_array().unwrap()));
    let count = |kind: &str| mistakes.iter().filter(|mistake| mistake["kind"] == kind).count();
    let most = ["corner", "chase", "trap", "crowded"].map(count).into_iter().max().unwrap();
    assert_eq!(count(review["commonest"].as_str().unwrap()), most);
    let harm = |mistake: &Value| mistake["risk"].as_f64().unwrap() - mistake["best_risk"].as_f64().unwrap();
    let worst = &review["worst"][0];
    assert_eq!(harm(worst), mistakes.iter().copied().map(harm).fold(0.0, f64::max));

    let shown = run_in(folder.path(), line).succeeds().stdout;
    let place =
        format!("Seed {}, board {}", worst["seed"].as_str().unwrap(), worst["board"].as_str().unwrap());
    assert!(shown.contains(&place) && shown.contains("Its commonest kind of mistake"), "{shown}");
}

#[test]
fn stages_are_compared_by_survival() {
    let compared = json("compare greedy net:instant --stage 1024 --games 20");
    let survived = |at: usize| compared["players"][at]["stages"][0]["survived"].as_f64().unwrap();
    let stage = &compared["differences"][0]["stages"][0];
    assert!(
        stage["stage"] == 1024
            && stage["mean"] == survived(1) - survived(0)
            && stage["verdict"] == "stronger"
    );
    assert!(words("compare greedy net:instant --stage 1024 --games 20").contains("net:instant is stronger"));
}

#[test]
fn a_chart_has_a_curve_for_each_player_and_replaces_no_file_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let chart = || fs::read_to_string(folder.path().join("c.svg")).unwrap();
    let line = "compare greedy random --games 5 --chart c.svg";
    run_in(folder.path(), line).succeeds();
    let first = chart();
    assert!(first.matches("<path").count() == 2 && first.contains(">random (") && first.contains(">128<"));
    run_in(folder.path(), &format!("{line} --seed 9")).is_refused("replace it with --force");
    assert_eq!(chart(), first);
    // These games are over before they start, so every score is 0.
    run_in(folder.path(), &format!("{line} --from 1212212112122121 --force")).succeeds();
    assert!(chart() != first && !chart().contains("NaN") && !chart().contains("inf"), "{}", chart());
}

#[test]
#[cfg(unix)]
fn a_name_stays_text_in_the_chart_and_the_table() {
    let folder = tempfile::tempdir().unwrap();
    let bot = "exec:echo l # <b>&\u{1b}[2J";
    let arguments =
        ["compare", "greedy", bot, "--from", "aa34567867895678", "--games", "1", "--chart", "c.svg"];
    let table = common::run_with(folder.path(), &arguments, b"").succeeds().stdout;
    let chart = fs::read_to_string(folder.path().join("c.svg")).unwrap();
    assert!(chart.contains("&lt;b&gt;&amp;") && !(chart + &table).contains('\u{1b}'));
}

#[test]
fn bad_input_is_refused_before_any_game() {
    let folder = tempfile::tempdir().unwrap();
    let refusals = [
        ("greedy", "give from 2 to 8 players"),
        ("greedy bot.py", "put a command that has spaces in quotes"),
        ("greedy net:9", "depth 9 is out of range"),
        ("greedy random --minimax", "are the classic player's"),
        ("greedy random --chart c.png", "should end in .svg"),
        ("greedy random --chart missing/c.svg", "cannot use missing/c.svg"),
    ];
    for (line, message) in refusals {
        run_in(folder.path(), &format!("compare {line} --log log")).is_refused(message);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
