//! `tilemax serve`, over real sockets.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, ChildStdout, Command, Output, Stdio};
use std::{fs, thread};

use flate2::read::GzDecoder;

/// Left and right lose at once, and up is illegal.
const ONLY_DOWN_LIVES: &str = "8765465435434305";

fn serve(options: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilemax"));
    command.arg("serve").args(options);
    command
}

struct Server {
    process: Child,
    terminal: BufReader<ChildStdout>,
    address: String,
}

impl Server {
    fn start(options: &[&str]) -> Server {
        let mut process = serve(options)
            .args(["--port", "0"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let terminal = BufReader::new(process.stdout.take().unwrap());
        let mut server = Server { process, terminal, address: String::new() };
        server.address = server.printed().trim().trim_start_matches("http://").trim_end_matches('/').into();
        server
    }

    fn printed(&mut self) -> String {
        let mut line = String::new();
        self.terminal.read_line(&mut line).unwrap();
        line
    }

    fn connect(&self) -> Client {
        Client(BufReader::new(TcpStream::connect(&self.address).unwrap()))
    }

    fn get(&self, target: &str) -> Response {
        self.connect().request("GET", target, "")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

struct Client(BufReader<TcpStream>);

impl Client {
    fn request(&mut self, method: &str, target: &str, headers: &str) -> Response {
        // The server may answer and close before an oversized request is all sent.
        let request = format!("{method} {target} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n");
        self.0.get_mut().write_all(request.as_bytes()).ok();
        let mut response = Response { head: String::new(), body: Vec::new() };
        while !response.head.ends_with("\r\n\r\n") {
            assert_ne!(self.0.read_line(&mut response.head).unwrap(), 0, "no answer to {method}");
        }
        let length = response.header("Content-Length").filter(|_| method != "HEAD");
        response.body.resize(length.map_or(0, |length| length.parse().unwrap()), 0);
        self.0.read_exact(&mut response.body).unwrap();
        response
    }
}

struct Response {
    head: String,
    body: Vec<u8>,
}

impl Response {
    fn status(&self) -> u16 {
        self.head[9..12].parse().unwrap()
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }
}

fn stderr(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into()
}

#[test]
fn a_move_is_one_byte_for_any_origin_on_a_connection_that_stays_open() {
    let server = Server::start(&[]);
    assert!(server.address.starts_with("127.0.0.1:"));
    let mut client = server.connect();
    for (board, moves) in [(ONLY_DOWN_LIVES, "d"), ("1212212112122121", "g"), ("EDC1BA9187611111", "urdl")] {
        let response = client.request("GET", &format!("/move?board={board}"), "");
        assert_eq!(response.status(), 200);
        assert!(response.body.len() == 1 && moves.contains(response.text()), "{board}: {}", response.text());
        assert_eq!(response.header("Access-Control-Allow-Origin"), Some("*"));
        assert_eq!(response.header("Content-Type"), Some("text/plain"));
    }
    assert_eq!(client.request("GET", "/move?board=G123000000000000", "").text(), "d");
    let preflight = client.request("OPTIONS", "/move", "");
    assert_eq!((preflight.status(), preflight.header("Access-Control-Allow-Origin")), (204, Some("*")));
}

#[test]
fn a_reported_move_is_judged_on_the_terminal() {
    let mut server = Server::start(&[]);
    let response = server.connect().request("POST", &format!("/analyze?board={ONLY_DOWN_LIVES}&m=l"), "");
    assert_eq!((response.status(), response.text()), (200, ""));
    let verdict = server.printed();
    assert!(verdict.starts_with(&format!("{ONLY_DOWN_LIVES}: left")) && verdict.contains("down is better"));
    assert!(
        verdict.contains("0% to make 2048") && verdict.contains("any new tile ends the game"),
        "{verdict}"
    );
}

#[test]
fn a_board_is_solved_as_the_command_solves_it() {
    let response = Server::start(&[]).get(&format!("/solve?board={ONLY_DOWN_LIVES}"));
    let solved =
        Command::new(env!("CARGO_BIN_EXE_tilemax")).args(["solve", "--json", ONLY_DOWN_LIVES]).output();
    assert_eq!(response.text(), String::from_utf8(solved.unwrap().stdout).unwrap().trim_end());
    assert_eq!(response.header("Access-Control-Allow-Origin"), Some("*"));
}

#[test]
fn a_bad_request_is_told_why() {
    let server = Server::start(&["--player", "greedy"]);
    for (method, target, status, reason) in [
        ("GET", "/move", 400, "?board="),
        ("GET", "/move?board=", 400, "no board"),
        ("GET", "/move?board=0123456789", 400, "has 10"),
        ("GET", "/move?board=00000x0000000001", 400, "row 2, column 2"),
        ("GET", "/move?board=hhhh000000000000", 400, "sum"),
        ("POST", "/analyze?board=1000000000000000", 400, "u, r, d or l"),
        ("POST", "/analyze?board=1000000000000000&move=l", 400, "left is not legal"),
        ("GET", "/solve?board=0123456789", 400, "has 10"),
        ("DELETE", "/move", 405, "GET"),
        ("POST", "/", 405, "GET"),
        ("GET", "/missing", 404, "no such page"),
    ] {
        let response = server.connect().request(method, target, "");
        assert_eq!(response.status(), status, "{target}");
        assert!(response.text().contains(reason), "{target}: {}", response.text());
    }
}

#[test]
fn oversized_requests_are_refused() {
    let server = Server::start(&["--player", "greedy"]);
    let padding = format!("Padding: {}\r\n", "x".repeat(33 * 1024));
    assert_eq!(server.connect().request("GET", "/", &padding).status(), 431);
    assert_eq!(server.connect().request("POST", "/analyze", "Content-Length: 1000000\r\n").status(), 413);
}

#[test]
fn a_client_that_stalls_holds_up_nobody_and_is_dropped() {
    let server = Server::start(&["--player", "greedy"]);
    let mut stalled = server.connect();
    stalled.0.get_mut().write_all(b"GET /move?bo").unwrap();
    assert_eq!(server.get("/").status(), 200);
    assert_eq!(stalled.0.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_hundred_clients_at_once_all_get_answers() {
    let server = Server::start(&["--level", "fast"]);
    thread::scope(|scope| {
        for _ in 0..100 {
            scope.spawn(|| assert_eq!(server.get(&format!("/move?board={ONLY_DOWN_LIVES}")).text(), "d"));
        }
    });
}

#[test]
fn the_site_is_compressed_and_cached() {
    let server = Server::start(&["--player", "greedy"]);
    let mut client = server.connect();
    let page = client.request("GET", "/", "Accept-Encoding: gzip;q=0\r\n");
    assert!(page.text().starts_with("<!doctype html>"));
    assert_eq!(page.header("Cache-Control"), Some("no-cache"));
    let known = format!("If-None-Match: {}\r\n", page.header("Etag").unwrap());
    assert_eq!(client.request("GET", "/", &known).status(), 304);

    let gzipped = client.request("GET", "/", "Accept-Encoding: br, gzip\r\n");
    assert_eq!(gzipped.header("Content-Encoding"), Some("gzip"));
    assert_eq!(gzipped.header("Vary"), Some("Accept-Encoding"));
    assert_eq!(std::io::read_to_string(GzDecoder::new(&gzipped.body[..])).unwrap(), page.text());

    let manifest: serde_json::Value = serde_json::from_slice(&server.get("/net.json").body).unwrap();
    let net = client.request("HEAD", &format!("/{}", manifest["file"].as_str().unwrap()), "");
    assert_eq!(net.header("Cache-Control"), Some("max-age=31536000, immutable"));
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let output = serve(&["--port", &port]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(stderr(&output).contains(&format!("port {port} is in use")), "{}", stderr(&output));
}

#[test]
fn an_export_replaces_an_earlier_one_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let export = || serve(&["--export"]).arg(folder.path()).output().unwrap();
    let page = folder.path().join("index.html");
    fs::write(&page, "my own page").unwrap();
    assert!(stderr(&export()).contains("index.html exists"));
    assert_eq!(fs::read_to_string(&page).unwrap(), "my own page");

    fs::remove_file(&page).unwrap();
    assert!(export().status.success() && export().status.success());
    let manifest: serde_json::Value =
        serde_json::from_slice(&fs::read(folder.path().join("net.json")).unwrap()).unwrap();
    let net = fs::read(folder.path().join(manifest["file"].as_str().unwrap())).unwrap();
    let id = tilemax_engine::Net::from_bytes(&net).unwrap().id().to_string();
    assert!(page.exists() && manifest["file"] == format!("assets/net-{id}.bin"));
    for size in ["2x4", "3x3", "3x4"] {
        let net = fs::read(folder.path().join(manifest["sizes"][size].as_str().unwrap())).unwrap();
        assert_eq!(tilemax_engine::SmallNet::from_bytes(&net).unwrap().size().to_string(), size);
    }
}

#[test]
#[cfg(unix)]
fn an_export_that_met_a_full_disk_can_be_repeated() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"trap '' XFSZ; ulimit -f 100; exec "$0" serve --export "$1""#;
    let cut =
        Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_tilemax")]).arg(folder.path()).output();
    assert!(stderr(&cut.unwrap()).contains("cannot write"));
    assert_eq!(fs::read_dir(folder.path().join("assets")).unwrap().count(), 0);
    let export = || serve(&["--export"]).arg(folder.path()).output().unwrap().status.success();
    assert!(export());
    fs::remove_file(folder.path().join("net.json")).unwrap();
    assert!(export());
}

#[test]
fn verdicts_that_nobody_reads_hold_up_nobody() {
    let server = Server::start(&["--player", "greedy"]);
    let mut client = server.connect();
    client.0.get_ref().set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    // More than a pipe and the server's backlog hold together.
    for _ in 0..6000 {
        assert_eq!(
            client.request("POST", &format!("/analyze?board={ONLY_DOWN_LIVES}&move=l"), "").status(),
            200
        );
    }
}
