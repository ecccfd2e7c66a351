//! Bots: programs and servers as players.
#![cfg(unix)]

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::thread;

use common::{Ran, command, run, run_with};
use serde_json::Value;

const BOARD: &str = "1234002100010000";
const ONLY_DOWN: &str = "1234000000000000";

fn run_at(folder: &Path, arguments: &[&str]) -> Ran {
    run_with(folder, arguments, b"")
}

/// The greedy player, as a program.
fn greedy_program() -> String {
    let solve = format!("'{}' solve --player greedy --json -", env!("CARGO_BIN_EXE_tilemax"));
    format!(r#"exec:{solve} | while read -r line; do echo "${{line#*'"best":"'}}"; done"#)
}

fn results(player: &str, more: &[&str]) -> [Value; 3] {
    let arguments = [&["bench", "--json", "--games", "4", "--player", player], more].concat();
    let report = run(&arguments).succeeds().json().remove(0);
    ["mean_score", "ci95", "reached"].map(|field| report[field].clone())
}

#[track_caller]
fn fails(ran: &Ran, message: &str) {
    let is_failure = ran.status == 1 && ran.stdout.is_empty() && ran.stderr.contains(message);
    assert!(is_failure, "status {}: {}{}", ran.status, ran.stdout, ran.stderr);
}

#[test]
fn the_manuals_bot_is_short_and_beats_random() {
    let manual = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/bots.md")).unwrap();
    let source = manual.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(source.lines().count() < 30);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bot.py"), source).unwrap();
    let compared =
        run_at(folder.path(), &["compare", "random", "exec:python3 bot.py", "--games", "10", "--json"]);
    assert_eq!(compared.succeeds().json()[0]["differences"][0]["verdict"], "stronger");
}

#[test]
fn a_program_plays_the_games_that_its_moves_would() {
    let (program, expected) = (greedy_program(), results("greedy", &[]));
    assert_eq!(results(&program, &["--threads", "1"]), expected);
    assert_eq!(results(&program, &["--threads", "3"]), expected);
    let autoplay = |player| run(&["autoplay", "--seed", "5", "--player", player]).succeeds().stdout;
    assert_eq!(autoplay(&program), autoplay("greedy"));
}

#[test]
fn solve_shows_a_bots_choice_and_never_asks_about_a_lost_board() {
    let bot = "exec:while read board; do echo $board >&2; printf 'down 0.5\\r\\n'; done; echo bye >&2";
    let solved = run(&["solve", "--json", "--player", bot, BOARD, "1212212112122121"]).succeeds();
    let [open, lost] = &solved.json()[..] else { panic!("{}", solved.stdout) };
    assert_eq!(open["best"], "down");
    assert!(open["moves"]["down"]["value"] == 1.0 && open["moves"]["left"]["value"] == 0.0);
    assert!(lost["best"].is_null());
    assert_eq!(solved.stderr, format!("{BOARD}\nbye\n"));
}

#[test]
fn each_failure_ends_the_run_and_says_where() {
    let failures = [
        ("exec:read board; exit 3", "it exited with status 3"),
        ("exec:true", "it exited with status 0"),
        ("exec:./no-such-bot", "it exited with status 127"),
        ("exec:kill -s KILL $$", "it was killed by signal 9"),
        ("exec:echo u", "the player chose up, which is not a legal move"),
        ("exec:printf 'Hello\\033[2J'", r#"it answered "Hello\u{1b}[2J", which is not a move"#),
        ("exec:echo", r#"it answered "", which is not a move"#),
        ("exec:cat /dev/zero", "its answer is longer than 65536 bytes"),
    ];
    for (bot, message) in failures {
        let game = ["--from", ONLY_DOWN, "--seed", "7"];
        let commands: [&[&str]; 3] = [
            &["bench", "--games", "1", "--player", bot],
            &["compare", "greedy", bot, "--games", "1"],
            &["autoplay", "--player", bot],
        ];
        for arguments in commands {
            let ran = run(&[arguments, &game].concat());
            fails(&ran, message);
            fails(&ran, &format!("{bot}, seed 7, move 1, board {ONLY_DOWN}: "));
        }
        let solved = run(&["solve", "--player", bot, ONLY_DOWN]);
        fails(&solved, message);
        fails(&solved, &format!("board {ONLY_DOWN}: "));
    }
    let second = run(&["bench", "--games", "1", "--from", ONLY_DOWN, "--player", "exec:echo d"]);
    fails(&second, "seed 1, move 2, board ");
    fails(&run(&["bench", "--stage", "1024", "--player", "exec:exit 3"]), "move 1, board ");
    let vietnamese = run(&["--lang", "vi", "autoplay", "--seed", "7", "--player", "exec:exit 3"]);
    fails(&vietnamese, "hạt giống 7, nước 1, bàn ");
    fails(&vietnamese, "nó thoát với mã 3");
}

#[test]
fn a_failed_game_is_neither_logged_nor_recorded() {
    let folder = tempfile::tempdir().unwrap();
    let first =
        run(&["bench", "--player", "greedy", "--games", "1", "--log", "/dev/stdout", "--json"]).json();
    let moves = first[0]["moves"].as_u64().unwrap() + 5;
    let bot = greedy_program().replace("; done", &format!("; [ $((n += 1)) = {moves} ] && echo oops; done"));
    let arguments = ["bench", "--player", &bot, "--threads", "1", "--log", "log", "--record", "games"];
    fails(&run_at(folder.path(), &arguments), "seed 2, move 6, ");
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap().lines().count(), 1);
    assert_eq!(fs::read_dir(folder.path().join("games")).unwrap().count(), 1);
}

/// A process that is left keeps the standard error open, and says so there in the end.
const LINGERER: &str = "(trap '' HUP INT TERM; sleep 20; echo outlived >&2) >&2 &";

#[test]
fn no_process_outlives_a_run() {
    let stubborn =
        run(&["solve", ONLY_DOWN, "--player", &format!("exec:{LINGERER} echo d; wait")]).succeeds();
    assert_eq!(stubborn.stderr, "");
    let silent =
        run(&["bench", "--bot-timeout", "0.2", "--player", &format!("exec:{LINGERER} printf d; wait")]);
    fails(&silent, "it gave no answer in 0.2 s");
    assert_eq!(silent.stderr.lines().count(), 1, "{}", silent.stderr);
}

#[test]
fn no_process_outlives_a_kill() {
    let bot = format!("exec:{LINGERER} echo started >&2; wait");
    let mut tilemax = command(".".as_ref(), &["autoplay", "--player", &bot]).spawn().unwrap();
    let mut said = BufReader::new(tilemax.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(said.next().unwrap(), "started");
    tilemax.kill().unwrap();
    tilemax.wait().unwrap();
    assert_eq!(said.next(), None);
}

#[test]
fn a_bad_player_is_refused() {
    let refusals: [(&[&str], &str); 9] = [
        (&["--player", "bot.py"], "exec:COMMAND"),
        (&["--player", "exec: "], "give a command"),
        (&["--player", "https://localhost"], "only plain http"),
        (&["--player", "http://"], "give an address"),
        (&["--player", "net:hard"], "give a depth, or one of instant"),
        (&["--player", "greedy:2"], "does not search"),
        (&["--player", "exec:true", "--depth", "2"], "for the built-in players"),
        (&["--player", "exec:true", "--explain"], "add --player classic"),
        (&["--player", "exec:true", "--bot-timeout", "0"], "seconds from 0.001"),
    ];
    for (arguments, message) in refusals {
        run(&[&["solve", BOARD], arguments].concat()).is_refused(message);
    }
}

#[test]
fn a_server_plays_the_games_that_its_moves_would() {
    let mut server = command(".".as_ref(), &["serve", "--port", "0", "--player", "greedy"]).spawn().unwrap();
    let mut address = String::new();
    BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut address).unwrap();
    let played = thread::spawn(move || results(address.trim(), &[])).join();
    server.kill().unwrap();
    server.wait().unwrap();
    assert_eq!(played.unwrap(), results("greedy", &[]));
}

/// The address of a server that treats the one request of each connection so.
fn mock(answer: impl Fn(&mut TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            answer(&mut stream);
        }
    });
    address
}

fn replying(reply: &str) -> String {
    let reply = reply.to_owned();
    mock(move |stream| drop(stream.write_all(reply.as_bytes())))
}

#[test]
fn a_server_may_close_each_connection() {
    for reply in ["HTTP/1.0 200 OK\r\n\r\ndown\n", "HTTP/1.1 200 OK\r\nContent-Length: 1\r\n\r\nd"] {
        let solved = run(&["solve", "--json", "--player", &replying(reply), BOARD, ONLY_DOWN, BOARD]);
        assert_eq!(Vec::from_iter(solved.succeeds().json().iter().map(|line| &line["best"])), ["down"; 3]);
    }
}

#[test]
fn each_failure_of_a_server_ends_the_run_and_says_where() {
    let body = |body: &str| replying(&format!("HTTP/1.0 200 OK\r\n\r\n{body}"));
    let failures = [
        (body("u"), "10", "not a legal move"),
        (body("g"), "10", r#"it answered "g""#),
        (body(&"d".repeat(70_000)), "10", "longer than 65536 bytes"),
        (replying("HTTP/1.0 500 Oops\r\n\r\ndivision by zero"), "10", r#"status 500 and "division by zero""#),
        (replying("down\n"), "10", "cannot ask 127.0.0.1:"),
        (replying(""), "10", "cannot ask 127.0.0.1:"),
        (mock(|stream| drop(stream.read(&mut [0]))), "0.2", "it gave no answer in 0.2 s"),
    ];
    for (server, limit, message) in failures {
        let ran =
            run(&["bench", "--games", "1", "--from", ONLY_DOWN, "--bot-timeout", limit, "--player", &server]);
        fails(&ran, message);
        fails(&ran, &format!("seed 1, move 1, board {ONLY_DOWN}: "));
    }
}
