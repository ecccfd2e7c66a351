//! What the command says: all of it in the user's language, and none of it able to steer a terminal.

mod common;

use std::fs;

use common::{run, run_in, run_with};

const BOARD: &str = "1234002100010000";

/// The English words in some text, other than those of a name that is typed, such as `--no-cache`.
fn english(text: &str) -> Vec<&str> {
    const COMMON: [&str; 14] = [
        "the", "a", "is", "not", "of", "and", "or", "for", "with", "cannot", "error:", "usage:", "print",
        "no",
    ];
    text.split_whitespace().filter(|word| COMMON.contains(&word.to_lowercase().as_str())).collect()
}

#[test]
fn every_refusal_is_in_vietnamese_too() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("junk"), "xin chào\n").unwrap();
    fs::write(folder.path().join("weights"), "format = \"tilemax-weights\"\nversion = 1\ncorner = x\n")
        .unwrap();
    let refusals = [
        ("solve 123", "bàn 1: "),
        ("solve --file missing", "không đọc được missing: không có tệp hay thư mục này"),
        ("solve --net junk 0", "không dùng được junk: đây không phải một mạng"),
        ("solve --player classic --weights weights 0", "dòng 3: corner đang là \"x\""),
        ("solve --depth 200 0", "độ sâu 200 nằm ngoài giới hạn"),
        ("solve --minimax 0", "hãy thêm --player classic"),
        ("solve --goal 5 0", "\"5\" không phải là mục tiêu"),
        ("solve --level hard 0", "hãy chọn trong số instant, fast"),
        ("solve --level fast --depth 2 0", "không dùng được '--level <LEVEL>' cùng với '--depth <N>'"),
        ("solve --json --json 0", "chỉ được dùng một lần"),
        ("solve --jsn 0", "có lẽ bạn muốn gõ '--json'"),
        ("solve --depth", "'--depth <N>' cần một giá trị"),
        ("solve", "còn thiếu"),
        ("slove", "không có lệnh 'slove'"),
        ("bench --games 0", "hãy nhập một số từ 1 đến 10000000"),
        ("bench --games x", "ở đây cần một số"),
        ("bench --stage 5", "bội số của 1024"),
        ("bench --from 0000000000000000", "bàn không có quân nào"),
        ("bench --log junk", "junk, dòng 1: đây không phải một dòng nhật ký"),
        ("bench --player bot.py", "exec:LỆNH"),
        ("bench --player exec:true --depth 2", "dành cho các người chơi cài sẵn"),
        ("compare greedy", "hãy ghi từ 2 đến 8 người chơi"),
        ("compare greedy net:hard", "sau dấu hai chấm"),
        ("autoplay --until 5", "các quân là 4, 8, 16"),
        ("review junk", "junk: "),
        ("play", "cần một cửa sổ dòng lệnh"),
        ("train --output junk", "junk đã có sẵn"),
        ("train --resume junk --output new", "không chạy tiếp được từ junk: đây không phải điểm lưu"),
        ("tune --resume junk", "không phải một điểm lưu nguyên vẹn"),
    ];
    for (line, words) in refusals {
        let refused = run_in(folder.path(), &format!("--lang vi {line}"));
        refused.is_refused(words);
        assert!(english(&refused.stderr).is_empty(), "{line}: {}", refused.stderr);
    }
    let failed = run_in(folder.path(), "convert - --to tilemax --lang=VI");
    failed.is_refused("lỗi: đầu vào chuẩn: ");
    let arguments = ["convert", "-", "--to", "tilemax", "--output", "missing/game", "--lang", "vi"];
    let failed = run_with(folder.path(), &arguments, BOARD.as_bytes());
    assert_eq!(failed.status, 1);
    assert_eq!(failed.stderr, "lỗi: không ghi được missing/game: không có tệp hay thư mục này\n");
}

#[test]
fn the_help_follows_the_language_of_the_system() {
    let vietnamese = |arguments: &[&str]| {
        let output = common::command(".".as_ref(), arguments).env("LANGUAGE", "vi_VN").output().unwrap();
        assert!(output.status.success(), "{arguments:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let root = vietnamese(&["--help"]);
    let listed =
        root.lines().skip_while(|line| *line != "Các lệnh:").skip(1).take_while(|line| !line.is_empty());
    let names =
        listed.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    let commands: Vec<&str> = names.filter(|&name| name != "help").collect();
    assert!(commands.contains(&"solve") && english(&root).is_empty(), "{root}");
    for command in commands {
        let help = vietnamese(&[command, "--help"]);
        // The example of a code says what its letter `a` is.
        assert!(help.contains("Cách dùng:") && english(&help.replace(" a là", "")).is_empty(), "{help}");
        assert_eq!(vietnamese(&["help", command]), help);
    }
    assert!(vietnamese(&["bench", "-h"]).contains("Số ván [mặc định: 100]"));
    assert!(vietnamese(&["--lang", "en", "--help"]).contains("Commands:"));
    assert!(vietnamese(&["--version"]).starts_with("tilemax "));
}

#[test]
fn vietnamese_has_one_word_for_a_tile() {
    let working =
        run(&["solve", BOARD, "--lang", "vi", "--player", "classic", "--explain"]).succeeds().stdout;
    assert!(working.contains("quân mới"), "{working}");
    // "Ô" is a cell, and the working speaks only of empty ones.
    assert!(!working.replace("ô trống", "").split_whitespace().any(|word| word == "ô"), "{working}");
}

#[test]
fn a_chance_short_of_certain_is_not_shown_as_certain() {
    let solved = run(&["solve", "1000000000000001", "--level", "instant"]).succeeds().stdout;
    assert!(solved.contains(">99%") && !solved.contains("100.") && !solved.contains("100%"), "{solved}");
    let stage = run(&["bench", "--stage", "1024", "--games", "61", "--level", "instant"]).succeeds().stdout;
    assert!(stage.contains("94.1% to 100%") && !stage.contains('±'), "{stage}");
}

#[test]
#[cfg(unix)]
fn escape_codes_in_names_files_and_arguments_are_shown_as_text() {
    const CODES: &str = "x\u{1b}[2J\u{9b}\u{7}\u{202e}";

    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write(CODES, CODES);
    let header = "format = \"tilemax-weights\"\n";
    write("version", &format!("{header}version = \"{CODES}\"\n"));
    write("value", &format!("{header}version = 1\ncorner = \"{CODES}\"\n"));
    write("name", &format!("{header}version = 1\n'{CODES}' = 1\n"));
    write("line", &format!("{header}version = 1\n{CODES}\n"));
    write("tuning", r#"{"format": "tilemax-tuning", "version": "x\u001b[2J\u009b"}"#);
    let lines = [
        "solve @",
        "solve @@",
        "solve --file @@",
        "solve --net @ 0",
        "solve --goal @ 0",
        "solve --level @ 0",
        "solve --@",
        "solve --player classic --weights @ 0",
        "solve --player classic --weights version 0",
        "solve --player classic --weights value 0",
        "solve --player classic --weights name 0",
        "solve --player classic --weights line 0",
        "@",
        "help @",
        "review @",
        "review a @",
        "bench --from @",
        "bench --log @",
        "bench --log @/log",
        "bench --record @/games",
        "serve --export @/site",
        "train --output @",
        "train --resume @ --output new",
        "tune --resume tuning",
        "tune --output @/weights",
        "tune --output @.toml --depth 0 --games 1 --generations 1 --population 4 --force",
    ];
    for (line, language) in lines.into_iter().flat_map(|line| [(line, "en"), (line, "vi")]) {
        // Colour is forced, as without it the parser strips every escape code, ours and the user's.
        let line = format!("--lang {language} {}", line.replace('@', CODES));
        let mut command = common::command(folder.path(), &line.split(' ').collect::<Vec<_>>());
        let output = command.env("CLICOLOR_FORCE", "1").output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(said.to_lowercase().contains("[2j"), "{line:?} does not show what it was given: {said:?}");
        let is_raw =
            said.to_lowercase().contains("\u{1b}[2j") || said.contains(['\u{9b}', '\u{7}', '\u{202e}']);
        assert!(!is_raw, "{line:?}: {said:?}");
    }
}
